"""What a screen reader says of the cell under the cursor."""

from turnabout.core.editing import Cursor
from turnabout.picture.model import Picture


def describe(picture: Picture, cursor: Cursor) -> str:
    cell = picture.cell_on_screen(cursor.row, cursor.col)
    return "x {}, y {}: {}.".format(
        *picture.place(cell), "black" if picture.cells[cell] else "white"
    )
