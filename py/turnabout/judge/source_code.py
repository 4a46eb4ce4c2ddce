"""Tells a program from judge text."""

import re
from collections.abc import Iterable
from textwrap import dedent

from turnabout.core.kind import Kind
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle

_READS = re.compile(r"\binput\(\)|\bsys\.stdin\b|\bstdin\.read|\bopen\(0[,)]|\bos\.read\(0")
_STATEMENT = r"import [\w., ]++(?:#.*)?$|from [\w.]++ import |(?:def|class) \w++[(:]|while .*:$"
_PYTHON = re.compile(rf"^[ \t\xa0]*+(?:{_STATEMENT}|print\(.*\)$)", re.M)
_OPENS_AS_PYTHON = re.compile(rf"(?:\s|#.*|```\w*)*+(?:{_STATEMENT}|r?['\"]{{3}}|[\w, *]++=)", re.M)
_OTHER = re.compile(
    r"^[ \t]*+(?:#include ?[<\"]|import java\.|using namespace |public (?:static void main|class )"
    r"|package main$|fn main\()",
    re.M,
)
_FENCED = re.compile(r"\s*+```\w*+[ \t]*+\n(.*\n)[ \t]*+```\s*+", re.S)


def is_python(text: str) -> bool:
    return bool(_READS.search(text) or _PYTHON.search(text)) and not is_other_language(text)


def is_other_language(text: str) -> bool:
    return bool(_OTHER.search(text))


def is_any(text: str) -> bool:
    return is_python(text) or is_other_language(text)


def is_whole_solution(text: str) -> bool:
    """And not a post that has one in it."""
    return bool(_READS.search(text) and _OPENS_AS_PYTHON.match(text))


def advice(text: str) -> str:
    if is_python(text):
        return _(
            'This is a program, not its input. Paste it under "Run my program" in the page, '
            'or test it with "turnabout stress".'
        )
    return _(
        "This is a program, and only Python runs in the page. Give what it prints to "
        '"Check my output", or test it with "turnabout stress".'
    )


def problem_of(code: str, kinds: Iterable[Kind[Puzzle]]) -> Kind[Puzzle] | None:
    """The one kind whose words it has."""
    fitting = [one for one in kinds if one.judge and re.search(one.judge().programs.telltale, code)]
    return fitting[0] if len(fitting) == 1 else None


def tidied(code: str) -> str:
    """Without what a copy from a web page or a chat brings along, which Python would refuse."""
    fenced = _FENCED.fullmatch(code)
    code = (fenced[1] if fenced else code).replace("\xa0", " ").replace("\u200b", "")
    return dedent(code) if code.lstrip("\n")[:1].isspace() else code
