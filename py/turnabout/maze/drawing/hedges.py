"""Draws a maze with no signs as paths between hedges. Each row's paths are cached."""

import re
from functools import lru_cache

from turnabout.core.drawing import HALF, TILE, BoardView, Layer, box, centre, disc, rounded
from turnabout.core.grid import EAST, SOUTH, plane
from turnabout.maze.drawing.shapes import ROAD
from turnabout.maze.drawing.streets import FAINT_SIGNS
from turnabout.maze.model import BLACK, Maze
from turnabout.maze.moves import roads

PATH = 24  # from its middle to the hedge, whose dark side takes the rest of a road's width


def hedge_map(maze: Maze, view: BoardView, rows: range, cols: range) -> list[Layer]:
    layers, sides, close = [Layer("hedge", outline(maze))], roads(maze), view.scale >= FAINT_SIGNS
    # A path that comes in from the left starts in the column before.
    cols = range(max(0, cols.start - 1), cols.stop)
    for row in rows if cols else ():
        cells = slice(row * maze.cols + cols.start, row * maze.cols + cols.stop)
        layers += _row(row, cols.start, sides[cells], plane(maze.marks[cells], BLACK), close)
    return layers


def outline(maze: Maze) -> str:
    return rounded(0, 0, maze.cols * TILE, maze.rows * TILE, 14)


@lru_cache(maxsize=256)
def _row(row: int, first: int, sides: bytes, black: bytes, close: bool) -> tuple[Layer, ...]:
    """A black cell is a tree, which shows a setter that no wall is in the way there."""
    trees = (disc(centre(row, first + col), 22) for col, is_black in enumerate(black) if is_black)
    return (
        Layer("hedge-side", paths(row, first, sides, ROAD) if close else ""),
        Layer("tree-top", "".join(trees) if close else ""),
        Layer("path", paths(row, first, sides, PATH if close else ROAD)),
    )


def paths(row: int, first: int, sides: bytes, reach: int) -> str:
    """The roads east and south of a row's intersections, from the column `first` on."""
    left, top, width = first * TILE + HALF - reach, row * TILE + HALF - reach, 2 * reach
    east = re.finditer(b"\1+", plane(sides, 1 << EAST))
    across = [
        box(left + run.start() * TILE, top, len(run[0]) * TILE + width, width) for run in east
    ]
    shape = box(0, 0, width, TILE + width).removeprefix("M0 0")
    down = [f"M{left + at * TILE} {top}{shape}" for at, one in enumerate(sides) if one >> SOUTH & 1]
    return "".join(across + down)
