"""Writes Timus 1008 input for drawn pictures."""

from collections.abc import Iterable

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Export
from turnabout.core.messages import _
from turnabout.picture.forms import as_list, whole
from turnabout.picture.model import Picture


def export(pictures: Iterable[Picture]) -> Job[Export]:
    """Judge text holds one picture, so a blank line separates several."""
    texts, notes = [], []
    for picture in pictures:
        texts.append((yield from as_list(picture)))
        try:
            yield from whole(picture)
        except PuzzleError as error:
            notes.append(error.message)
        if picture.hidden:
            notes.append(_("A list has no hidden letters. Only the link keeps those."))
        if not picture.fits_judge():
            notes.append(_("This picture is outside the judge's 10×10."))
    return Export("\n".join(texts), tuple(notes))
