"""The street map in black and white.

Its roads are wider than on the screen, as a copier runs together an arrow and a kerb that nearly touch.
"""

from functools import cache

from turnabout.core.drawing import (
    HALF,
    TILE,
    BoardView,
    Layer,
    restyled,
    rounded,
    rulers,
)
from turnabout.core.grid import EAST, SOUTH
from turnabout.maze.drawing import hedges, shapes
from turnabout.maze.drawing.plates import plates
from turnabout.maze.drawing.shapes import Segment
from turnabout.maze.model import BLACK, SIGNS, WALL_EAST, WALL_SOUTH, Maze, cell_of, heading_of
from turnabout.maze.moves import roads

ROAD = 37  # from the centre line to the kerb
LANE = ROAD / 2
_KERB = HALF - ROAD  # from a tile's edge
_HATCH = 10
Box = tuple[int, int, int, int]  # left, top, right, bottom


def draw(maze: Maze, signed: list[int]) -> list[Layer]:
    """With the signs of these lanes."""
    signs = [(cell_of(lane), _sign(heading_of(lane), maze.signs[lane])) for lane in signed]
    return [
        *empty_map(maze),
        *(
            Layer(style, "".join(shapes.stamp(maze, cell, parts[at]) for cell, parts in signs))
            for at, style in enumerate(("line-sign", "line-sign-head"))
        ),
    ]


@cache
def _sign(heading: int, code: int) -> tuple[str, str]:
    """Its shafts and its heads. A dead end is a T."""
    turns = SIGNS[code]
    fork = -56 if "F" in turns else -42
    end = -40 if "F" in turns else fork - 7 if turns else fork
    shafts: list[Segment] = [("m", [(-70, LANE)]), ("l", [(end, LANE)])]
    heads = shapes.polygon([(-30, LANE), (-41, LANE - 6.5), (-41, LANE + 6.5)]) * ("F" in turns)
    for turn, side in (("L", -1), ("R", 1)):
        if turn in turns:
            base, tip = LANE + 7 * side, LANE + 15 * side
            shafts += ("m", [(fork - 8, LANE)]), ("q", [(fork, LANE), (fork, base + side)])
            heads += shapes.polygon([(fork, tip), (fork - 5.5, base), (fork + 5.5, base)])
    if not turns:
        shafts += ("m", [(end, LANE - 11)]), ("l", [(end, LANE + 11)])
    return shapes.trace(heading, *shafts), shapes.trace(heading, *heads)


def coordinates(maze: Maze, view: BoardView) -> list[Layer]:
    return restyled(rulers(view, maze.rows, maze.cols), {"ruler": "line-ruler"})


def empty_map(maze: Maze) -> list[Layer]:
    return (_hedges if maze.is_hedged else _streets)(maze) + plates(maze, line_art=True)


def _hedges(maze: Maze) -> list[Layer]:
    """The paths' fill covers the edges where they meet, and leaves one outline."""
    whole, sides = (0, 0, maze.cols * TILE, maze.rows * TILE), roads(maze)
    rows = [(row, sides[row * maze.cols : (row + 1) * maze.cols]) for row in range(maze.rows)]
    return [
        Layer("line-hedge", _hatching(whole)),
        Layer("line-kerb", _outline(whole)),
        *(
            Layer(style, "".join(hedges.paths(row, 0, one, reach) for row, one in rows))
            for style, reach in (
                ("line-path-edge", hedges.PATH + 6),
                ("line-path", hedges.PATH + 3),
            )
        ),
    ]


def _streets(maze: Maze) -> list[Layer]:
    edge = (_KERB, _KERB, maze.cols * TILE - _KERB, maze.rows * TILE - _KERB)
    blocks = _blocks(maze, edge)
    outlines = "".join(map(_outline, blocks))
    return [
        Layer("line-kerb", _outline(edge)),
        # The fill covers the edges where blocks overlap, and leaves one outline.
        Layer("line-block-edge", outlines),
        Layer("line-block", outlines),
        Layer("line-hatch", "".join(map(_hatching, blocks))),
        *_roads(maze),
    ]


def _blocks(maze: Maze, edge: Box) -> list[Box]:
    """What lies between the roads. A black cell takes in its four roads and their blocks."""
    blocks = [
        (x - _KERB, y - _KERB, x + _KERB, y + _KERB)
        for x in range(TILE, maze.cols * TILE, TILE)
        for y in range(TILE, maze.rows * TILE, TILE)
    ]
    for cell, mark in enumerate(maze.marks):
        if mark & BLACK:
            y, x = (TILE * index for index in divmod(cell, maze.cols))
            left, top = max(x - _KERB, edge[0]), max(y - _KERB, edge[1])
            blocks.append(
                (left, top, min(x + TILE + _KERB, edge[2]), min(y + TILE + _KERB, edge[3]))
            )
    return blocks


def _outline(box: Box) -> str:
    left, top, right, bottom = box
    return rounded(left, top, right - left, bottom - top, 4)


def _hatching(box: Box) -> str:
    """With no shades, it is what tells a block from a road. All of it lies on one set of diagonals."""
    left, top, right, bottom = box
    first = (left + top) // _HATCH * _HATCH + _HATCH
    spans = (
        (k, max(left, k - bottom), min(right, k - top))
        for k in range(first, right + bottom, _HATCH)
    )
    return "".join(f"M{start} {k - start}L{end} {k - end}" for k, start, end in spans)


def _roads(maze: Maze) -> list[Layer]:
    """A centre line on each that is open, and a bar across each wall."""
    dividers, bars = [], []
    for heading, wall in ((EAST, WALL_EAST), (SOUTH, WALL_SOUTH)):
        divider = shapes.trace(heading, ("m", [(ROAD - 5, 0)]), ("l", [(TILE - ROAD + 5, 0)]))
        bar = shapes.trace(heading, ("m", [(HALF, -ROAD)]), ("l", [(HALF, ROAD)]))
        for cell, (sides, mark) in enumerate(zip(roads(maze), maze.marks, strict=True)):
            if sides >> heading & 1:
                dividers.append(shapes.stamp(maze, cell, divider))
            elif (
                mark & wall and not (mark | maze.marks[maze.neighbour(cell, heading) or 0]) & BLACK
            ):
                bars.append(shapes.stamp(maze, cell, bar))
    return [Layer("line-divider", "".join(dividers)), Layer("line-wall", "".join(bars))]
