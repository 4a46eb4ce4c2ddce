"""A picture's smudged description as text, for the command and the library."""

from turnabout.core.jobs import Job
from turnabout.picture import forms
from turnabout.picture.model import JUDGE_SIDE, Picture, from_places
from turnabout.picture.smudged.decoding import clues_of
from turnabout.picture.smudged.generate import smudge


def smudged_text(picture: Picture, level: str, seed: int) -> Job[str]:
    """For the judge's board, or else the smallest that holds the picture."""
    side = JUDGE_SIDE if picture.fits_judge() else 1
    on_board = from_places([*map(picture.place, picture.black())], side, side)
    made = yield from smudge(on_board, level, seed)
    return "\n".join(clues_of(made, (yield from forms.whole(made))).written()) + "\n"
