"""What every puzzle has, whatever its kind."""

import re
from dataclasses import Field, replace
from typing import ClassVar, Protocol, TypeVar

from turnabout.core import limits
from turnabout.core.messages import _

INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u00ad"


class Puzzle(Protocol):
    """A frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Field[object]]]
    kind: ClassVar[str]  # its Kind's id

    @property
    def name(self) -> str: ...
    @property
    def author(self) -> str: ...
    @property
    def note(self) -> str: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...


P = TypeVar("P", bound=Puzzle)


def one_line(name: str) -> str:
    """A name made safe for judge text, links and SVG: no line breaks or control characters."""
    if name.isprintable():
        return name.strip()
    name = re.sub("[\0-\x08\n-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]", " ", name)
    return name.strip(INVISIBLE + "".join(filter(str.isspace, set(name))))


def tidy_name(name: str) -> str:
    """Tidies a puzzle's name or a set's title. Raises PuzzleError if it is too long."""
    return limits.check_name(one_line(name))


def renamed(puzzle: P, name: str) -> P:
    name = tidy_name(name)
    return puzzle if name == puzzle.name else replace(puzzle, name=name)


def credited(puzzle: P, author: str, note: str) -> P:
    author, note = one_line(author), one_line(note)
    limits.check_credit(author, note)
    same = (author, note) == (puzzle.author, puzzle.note)
    return puzzle if same else replace(puzzle, author=author, note=note)


def byline(puzzle: Puzzle) -> str:
    return puzzle.author and _("By {author}").format(author=puzzle.author)


def labelled_like(puzzle: P, other: Puzzle) -> P:
    """With the other's name, author and note."""
    return replace(puzzle, name=other.name, author=other.author, note=other.note)


def same_but_for_labels(one: Puzzle, other: Puzzle) -> bool:
    return one is other or labelled_like(one, other) == other


def with_safe_name(puzzle: P) -> P:
    """Judge text can hold a name that a link cannot."""
    return renamed(puzzle, puzzle.name)
