"""The tool that pins signs, so that repairs and improvements leave them alone."""

from dataclasses import replace

from turnabout.core.drawing import Point
from turnabout.core.messages import N_
from turnabout.draw.editing import Tool
from turnabout.draw.maze.tools import Drive, behind, hover_lane
from turnabout.maze.drawing import shapes
from turnabout.maze.model import Maze


class _Pins(Drive):
    """A tap takes the nearest sign, and a drag those that it obeys. The first decides on or off."""

    def __init__(self, maze: Maze, start: Point, erase: bool) -> None:
        super().__init__(maze, start, erase)
        self.passed: list[int] = []

    def turn(self, lane: int, turn: str) -> None:
        self.passed.append(lane)

    def result(self) -> Maze:
        maze = self.maze
        touched = self.passed if self.dragged else [shapes.lane_at(maze, self.start)]
        lanes = [lane for lane in touched if lane is not None and maze.signs[lane]]
        if self.erase or (lanes and lanes[0] in maze.pins):
            return replace(maze, pins=maze.pins.difference(lanes))
        return replace(maze, pins=maze.pins.union(lanes))


PIN: Tool[Maze] = Tool(
    "pin",
    N_("Pin signs"),
    N_("Tap a sign to pin or unpin it, or drag along a way to pin its signs."),
    _Pins,
    hover_lane,
    behind,
)
