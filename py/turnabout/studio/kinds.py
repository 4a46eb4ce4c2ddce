"""The kinds of puzzle there are, and the one edit that crosses from one to the other."""

from dataclasses import replace

from turnabout.core import grid, limits
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.kind import Kind, Puzzle
from turnabout.maze import kind as maze_kind
from turnabout.maze.model import Maze, Rule
from turnabout.picture import encode, kind as picture_kind
from turnabout.picture.edit import edits
from turnabout.picture.model import Picture

MAZE: Kind = maze_kind
PICTURE: Kind = picture_kind
KINDS = {kind.NAME: kind for kind in (MAZE, PICTURE)}


def kind_of(puzzle: Puzzle) -> Kind:
    return KINDS[puzzle.kind]


def maze_shaped_like(drawn: Picture) -> Job[Maze]:
    """The picture's cells become the streets, with the goal as far as can be from the entrance."""
    picture = edits.reframe(drawn, *edits.bounds(drawn)) if 1 in drawn.cells else drawn
    if 1 in drawn.cells and max(picture.rows, picture.cols) > limits.MAZE_SIDE:
        raise PuzzleError(
            f"A maze is at most 100×100, and this shape is {picture.rows}×{picture.cols}."
        )
    yield from encode.whole(drawn)
    order = (yield from encode.whole(picture)).order
    rows, cols = picture.rows, picture.cols
    streets = grid.transposed(grid.flipped(picture.cells, rows), rows)
    entrance, goal = (
        row * cols + col for row, col in map(picture.on_screen, (order[0], order[-1]))
    )
    heading = grid.NORTH if entrance >= cols and streets[entrance - cols] else grid.EAST
    marks = bytes(1 - street for street in streets)
    shaped = replace(maze_kind.blank(rows, cols), marks=marks, entrance=entrance, goal=goal)
    return replace(shaped, heading=heading, rule=Rule.ANY_TURN, name=picture.name)
