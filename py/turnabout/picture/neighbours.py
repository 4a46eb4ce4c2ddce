"""Each cell's black neighbours, as a table that is built for the whole board at once."""

from functools import lru_cache

from turnabout.core.grid import as_cells, as_number
from turnabout.picture.model import NEIGHBOURS, Picture

# By cell: each neighbour's letter and what to add to the cell to get it, in the order R, T, L, B.
Neighbours = list[tuple[tuple[str, int], ...]]


def black_neighbours(picture: Picture) -> Neighbours:
    """The board is one integer with a byte for each cell, so each line works on all cells at once."""
    black, cell, column = as_number(picture.cells), 8, 8 * picture.rows
    not_top_row = as_number((b"\1" * (picture.rows - 1) + b"\0") * picture.cols)
    right, top = black & black >> column, black & black >> cell & not_top_row
    left, bottom = right << column, top << cell
    sides = as_cells(right | top << 1 | left << 2 | bottom << 3, len(picture.cells))
    return list(map(_by_sides(picture.rows).__getitem__, sides))


def all_neighbours(picture: Picture) -> Neighbours:
    return black_neighbours(Picture(picture.rows, picture.cols, b"\1" * len(picture.cells)))


def beside(cell: int, neighbours: Neighbours) -> list[int]:
    return [cell + step for _letter, step in neighbours[cell]]


@lru_cache(maxsize=4)
def _by_sides(rows: int) -> Neighbours:
    steps = [(letter, right * rows + up) for letter, (right, up) in NEIGHBOURS.items()]
    return [tuple(one for bit, one in enumerate(steps) if sides >> bit & 1) for sides in range(16)]
