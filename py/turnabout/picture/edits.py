"""Changes to a picture. Each gives a new picture."""

from turnabout.core import grid, limits
from turnabout.picture.model import LARGEST_SIDE, Picture, blank


def painted(picture: Picture, cells: list[int], black: bool) -> Picture:
    changed = bytearray(picture.cells)
    for cell in cells:
        changed[cell] = black
    return picture.with_cells(bytes(changed))


def reframe(picture: Picture, rows: range, cols: range) -> Picture:
    """Keep these rows, counted from the top, and columns; those past an edge are new."""
    # Not len(), which overflows on a huge range in 32-bit Pyodide.
    limits.check_size(rows.stop - rows.start, cols.stop - cols.start, LARGEST_SIDE)
    heights = range(picture.rows - rows.stop, picture.rows - rows.start)
    cells = grid.window(picture.cells, picture.rows, cols, heights)
    return picture.with_cells(cells, len(rows), len(cols))


def clear(picture: Picture) -> Picture:
    return picture.with_cells(bytes(len(picture.cells)))


def resize(picture: Picture, rows: int, cols: int) -> Picture:
    """From the top and the right, so that every cell keeps its x and y."""
    return reframe(picture, range(picture.rows - rows, picture.rows), range(cols))


def bounds(picture: Picture) -> tuple[range, range]:
    """The rows and columns that the black cells span. There must be one."""
    columns = grid.split_lines(picture.cells, picture.rows)
    used = [col for col, column in enumerate(columns) if 1 in column]
    top = picture.rows - 1 - max(columns[col].rfind(1) for col in used)
    bottom = picture.rows - min(columns[col].find(1) for col in used)
    return range(top, bottom), range(used[0], used[-1] + 1)


def mirror(picture: Picture) -> Picture:
    return picture.with_cells(b"".join(reversed(grid.split_lines(picture.cells, picture.rows))))


def rotate(picture: Picture) -> Picture:
    """A quarter turn clockwise."""
    cells = grid.flipped(grid.transposed(picture.cells, picture.rows), picture.cols)
    return picture.with_cells(cells, picture.cols, picture.rows)


def from_greys(greys: bytes, cols: int, threshold: int, invert: bool) -> Picture:
    """From an image's brightness, row by row from the top: what is darker than `threshold` is black."""
    rows = len(greys) // cols
    dark = greys.translate(bytes((grey < threshold) != invert for grey in range(256)))
    return blank(rows, cols).with_cells(grid.flipped(grid.transposed(dark, cols), rows))
