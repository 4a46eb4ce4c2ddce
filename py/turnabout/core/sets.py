"""A titled, ordered list of puzzles, of any kinds."""

from typing import NamedTuple

from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle


class PuzzleSet(NamedTuple):
    title: str
    puzzles: tuple[Puzzle, ...]


class Member(NamedTuple):
    """One of a set's puzzles."""

    of: PuzzleSet
    at: int  # from 0

    @property
    def puzzle(self) -> Puzzle:
        return self.of.puzzles[self.at]

    @property
    def is_last(self) -> bool:
        return self.at == len(self.of.puzzles) - 1


def shown_title(title: str) -> str:
    return title or _("Untitled set")


def numbered(number: int, name: str) -> str:
    # Translators: a puzzle's number in its set, and its name.
    return _("{number}. {name}").format(number=number, name=name).strip()
