"""Draws a maze game: the trail and marks, the walker, and its exits."""

from math import atan2, cos, sin
from typing import NamedTuple

from turnabout.core.drawing import HALF, TILE, BoardView, Layer, Point, Scene, disc
from turnabout.core.styles import stacked
from turnabout.maze.drawing import board, overlays, shapes
from turnabout.maze.drawing.shapes import LANE, ROAD
from turnabout.maze.drawing.streets import FULL_SIGNS
from turnabout.maze.model import SIGNS, cell_of, heading_of, state_at
from turnabout.play.maze.trip import Trip

_START = -9  # how far ahead of the entrance's middle the walker waits
_Shape = tuple[shapes.Local, ...]
# Ahead and to the right of the walker's middle.
_BODY = ((-20, -11), (-17, -14), (13, -14), (23, -6), (23, 6), (13, 14), (-17, 14), (-20, 11))
_POINTER = ((12, 0), (-9, 9), (-4, 0), (-9, -9))
_WINDSCREEN: _Shape = ((1, -9), (8, -10), (13, -5), (13, 5), (8, 10), (1, 9))


class Moment(NamedTuple):
    shown: float  # how many moves of the trail the walker has glided through
    on_foot: bool
    signs: bool
    exits: list[int]
    hinted: int | None
    pencil_at: int | None


def walker_at(trip: Trip, shown: float) -> Point:
    """At rest it is in the middle of its lane."""
    maze, trail, done, part = trip.maze, trip.trail, int(shown), shown % 1
    if not done:
        start = state_at(maze.entrance, maze.heading)
        return shapes.spot(maze, start, _START + part * (HALF - _START))
    if not part:
        return shapes.spot(maze, trail[done - 1], -HALF)
    return shapes.along_move(maze, trail[done - 1], trail[done], part)


def draw(trip: Trip, moment: Moment, view: BoardView) -> Scene:
    maze, walked = trip.maze, trip.trail[: int(moment.shown)]
    still = [
        *board.street_map(maze, view, moment.signs),
        *board.ends(maze, view, with_entrance=moment.shown >= 1),  # till then the walker is on it
        *overlays.visited(maze, sorted(trip.abandoned), "tried", view),
        *overlays.pencilled(maze, sorted(trip.pencilled), view),
        *overlays.route(maze, walked, numbered=False)(view),
    ]
    live = _wake(trip, moment.shown, view) + _walker(trip, moment, view) + _goal_beacon(trip, view)
    if moment.shown == len(trip.trail):
        live += _exits(trip, moment)
    if moment.pencil_at is not None:
        ring = disc(shapes.middle(maze, moment.pencil_at), ROAD - 3)
        live += [Layer("cursor-rim", ring), Layer("cursor", ring)]
    return Scene(stacked(still), stacked(live))


def _wake(trip: Trip, shown: float, view: BoardView) -> list[Layer]:
    """The trail from where its whole moves end up to a walker on the move."""
    done, part = int(shown), shown % 1
    start = (HALF - ROAD) / TILE if done else 0
    if part <= start or view.scale < FULL_SIGNS:
        return []
    points = (walker_at(trip, done + start + (part - start) * step / 6) for step in range(7))
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    return [Layer("route", path)]


def _walker(trip: Trip, moment: Moment, view: BoardView) -> list[Layer]:
    """It stands on its lane's sign, so it carries that sign on its roof."""
    maze, shown = trip.maze, moment.shown
    at, moving = walker_at(trip, shown), shown % 1
    if view.scale < FULL_SIGNS:
        dot = disc(at, round(view.pixels(6)))
        return [Layer("walker-rim", dot), Layer("walker", dot)]
    state = trip.trail[int(shown) - 1] if shown >= 1 else None
    across, down = shapes.offset(maze.heading if state is None else heading_of(state), 1, 0)
    if moving > 0.02:
        behind = walker_at(trip, shown - 0.02)
        across, down = at.x - behind.x, at.y - behind.y
    angle = atan2(down, across)
    body, face = _turned(_BODY, at, angle), _WINDSCREEN
    if moment.on_foot:
        body, face = disc(at, 19), _POINTER
    layers = [Layer("walker-rim", body), Layer("walker", body)]
    if moving or state is None or not maze.signs[state] or cell_of(state) == maze.goal:
        return [*layers, Layer("walker-emblem", _turned(face, at, angle))]
    cell, sign = cell_of(state), (heading_of(state), SIGNS[maze.signs[state]])
    return [
        *layers,
        Layer("walker-sign", shapes.stamp(maze, cell, shapes.arrow_shafts(*sign))),
        Layer("walker-emblem", shapes.stamp(maze, cell, shapes.arrow_heads(*sign))),
    ]


def _turned(corners: _Shape, at: Point, angle: float) -> str:
    across, down = cos(angle), sin(angle)
    points = (
        f"{at.x + across * ahead - down * right:.1f} {at.y + down * ahead + across * right:.1f}"
        for ahead, right in corners
    )
    return f"M{'L'.join(points)}z"


def _exits(trip: Trip, moment: Moment) -> list[Layer]:
    """An arrow through the intersection for each. It stops short of the next lane's sign."""
    maze, layers = trip.maze, []
    state = state_at(maze.entrance, maze.heading) if trip.state is None else trip.state
    x, y = shapes.spot(maze, state, -ROAD)
    for heading in moment.exits:
        shaft = f"M{x:g} {y:g}{shapes.turn_path(heading_of(state), heading)}"
        corners: list[shapes.Local] = [
            (ROAD + 9, LANE),
            (ROAD - 5, LANE - 10),
            (ROAD - 5, LANE + 10),
        ]
        head = shapes.stamp(maze, trip.cell, shapes.trace(heading, *shapes.polygon(corners)))
        style = "hinted" if heading == moment.hinted else "exit"
        layers += [
            Layer("exit-edge", shaft),
            Layer("exit-rim", head),
            Layer(style, shaft),
            Layer(f"{style}-head", head),
        ]
    return layers


def _goal_beacon(trip: Trip, view: BoardView) -> list[Layer]:
    """While the goal is out of sight, a flag at the edge of the view points to it."""
    goal, inset = shapes.middle(trip.maze, trip.maze.goal), view.pixels(28)
    if view.left < goal.x < view.right and view.top < goal.y < view.bottom:
        return []
    at = Point(
        min(max(goal.x, view.left + inset), view.right - inset),
        min(max(goal.y, view.top + inset), view.bottom - inset),
    )
    radius = view.pixels(13)
    corners = ((2 * radius, 0.0), (0.6 * radius, 0.85 * radius), (0.6 * radius, -0.85 * radius))
    pointer = _turned(corners, at, atan2(goal.y - at.y, goal.x - at.x))
    return [Layer("beacon", pointer), *board.flag(at, radius)]
