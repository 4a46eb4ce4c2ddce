"""Redraws a picture from the list or the description that is typed beside it."""

from turnabout.core.jobs import Job
from turnabout.core.lines import Lines
from turnabout.core.puzzle import labelled_like
from turnabout.core.text import Source
from turnabout.core.unwrapping import unwrapped
from turnabout.picture.judge.grammar import TELLTALE
from turnabout.picture.judge.reader import Drawing
from turnabout.picture.model import Picture, from_places


def redrawn(picture: Picture, source: Source) -> Job[tuple[Picture, list[str]]]:
    """Its labels stay, and the board grows only if it must. Unlike the judge, it takes any pieces."""
    text, notes = yield from unwrapped(source.text, TELLTALE)
    drawing = Drawing(lines := (yield from Lines.of(text)))
    if source.text.strip() not in ("", "0"):
        yield from drawing.read()
    drawn = from_places(drawing.places, picture.rows, picture.cols)
    remarks = [*drawing.warnings, *notes, lines.passed_over(drawing.gaps)]
    return labelled_like(drawn, picture), remarks
