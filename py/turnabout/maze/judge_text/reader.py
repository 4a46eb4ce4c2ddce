"""Finds UVa 816 mazes in a text. A bad maze gives an entry with an error, and reading goes on."""

import re
from itertools import takewhile

from turnabout.core import limits
from turnabout.core.errors import PuzzleError, at_line, quoted, unexpected
from turnabout.core.jobs import Job, Progress
from turnabout.core.judge_text import Entry, Reading, failed
from turnabout.core.lines import Lines
from turnabout.core.messages import _, ngettext, sentences
from turnabout.maze.judge_text import fields
from turnabout.maze.judge_text.fields import START_FORM, Signs
from turnabout.maze.judge_text.grammar import (
    DATA,
    END_OF_A_MAZE,
    MAZE,
    MORE_OF_A_MAZE,
    NAME,
    NEARLY_START,
    NEXT_MAZE,
    SCRAP,
    SENTENCE,
    SIGNS,
    START,
)
from turnabout.maze.judge_text.sparse_maze import SparseMaze
from turnabout.maze.model import Maze

_LINES_A_SLICE = 200
# In characters. The largest maze, with every arrow, has under a third of this.
_LONGEST_MAZE = 1_000_000
# What is left of a maze whose start line is cut or lost at the end of the text.
_CUT_SHORT = re.compile(r"(?!END$)[A-Z0-9]{1,20}(?:\n(?:.*\n)?0)?|.*\n\d[\d NESW]*")


def read(lines: Lines) -> Job[Reading[Maze]]:
    return _Reader(lines).read()


class _Reader:
    """A maze is recognised by its start line. Its name is the line above."""

    def __init__(self, lines: Lines) -> None:
        self._lines, self._plain = lines, lines.plain
        self._found: Reading[Maze] = Reading([], [], [])
        self._at = 0  # the first line that no maze has taken
        self._unclosed = 0
        self._after_zero = -1  # a line that was a closing 0 before it was anything else

    def read(self) -> Job[Reading[Maze]]:
        entries, errors = self._found.entries, 0
        while (start := (yield from self._next_start())) is not None:
            first = max(self._at, start - 1)
            if self._ends_before(first + 1):
                warning = _("The mazes from here on come after END, so they are not answered.")
                self._warn(first, warning)
                break
            if first > self._at:
                self._found.gaps.append(range(self._at, first))
            name, line = self._typed(first), self._lines.number(first)
            try:
                maze = yield from self._read_maze(name, first, start)
                entries.append(Entry(name, line, maze.build, maze.answer))
            except PuzzleError as error:
                entries.append(failed(name[: limits.NAME_LENGTH], line, error))
                yield from self._skip_maze(start)
                errors += 1
            if errors == limits.ERRORS:
                warning = _("Reading stopped after {count:,} errors.").format(count=errors)
                self._found.warnings.insert(0, at_line(line, warning))
                return self._found
            if not len(entries) % 16:
                yield Progress(self._at / len(self._plain))
        else:
            self._note_if_unsearched()
        if not entries:
            message = _("There is no maze here. Expected a name, then {expected}.")
            message = message.format(expected=_(START_FORM))
            raise PuzzleError(sentences(message, *self._found.warnings), 1)
        if (more := self._unclosed - limits.ERRORS) > 0:
            warning = ngettext(
                "{count:,} more maze has no closing 0.",
                "{count:,} more mazes have no closing 0.",
                more,
            )
            self._found.warnings.append(warning.format(count=more))
        closed = self._plain[self._at : self._at + 1] == ["END"]
        self._found.gaps.append(range(self._at + closed, len(self._plain)))
        return self._found

    def _note_if_unsearched(self) -> None:
        if len(self._plain) - self._at > limits.OTHER_LINES:
            warning = _("The search for mazes stopped here, after {count:,} lines of other text.")
            self._warn(self._at + limits.OTHER_LINES, warning.format(count=limits.OTHER_LINES))

    def _typed(self, at: int) -> str:
        typed = self._lines.typed(at)
        return typed[1:].strip() if at == self._after_zero else typed

    def _warn(self, at: int, warning: str) -> None:
        self._found.warnings.append(at_line(self._lines.number(at), warning))

    def _next_start(self) -> Job[int | None]:
        """The line where the next maze has its entrance and goal, or should have."""
        lines, plain, at = self._lines, self._plain, self._at
        follows_maze = bool(self._found.entries)
        if follows_maze and at + 1 < len(plain) and START.fullmatch(plain[at + 1]):
            return at + 1
        if follows_maze and lines.starts(NEXT_MAZE, at):
            return at + 1
        while (found := (yield from lines.search(MAZE, at))) is not None:
            if found == self._at and lines.starts(NAME, found):
                return found + 1
            if not self._is_quoted(found):
                return found if NEARLY_START.fullmatch(plain[found]) else self._damaged_start(found)
            at = found + 1
            yield None
        if follows_maze and not self._found.gaps and len(plain) - self._at <= 3:
            return self._at + 1 if _CUT_SHORT.fullmatch("\n".join(plain[self._at :])) else None
        return None

    def _is_quoted(self, at: int) -> bool:
        """Whether this line of a maze, or this and a few more, is only quoted in prose."""
        plain = self._plain
        if plain[at] == "0":
            return not (self._found.entries or (at and (at <= 2 or self._is_data(at - 1))))
        if NEARLY_START.fullmatch(plain[at]):
            return self._is_prose(at + 1) or self._is_sentence(at + 1)
        below = (
            one for one in range(at, min(at + 5, len(plain))) if not SIGNS.fullmatch(plain[one])
        )
        return self._damaged_start(at) == at and self._is_sentence(next(below, at))

    def _is_sentence(self, at: int) -> bool:
        return (
            at < len(self._plain)
            and not self._is_data(at)
            and bool(SENTENCE.match(self._plain[at]))
        )

    def _damaged_start(self, found: int) -> int:
        """Goes up from one of a maze's lines to the first of them that has numbers."""
        # Straight after a maze there is a name, so the next line is the start, whatever it holds.
        if found == self._at + 2 and (self._found.entries or self._plain[found] == "0"):
            return found - 1
        lines = range(found - 1, max(self._at, found - 5), -1)
        above = takewhile(self._is_data, lines)
        return min((at for at in above if DATA.match(self._plain[at])), default=found)

    def _is_data(self, at: int) -> bool:
        return bool(DATA.match(self._plain[at]) or SCRAP.match(self._plain[at]))

    def _is_prose(self, at: int) -> bool:
        """Whether other text begins here. If the maze goes on below, this is a fault in it."""
        return not (
            at == len(self._plain) or self._is_data(at) or self._lines.starts(MORE_OF_A_MAZE, at)
        )

    def _ends_before(self, stop: int) -> bool:
        """The judge's own END ends the text. "End" may be a name, and prose may have either."""
        first = self._at if self._found.entries or self._plain[0] == "END" else stop - 1
        if "END" not in (between := self._plain[first:stop]):
            return False
        at = first + between.index("END")
        return self._typed(at) == "END" or at == self._at < stop - 1

    def _read_maze(self, name: str, first: int, start: int) -> Job[SparseMaze]:
        line = self._lines.number(first)
        if first == start:
            raise unexpected(name, _("the maze's name on the line above it"), line)
        limits.check_name(name, line)
        if start == len(self._plain):
            message = _("The text ends after {name}, expected {expected}.")
            raise PuzzleError(message.format(name=quoted(name), expected=_(START_FORM)), line)
        entrance, goal = fields.read_start(self._lines, start)
        self._at, signs = start + 1, Signs()
        if not (yield from self._read_signs(signs)):
            self._unclosed += 1
            if self._unclosed <= limits.ERRORS:
                warning = _("Maze {name} has no closing 0. The text may be cut short.")
                self._warn(self._at - 1, warning.format(name=quoted(name)))
        return SparseMaze(name, entrance, goal, signs)

    def _read_signs(self, signs: Signs) -> Job[bool]:
        """Returns whether a 0 closed them."""
        lines, plain, corner, closed = self._lines, self._plain, None, False
        untidy = 0  # characters that were read word by word
        while not closed and self._at < len(plain):
            some = range(self._at, min(self._at + _LINES_A_SLICE, len(plain)))
            at, left_open = fields.read_tidy_signs(plain, some, signs)
            self._at, corner = at, left_open if at > some.start else corner
            if at == some.stop:
                yield None
            elif plain[at] == "0":
                self._at, closed = at + 1, True
            elif plain[at] == "0 END" or (plain[at][:2] == "0 " and lines.starts(NAME, at)):
                plain[at], self._after_zero, closed = plain[at][2:], at, True
            elif plain[at] == "END" or (lines.starts(NAME, at) and not SIGNS.match(plain[at])):
                break
            elif (untidy := untidy + len(plain[at])) > _LONGEST_MAZE and not self._is_prose(at):
                raise PuzzleError(_("This is longer than any maze needs."), lines.number(at))
            else:
                try:
                    job = fields.read_signs(plain[at], lines.number(at), signs, corner)
                    corner, closed = yield from job
                except PuzzleError:
                    if self._is_prose(at):
                        break
                    raise
                self._at += 1
                yield None
        return closed

    def _skip_maze(self, start: int) -> Job[None]:
        first = max(start, self._at)
        at = yield from self._lines.search(END_OF_A_MAZE, first)
        if at is None:
            self._at = min(len(self._plain), first + limits.OTHER_LINES)
        else:
            self._at = at + (self._plain[at] == "0")
