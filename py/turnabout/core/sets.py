"""A titled, ordered list of puzzles, of any kinds."""

from typing import NamedTuple

from turnabout.core.messages import N_, _, all_of, ngettext
from turnabout.core.puzzle import Puzzle

GALLERY = N_("Gallery")  # that set's title in a link or the library, whatever the language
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


def translated_title(title: str) -> str:
    return _(GALLERY) if title == GALLERY else title


def shown_title(title: str) -> str:
    return translated_title(title) or _("Untitled set")


def numbered(number: int, name: str) -> str:
    # Translators: a puzzle's number in its set, and its name.
    return _("{number}. {name}").format(number=number, name=name).strip()


def by_number(numbers: list[int]) -> str:
    """As in "puzzles 2 and 5", or their count if they are many. Empty for none."""
    if (count := len(numbers)) > _NUMBERS_NAMED:
        return ngettext("{count:,} puzzle", "{count:,} puzzles", count).format(count=count)
    named = ngettext("puzzle {numbers}", "puzzles {numbers}", count)
    return named.format(numbers=all_of([*map(str, numbers)])) if numbers else ""
