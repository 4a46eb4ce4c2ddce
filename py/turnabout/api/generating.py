"""New puzzles. With no seed, each call gives another."""

from turnabout.api import arguments
from turnabout.api.arguments import integer, string
from turnabout.api.maze import Maze
from turnabout.api.picture import Picture
from turnabout.core.jobs import finish
from turnabout.maze.generate import mazes
from turnabout.picture import generate as pictures


def generate(
    rows: int = 9,
    columns: int | None = None,
    *,
    level: str = "medium",
    style: str = "signs",
    seed: int | None = None,
) -> Maze:
    """A maze with exactly one shortest route. It is square unless `columns` is given."""
    size = integer("rows", rows), integer("columns", rows if columns is None else columns)
    recipe = mazes.Recipe(
        *size, arguments.seed(seed), string("level", level), string("style", style)
    )
    return Maze._of(finish(mazes.generate(recipe)))


def generate_picture(
    width: int = 10, height: int | None = None, *, fill: int = 40, seed: int | None = None
) -> Picture:
    """A picture in one piece, with `fill` per cent of its cells black."""
    cols, rows = integer("width", width), integer("height", width if height is None else height)
    return Picture._of(
        finish(pictures.generate(rows, cols, arguments.seed(seed), integer("fill", fill)))
    )
