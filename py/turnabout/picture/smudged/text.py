"""A picture's smudged description as text, for the command and the library."""

from turnabout.core.jobs import Job
from turnabout.picture import edits
from turnabout.picture.model import JUDGE_SIDE, Picture, from_places
from turnabout.picture.smudged.decoding import clues_of
from turnabout.picture.smudged.generate import smudge


def smudged_text(picture: Picture, level: str, seed: int) -> Job[str]:
    """For the judge's board, or else the smallest that holds the picture."""
    tight = from_places([*map(picture.place, picture.black())], 1, 1)
    if max(tight.rows, tight.cols) <= JUDGE_SIDE:
        tight = edits.resize(tight, JUDGE_SIDE, JUDGE_SIDE)
    clues = yield from clues_of((yield from smudge(tight, level, seed)))
    return "\n".join(clues.written()) + "\n"
