"""Texts that are pasted or dropped with no box named: sends each where it belongs."""

import re
from enum import Enum, auto
from typing import NamedTuple

from turnabout.core.errors import PuzzleError, quoted
from turnabout.core.messages import _
from turnabout.core.text import Source
from turnabout.judge import source_code
from turnabout.judge.reading import could_answer, is_link, is_output, is_program
from turnabout.studio import pasted_links
from turnabout.studio.screen import Panel
from turnabout.studio.storage.backup import is_backup
from turnabout.studio.studio import Studio

_OUTPUT_NAME = re.compile(
    r"\.(out|ans|a)(\.txt)?$|(^|[^a-z])(out|output|ans|answer)\d*\.txt$", re.I
)
_INPUT_NAME = re.compile(r"\.in(\.txt)?$|(^|[^a-z])(in|input)\d*\.txt$", re.I)


class File(NamedTuple):
    name: str  # empty for a paste
    source: Source


class Result(Enum):
    """What the texts were taken for."""

    BACKUP = auto()
    PUZZLE = auto()
    INPUT = auto()
    OUTPUT = auto()
    PROGRAM = auto()


def take(
    studio: Studio, files: list[File], beside_output: bool = False, is_checking: bool = False
) -> Result:
    """One text of any sort, or a judge's input with a program's output.

    `beside_output` is a drop on "Check my output", and `is_checking` is that it is open.
    """
    if len(files) == 1 and not beside_output and _is_program(studio, files[0]):
        return take_program(studio, files[0].source)
    outputs = [file for file in files if _is_output(studio, file)]
    if len(files) == 1 and not _INPUT_NAME.search(files[0].name):
        asked = studio.judging.solved.found if is_checking else None
        if beside_output or (asked and could_answer(files[0].source, asked, studio.kinds)):
            outputs = files
    others = [file for file in files if file not in outputs]
    if len(others) > 1 or len(outputs) > 1:
        first, second = (quoted(file.name) for file in max(others, outputs, key=len)[:2])
        message = _(
            "{first} and {second} cannot both be opened. Drop one input and one output, "
            "with the output's name ending in .out."
        )
        raise PuzzleError(message.format(first=first, second=second))
    source = files[0].source
    if len(files) == 1 and is_backup(source):
        studio.library_list.restore(source)
        return Result.BACKUP
    if len(files) == 1 and is_link(source, studio.kinds):
        link, member, note = pasted_links.read(studio.links, source.text)
        studio.workspace.open_link(link, member)
        studio.greet_returning_player()
        if note:
            studio.notices.complain(note)
        return Result.PUZZLE
    given, output = (found[0].source if found else None for found in (others, outputs))
    studio.judging.open(given, output)
    return Result.OUTPUT if output else Result.INPUT


def restore(studio: Studio, source: Source) -> None:
    """A file for the library: a backup, or a set's."""
    if not is_backup(source) and is_link(source, studio.kinds):
        _link, member, note = pasted_links.read(studio.links, source.text)
        if member:
            studio.overview.keep(member.of)
            if note:
                studio.notices.complain(note)
            return
    studio.library_list.restore(source)


def take_input(studio: Studio, source: Source) -> Result:
    """A whole text that was given as the judge's input."""
    if is_program(source, studio.kinds, or_holds_input=False):
        return take_program(studio, source)
    studio.judging.open(source)
    return Result.INPUT


def take_program(studio: Studio, source: Source) -> Result:
    """It goes to the problem whose words it has, and to the board's if that is not clear."""
    workspace, kinds = studio.workspace, [kind for kind in studio.kinds if kind.judge]
    kind = source_code.problem_of(source.text, kinds)
    kind = kind or (workspace.kind if workspace.kind in kinds else kinds[0])
    studio.programs.replace(kind, source.text)
    workspace.set_kind(kind)
    if workspace.screen.panel is not Panel.PROGRAM:
        workspace.set_panel(Panel.PROGRAM)
    return Result.PROGRAM


def _is_program(studio: Studio, file: File) -> bool:
    """An output may hold a traceback, and a backup a program that could not be read."""
    is_other = _OUTPUT_NAME.search(file.name) or is_backup(file.source)
    return not is_other and is_program(file.source, studio.kinds)


def _is_output(studio: Studio, file: File) -> bool:
    return bool(_OUTPUT_NAME.search(file.name)) or is_output(file.source, studio.kinds)
