"""The kinds of puzzle that Turnabout ships, and what crosses from one to another."""

from dataclasses import replace

from turnabout.core.editing import Conversion
from turnabout.core.jobs import Job
from turnabout.core.kind import Kinds
from turnabout.core.links import Links
from turnabout.core.messages import N_
from turnabout.maze import kind as maze
from turnabout.maze.model import Maze
from turnabout.picture import kind as picture
from turnabout.picture.model import Picture


def _shaped_maze(drawn: Picture) -> Job[Maze]:
    from turnabout.kinds.shaped_maze import maze_shaped_like

    return maze_shaped_like(drawn)


_AS_MAZE = Conversion(N_("Use as a maze's shape"), _shaped_maze)

MAZE = maze.KIND
PICTURE = replace(picture.KIND, editing=picture.KIND.editing._replace(conversions=(_AS_MAZE,)))
KINDS = Kinds().plus(MAZE).plus(PICTURE)
LINKS = Links(KINDS)
