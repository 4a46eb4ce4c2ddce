"""The picture's `Judge`."""

from turnabout.core.judging import Entry, Judge, JudgeWords
from turnabout.core.messages import N_, _
from turnabout.picture import encode
from turnabout.picture.judge import cases, check, grammar, reader, writer
from turnabout.picture.model import Picture


def _summarise(entries: list[Entry[Picture]]) -> str:
    """A text holds one picture."""
    if entries[0].form == encode.LIST:
        return _("1 picture, given as a list")
    return _("1 picture, given as a description")


JUDGE = Judge(
    words=JudgeWords(
        N_("a picture (Timus 1008)"),
        N_("a picture's text"),
        N_("a picture's answer"),
        N_("Picture pack"),
    ),
    command="convert",
    telltale=grammar.TELLTALE,
    recognise=grammar.recognise,
    read=reader.read,
    summarise=_summarise,
    export=writer.export,
    check=check.check,
    test_inputs=cases.test_inputs,
    simpler_inputs=cases.simpler_inputs,
)
