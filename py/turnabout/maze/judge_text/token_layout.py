"""Reformats a maze whose line breaks are non-standard into the judge's layout.

A solution that reads word by word does not mind where lines end, so people's inputs come with the
name on the entrance's line, or with everything on one. Every line keeps its number.
"""

import re

from turnabout.core.jobs import Job
from turnabout.core.lines import SOFT_BREAK
from turnabout.core.text import CHUNK

# A heading that stands alone, but not in a line that is plainly right already.
_HEADING = re.compile(r"[NESWnesw](?=\s++\d)(?<=\s.)(?!(?<=\n\d \d .) \d \d\n)")
_ENTRANCE = re.compile(r"(?<!\S)\d++\s++\d++\s++\Z")
_LOOK_BACK = 300
_START = re.compile(r"\s*+\d++\s++\d++\s++\S\s++\d++\s++\d++(?!\S)")
_SIGNS = re.compile(r"\s++[1-9]\d*+\s++\d++(?:\s++[NESW][FLR]++){0,12}\s*+\*(?!\S)", re.I)
_ZERO = re.compile(r"\s++0(?!\S)")
_LINE_END = re.compile(r"[^\S\n\r]*+(?:[\n\r]|\Z)")
_LINE_START = re.compile(r"(?:\A|[\n\r])[^\S\n\r]*+\Z")
# A number or a letter is more likely a slip in the line, unless only a name can stand there.
_NAME = re.compile(
    r"(?:[\n\r]\s*+(?=\w*?[^\W\d])(?=\w\S)|\A\s*+|(?<!\S)0\s++)(?P<name>\w[\w.-]*+)[^\S\n\r]++\Z"
)


def in_lines(text: str) -> Job[str]:
    parts, done = [], 0
    for first in range(0, len(text), 8 * CHUNK):
        for heading in _HEADING.finditer(text, first, first + 8 * CHUNK + _LOOK_BACK):
            if heading.start() >= done and (maze := _maze_round(text, done, heading.start())):
                start, lines = maze
                parts += [text[done:start], *map(_as_line, lines), SOFT_BREAK]
                done = start + sum(map(len, lines))
            yield None
        yield None
    return "".join([*parts, text[done:]]) if parts else text


def _maze_round(text: str, done: int, heading: int) -> tuple[int, list[str]] | None:
    """Where it begins, and the words for each of its lines, with the space before them."""
    entrance = _ENTRANCE.search(text, max(done, heading - _LOOK_BACK), heading)
    if not entrance or not (start := _START.match(text, at := entrance.start())):
        return None
    is_first = bool(_LINE_START.search(text, max(0, at - _LOOK_BACK), at))
    named = None if is_first else _NAME.search(text, max(0, at - _LOOK_BACK), at)
    is_broken = "\n" in start[0] or SOFT_BREAK in start[0]
    is_alone = is_first and not is_broken and _LINE_END.match(text, start.end())
    if is_alone or not (is_first or (named and named.start("name") >= done)):
        return None
    lines = [named["name"], text[named.end("name") : start.end()]] if named else [start[0]]
    end = start.end()
    while signs := _SIGNS.match(text, end):
        lines.append(signs[0])
        end = signs.end()
    if zero := _ZERO.match(text, end):
        lines.append(zero[0])
    elif is_broken or not _LINE_END.match(text, end):
        return None  # It is prose, or an error that is best reported as it was typed.
    return named.start("name") if named else at, lines


def _as_line(words: str) -> str:
    above = words[: len(words) - len(words.lstrip())].count("\n")
    below = words.count("\n") - above
    return SOFT_BREAK + "\n" * above + " ".join(words.split()) + "\n" * below
