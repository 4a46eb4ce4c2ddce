"""The street map's geometry: where lanes lie, and path data for what is painted in them."""

from collections.abc import Callable, Iterable
from functools import cache

from turnabout.core.drawing import HALF, TILE, Point, centre, nearest_tile, tile_at
from turnabout.core.grid import HEADINGS, OFFSETS, nearest_heading, opposite
from turnabout.maze.model import Maze, state_at

ROAD = 28  # from the centre line to the kerb
LANE = ROAD // 2
SIGN_AT = -43  # how far ahead of its intersection the middle of a sign is
Local = tuple[float, float]  # ahead, and to the right
Command = tuple[str, list[Local]]  # one segment of SVG path data


def offset(heading: int, ahead: float, right: float) -> Point:
    across, down = OFFSETS[heading]
    return Point(across * ahead - down * right, down * ahead + across * right)


def middle(maze: Maze, cell: int) -> Point:
    return centre(*divmod(cell, maze.cols))


def spot(maze: Maze, state: int, ahead: float, right: float = LANE) -> Point:
    """A point given from the intersection, facing the state's heading."""
    (x, y), (across, down) = middle(maze, state >> 2), offset(state & 3, ahead, right)
    return Point(x + across, y + down)


def trace(heading: int, *commands: Command) -> str:
    """Relative path data for a shape given from where the pen is, facing `heading`."""
    pen = start = Point(0, 0)
    path = ""
    for command, targets in commands:
        points = [offset(heading, *target) for target in targets]
        path += command + " ".join(f"{x - pen.x:.4g} {y - pen.y:.4g}" for x, y in points)
        if points and command == "m":
            start = points[0]
        pen = points[-1] if points else start
    return path


def stamp(maze: Maze, cell: int, shape: str) -> str:
    """A relative shape drawn at an intersection."""
    return f"M{cell % maze.cols * TILE + HALF} {cell // maze.cols * TILE + HALF}{shape}"


def polygon(corners: list[Local]) -> list[Command]:
    return [("m", corners[:1]), *(("l", [corner]) for corner in corners[1:]), ("z", [])]


@cache
def arrow_shafts(heading: int, turns: str) -> str:
    """An explicit dead end, with no turns, is drawn as a T."""
    commands: list[Command] = [
        ("m", [(-60, LANE)]),
        ("l", [(-36 if "F" in turns else -50.5, LANE)]),
    ]
    for turn, side in (("L", -1), ("R", 1)):
        if turn in turns:
            commands += [("m", [(-51, LANE)]), ("q", [(-45, LANE), (-45, LANE + 6.5 * side)])]
    if not turns:
        commands += [("l", [(-42, LANE)]), ("m", [(-42, LANE - 8)]), ("l", [(-42, LANE + 8)])]
    return trace(heading, *commands)


@cache
def arrow_heads(heading: int, turns: str) -> str:
    corners: dict[str, list[Local]] = {
        "F": [(-28, LANE), (-36.5, LANE - 5), (-36.5, LANE + 5)],
        "L": [(-45, LANE - 13.5), (-50, LANE - 6), (-40, LANE - 6)],
        "R": [(-45, LANE + 13.5), (-50, LANE + 6), (-40, LANE + 6)],
    }
    return trace(heading, *(command for turn in turns for command in polygon(corners[turn])))


@cache
def lane_box(heading: int) -> str:
    near, far = -ROAD, -79
    return trace(heading, *polygon([(near, 1), (near, ROAD), (far, ROAD), (far, 1)]))


def stamps(maze: Maze, states: Iterable[int], shape: Callable[[int], str]) -> list[str]:
    """A shape at each of these states, turned to its heading."""
    by_heading, line = [shape(heading) for heading in HEADINGS], 4 * maze.cols
    return [
        f"M{(s % line >> 2) * TILE + HALF} {s // line * TILE + HALF}{by_heading[s & 3]}"
        for s in states
    ]


def lane_boxes(maze: Maze, states: Iterable[int]) -> list[str]:
    return stamps(maze, states, lane_box)


@cache
def pointer(heading: int, size: float) -> str:
    corners = [
        (size, 0.0),
        (-0.8 * size, 0.8 * size),
        (-0.35 * size, 0.0),
        (-0.8 * size, -0.8 * size),
    ]
    return trace(heading, *polygon(corners))


def bend(angle: int) -> tuple[Local, Local, Local]:
    """From the end of a lane: the control point and end of the curve, and the next lane's end."""
    side = 1 if angle == 1 else -1
    if not angle:
        return (ROAD, 0), (2 * ROAD, 0), (TILE, 0)
    ahead = ROAD - side * LANE
    return (ahead, 0), (ahead, side * ROAD - LANE), (ahead, side * (TILE - ROAD) - LANE)


@cache
def move_path(before: int, after: int, smooth: bool) -> str:
    """From the end of one lane, through its intersection, to the end of the next."""
    angle = (after - before) & 3
    control, curve_end, end = bend(angle)
    if not angle:
        return trace(before, ("l", [end]))
    if not smooth:
        return trace(before, ("l", [control]), ("l", [end]))
    return trace(before, ("q", [control, curve_end]), ("l", [end]))


def along_move(maze: Maze, before: int, after: int, part: float) -> Point:
    """The point a `part` of the way along `move_path`."""
    control, curve_end, end = bend((after - before) & 3)
    t, u = min(1.0, 2 * part), max(0.0, 2 * part - 1)
    ahead, right = (
        2 * t * (1 - t) * c + t * t * b + u * (e - b)
        for c, b, e in zip(control, curve_end, end, strict=True)
    )
    return spot(maze, before, ahead - ROAD, right + LANE)


@cache
def chevron(heading: int) -> str:
    """A direction mark just before a lane begins."""
    tip = -78
    return trace(
        heading, ("m", [(tip - 4, LANE - 4)]), ("l", [(tip, LANE)]), ("l", [(tip - 4, LANE + 4)])
    )


@cache
def exit_arrow(heading: int) -> str:
    """A large arrowhead where a lane begins."""
    return trace(heading, *polygon([(-64, LANE), (-76, LANE - 10), (-76, LANE + 10)]))


def lane_at(maze: Maze, point: Point) -> int | None:
    """The lane whose sign is nearest. A lane from off the board counts only if it has a sign."""
    if not (
        -HALF < point.x < maze.cols * TILE + HALF and -HALF < point.y < maze.rows * TILE + HALF
    ):
        return None
    row, col = nearest_tile(point, maze.rows, maze.cols)
    cell = row * maze.cols + col
    cells = [cell, *(near for side in HEADINGS if (near := maze.neighbour(cell, side)) is not None)]
    states = [
        state_at(near, heading)
        for near in cells
        for heading in HEADINGS
        if maze.signs[state_at(near, heading)]
        or maze.neighbour(near, opposite(heading)) is not None
    ]

    def distance(state: int) -> float:
        x, y = spot(maze, state, SIGN_AT)
        return (x - point.x) ** 2 + (y - point.y) ** 2

    return min(states, key=distance, default=None)


def cell_at(maze: Maze, point: Point) -> int | None:
    tile = tile_at(point, maze.rows, maze.cols)
    return None if tile is None else tile[0] * maze.cols + tile[1]


def side_at(
    maze: Maze, point: Point, beyond: float = 0, within: float = HALF
) -> tuple[int, int] | None:
    """The cell and the side of it that a point is on: `beyond` from its middle, `within` of the road."""
    cell = cell_at(maze, point)
    if cell is None:
        return None
    x, y = middle(maze, cell)
    across, down = point.x - x, point.y - y
    near, far = sorted((abs(across), abs(down)))
    return (cell, nearest_heading(across, down)) if far >= beyond and near <= within else None


@cache
def wall_line(side: int) -> str:
    return trace(side, ("m", [(HALF, -HALF)]), ("l", [(HALF, HALF)]))
