"""Reads UVa 816 text. A bad maze gives an entry with an error, and reading goes on."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from turnabout.core import limits
from turnabout.core.errors import PuzzleError, at_line, quoted, unexpected
from turnabout.core.jobs import Job, Progress
from turnabout.core.judging import Entry, failed
from turnabout.core.messages import N_, _
from turnabout.core.text import Line, Source, whole_number
from turnabout.maze.model import HEADING_LETTERS, LARGEST_SIDE, SIGN_CODES, SIGNS, Maze

START_LINE = re.compile(r"-?\d+ -?\d+ ?[A-Z] ?-?\d+ -?\d+")
SIGN_LINE = re.compile(r"-?\d+ -?\d+ ?(\*|[NESW][FLR]+\b)")
_NUMBERS_FIRST = re.compile(r"(0$|-?\d+ (-?\d|[NESW] ))")
_TOKEN = re.compile(r"\*|-?\d+(?=[A-Z*]|$| )|[NESW](?=\d)|[^ *]+")
_ENDINGS = ("END", "SAMPLE OUTPUT", "OUTPUT")
_HEADING = re.compile(r"INPUT|SAMPLE|EXAMPLE|TEST|UVA|^#|:$|^[-=]+$|输入|样例")
_START_FORM = N_('the entrance and goal, such as "3 1 N 3 3"')


@dataclass
class _Notes:
    """A maze as its text gives it: only the intersections that are named."""

    name: str
    entrance: tuple[int, int]
    heading: int
    goal: tuple[int, int]
    # Four bytes a sign: row, column, heading, code.
    signs: bytearray = field(default_factory=bytearray)
    rows: int = 1
    cols: int = 1

    def cover(self, row: int, col: int) -> None:
        self.rows, self.cols = max(self.rows, row), max(self.cols, col)

    def build(self) -> Maze:
        rows, cols = self.rows, self.cols
        signs = bytearray(4 * rows * cols)
        fields = iter(self.signs)
        for row, col, heading, code in zip(fields, fields, fields, fields, strict=True):
            state = 4 * ((row - 1) * cols + col - 1) + heading
            signs[state] = _merged(SIGNS[signs[state]] + SIGNS[code]) if signs[state] else code
        entrance, goal = ((row - 1) * cols + col - 1 for row, col in (self.entrance, self.goal))
        marks = bytes(rows * cols)
        return Maze(rows, cols, bytes(signs), marks, entrance, self.heading, goal, name=self.name)


def _unbracketed(line: Line) -> Line:
    """Places may be written as the output writes them: (3,1)."""
    if "," not in line.plain:
        return line
    return line._replace(
        plain=" ".join(re.sub(r"\(?(\d++), ?(\d++)\)?", r" \1 \2 ", line.plain[:1000]).split())
        + line.plain[1000:]
    )


class _Lines:
    """Lines with one of lookahead, which is how a name is told from anything else."""

    def __init__(self, source: Source) -> None:
        self._rest = map(_unbracketed, source.lines())
        self.current = next(self._rest, None)
        self.following = next(self._rest, None)

    def advance(self) -> None:
        self.current, self.following = self.following, next(self._rest, None)

    def at_name(self) -> bool:
        return self.following is not None and START_LINE.fullmatch(self.following.plain) is not None

    def at_end(self) -> bool:
        """Only the judge's own END always ends the text: "End" may be a maze's name."""
        line = self.current
        if line is None or line.typed == "END":
            return True
        return line.plain.strip("#*: ") in _ENDINGS and not self.at_name()


def read(source: Source) -> Job[list[Entry[Maze]]]:
    lines, entries = _Lines(source), []
    total = source.text.count("\n") + 1
    doubts = _skip_headings(lines)
    if lines.at_end():
        message = _("There is no maze here. Expected a name, then {expected}.")
        raise PuzzleError(message.format(expected=_(_START_FORM)), 1)
    while (first := lines.current) and not lines.at_end():
        try:
            entries.append((yield from _read_maze(lines, first)))
        except PuzzleError as error:
            entries.append(failed(first.typed[: limits.NAME_LENGTH], first.number, error))
            _skip_maze(lines, first)
        yield Progress(first.number / total)
    entries[0] = entries[0]._replace(warnings=doubts + entries[0].warnings)
    return entries


def _skip_headings(lines: _Lines) -> tuple[str, ...]:
    """Pass over lines such as "Sample Input", with a warning if the last might have been a name."""
    heading = None
    while (
        (line := lines.current) and lines.following and not lines.at_end() and not lines.at_name()
    ):
        if START_LINE.fullmatch(line.plain) or SIGN_LINE.match(line.plain):
            break
        if _NUMBERS_FIRST.match(lines.following.plain):
            break
        heading = line
        lines.advance()
    if heading is None or _HEADING.search(heading.plain):
        return ()
    # Translators: a heading here is a title, such as "Sample Input".
    warning = _("{text} was passed over as a heading.").format(text=quoted(heading.typed))
    return (at_line(heading.number, warning),)


def _skip_maze(lines: _Lines, first: Line) -> None:
    while (line := lines.current) and not lines.at_end():
        if line is not first and line.plain != "0" and lines.at_name():
            return
        lines.advance()
        if line is not first and line.plain == "0":
            return


def _read_maze(lines: _Lines, first: Line) -> Job[Entry[Maze]]:
    if START_LINE.fullmatch(first.plain) and not lines.at_name():
        raise unexpected(first.typed, _("the maze's name on the line above it"), first.number)
    name = limits.check_name(first.typed, first.number)
    lines.advance()
    if lines.current is None:
        message = _("The text ends after {name}, expected {expected}.")
        raise PuzzleError(message.format(name=quoted(name), expected=_(_START_FORM)), first.number)
    notes = _read_start(name, lines.current)
    last, place = lines.current.number, None
    lines.advance()
    while (line := lines.current) and not lines.at_end():
        if line.plain == "0 END" or (line.plain.startswith("0 ") and lines.at_name()):
            lines.current = Line(line.number, line.typed[1:].strip(), line.plain[2:])
            return Entry(name, first.number, notes.build)
        if line.plain != "0" and lines.at_name() and not SIGN_LINE.match(line.plain):
            break
        place, closed = _read_signs(notes, line, place)
        last = line.number
        if not last % 100:
            yield None
        lines.advance()
        if closed:
            return Entry(name, first.number, notes.build)
    warning = _("Maze {name} has no closing 0. The text may be cut short.").format(
        name=quoted(name)
    )
    return Entry(name, first.number, notes.build, warnings=(at_line(last, warning),))


def _read_start(name: str, line: Line) -> _Notes:
    tokens = _TOKEN.findall(line.plain[:200])
    if len(tokens) != 5:
        raise unexpected(line.typed, _(_START_FORM), line.number)
    if tokens[2] not in tuple(HEADING_LETTERS):
        raise unexpected(tokens[2], _("a heading: N, E, S or W"), line.number)
    entrance, goal = (_place(tokens[at], tokens[at + 1], line.number) for at in (0, 3))
    notes = _Notes(name, entrance, HEADING_LETTERS.index(tokens[2]), goal)
    notes.cover(*entrance)
    notes.cover(*goal)
    return notes


def _read_signs(
    notes: _Notes, line: Line, place: tuple[int, int] | None
) -> tuple[tuple[int, int] | None, bool]:
    """Gives the intersection still open for more signs, and whether a 0 closed the maze."""
    tokens = (match[0] for match in _TOKEN.finditer(line.plain))
    for token in tokens:
        if token == "*":
            place = None
        elif place and token[0].isalpha():
            sign = _sign(token[:40])
            if sign is None or len(token) > 40:
                expected = _(
                    'a sign: a heading (N, E, S or W), then turns (L, F or R), such as "NLF"'
                )
                raise unexpected(token, expected, line.number)
            notes.signs += bytes(place) + sign
        else:
            second = next(tokens, "")
            if token == "0" and not second:
                return None, True
            place = _place(token, second, line.number)
            notes.cover(*place)
    return place, False


def _place(row: str, col: str, line: int) -> tuple[int, int]:
    side = LARGEST_SIDE
    return whole_number(row, N_("a row"), side, line), whole_number(col, N_("a column"), side, line)


@lru_cache(maxsize=256)
def _sign(token: str) -> bytes | None:
    if not re.fullmatch("[NESW][FLR]+", token):
        return None
    return bytes([HEADING_LETTERS.index(token[0]), _merged(token[1:])])


def _merged(turns: str) -> int:
    return SIGN_CODES["".join(dict.fromkeys(turns))]
