"""What the editor offers for each puzzle."""

from typing import cast

from turnabout.core.puzzle import Puzzle
from turnabout.draw.editing import Editing
from turnabout.draw.maze import editing as maze
from turnabout.draw.picture import editing as picture
from turnabout.kinds import MAZE, PICTURE

EDITING = cast("dict[str, Editing[Puzzle]]", {MAZE.id: maze.EDITING, PICTURE.id: picture.EDITING})
