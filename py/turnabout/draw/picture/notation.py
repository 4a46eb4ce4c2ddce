"""Redraws a picture from the list or the description that is typed beside it."""

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.lines import Lines
from turnabout.core.puzzle import labelled_like
from turnabout.core.text import load
from turnabout.core.unwrapping import unwrapped
from turnabout.kinds.reading import refuse_other_kinds
from turnabout.picture.judge_text.grammar import SIGNATURE_PATTERN
from turnabout.picture.judge_text.reader import PictureReader
from turnabout.picture.model import Picture


def redrawn(picture: Picture, typed: str) -> Job[tuple[Picture, list[str]]]:
    """Keeps its labels, and grows the board only if it must. It may be in several pieces."""
    source = load(typed)
    text, notes = yield from unwrapped(source.text, SIGNATURE_PATTERN)
    read_so_far = PictureReader(lines := (yield from Lines.of(text)))
    if source.text.strip() not in ("", "0"):
        try:
            yield from read_so_far.read()
        except PuzzleError:
            # If it is a maze's text, that is the more useful thing to say.
            yield from refuse_other_kinds(source, picture.kind)
            raise
    drawn = yield from read_so_far.picture(picture.rows, picture.cols)
    remarks = [*read_so_far.warnings, *notes, lines.skipped(read_so_far.gaps)]
    return labelled_like(drawn, picture), remarks
