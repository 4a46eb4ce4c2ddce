"""A picture as an immutable value.

A *cell* is `(x - 1) * rows + (y - 1)`, so cells in rising order are the judge's list.
"""

from dataclasses import dataclass
from itertools import compress
from typing import ClassVar

from turnabout.core import limits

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
    hidden: frozenset[int] = frozenset()  # the cells whose letters are smudged in its description

    def with_cells(self, cells: bytes, rows: int = 0, cols: int = 0) -> "Picture":
        """Hidden letters are chosen for one picture on one board, so any change shows them again."""
        board = rows or self.rows, cols or self.cols, cells
        same = board == (self.rows, self.cols, self.cells)
        return self if same else Picture(*board, self.name, self.author, self.note)

    def holds(self, place: Place) -> bool:
        return 1 <= place[0] <= self.cols and 1 <= place[1] <= self.rows

    def is_black(self, place: Place) -> bool:
        return self.holds(place) and bool(self.cells[self.cell_at(place)])

    def cell_at(self, place: Place) -> int:
        return (place[0] - 1) * self.rows + place[1] - 1

    def place(self, cell: int) -> Place:
        return cell // self.rows + 1, cell % self.rows + 1

    def label(self, cell: int) -> str:
        return label(self.place(cell))

    def cell_on_screen(self, row: int, col: int) -> int:
        return col * self.rows + self.rows - 1 - row

    def on_screen(self, cell: int) -> tuple[int, int]:
        return self.rows - 1 - cell % self.rows, cell // self.rows

    def black(self) -> list[int]:
        return list(compress(range(len(self.cells)), self.cells))

    def fits_judge(self) -> bool:
        return all(max(self.place(cell)) <= JUDGE_SIDE for cell in self.black())


def label(place: Place) -> str:
    return "({},{})".format(*place)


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
