"""Draws a maze as a graph: a node for each state, and an arrow for each legal move."""

from collections.abc import Container, Mapping
from math import atan2, cos, sin

from turnabout.core.drawing import TILE, BoardView, Label, Layer, Point, box, disc, rulers
from turnabout.core.search import START
from turnabout.maze.drawing import board, shapes
from turnabout.maze.model import HEADING_LETTERS, Maze, heading_of, turn_between
from turnabout.maze.moves import graph_of

RADIUS = 11
_BEHIND, _ASIDE = 27, 15  # where a node ends up: at the mouth of its lane
_END_RADIUS, _GROUP_RADIUS, _HEAD = 12, 45, 9
_LETTERS_FROM = 0.45
_VEILS = 2, 9  # how many lie over the streets, at first and in the end


def node_at(maze: Maze, state: int, apart: float = 1) -> Point:
    return shapes.spot(maze, state, -_BEHIND * apart, _ASIDE * apart)


def draw(
    maze: Maze,
    view: BoardView,
    apart: float,
    styles: Mapping[int, str],
    stressed: Container[tuple[int, int]] = (),
) -> list[Layer]:
    """`apart` runs from 0, where an intersection's four nodes are one, to 1.

    `styles` is by state, and the `stressed` moves stand out. The first is from `START`.
    """
    graph, layers = graph_of(maze, stop_at_goal=False), _backdrop(maze, view, apart)
    moves = [(state, to) for state in range(len(maze.signs)) for to in graph.next_states(state)]
    for state, ahead in moves:
        # A turn bends as its lane does, and so keeps clear of the other nodes.
        side = {"L": 1, "F": 0, "R": -1}[turn_between(state, ahead)]
        bend = shapes.spot(maze, state, side * _ASIDE * apart, _ASIDE * apart)
        start, end = node_at(maze, state, apart), node_at(maze, ahead, apart)
        layers += _arrow(start, bend, end, (state, ahead) in stressed)
    entrance = shapes.middle(maze, maze.entrance)
    for first in graph.starts:
        layers += _arrow(
            entrance, entrance, node_at(maze, first, apart), (START, first) in stressed
        )
    joined = {state for move in moves for state in move}
    for state in range(len(maze.signs)):
        at, style = node_at(maze, state, apart), "node" if state in joined else "lone-node"
        layers.append(Layer(styles.get(state, style), disc(at, RADIUS)))
        if apart > _LETTERS_FROM:
            letter = Label(*at, HEADING_LETTERS[heading_of(state)])
            layers.append(Layer(f"{style}-label", labels=(letter,)))
    return layers + board.ends(maze, view, radius=_END_RADIUS)


def _backdrop(maze: Maze, view: BoardView, apart: float) -> list[Layer]:
    """The streets fade, and a ring grows round each intersection's nodes."""
    veil = Layer("veil", box(0, 0, maze.cols * TILE, maze.rows * TILE))
    radius = RADIUS + (_GROUP_RADIUS - RADIUS) * apart
    rings = "".join(disc(shapes.middle(maze, cell), radius) for cell in range(len(maze.marks)))
    return [
        *board.street_map(maze, view),
        *[veil] * round(_VEILS[0] + (_VEILS[1] - _VEILS[0]) * apart),
        Layer("node-group", rings),
        *rulers(view, maze.rows, maze.cols),
    ]


def _arrow(start: Point, bend: Point, end: Point, is_stressed: bool) -> list[Layer]:
    angle = atan2(end.y - bend.y, end.x - bend.x)

    def before_end(back: float, aside: float = 0) -> str:
        x = end.x - back * cos(angle) - aside * sin(angle)
        return f"{x:.1f} {end.y - back * sin(angle) + aside * cos(angle):.1f}"

    tip = RADIUS + 2
    shaft = f"M{start.x:g} {start.y:g}Q{bend.x:g} {bend.y:g} {before_end(tip + _HEAD)}"
    corners = before_end(tip), *(before_end(tip + _HEAD, side * _HEAD / 2) for side in (-1, 1))
    style = "stressed-edge" if is_stressed else "edge"
    return [Layer(style, shaft), Layer(f"{style}-head", f"M{'L'.join(corners)}z")]
