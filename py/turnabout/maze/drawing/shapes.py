"""The street map's geometry: where lanes lie, and path data for what is painted in them."""

from collections.abc import Callable, Iterable
from functools import cache

from turnabout.core.drawing import HALF, TILE, Point, centre, disc, nearest_tile, tile_at
from turnabout.core.grid import HEADINGS, OFFSETS, nearest_heading
from turnabout.maze.model import Maze, state_at

ROAD = 30  # from the centre line to the kerb
LANE = ROAD // 2
SIGN_AT = -47  # how far ahead of its intersection the middle of a sign is
NUMBER_AT = -76  # and a lane's number, clear of the sign
Local = tuple[float, float]  # ahead, and to the right
Segment = tuple[str, list[Local]]  # one segment of SVG path data


def offset(heading: int, ahead: float, right: float) -> Point:
    across, down = OFFSETS[heading]
    return Point(across * ahead - down * right, down * ahead + across * right)


def middle(maze: Maze, cell: int) -> Point:
    return centre(*divmod(cell, maze.cols))


def spot(maze: Maze, state: int, ahead: float, right: float = LANE) -> Point:
    """A point given from the intersection, facing the state's heading."""
    (x, y), (across, down) = middle(maze, state >> 2), offset(state & 3, ahead, right)
    return Point(x + across, y + down)


def trace(heading: int, *commands: Segment) -> str:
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


def polygon(corners: list[Local]) -> list[Segment]:
    return [("m", corners[:1]), *(("l", [corner]) for corner in corners[1:]), ("z", [])]


def _fork_at(turns: str) -> float:
    """Where side arrows leave the shaft: behind a forward arrow, or else at its end."""
    return -55 if "F" in turns else -42


@cache
def arrow_shafts(heading: int, turns: str) -> str:
    """An explicit dead end, with no turns, is drawn as a T."""
    fork = _fork_at(turns)
    end = -43 if "F" in turns else fork - 6.5 if turns else -40
    commands: list[Segment] = [("m", [(-67, LANE)]), ("l", [(end, LANE)])]
    for turn, side in (("L", -1), ("R", 1)):
        if turn in turns:
            commands += [("m", [(fork - 7, LANE)]), ("q", [(fork, LANE), (fork, LANE + 6 * side)])]
    if not turns:
        commands += [("m", [(end, LANE - 9)]), ("l", [(end, LANE + 9)])]
    return trace(heading, *commands)


@cache
def arrow_heads(heading: int, turns: str) -> str:
    fork = _fork_at(turns)
    corners: dict[str, list[Local]] = {
        "F": [(-33, LANE), (-44, LANE - 6.5), (-44, LANE + 6.5)],
        "L": [(fork, LANE - 13.5), (fork - 6, LANE - 5), (fork + 6, LANE - 5)],
        "R": [(fork, LANE + 13.5), (fork - 6, LANE + 5), (fork + 6, LANE + 5)],
    }
    return trace(heading, *(command for turn in turns for command in polygon(corners[turn])))


@cache
def lane_box(heading: int) -> str:
    near, far = -ROAD, ROAD - TILE
    return trace(heading, *polygon([(near, 1), (near, ROAD), (far, ROAD), (far, 1)]))


@cache
def whole_lane(heading: int) -> str:
    """From the middle of one intersection to that of the next."""
    return trace(heading, *polygon([(0, 6), (0, 18), (-TILE, 18), (-TILE, 6)]))


def crossing(heading: int) -> str:
    """The intersection itself, which is the same for every heading."""
    return "m" + disc(Point(0, 0), ROAD - 1).removeprefix("M")


@cache
def driveway(heading: int) -> str:
    far = ROAD - TILE
    return trace(heading, *polygon([(0, 0), (0, ROAD), (far, ROAD), (far, 0)]))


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


def _corner(angle: int) -> tuple[int, int, int]:
    """A turn's side, how far past its lane's end its corner is, and the radius that rounds it."""
    side = 1 if angle == 1 else -1
    ahead = ROAD - side * LANE
    # Any wider, and two left turns through one intersection would run into each other.
    return side, ahead, min(ahead, 32)


def _through(angle: int, smooth: bool = True) -> list[Segment]:
    """From the end of a lane to the start of the next."""
    if not angle:
        return [("l", [(2 * ROAD, 0)])]
    side, ahead, radius = _corner(angle)
    end: Segment = ("l", [(ahead, side * ahead)])
    if not smooth:
        return [("l", [(ahead, 0)]), end]
    curve: Segment = ("q", [(ahead, 0), (ahead, side * radius)])
    return [curve] if radius == ahead else [("l", [(ahead - radius, 0)]), curve, end]


@cache
def turn_path(before: int, after: int, smooth: bool = True) -> str:
    """From the end of one lane, through its intersection, to the start of the next."""
    return trace(before, *_through((after - before) & 3, smooth))


@cache
def bridge(before: int, after: int) -> str:
    """`turn_path`, from the middle of the intersection."""
    return trace(before, ("m", [(-ROAD, LANE)])) + turn_path(before, after)


@cache
def move_path(before: int, after: int, smooth: bool) -> str:
    """From the end of one lane to the end of the next."""
    if before == after:
        return trace(after, ("l", [(TILE, 0)]))
    return turn_path(before, after, smooth) + trace(after, ("l", [(TILE - 2 * ROAD, 0)]))


def along_move(maze: Maze, before: int, after: int, part: float) -> Point:
    """The point a `part` of the way from the middle of one lane to the middle of the next."""
    angle = (after - before) & 3
    if not angle:
        return spot(maze, before, part * TILE - HALF)
    side, ahead, radius = _corner(angle)
    leg = HALF - ROAD + ahead
    past = (2 * part - 1) * leg  # the corner, if it were not rounded
    if abs(past) >= radius:
        forward, aside = min(past, 0), max(past, 0)
    else:
        forward, aside = -((radius - past) ** 2) / (4 * radius), (radius + past) ** 2 / (4 * radius)
    return spot(maze, before, ahead - ROAD + forward, LANE + side * aside)


@cache
def chevron(heading: int) -> str:
    """A direction mark, for a lane that has no sign to show it."""
    tip = SIGN_AT
    return trace(
        heading, ("m", [(tip - 5, LANE - 5)]), ("l", [(tip, LANE)]), ("l", [(tip - 5, LANE + 5)])
    )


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
        or not maze.comes_from_outside(state_at(near, heading))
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
    return trace(side, ("m", [(HALF, -ROAD)]), ("l", [(HALF, ROAD)]))
