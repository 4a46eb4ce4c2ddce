"""Finds the one picture of a smudged description that has been read."""

from dataclasses import replace
from typing import NamedTuple

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.messages import _
from turnabout.picture.model import JUDGE_SIDE, LARGEST_SIDE, Picture, Place, from_places, label
from turnabout.picture.smudged.decoding import Clues, hidden_cells
from turnabout.picture.smudged.solve import solve


class SmudgedText(NamedTuple):
    first: Place
    lines: list[str]
    numbers: list[int]  # of each line in the text


def only_picture(text: SmudgedText, rows: int, cols: int) -> Job[Picture]:
    """On a board of this size or, if none fits there, on the judge's, and then on the largest."""
    sizes = ((max(rows, side), max(cols, side)) for side in (1, JUDGE_SIDE, LARGEST_SIDE))
    for board in dict.fromkeys(sizes):
        clues = Clues(text.first, text.lines, *board)
        if text.first[0] > clues.cols or text.first[1] > clues.rows:
            continue
        queues, furthest, gave_up = yield from solve(clues)
        if gave_up:
            message = _(
                "Too many letters are hidden to tell how many pictures this description has."
            )
            raise PuzzleError(message, text.numbers[0])
        if queues[1:]:
            raise _several(text, *queues)
        if queues:
            picture = from_places(queues[0], rows, cols)
            return replace(picture, hidden=hidden_cells(picture, text.lines, queues[0]))
    message = _("This description has no picture: no way to fill it in gets past this line.")
    raise PuzzleError(message, text.numbers[furthest])


def _several(text: SmudgedText, one: list[Place], other: list[Place]) -> PuzzleError:
    at = next(at for at, place in enumerate(one) if place != other[at])
    naming = [number for number, line in zip(text.numbers, text.lines, strict=True) for _x in line]
    message = _("This description has several pictures: this line can name {one} or {other}.")
    return PuzzleError(message.format(one=label(one[at]), other=label(other[at])), naming[at - 1])
