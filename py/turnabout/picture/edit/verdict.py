"""Whether a picture is in one piece, its two texts, and the repair to offer."""

from turnabout.core.drawing import Layer, View
from turnabout.core.editing import Proposal, Repair, Verdict
from turnabout.core.jobs import SLICE, Job
from turnabout.core.messages import _, ngettext
from turnabout.picture import board, encode
from turnabout.picture.model import Picture


def verdict(picture: Picture) -> Job[Verdict[Picture]]:
    pieces, walk = yield from encode.pieces(picture)
    listing = yield from encode.as_list(picture)
    cells = black_cells(picture)
    if not pieces:
        return Verdict(
            False,
            _("No black cells yet."),
            _("Paint some, or type a list or a description."),
            texts=("", ""),
        )
    if len(pieces) == 1:
        lines = yield from encode.description_lines(picture, walk)
        summary = _("{cells} in one piece.").format(cells=cells)
        return Verdict(
            True,
            summary,
            overlay=board.in_order(picture, walk.order),
            texts=(listing, "\n".join(lines) + "\n"),
            unsolved=board.start(picture, walk.order[0]),
        )
    largest = max(pieces, key=len)
    strays = bytearray(picture.cells)
    for at in range(0, len(largest), 10 * SLICE):
        for cell in largest[at : at + 10 * SLICE]:
            strays[cell] = 0
        yield None
    numbers = board.numbered(picture, {piece[0]: number for number, piece in enumerate(pieces, 1)})

    def overlay(view: View) -> list[Layer]:
        return board.fill(picture, bytes(strays), "stray", view) + numbers(view)

    return Verdict(
        False,
        # Translators: as in "5 black cells in 2 separate pieces, at (1,1) and (4,2)."
        _("{cells} in {pieces}.").format(
            cells=cells, pieces=encode.pieces_in_words(picture, pieces, 3)
        ),
        _("A description needs every cell joined by a side; corners do not count."),
        overlay,
        Repair(_("Join the pieces"), _join),
        (listing, ""),
    )


def black_cells(picture: Picture) -> str:
    count = picture.cells.count(1)
    return ngettext("{count:,} black cell", "{count:,} black cells", count).format(count=count)


def _join(picture: Picture) -> Job[Proposal[Picture]]:
    from turnabout.picture.edit import join

    return join.join(picture)
