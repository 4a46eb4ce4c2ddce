"""The route in a solution. It is thin, so that it can be followed where it crosses itself."""

from functools import cache
from itertools import pairwise

from turnabout.core.drawing import HALF, TILE, BoardView, Label, Layer, Point, disc
from turnabout.maze.drawing import overlays, shapes
from turnabout.maze.drawing.shapes import LANE, ROAD
from turnabout.maze.model import Maze, cell_of, heading_of, turn_between


def draw(maze: Maze, route: list[int], view: BoardView, line_art: bool) -> list[Layer]:
    """Where it passes under START, each move in and out of there has its number."""
    ink, gap, head = (
        f"line-{style}" if line_art else overlays.visible(maze, style)
        for style in ("key", "key-gap", "key-head")
    )
    layers = [Layer(ink, _line(maze, route))]
    for bridges in overlays.bridges(maze, route, route, _bridge):
        layers += Layer(gap, "".join(bridges)), Layer(ink, "".join(bridges))
    numbers = overlays.move_numbers(route, view)
    for at, lane in enumerate(route[:-1], 1):
        if cell_of(lane) == maze.entrance:
            numbers |= {lane: str(at), route[at]: str(at + 1), route[0]: "1"}
    heads = shapes.stamps(maze, (lane for lane in route if lane not in numbers), _arrowhead)
    labels = tuple(Label(*shapes.spot(maze, lane, -HALF), text) for lane, text in numbers.items())
    discs = "".join(disc(Point(x, y), 13.5) for x, y, _text in labels)
    return [
        *layers,
        Layer(head, "".join(heads)),
        Layer("key-disc", discs),
        Layer("key-disc-edge", discs),
        Layer("key-number" if len(route) < 100 else "small-key-number", labels=labels),
    ]


def _line(maze: Maze, route: list[int]) -> str:
    def along(lane: int) -> str:
        return shapes.trace(heading_of(lane), ("l", [(TILE - 2 * ROAD, 0)]))

    if not route:
        return ""
    x, y = shapes.spot(maze, route[0], ROAD - TILE)
    moves = (_turn(heading_of(one), heading_of(two)) + along(two) for one, two in pairwise(route))
    return f"M{x:g} {y:g}{along(route[0])}{''.join(moves)}"


@cache
def _turn(before: int, after: int) -> str:
    """A left turn is a diagonal, as two curves would cross at too fine an angle."""
    if turn_between(before, after) == "L":
        return shapes.trace(before, ("l", [(ROAD + LANE, -ROAD - LANE)]))
    return shapes.turn_path(before, after)


def _bridge(before: int, after: int) -> str:
    return shapes.trace(before, ("m", [(-ROAD, LANE)])) + _turn(before, after)


def _arrowhead(heading: int) -> str:
    corners: list[shapes.Local] = [(8 - HALF, LANE), (-9 - HALF, LANE - 9), (-9 - HALF, LANE + 9)]
    return shapes.trace(heading, *shapes.polygon(corners))
