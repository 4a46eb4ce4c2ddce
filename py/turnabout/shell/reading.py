"""Reads the puzzles that a command is given, and tells of their faults."""

from collections.abc import Iterable
from typing import NamedTuple

from turnabout.core import links
from turnabout.core.errors import PuzzleError
from turnabout.core.sets import PuzzleSet
from turnabout.core.text import Source
from turnabout.judge import reading
from turnabout.judge.reading import JudgeText
from turnabout.judge.report import first_few
from turnabout.kinds import KINDS, LINKS
from turnabout.shell import terminal
from turnabout.shell.terminal import Meter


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
        return Meter("Reading").run(reading.read(Source(source.text, advised), KINDS, expected))
    except PuzzleError:
        if reading.is_link(source, KINDS):
            raise PuzzleError('This is a link. "turnabout text" gives its judge text.') from None
        raise


def complain(found: JudgeText) -> int:
    errors = found.errors()
    for level, messages in (("note", found.notes), ("warning", found.warnings), ("error", errors)):
        tell_first_few(level, messages)
    return int(bool(errors))


def tell_first_few(level: str, messages: Iterable[object]) -> None:
    for message in first_few(map(str, messages)):
        terminal.tell(f"{level}: {message}")


def text_or_links(path: str, encoding: str | None) -> Given:
    """The good puzzles. It has told of the bad ones."""
    source = terminal.read(path, encoding)
    if reading.is_link(source, KINDS):
        return _links(source.text)
    found = _judge_text(source)
    return Given(PuzzleSet("", found.puzzles()), complain(found))


def _links(text: str) -> Given:
    """The title and the game are a link's, if that is all there is."""
    sets, errors = [], []
    for number, part in enumerate(links.apart(text), 1):
        try:
            sets.append(LINKS.read_all(part))
        except PuzzleError as error:
            errors.append(f"Link {number}: {error}")
    tell_first_few("error", errors)
    puzzles = tuple(puzzle for one in sets for puzzle in one.puzzles)
    return Given(sets[0] if len(sets) == 1 else PuzzleSet("", puzzles), int(bool(errors)))
