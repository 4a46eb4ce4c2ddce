"""The picture's `TextFormat`."""

from turnabout.core.judge_text import Entry, TextFormat, TextWords
from turnabout.core.messages import N_, _
from turnabout.picture import forms
from turnabout.picture.judge_text import grammar, reader, writer
from turnabout.picture.model import Picture


def _summarise(entries: list[Entry[Picture]]) -> str:
    """A text holds one picture."""
    if entries[0].form == forms.LIST:
        return _("1 picture, given as a list")
    if entries[0].build().hidden:
        return _("1 picture, the only one that fits this smudged description")
    return _("1 picture, given as a description")


FORMAT = TextFormat(
    words=TextWords(
        N_("a picture (Timus 1008)"),
        N_("a picture's text"),
        N_("a picture's answer"),
    ),
    command="convert",
    signature_pattern=grammar.SIGNATURE_PATTERN,
    recognise=grammar.recognise,
    read=reader.read,
    summarise=_summarise,
    export=writer.export,
    form_of=reader.form_of,
)
