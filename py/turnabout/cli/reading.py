"""Reads the puzzles that a command is given, and reports their errors."""

from collections.abc import Iterable
from typing import NamedTuple

from turnabout.cli import terminal
from turnabout.cli.terminal import Meter
from turnabout.contest.report import first_few
from turnabout.core import links
from turnabout.core.errors import PuzzleError
from turnabout.core.judge_text import Export
from turnabout.core.sets import PuzzleSet
from turnabout.core.text import Source
from turnabout.kinds import LINKS, reading
from turnabout.kinds.reading import JudgeText


class Given(NamedTuple):
    puzzles: PuzzleSet
    status: int  # 1 if some were bad, and have been left out


def judge_text(path: str, encoding: str | None, expected: str = "") -> JudgeText:
    return _judge_text(terminal.read(path, encoding), expected)


def _judge_text(source: Source, expected: str = "") -> JudgeText:
    advised = tuple(
        f"{warning} To name the encoding, use --encoding." for warning in source.warnings
    )
    try:
        return Meter("Reading").run(reading.read(Source(source.text, advised), expected))
    except PuzzleError:
        if reading.is_link(source.text):
            raise PuzzleError('This is a link. "turnabout text" gives its judge text.') from None
        raise


def complain(found: JudgeText) -> int:
    errors = found.errors()
    for level, messages in (("note", found.notes), ("warning", found.warnings), ("error", errors)):
        report_first_few(level, messages)
    return int(bool(errors))


def report_first_few(level: str, messages: Iterable[object]) -> None:
    for message in first_few(map(str, messages)):
        terminal.report(f"{level}: {message}")


def text_or_links(path: str, encoding: str | None, expected: str = "") -> Given:
    """Returns the valid puzzles, and reports the others."""
    source = terminal.read(path, encoding)
    if reading.is_link(source.text):
        return _links(source.text)
    found = _judge_text(source, expected)
    return Given(PuzzleSet("", found.puzzles()), complain(found))


def _links(text: str) -> Given:
    """The title and the game come from the link, if there is only one."""
    sets, errors = [], []
    for number, part in enumerate(links.apart(text), 1):
        try:
            sets.append(LINKS.read_all(part))
        except PuzzleError as error:
            errors.append(f"Link {number}: {error}")
    report_first_few("error", errors)
    puzzles = tuple(puzzle for one in sets for puzzle in one.puzzles)
    return Given(sets[0] if len(sets) == 1 else PuzzleSet("", puzzles), int(bool(errors)))


def write_export(export: Export) -> int:
    terminal.write(export.text)
    report_first_few("note", dict.fromkeys(export.notes))
    return 0
