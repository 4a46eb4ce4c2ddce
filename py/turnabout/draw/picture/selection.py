"""A rectangle of a picture, to move, turn or copy."""

from typing import NamedTuple

from turnabout.core import grid
from turnabout.picture import edits
from turnabout.picture.model import Picture


class PicturePart(NamedTuple):
    puzzle: Picture

    def turned(self) -> "PicturePart":
        return PicturePart(edits.rotate(self.puzzle))

    def mirrored(self) -> "PicturePart":
        return PicturePart(edits.mirror(self.puzzle))

    def copied(self) -> "PicturePart":
        return self

    def cleared_from(self, puzzle: Picture, beneath: Picture) -> Picture:
        return beneath

    def laid_on(self, puzzle: Picture, row: int, col: int) -> Picture:
        own = self.puzzle
        foot = puzzle.rows - row - own.rows
        cells = grid.pasted(puzzle.cells, puzzle.rows, own.cells, own.rows, col, foot)
        return puzzle.with_cells(cells)


def lift(picture: Picture, rows: range, cols: range) -> tuple[PicturePart, Picture]:
    inside = edits.reframe(picture, rows, cols)
    hole = PicturePart(edits.clear(inside))
    return PicturePart(inside), hole.laid_on(picture, rows.start, cols.start)
