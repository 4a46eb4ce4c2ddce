"""Distinguishes a program's source from judge text."""

import re
from textwrap import dedent

from turnabout.core.messages import _

_READS = re.compile(r"\binput\(\)|\bsys\.stdin\b|\bstdin\.read|\bopen\(0[,)]|\bos\.read\(0")
_STATEMENT = r"import [\w., ]++(?:#.*)?$|from [\w.]++ import |(?:def|class) \w++[(:]|while .*:$"
_PYTHON = re.compile(rf"^[ \t\xa0]*+(?:{_STATEMENT}|print\(.*\)$)", re.M)
_OPENS_AS_PYTHON = re.compile(rf"(?:\s|#.*|```\w*)*+(?:{_STATEMENT}|r?['\"]{{3}}|[\w, *]++=)", re.M)
_OTHER = re.compile(
    r"^[ \t]*+(?:#include ?[<\"]|import java\.|using namespace |public (?:static void main|class )"
    r"|package main$|fn main\()",
    re.M,
)
_TRACEBACK = re.compile(r'^(?:Traceback \(most recent call last|[ \t]*+File ".*", line \d)', re.M)
_FENCED = re.compile(r"^[ \t]*+(```++|~~~++)[^\n`]*+\n(.*?)^[ \t]*+\1", re.S | re.M)
_LITERAL = re.compile(r"""(?s:("{3}|'{3}).*?\1)|"[^"\n]*+"|'[^'\n]*+'|#.*""")
_BRACKETS = re.compile(r"[\[({][^][(){}]*+[])}]")
_DEEPEST_BRACKETS = 4


def is_python(text: str) -> bool:
    if _TRACEBACK.search(text) and not _OPENS_AS_PYTHON.match(text):
        return False
    return bool(_READS.search(text) or _PYTHON.search(text)) and not is_other_language(text)


def is_other_language(text: str) -> bool:
    return bool(_OTHER.search(text))


def is_any(text: str) -> bool:
    return is_python(text) or is_other_language(text)


def is_whole_solution(text: str) -> bool:
    """Also true of a post that starts with one."""
    return bool(_READS.search(text) and _OPENS_AS_PYTHON.match(text))


def without_literals(code: str) -> str:
    """The code without strings, comments and brackets, which could hold a sample."""
    code = _LITERAL.sub("_", code)
    for _depth in range(_DEEPEST_BRACKETS):
        code = _BRACKETS.sub("_", code)
    return code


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


def tidied(code: str) -> str:
    """Removes what copying from a web page or a chat adds, which Python would refuse."""
    blocks = [block for _fence, block in _FENCED.findall(code)]
    if blocks and not _PYTHON.search(_FENCED.sub("", code)):  # or they are in a program's strings
        code = max(blocks, key=lambda block: (bool(_READS.search(block)), len(block)))
    code = code.replace("\xa0", " ").replace("\u200b", "")
    return dedent(code) if code.lstrip("\n")[:1].isspace() else code
