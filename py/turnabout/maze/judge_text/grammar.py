"""Patterns that find UVa 816 input and output among other text."""

import re

from turnabout.core.jobs import Job
from turnabout.core.judge_text import Looks, Match, first_match
from turnabout.core.lines import Lines, in_a_row
from turnabout.maze.judge_text.writer import NO_ROUTE

SIGNATURE_PATTERN = r"\d+ \d+ [NESW] \d+ \d+|\d+ \d+(?: [NESW][FLR]+)+(?: \*|\*)?"

_PLACE = r"\(?-?\d++(?:, ?| )-?\d++\)?"
_START = rf"{_PLACE} ?[NESW] ?{_PLACE}"
_SIGNS = rf"{_PLACE}(?: ?[NESW][FLR]++){{1,12}}(?: ?\*)?|{_PLACE} ?\*"
# A damaged start line is still a few short words, with two numbers and more.
_DAMAGED_START = r"(?=(?:[^\d\n]{0,12}\d++){2})(?!\d+ \d+ \d+\n)\S{1,3}(?: \S{1,3}){2,5}"

_NEARLY_START = r"\d+ \d+ [NESW](?: [\0-\t!-\177]{1,8}){0,3}"
# What is left of a line that is cut or broken: a number, and no letter that a maze would not have.
_SCRAP = r"(?=.{0,19}\d)(?:[^\w\n]|[\dNESWFLRD]){1,20}"

START = re.compile(_START)
NEARLY_START = re.compile(f"{_START}|{_NEARLY_START}")
SIGNS = re.compile(_SIGNS)
SCRAP = re.compile(rf"(?!\(){_SCRAP}$")
# No prose starts with two numbers, has only numbers and single letters, or ends in a sign's star.
DATA = re.compile(
    r"-?\d+ -?\d+(?![,.:\d])|(?!\()(?=(?:\D*\d++){2})(?:[^A-Z]|[A-Z](?![A-Z])){3,60}$"
    r"|.{0,40}[NESW][FLR]+ ?\*$"
)

SENTENCE = re.compile(r"(?:(?>.{0,20}?[^\W\d]{2,}+)){4}|.{0,20}?[^\0-\177]{6}")

# A start line is enough. Any other line, which prose may quote, needs a second one under it.
MAZE = in_a_row(
    _START,
    _NEARLY_START,
    rf"(?:{_DAMAGED_START}|{_SIGNS})\n(?:{_SIGNS}|0|END)",
    rf"0\n(?:END|.*+\n{_START})",
)
# Straight after a maze, a weaker match is enough.
NEXT_MAZE = in_a_row(rf"(?!{_START}\n).*+\n(?:{_SCRAP}\n){{1,2}}0")
NAME = in_a_row(rf".*+\n{_START}")
MORE_OF_A_MAZE = in_a_row(rf"(?:.*+\n){{0,2}}(?:{_START}|{_SIGNS}|0|END)")
END_OF_A_MAZE = in_a_row("0", "END", rf".*+\n{_START}")

_ROUTE = r"\(\d+, ?\d+\) ?\(\d+, ?\d+\).*"
_NO_ROUTE = NO_ROUTE.upper()
_SURE = in_a_row(_START, rf"{_DAMAGED_START}\n(?:{_SIGNS})", rf"(?:{_SIGNS})\n(?:{_SIGNS}|0|END)")
_OUTPUT = in_a_row(_NO_ROUTE, _ROUTE)
_PERHAPS = in_a_row("END", _SIGNS, r"\S+ \S+ [NESW](?: \S+){0,3}", r"\d+ [NESW] \d.*")
# Under a count, places in brackets may be another kind's.
_COUNTED = in_a_row(rf"\d+\n{_ROUTE}")


def recognise(lines: Lines, expected: bool) -> Job[Match | None]:
    patterns = {Looks.INPUT: _SURE, Looks.OUTPUT: _OUTPUT, Looks.PERHAPS_INPUT: _PERHAPS}
    match = yield from first_match(lines, patterns)
    if match and match.looks is Looks.OUTPUT and not expected:
        at = yield from lines.search(_OUTPUT)
        if at and lines.starts(_COUNTED, at - 1):
            return None
    return match
