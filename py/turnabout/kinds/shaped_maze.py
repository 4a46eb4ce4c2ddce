"""Makes a maze in the shape of a picture."""

from dataclasses import replace

from turnabout.core import grid
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.messages import _
from turnabout.maze.model import LARGEST_SIDE, Maze, Rule, blank
from turnabout.picture import encode
from turnabout.picture.edit import edits
from turnabout.picture.model import Picture


def maze_shaped_like(drawn: Picture) -> Job[Maze]:
    """The picture's cells become the streets, with the goal as far as can be from the entrance."""
    picture = edits.reframe(drawn, *edits.bounds(drawn)) if 1 in drawn.cells else drawn
    if 1 in drawn.cells and max(picture.rows, picture.cols) > LARGEST_SIDE:
        message = _("A maze is at most {side}×{side}, and this shape is {rows}×{cols}.")
        raise PuzzleError(message.format(side=LARGEST_SIDE, rows=picture.rows, cols=picture.cols))
    yield from encode.whole(drawn)
    order = (yield from encode.whole(picture)).order
    rows, cols = picture.rows, picture.cols
    streets = grid.transposed(grid.flipped(picture.cells, rows), rows)
    entrance, goal = (
        row * cols + col for row, col in map(picture.on_screen, (order[0], order[-1]))
    )
    heading = grid.NORTH if entrance >= cols and streets[entrance - cols] else grid.EAST
    marks = bytes(1 - street for street in streets)
    shaped = replace(blank(rows, cols), marks=marks, entrance=entrance, goal=goal)
    return replace(shaped, heading=heading, rule=Rule.ANY_TURN, name=picture.name)
