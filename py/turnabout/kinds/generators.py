"""Each puzzle's generator."""

from typing import cast

from turnabout.core.generating import Generator
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import MAZE, PICTURE
from turnabout.maze.generate.generator import GENERATOR as FOR_MAZES
from turnabout.picture.generate import GENERATOR as FOR_PICTURES

GENERATORS = cast("dict[str, Generator[Puzzle]]", {MAZE.id: FOR_MAZES, PICTURE.id: FOR_PICTURES})
