"""A titled, ordered list of puzzles, of any kinds."""

from typing import NamedTuple

from turnabout.core.messages import _, all_of, ngettext
from turnabout.core.puzzle import Puzzle

_NUMBERS_NAMED = 8


class PuzzleSet(NamedTuple):
    title: str
    puzzles: tuple[Puzzle, ...]
    game: str = "play"  # the mode for each kind that has it; any other plays its first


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


def by_number(numbers: list[int]) -> str:
    """As in "puzzles 2 and 5", or their count if they are many. Empty for none."""
    if (count := len(numbers)) > _NUMBERS_NAMED:
        return ngettext("{count:,} puzzle", "{count:,} puzzles", count).format(count=count)
    named = ngettext("puzzle {numbers}", "puzzles {numbers}", count)
    return named.format(numbers=all_of([*map(str, numbers)])) if numbers else ""
