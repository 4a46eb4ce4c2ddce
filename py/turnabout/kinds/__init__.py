"""Both puzzles together: the list of them, and what works on either."""

from typing import cast

from turnabout.core.kind import Kind, Kinds
from turnabout.core.links import Links
from turnabout.core.puzzle import Puzzle
from turnabout.maze.kind import KIND as MAZE
from turnabout.picture.kind import KIND as PICTURE

__all__ = ["KINDS", "LINKS", "MAZE", "PICTURE"]

KINDS = Kinds(*cast("list[Kind[Puzzle]]", [MAZE, PICTURE]))
LINKS = Links(KINDS)
