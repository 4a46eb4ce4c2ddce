"""Patterns that find Timus 1008 text among other text. An output is an input too."""

import re

from turnabout.core.jobs import Job
from turnabout.core.judge_text import Looks, Match, first_match
from turnabout.core.lines import Lines, in_a_row

SIGNATURE_PATTERN = r"[1-9]\d* [1-9]\d*|\(\d+,(?: )?\d+\)"

_NUMBER, _APART = r"-?\d++", "[ ,;()]++"
_COUNT = rf"\(?{_NUMBER}[,;)]?"
_CELL = rf"\(?{_NUMBER}{_APART}{_NUMBER}[ ,;)]*+"
_CELLS = rf"{_CELL}|{_NUMBER}[ ,;]++{_NUMBER}[ ,;]++\d[\d ,;]*+"
_STEPS = r"(?!\.\.)[RTLB?,. ]++(?<=[,.])"
_START = rf"\(?{_NUMBER}(?: ?, ?| ){_NUMBER}\)?"
_DESCRIPTION = rf"{_START}(?:{_STEPS})?\n{_STEPS}"
_ONE_LINE_DESCRIPTION = rf"{_START} ?[RTLB?][RTLB?, ]*+\."
# A damaged line is still a few short words, with a digit among them.
_DAMAGED_LINE = r"(?=.{0,8}\d)\S{1,4}(?: \S{1,4}){0,2}"

CELLS = re.compile(rf"\(?{_NUMBER}{_APART}{_NUMBER}(?![-.:]\d)[-\d ,;()]*+")
COUNT = re.compile(_COUNT)
DAMAGED = re.compile(_DAMAGED_LINE)
STEPS = re.compile(_STEPS)
DESCRIPTION = in_a_row(_DESCRIPTION, _ONE_LINE_DESCRIPTION)

# Prose may hold any one of a picture's lines, but not two in a row.
_IN_LINES = (
    rf"{_COUNT}\n(?:{_DAMAGED_LINE}\n)?(?!{_DESCRIPTION}\n)(?:{_CELLS})",
    rf"{_COUNT}\n.*+\n{_CELL}\n(?!{_DESCRIPTION}\n){_CELL}",
    rf"{_START}(?:{_STEPS})?\n(?:(?!{_CELL}\n).{{1,5}}\n)?{_STEPS}",
    _ONE_LINE_DESCRIPTION,
    # These have lost their first line.
    rf"[1-9]\d*+ [1-9]\d*+\n(?!{_DESCRIPTION}\n)[1-9]\d*+ [1-9]\d*+",
    rf"(?:{_DAMAGED_LINE}|{_STEPS})\n\.",
)
PICTURE = in_a_row(*_IN_LINES)
# Two cells' worth, starting within three lines. Less is easily made by chance, by a formula or a counter.
_TWO_LINES = rf"{_CELL}\n(?:.*+\n)?(?!{_DESCRIPTION}\n){_CELL}"
_ONE_LINE = rf"(?:{_CELL}){{2}}|(?:{_CELL}){{3}}.*+|[\d ,]*+[RTLB?]++,.*+"
SEVERAL_CELLS = in_a_row(rf"(?:.*+\n){{0,2}}(?:{_TWO_LINES}|{_ONE_LINE})")
LABELLED = re.compile(r".{0,60}\D: ?(\d++(?: \d++)?)")
_ON_ONE_LINE = (rf"{_START}[, ]*+\.", r"\d++(?: \d++ \d++){1,3}(?: \d[\d ]*+)?")
# In search order. The last only serves to find a line to report an error on.
PATTERNS = (
    PICTURE,
    in_a_row(*_ON_ONE_LINE),
    in_a_row(rf"{_START}.*", r"[-(]* ?\d[^A-Z\n]*+", r"\d+ \S+", _STEPS),
)
_LOOKS = {Looks.INPUT: in_a_row(*_IN_LINES, *_ON_ONE_LINE), Looks.PERHAPS_INPUT: PATTERNS[-1]}


def recognise(lines: Lines, expected: bool) -> Job[Match | None]:
    return first_match(lines, _LOOKS)
