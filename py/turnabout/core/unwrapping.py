"""Strips what a pasted puzzle came wrapped in: a line prefix, a string, a comment or markup.

It knows no puzzle, and relies on *signature lines*: those that match a kind's `signature_pattern`,
and so are plainly part of one. Every line keeps its number.
"""

import html
import json
import re
from collections import Counter
from itertools import islice, pairwise

from turnabout.core.errors import quoted
from turnabout.core.jobs import Job
from turnabout.core.lines import SOFT_BREAK
from turnabout.core.messages import _
from turnabout.core.puzzle import one_line
from turnabout.core.text import chunks, filled_lines

_SPACE = r"[^\S\n\r]"
# A prefix is learnt from the start of a text, and strings are opened only in a text of this size.
_SAMPLE_LINES, _ENOUGH_SIGNATURES, _LONGEST_LINE, _LARGEST_SOURCE = 20_000, 200, 300, 1_000_000

_QUOTED = r"""(?<!\\)"(?!"")(?:[^"\\\n]|\\.|\\\n)*+"|(?<![\w\\])'(?!'')(?:[^'\\\n]|\\.)*+'"""
# Strings go together if they are in one list or sum, or each in a statement on a line of its own.
_BETWEEN_STRINGS = r"""[\s,+\\]*+|[^"'\n]{0,20}\n[^"'\n]{0,40}[(<=] *"""
_ENCLOSED = re.compile(
    r'"""(.*?)(?:"""|\Z)'
    r"|'''(.*?)(?:'''|\Z)"
    r"|/\*+(.*?)(?:\*/|\Z)"
    r'|R"\((.*?)(?:\)"|\Z)'
    r"|<pre[^<>]*>(?:<code[^<>]*>)?(.*?)(?:</|\Z)"
    r"|\[code[^]\n]{0,40}](.*?)(?:\[/|\Z)"
    r"|[=(,:] *`([^`]++)`"
    rf"|(?-s:(?:{_QUOTED})(?:(?:{_BETWEEN_STRINGS})(?:{_QUOTED}))*+)"
    r'|(?<=[\s=(,#])"((?:[^"\\]|\\.)*+)"',
    re.DOTALL,
)
# Clean text has none of these, and is spared the search.
_OPENERS = "\"'/<[`|&\\"
_ESCAPE = re.compile(r"""\\([nrt\n"'\\])|(?:\\u[0-9a-fA-F]{4})+""")
_ESCAPED = {"n": SOFT_BREAK, "r": "", "t": " "}
_TWO_NUMBERS = re.compile(r"\(?\d+[\s,]+\d++(?![:.])")
_WORD = re.compile(r"[^\W\d]{5}")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>\n]*>|\||(&#?\w{1,8};)")
# Markdown puts a backslash before punctuation, and at the end of a line that must stay one.
_BACKSLASH = re.compile(r"\\++(?=[^\w\s]|_|$)", re.MULTILINE)


def unwrapped(text: str, signature_pattern: str) -> Job[tuple[str, list[str]]]:
    """The unwrapped text, and a note on any line prefix that was removed."""
    spaced = signature_pattern.replace(" ", _SPACE + "+")
    ending = re.compile(rf"(?<!\d)(?:{spaced})$", re.IGNORECASE)
    notes = []
    if line_prefix := (yield from _find_line_prefix(text, ending)):
        pattern, bare = _pattern_like(line_prefix), []
        for chunk in chunks(text):
            bare.append(pattern.sub("", chunk))
            yield None
        text = "\n".join(bare)
        note = _("Prefixes like {prefix} were left out.").format(prefix=quoted(line_prefix))
        notes.append(_("Line numbers were left out.") if line_prefix.isdecimal() else note)
    if len(text) <= _LARGEST_SOURCE and any(mark in text for mark in _OPENERS):
        text = yield from _without_enclosures(text, ending)
        text = yield from _without_markup(text, ending)
    return text, notes


def _find_line_prefix(text: str, ending: re.Pattern[str]) -> Job[str]:
    """The prefix of most signature lines, if the lines around them have a similar one."""
    sample: list[str] = []
    before: dict[int, str] = {}
    for at, (_number, line) in enumerate(islice(filled_lines(text), _SAMPLE_LINES)):
        sample.append(line[:_LONGEST_LINE].strip())
        if found := ending.search(sample[at]):
            before[at] = sample[at][: found.start()].strip()
            if len(before) == _ENOUGH_SIGNATURES:
                break
        if not at % 50:
            yield None
    votes = Counter(_shape(line_prefix) for line_prefix in before.values())
    bare = votes.pop("", 0)
    for shape, count in votes.most_common(3):
        # Words and numbers before a signature are common enough in prose to need a majority.
        if count < bare and any(map(str.isalnum, shape)):
            continue
        having = [at for at, line_prefix in before.items() if _shape(line_prefix) == shape]
        line_prefix = before[having[0]]
        if _is_line_prefix(line_prefix, sample, having):
            return line_prefix
    return ""


def _shape(line_prefix: str) -> str:
    return re.sub(r"\d+", "0", " ".join(line_prefix.split()))


def _pattern_like(line_prefix: str) -> re.Pattern[str]:
    words = (re.escape(word).replace("0", r"\d++") for word in _shape(line_prefix).split())
    apart = r"(?!\S)" if line_prefix[-1].isalnum() else ""
    return re.compile(f"^{_SPACE}*+{(_SPACE + '*+').join(words)}{apart}", re.MULTILINE)


def _is_line_prefix(line_prefix: str, sample: list[str], having: list[int]) -> bool:
    """A puzzle's own first numbers, or a stray one before them, can look like a prefix too."""
    pattern = _pattern_like(line_prefix)
    # Every puzzle has a line that is not a signature: a name, a count or a full stop.
    near = {at + step for at in having for step in (-1, 1)} - {*having, -1, len(sample)}
    if _TWO_NUMBERS.match(line_prefix) or not any(pattern.match(sample[at]) for at in near):
        return False
    if not line_prefix.isdecimal():
        return True
    # Line numbers go up. Prose nearby may start with a number of its own.
    near_by = sample[max(0, having[0] - 2) : having[0] + 3]
    around = (pattern.match(line) for line in near_by if not _WORD.search(line))
    return all(one < other for one, other in pairwise(int(found[0]) for found in around if found))


def _count_signatures(text: str, ending: re.Pattern[str]) -> Job[int]:
    count = 0
    for chunk in chunks(text.replace(SOFT_BREAK, "\n")):
        count += sum(bool(ending.fullmatch(line.strip())) for line in chunk.split("\n"))
        yield None
    return count


def _without_enclosures(text: str, ending: re.Pattern[str]) -> Job[str]:
    """Opens each string or comment that holds several lines of a puzzle."""
    parts, done = [], 0
    for found in _ENCLOSED.finditer(text):
        inside = found[found.lastindex] if found.lastindex else _unquoted(found[0])
        inside = _ESCAPE.sub(_meaning, inside)
        if len(inside.strip().splitlines()) > 1 and (yield from _count_signatures(inside, ending)):
            parts += [text[done : found.start()], inside]
            done = found.end()
        yield None
    return SOFT_BREAK.join([*parts, text[done:]])


def _meaning(escape: re.Match[str]) -> str:
    if letter := escape[1]:
        return _ESCAPED.get(letter, letter)
    return one_line(json.loads(f'"{escape[0]}"')) or " "


def _unquoted(strings: str) -> str:
    """Puts each string on its own line. Of the text between them, only line feeds stay."""
    return re.sub(
        f"({_QUOTED})|.", lambda one: one[1][1:-1] + SOFT_BREAK if one[1] else "", strings
    )


def _without_markup(text: str, ending: re.Pattern[str]) -> Job[str]:
    """A name may look like markup, so it is removed only if that reveals more signature lines."""
    bare = _MARKUP.sub(lambda mark: _character(mark[1]) if mark[1] else SOFT_BREAK, text)
    bare = _BACKSLASH.sub("", bare)
    if bare == text:
        return text
    gained = (yield from _count_signatures(bare, ending)) - (
        yield from _count_signatures(text, ending)
    )
    return bare if gained > 0 else text


def _character(entity: str) -> str:
    return one_line(html.unescape(entity)) or " "
