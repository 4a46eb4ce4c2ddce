"""Whether a picture is in one piece, its two texts, and the repair to offer."""

from turnabout.core.drawing import BoardView, Layer
from turnabout.core.jobs import SLICE, Job
from turnabout.core.messages import _, ngettext
from turnabout.draw.editing import Repair, Verdict
from turnabout.draw.picture.join import join
from turnabout.picture import board, forms
from turnabout.picture.model import Picture
from turnabout.picture.smudged.decoding import clues_of


def verdict(picture: Picture) -> Job[Verdict[Picture]]:
    pieces = yield from forms.pieces(picture)
    listing = yield from forms.as_list(picture)
    cells = black_cells(picture)
    if not pieces:
        return Verdict(
            False,
            _("No black cells yet."),
            _("Paint some, or type a list or a description."),
            texts=("", ""),
        )
    if len(pieces) == 1:
        lines = clues_of(picture, pieces[0]).written()
        summary = _("{cells} in one piece.").format(cells=cells)
        return Verdict(
            True,
            summary,
            overlay=board.in_order(picture, pieces[0].order),
            texts=(listing, "\n".join(lines) + "\n"),
            unsolved=board.start(picture, pieces[0].order[0]),
        )
    largest = max((piece.order for piece in pieces), key=len)
    strays = bytearray(picture.cells)
    for at in range(0, len(largest), 10 * SLICE):
        for cell in largest[at : at + 10 * SLICE]:
            strays[cell] = 0
        yield None
    numbers = board.numbered(
        picture, {piece.order[0]: number for number, piece in enumerate(pieces, 1)}
    )

    def overlay(view: BoardView) -> list[Layer]:
        return board.fill(picture, bytes(strays), "stray", view) + numbers(view)

    return Verdict(
        False,
        # Translators: as in "5 black cells in 2 separate pieces, at (1,1) and (4,2)."
        _("{cells} in {pieces}.").format(
            cells=cells, pieces=forms.pieces_in_words(picture, pieces, 3)
        ),
        _("A description needs every cell joined by a side; corners do not count."),
        overlay,
        Repair(_("Join the pieces"), join),
        (listing, ""),
    )


def black_cells(picture: Picture) -> str:
    count = picture.cells.count(1)
    return ngettext("{count:,} black cell", "{count:,} black cells", count).format(count=count)
