"""Tells Timus 1008 text from any other. An output is an input too."""

import re

from turnabout.core.judging import Clue, Looks
from turnabout.core.text import Line
from turnabout.picture.judge.reader import DESCRIPTION_LINE

_START = re.compile(r"\(?\d+\)?$|\(?\d+[ ,]+\d+\)? ?([RTLB]*[,.].*)?$")


def recognise(lines: list[Line], expected: bool) -> Clue | None:
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if _START.match(line.plain):
            more = following and (
                _START.match(following.plain) or DESCRIPTION_LINE.fullmatch(following.plain)
            )
            if (more or line.plain.endswith(".")) and line.plain != "0":
                return Clue(Looks.INPUT, line)
            break
    for line in lines:
        if re.match(r"[-(]*\d", line.plain) or DESCRIPTION_LINE.fullmatch(line.plain):
            return Clue(Looks.FAULTY_INPUT, line)
    return None
