"""Makes a maze in the shape of a picture."""

from dataclasses import replace

from turnabout.core import grid
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.messages import _
from turnabout.core.puzzle import labelled_like
from turnabout.core.seeded_names import has_generated_name
from turnabout.kinds import PICTURE
from turnabout.maze.model import LARGEST_SIDE, Maze, Rule, blank
from turnabout.picture import edits, encoding, forms
from turnabout.picture.model import Picture
from turnabout.picture.neighbours import black_neighbours


def maze_shaped_like(drawn: Picture) -> Job[Maze]:
    """The picture's cells become the streets, with the entrance facing along a way to the goal."""
    picture = edits.reframe(drawn, *edits.bounds(drawn)) if 1 in drawn.cells else drawn
    if 1 in drawn.cells and max(picture.rows, picture.cols) > LARGEST_SIDE:
        message = _("A maze is at most {side}×{side}, and this shape is {rows}×{cols}.")
        raise PuzzleError(message.format(side=LARGEST_SIDE, rows=picture.rows, cols=picture.cols))
    yield from forms.whole(drawn)
    # The cell furthest from any one is an end of the shape, and the furthest from that is another.
    first = (yield from forms.whole(picture)).order[-1]
    walk = yield from encoding.encode(first, black_neighbours(picture))
    way = [picture.on_screen(cell) for cell in walk.path_to(walk.order[-1])]
    if len(way) == 1:
        raise PuzzleError(_("A maze needs two intersections at least. Paint another cell."))
    (row, col), (next_row, next_col), (goal_row, goal_col) = way[0], way[1], way[-1]
    rows, cols = picture.rows, picture.cols
    streets = grid.transposed(grid.flipped(picture.cells, rows), rows)
    return replace(
        labelled_like(blank(rows, cols), drawn),
        name="" if has_generated_name(drawn, PICTURE.words.generated) else drawn.name,
        marks=bytes(1 - street for street in streets),
        entrance=row * cols + col,
        heading=grid.nearest_heading(next_col - col, next_row - row),
        goal=goal_row * cols + goal_col,
        rule=Rule.ANY_TURN,
    )
