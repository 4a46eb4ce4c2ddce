"""The lesson's puzzles, and ways to draw them that several pages share."""

import re
from dataclasses import replace

from turnabout.core.drawing import TILE, BoardView, Layer, Overlay, Point
from turnabout.core.jobs import finish
from turnabout.core.judge_text import entries_in
from turnabout.core.replay import Replay
from turnabout.maze.drawing import shapes
from turnabout.maze.judge_text import reader
from turnabout.maze.model import Maze
from turnabout.picture import board
from turnabout.picture.model import Picture, from_places


def maze_from(text: str) -> Maze:
    return replace(finish(entries_in(f"Lesson\n{text}\n0\n", reader.read))[0].build(), name="")


def picture_from(*rows: str) -> Picture:
    heights = enumerate(reversed(rows), 1)
    places = [(x, y) for y, row in heights for x, cell in enumerate(row, 1) if cell == "#"]
    return from_places(places, len(rows), len(rows[0]))


# Its only route passes (2,2) twice. It also has a dead end, and a loop through the entrance.
MAZE = maze_from("3 2 N 2 1\n2 2 NF WF *\n1 2 NLR *\n1 3 ER *\n2 3 SFR *\n3 3 SR *\n3 2 WR *")
# (2,3) can be reached in two ways, and the first cell is not the lowest.
PICTURE = picture_from(".#..", "##..", "####", ".#..")


def intersections(maze: Maze) -> dict[str, Point]:
    return {maze.label(cell): shapes.middle(maze, cell) for cell in range(len(maze.marks))}


def cells(picture: Picture) -> dict[str, Point]:
    return {picture.label(cell): board.middle(picture, cell) for cell in range(len(picture.cells))}


def at_step(replay: Replay, step: int, midway: bool = False) -> Overlay:
    def layers(view: BoardView) -> list[Layer]:
        still, live = replay.scene(step, view, midway)
        return still + live

    return layers


def moved_right(draw: Overlay, tiles: int, view: BoardView) -> list[Layer]:
    """For a second board beside the first. Only the commands M and L may be absolute."""
    by = tiles * TILE

    def moved(found: re.Match[str]) -> str:
        return f"{found[1]}{float(found[2]) + by:g}"

    return [
        Layer(
            layer.style,
            re.sub(r"([ML])(-?[\d.]+)", moved, layer.path),
            tuple(label._replace(x=label.x + by) for label in layer.labels),
        )
        for layer in draw(view._replace(left=view.left - by, right=view.right - by))
    ]
