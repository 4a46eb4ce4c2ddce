"""Tells UVa 816 input, and its output, from any other text."""

import re

from turnabout.core.judging import Clue, Looks
from turnabout.core.text import Line
from turnabout.maze.judge.reader import SIGN_LINE, START_LINE
from turnabout.maze.judge.writer import NO_ROUTE

_ROUTE = re.compile(r"\(\d+, ?\d+\) ?\(\d+, ?\d+\)")
_BROKEN_START = re.compile(r"\S+ \S+ [NESW]( \S+){0,3}$|\d+ [NESW] \d")


def recognise(lines: list[Line], expected: bool) -> Clue | None:
    counted = False
    for at, line in enumerate(lines):
        if START_LINE.fullmatch(line.plain) or SIGN_LINE.match(line.plain):
            return Clue(Looks.INPUT, line)
        answers = line.plain == NO_ROUTE.upper() or (
            at and not counted and _ROUTE.match(line.plain)
        )
        is_name = any(START_LINE.fullmatch(later.plain) for later in lines[at + 1 : at + 2])
        if answers and not is_name:
            return Clue(Looks.OUTPUT, line)
        # After a count, places in brackets may be another kind's, unless only a maze will do.
        counted = counted or (line.plain.isdigit() and not expected)
    faulty = (line for line in lines if line.plain == "END" or _BROKEN_START.match(line.plain))
    return next((Clue(Looks.FAULTY_INPUT, line) for line in faulty), None)
