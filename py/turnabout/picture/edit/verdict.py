"""What the editor says about a picture: the verdict, its texts, and the cell under the cursor."""

from turnabout.core.drawing import Layer, View, no_overlay
from turnabout.core.editing import Cursor, Proposal, Repair, Study
from turnabout.core.errors import PuzzleError, counted
from turnabout.core.jobs import SLICE, Job, finish
from turnabout.core.kind import Sheet
from turnabout.picture import board, encode
from turnabout.picture.edit import edits
from turnabout.picture.model import Picture

DECODE_RULES = (
    "Paint the cell at the x and y on the first line. Each later line belongs to the next cell in the "
    "order they were named, and names its neighbours to paint: Right, Top, Left or Bottom."
)
ENCODE_RULES = (
    "Write the x and y of the lowest of the leftmost black cells, then one line for each cell in the "
    "order they are named. A line names that cell's black neighbours not yet named, in the order Right, "
    "Top, Left, Bottom (R, T, L, B), and ends in a comma, or a full stop if it is the last."
)


def study(picture: Picture) -> Job[Study]:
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


def sheet(picture: Picture, mode: str) -> Sheet:
    try:
        walk = finish(encode.whole(picture))
    except PuzzleError as error:
        return Sheet(ENCODE_RULES, error.message, no_overlay, picture)
    lines = finish(encode.description_lines(picture, walk))
    order = board.numbered(picture, {cell: number for number, cell in enumerate(walk.order, 1)})
    if mode == "play":
        return Sheet(DECODE_RULES, "", order, edits.clear(picture), "  ".join(lines))
    return Sheet(ENCODE_RULES, "  ".join(lines), order, picture)


def describe(picture: Picture, cursor: Cursor) -> str:
    cell = picture.cell_on_screen(cursor.row, cursor.col)
    return "x {}, y {}: {}.".format(
        *picture.place(cell), "black" if picture.cells[cell] else "white"
    )
