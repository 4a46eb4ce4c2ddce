"""A picture as an immutable value.

A *cell* is `(x - 1) * rows + (y - 1)`, so cells in rising order are the judge's list.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from turnabout.core import limits
from turnabout.core.grid import as_cells, as_number
from turnabout.core.search import Search, Table, fork

Place = tuple[int, int]  # x and y, from 1, with y upward
NEIGHBOURS = {"R": (1, 0), "T": (0, 1), "L": (-1, 0), "B": (0, -1)}
JUDGE_SIDE, LARGEST_SIDE = 10, 256


@dataclass(frozen=True, slots=True)
class Picture:
    kind: ClassVar[str] = "picture"

    rows: int
    cols: int
    cells: bytes  # 1 for black
    name: str = ""
    author: str = ""
    note: str = ""

    def place(self, cell: int) -> Place:
        return cell // self.rows + 1, cell % self.rows + 1

    def label(self, cell: int) -> str:
        return "({},{})".format(*self.place(cell))

    def cell_on_screen(self, row: int, col: int) -> int:
        return col * self.rows + self.rows - 1 - row

    def on_screen(self, cell: int) -> tuple[int, int]:
        return self.rows - 1 - cell % self.rows, cell // self.rows

    def black(self) -> list[int]:
        return [cell for cell, black in enumerate(self.cells) if black]

    def strides(self) -> dict[int, str]:
        """What to add to a cell to get each neighbour. In a single row, T and B never apply."""
        return {1: "T", -1: "B", self.rows: "R", -self.rows: "L"}


def blank(rows: int, cols: int) -> Picture:
    limits.check_size(rows, cols, LARGEST_SIDE)
    return Picture(rows, cols, bytes(rows * cols))


def from_places(places: list[Place], rows: int = JUDGE_SIDE, cols: int = JUDGE_SIDE) -> Picture:
    """On a board of this size, or a larger one if it must be."""
    cols, rows = (
        max([side, *(place[axis] for place in places)]) for axis, side in enumerate((cols, rows))
    )
    cells = bytearray(rows * cols)
    for x, y in places:
        cells[(x - 1) * rows + y - 1] = 1
    return Picture(rows, cols, bytes(cells))


@lru_cache(maxsize=4)
def _table(rows: int) -> Table:
    strides = (rows, 1, -rows, -1)
    return [
        fork([step for bit, step in enumerate(strides) if code >> bit & 1]) for code in range(16)
    ]


def search(picture: Picture, starts: list[int], through: bytes | None = None) -> Search:
    """The search R, T, L, B over black cells, or over those set in `through`. Not yet run."""
    rows, cells = picture.rows, picture.cells if through is None else through
    inside = as_number(cells)
    right = inside & inside >> 8 * rows
    top = inside & inside >> 8 & as_number((b"\1" * (rows - 1) + b"\0") * picture.cols)
    codes = as_cells(right | top << 1 | right << 8 * rows + 2 | top << 11, len(cells))
    return Search(codes, [_table(rows)] * len(codes), starts)
