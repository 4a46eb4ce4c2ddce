"""The picture's `Judge`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from turnabout.core.jobs import Job
from turnabout.core.judging import Entry, Finding, Judge, JudgeWords, Programs
from turnabout.core.messages import N_, _
from turnabout.core.text import Source
from turnabout.picture import encode
from turnabout.picture.judge import grammar, programs, reader, writer
from turnabout.picture.model import Picture

if TYPE_CHECKING:
    from turnabout.core.mistakes import Mistakes


def _summarise(entries: list[Entry[Picture]]) -> str:
    """A text holds one picture."""
    if entries[0].form == encode.LIST:
        return _("1 picture, given as a list")
    return _("1 picture, given as a description")


# These are among the page's extras.


def _check(entries: list[Entry[Picture]], output: Source) -> Job[list[Finding[Picture]]]:
    from turnabout.picture.judge.check import check

    return check(entries, output)


def _test_inputs(seed: int) -> Job[dict[str, str]]:
    from turnabout.picture.judge.cases import test_inputs

    return test_inputs(seed)


def _simpler_inputs(text: str) -> Iterator[str]:
    from turnabout.picture.judge.cases import simpler_inputs

    return simpler_inputs(text)


def _mistakes() -> "Mistakes[Picture]":
    from turnabout.picture.judge.questions import MISTAKES

    return MISTAKES


JUDGE = Judge(
    words=JudgeWords(
        N_("a picture (Timus 1008)"),
        N_("a picture's text"),
        N_("a picture's answer"),
        N_("Picture pack"),
        N_("My picture program"),
    ),
    command="convert",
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
    form_of=reader.form_of,
)
