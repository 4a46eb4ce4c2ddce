"""Splits the description that an Encode player is typing into its lines, however it is laid out."""

import re
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from turnabout.core.text import flattened
from turnabout.picture.model import NEIGHBOURS, Place

_START = re.compile(r"\s*(\(?(\d{1,9})[ ,\t]+(\d{1,9})\)?)", re.ASCII)
_LINE = re.compile(r"(?=\S)([^,.\n]*)([,.]?)")


class Line(NamedTuple):
    letters: str  # for the first line, its x and y
    ending: str
    start: int  # where the letters are in the text
    stop: int

    @property
    def text(self) -> str:
        return self.letters + self.ending


def lines_of(typed: str) -> list[Line]:
    # One character for each, so that positions hold.
    flat = typed.upper() if typed.isascii() else "".join(flattened(x)[:1] or " " for x in typed)
    start = _START.match(flat)
    lines = [Line(f"{start[2]} {start[3]}", "", *start.span(1))] if start else []
    for found in _LINE.finditer(flat, start.end() if start else 0):
        lines.append(Line("".join(found[1].split()), found[2], *found.span(1)))
    return lines


def first_cell(lines: list[Line]) -> Place | None:
    x, space, y = lines[0].letters.partition(" ") if lines else ("", "", "")
    return (int(x), int(y)) if space else None


def letters_of(lines: list[Line]) -> list[str]:
    """For each cell, less anything that is not R, T, L or B."""
    return ["".join(filter(NEIGHBOURS.__contains__, line.letters)) for line in lines[1:]]


def line_at(lines: list[Line], caret: int) -> int:
    """After a line's comma, or after the x and y, comes the next."""
    for number, line in enumerate(lines):
        if caret < line.stop or (caret == line.stop and (number or not first_cell(lines))):
            return number
    return len(lines)


def end_of_change(before: str, after: str) -> int:
    kept = _in_common(before, after)
    return len(after) - _in_common(before[kept:][::-1], after[kept:][::-1])


def _in_common(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
