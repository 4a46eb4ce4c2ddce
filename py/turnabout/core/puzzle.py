"""What every puzzle has, whatever its kind."""

import re
from dataclasses import Field, replace
from typing import ClassVar, Protocol, TypeVar

from turnabout.core import limits

INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u00ad"


class Puzzle(Protocol):
    """A frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Field[object]]]
    kind: ClassVar[str]  # its Kind's id

    @property
    def name(self) -> str: ...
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


def renamed(puzzle: P, name: str) -> P:
    name = limits.check_name(one_line(name))
    return puzzle if name == puzzle.name else replace(puzzle, name=name)


def with_safe_name(puzzle: P) -> P:
    """Judge text can hold a name that a link cannot."""
    return renamed(puzzle, puzzle.name)
