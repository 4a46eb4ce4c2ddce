"""Whether a picture is in one piece, its two texts, and the repair to offer."""

from turnabout.core.drawing import Layer, View
from turnabout.core.editing import Proposal, Repair, Study
from turnabout.core.errors import counted
from turnabout.core.jobs import SLICE, Job
from turnabout.picture import board, encode
from turnabout.picture.model import Picture


def verdict(picture: Picture) -> Job[Study]:
    pieces, walk = yield from encode.pieces(picture)
    listing = yield from encode.as_list(picture)
    cells = counted(picture.cells.count(1), "black cell")
    if not pieces:
        return Study(
            False,
            "No black cells yet.",
            "Paint some, or type a list or a description.",
            texts=("", ""),
        )
    if len(pieces) == 1:
        lines = yield from encode.description_lines(picture, walk)
        return Study(True, f"{cells} in one piece.", texts=(listing, "\n".join(lines) + "\n"))
    largest = max(pieces, key=len)
    strays = bytearray(picture.cells)
    for at in range(0, len(largest), 10 * SLICE):
        for cell in largest[at : at + 10 * SLICE]:
            strays[cell] = 0
        yield None
    numbers = board.numbered(picture, {piece[0]: number for number, piece in enumerate(pieces, 1)})

    def overlay(view: View) -> list[Layer]:
        return board.fill(picture, bytes(strays), "stray", view) + numbers(view)

    return Study(
        False,
        f"{cells} in {encode.pieces_in_words(picture, pieces, 3)}.",
        "A description needs every cell joined by a side; corners do not count.",
        overlay,
        Repair("Join the pieces", _join),
        (listing, ""),
    )


def _join(picture: Picture) -> Job[Proposal]:
    from turnabout.picture.edit import join

    return join.join(picture)
