"""What a screen reader says of the cell under the cursor."""

from turnabout.core.messages import _
from turnabout.draw.editing import Cursor
from turnabout.picture.model import Picture


def describe(picture: Picture, cursor: Cursor) -> str:
    cell = picture.cell_on_screen(cursor.row, cursor.col)
    x, y = picture.place(cell)
    text = _("x {x}, y {y}: black.") if picture.cells[cell] else _("x {x}, y {y}: white.")
    return text.format(x=x, y=y)
