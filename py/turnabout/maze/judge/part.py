"""The maze's `Judge`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from turnabout.core.jobs import Job
from turnabout.core.judging import Entry, Finding, Judge, JudgeWords, Programs
from turnabout.core.messages import N_, _, ngettext
from turnabout.core.text import Source
from turnabout.maze.judge import grammar, programs, reader, token_layout, writer
from turnabout.maze.model import Maze
from turnabout.maze.rules import moves_in_words

if TYPE_CHECKING:
    from turnabout.core.mistakes import Mistakes


def _summarise(entries: list[Entry[Maze]]) -> str:
    return ngettext("{count:,} maze", "{count:,} mazes", len(entries)).format(count=len(entries))


def _outcome(answer: str) -> str:
    moves = writer.moves_in(answer)
    return moves_in_words(moves) if moves else _("no route")


# Solving a file does not wait for these to be imported.


def _check(entries: list[Entry[Maze]], output: Source) -> Job[list[Finding[Maze]]]:
    from turnabout.maze.judge.check import check

    return check(entries, output)


def _test_inputs(seed: int) -> Job[dict[str, str]]:
    from turnabout.maze.judge.cases import test_inputs

    return test_inputs(seed)


def _simpler_inputs(text: str) -> Iterator[str]:
    from turnabout.maze.judge.cases import simpler_inputs

    return simpler_inputs(text)


def _mistakes() -> "Mistakes[Maze]":
    from turnabout.maze.judge.questions import MISTAKES

    return MISTAKES


JUDGE = Judge(
    words=JudgeWords(
        N_("a maze (UVa 816)"),
        N_("a maze's text"),
        N_("a maze's answer"),
        N_("Maze pack"),
        N_("My maze program"),
    ),
    command="solve",
    telltale=grammar.TELLTALE,
    recognise=grammar.recognise,
    read=reader.read,
    summarise=_summarise,
    export=writer.export,
    check=_check,
    test_inputs=_test_inputs,
    simpler_inputs=_simpler_inputs,
    mistakes=_mistakes,
    programs=Programs(programs.TELLTALE, programs.STARTER, programs.inputs),
    outcome=_outcome,
    in_lines=token_layout.in_lines,
)
