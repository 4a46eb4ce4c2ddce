"""The one reader behind paste, file, drop and shell: tells what a text is, and reads it."""

import re
from itertools import islice
from typing import NamedTuple

from turnabout.core.errors import PuzzleError, quoted
from turnabout.core.jobs import Job, Progress
from turnabout.core.judging import Entry
from turnabout.core.kind import Kind
from turnabout.core.text import Line, Source
from turnabout.maze.judge.reader import SIGN_LINE, START_LINE
from turnabout.picture.judge.reader import DESCRIPTION_LINE
from turnabout.studio.kinds import MAZE, PICTURE

_ROUTE = re.compile(r"\(\d+, ?\d+\) ?\(\d+, ?\d+\)")
_PICTURE_START = re.compile(r"\(?\d+\)?$|\(?\d+[ ,]+\d+\)? ?([RTLB]*[,.].*)?$")
_BROKEN_START = re.compile(r"\S+ \S+ [NESW]( \S+){0,3}$|\d+ [NESW] \d")
_COMMANDS = {MAZE.NAME: "solve", PICTURE.NAME: "convert"}


class Document(NamedTuple):
    kind: Kind
    entries: list[Entry]
    warnings: list[str]

    def errors(self) -> list[PuzzleError]:
        return [
            PuzzleError(f"{entry.error.message} (Maze {quoted(entry.name)})", entry.error.line)
            for entry in self.entries
            if entry.error
        ]


def read(source: Source, expected: Kind | None = None) -> Job[Document]:
    lines = [line._replace(plain=line.plain[:300]) for line in islice(source.lines(), 200)]
    if not lines:
        raise PuzzleError("The input is empty. Expected a maze's or a picture's text.", 1)
    kind, clue = _recognise(lines, expected)
    if kind and expected and kind is not expected:
        raise PuzzleError(
            f"Found {quoted(clue.typed)}, which is a {kind.NAME}'s text, expected a {expected.NAME}'s. "
            f'Open it under Judge text, or use "turnabout {_COMMANDS[kind.NAME]}".',
            clue.number,
        )
    kind = kind or expected or _guess(lines)
    entries = yield from kind.read(source)
    warnings = [*source.warnings, *(warning for entry in entries for warning in entry.warnings)]
    return Document(kind, entries, warnings)


def _recognise(lines: list[Line], expected: Kind | None) -> tuple[Kind | None, Line]:
    """The kind, and the line that shows it, where the text leaves no doubt."""
    counted = False
    for at, line in enumerate(lines):
        if START_LINE.fullmatch(line.plain) or SIGN_LINE.match(line.plain):
            return MAZE, line
        if (
            line.plain == "NO SOLUTION POSSIBLE"
            or (at and not counted and _ROUTE.match(line.plain))
        ) and not any(START_LINE.fullmatch(later.plain) for later in lines[at + 1 : at + 2]):
            raise PuzzleError(
                f"Found {quoted(line.typed)}, which is a maze's answer, expected its input. "
                'An answer goes under "Check my output", or to "turnabout check".',
                line.number,
            )
        # After a count, cells in brackets are a picture's list, unless only a maze will do.
        counted = counted or (line.plain.isdigit() and expected is not MAZE)
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        if _PICTURE_START.match(line.plain):
            more = following and (
                _PICTURE_START.match(following.plain) or DESCRIPTION_LINE.fullmatch(following.plain)
            )
            return (
                PICTURE if (more or line.plain.endswith(".")) and line.plain != "0" else None
            ), line
    return None, lines[0]


def _guess(lines: list[Line]) -> Kind:
    """For a faulty text: whose error will help more."""
    if any(line.plain == "END" or _BROKEN_START.match(line.plain) for line in lines):
        return MAZE
    if any(
        re.match(r"[-(]*\d", line.plain) or DESCRIPTION_LINE.fullmatch(line.plain) for line in lines
    ):
        return PICTURE
    raise PuzzleError(
        f"Found {quoted(lines[0].typed)}, expected a maze (UVa 816), a picture (Timus 1008) or a link.",
        lines[0].number,
    )


def answers(document: Document) -> Job[list[str]]:
    """The judge's output for each entry; nothing for a bad one."""
    found = []
    for done, entry in enumerate(document.entries, 1):
        found.append("" if entry.error else (yield from document.kind.answer(entry)))
        yield Progress(done / len(document.entries))
    return found
