"""Splits a program's UVa 816 output into a block for each maze, and checks its layout."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from turnabout.core import limits
from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _
from turnabout.core.puzzle import one_line
from turnabout.core.text import filled_lines, plain
from turnabout.maze.judge_text.writer import PER_LINE

PLACE = re.compile(r"\(\s*+(-?\d{1,9})\s*+,\s*+(-?\d{1,9})\s*+\)")
_ANSWER = re.compile(r"\( ?-?\d|[\[{<]? ?\d{1,9} ?, ?\d|NO SOLUTION")
_TIDY = re.compile(r"\([^ )]*\)( \([^ )]*\))*")
_BLANK_LINE = N_("Line {line}: a blank line.")
_TRAILING_SPACE = N_("Line {line}: trailing space.")
_NOT_TEN = N_("Line {line}: not ten intersections a line.")
# Over twice the longest route that a maze can need. A program that prints more will not stop.
_LONGEST_ANSWER = 1_000_000
# Enough of a line to tell what it is.
_LINE_START = 5 * limits.NAME_LENGTH


class Block(NamedTuple):
    name: str
    line: int
    rows: list[tuple[int, str]]  # those that are not blank, with their numbers
    after_blank: bool = False  # at the very start of the output


class Output(NamedTuple):
    blocks: list[Block]
    end: int  # the number of the line after those that were read
    is_whole: bool


def name_key(name: str) -> str:
    """Ignores spaces in names, and control characters, which a terminal shows as spaces."""
    return " ".join(one_line(name[:_LINE_START]).split())


def read(text: str, names: Container[str], most_blocks: int) -> Job[Output]:
    blocks: list[Block] = []
    size = 0
    for done, (number, line) in enumerate(filled_lines(text), 1):
        if not done % 200:
            yield None
        flat = plain(line[:_LINE_START])
        is_due = blocks and not blocks[-1].rows
        if flat and (not _ANSWER.match(flat) or (not is_due and name_key(line) in names)):
            if len(blocks) == most_blocks:
                return Output(blocks, number, False)
            blocks.append(Block(line[:_LINE_START], number, [], not blocks and number > 1))
            size = 0
        elif blocks or flat:
            blocks = blocks or [Block("", number, [])]
            blocks[-1].rows.append((number, line[:_LONGEST_ANSWER]))
            if (size := size + max(20, len(line))) > _LONGEST_ANSWER:
                return Output(blocks, number + 1, False)
    return Output(blocks, text.count("\n") + 1 + (not text.endswith("\n")), True)


def layout_faults(block: Block, end: int) -> Job[tuple[str, ...]]:
    """Each kind of fault, once, at the first line that has it. `end` is the line after the block."""
    faults = {_BLANK_LINE: 1} if block.after_blank else {}
    if block.name != block.name.rstrip():
        faults[_TRAILING_SPACE] = block.line
    elif block.name != block.name.lstrip():
        faults[N_("Line {line}: the name is indented.")] = block.line
    above, count = block.line, 0
    for done, (number, text) in enumerate(block.rows, 1):
        if number > above + 1:
            faults.setdefault(_BLANK_LINE, above + 1)
        count_above, count = count, len(PLACE.findall(text[:_LINE_START]))
        if count and 0 < count_above < PER_LINE:
            faults.setdefault(_NOT_TEN, above)
        for fault in _row_faults(text, count):
            faults.setdefault(fault, number)
        above = number
        if not done % 100:
            yield None
    if end > above + 1:
        after_ten = N_("Line {line}: a blank line after exactly ten intersections.")
        faults.setdefault(after_ten if count == PER_LINE else _BLANK_LINE, above + 1)
    return tuple(_(fault).format(line=number) for fault, number in faults.items())


def _row_faults(text: str, count: int) -> Iterator[str]:
    if text != "  " + text.lstrip():
        yield N_("Line {line}: the indentation is not two spaces.")
    if text != text.rstrip():
        yield _TRAILING_SPACE
    if count > PER_LINE:
        yield _NOT_TEN
    text = text[:_LINE_START].strip()
    if count and not _TIDY.fullmatch(text) and not PLACE.sub("", text).strip():
        yield N_("Line {line}: intersections are not written like (1,2) with one space between.")
    if not count and text != " ".join(text.split()):
        yield N_("Line {line}: extra spaces between the words.")
