"""Draws a maze as a street map, or else with hedges. Each row's path is cached, so an edit redraws one row."""

from dataclasses import replace
from functools import lru_cache

from turnabout.core.drawing import HALF, TILE, BoardView, Layer, Point, batched, disc, rulers
from turnabout.core.grid import EAST, HEADINGS, NORTH, SOUTH, WEST
from turnabout.maze.drawing import shapes
from turnabout.maze.drawing.hedges import hedge_map
from turnabout.maze.drawing.streets import FAINT_SIGNS, FULL_SIGNS, buildings, streets, walls
from turnabout.maze.model import SIGNS, Maze, Rule, state_at

# Across and down from the middle of a disc whose radius is 20.
_FLAG = ((-7, -12), (10, -12), (5.5, -5.5), (10, 1), (-4, 1), (-4, 13), (-7, 13))
# The order of a sign's turns does not show, so sorting them halves the shapes to work out.
_SHAFTS, _HEADS = (
    [[shape(heading, "".join(sorted(turns))) for heading in HEADINGS] for turns in SIGNS]
    for shape in (shapes.arrow_shafts, shapes.arrow_heads)
)


def draw(maze: Maze, view: BoardView) -> list[Layer]:
    return street_map(maze, view) + ends(maze, view) + rulers(view, maze.rows, maze.cols)


def as_streets(maze: Maze) -> Maze:
    """For drawing only: a search is shown lane by lane, and hedges have no lanes."""
    return replace(maze, rule=Rule.DEAD_END)


def street_map(maze: Maze, view: BoardView, signs: bool = True) -> list[Layer]:
    rows, seen = view.rows(maze.rows), view.cols(maze.cols)
    # Rounded outward, so that panning a little finds its rows in the cache.
    cols = range(seen.start // 4 * 4, min(maze.cols, -(-seen.stop // 4) * 4))
    if maze.is_hedged:
        return hedge_map(maze, view, rows, cols)
    layers: list[Layer] = []
    close = view.scale >= FAINT_SIGNS
    for row in rows if cols else ():
        first, last = row * maze.cols + cols.start, row * maze.cols + cols.stop
        if any(marks := maze.marks[first:last]):
            layers += walls(row, cols.start, marks, close)
            layers += buildings(row, cols.start, marks, maze.rows, maze.cols, close)
        if signs and close:
            layers += _signs(
                row, cols.start, maze.signs[4 * first : 4 * last], view.scale >= FULL_SIGNS
            )
    if signs and close:
        layers.append(_driveways(maze, rows, cols))
    return [
        *streets(maze.rows, maze.cols, view.scale, rows, cols),
        *(layers if close else _fewer(layers)),
    ]


def _fewer(layers: list[Layer]) -> list[Layer]:
    """From far off there are many rows, and a call to paint each costs more than its pixels."""
    paths: dict[str, list[str]] = {}
    for layer in layers:
        paths.setdefault(layer.style, []).append(layer.path)
    return [layer for style, rows in paths.items() for layer in batched(style, rows, 5)]


def signs_of(maze: Maze, states: list[int], view: BoardView) -> list[Layer]:
    """These lanes' signs again, to go over a shade that is painted after the board."""
    if view.scale < FAINT_SIGNS:
        return []
    glyphs = [("sign", _SHAFTS), ("sign-head", _HEADS)]
    signed = [(state, code) for state in states if (code := maze.signs[state])]
    return [
        Layer(
            style, "".join([shapes.stamp(maze, s >> 2, shape[code][s & 3]) for s, code in signed])
        )
        for style, shape in (glyphs if view.scale >= FULL_SIGNS else [("sign-far", _SHAFTS)])
    ]


def _driveways(maze: Maze, rows: range, cols: range) -> Layer:
    """Judge text can sign a lane that comes from off the board. Its sign needs a road under it."""
    bottom, right = (maze.rows - 1) * maze.cols, maze.cols - 1
    lanes = [state_at(col, SOUTH) for col in cols] + [state_at(bottom + c, NORTH) for c in cols]
    for row in rows:
        lanes += state_at(row * maze.cols, EAST), state_at(row * maze.cols + right, WEST)
    signed = [lane for lane in lanes if maze.signs[lane]]
    return Layer("driveway", "".join(shapes.stamps(maze, signed, shapes.driveway)))


@lru_cache(maxsize=128)
def _signs(row: int, first: int, codes: bytes, full: bool) -> tuple[Layer, ...]:
    y = row * TILE + HALF
    middles = [f"M{(first + col) * TILE + HALF} {y}" for col in range(len(codes) // 4)]

    def path(glyphs: list[list[str]]) -> str:
        return "".join(
            [middles[at >> 2] + glyphs[code][at & 3] for at, code in enumerate(codes) if code]
        )

    if not full:
        return (Layer("sign-far", path(_SHAFTS)),)
    band = (y - 70, y + 70)
    return Layer("sign", path(_SHAFTS), band=band), Layer("sign-head", path(_HEADS), band=band)


def ends(maze: Maze, view: BoardView, with_entrance: bool = True, radius: int = 20) -> list[Layer]:
    """A flag and a pointer. They keep a size that can be found, and step aside for each other."""
    radius = round(max(radius, view.pixels(7)))
    apart = radius * 0.7 if maze.entrance == maze.goal else 0
    start, end = shapes.middle(maze, maze.entrance), shapes.middle(maze, maze.goal)
    start, end = start._replace(x=start.x - apart), end._replace(x=end.x + apart)
    if not with_entrance:
        return flag(end, radius)
    pointer = f"M{start.x:g} {start.y:g}{shapes.pointer(maze.heading, radius * 0.6)}"
    entrance = disc(start, radius)
    return [
        *flag(end, radius),
        Layer("rim", entrance),
        Layer("entrance", entrance),
        Layer("emblem", pointer),
    ]


def flag(at: Point, radius: float) -> list[Layer]:
    backing = disc(at, radius)
    return [Layer("rim", backing), Layer("goal", backing), Layer("emblem", flag_emblem(at, radius))]


def flag_emblem(at: Point, radius: float) -> str:
    size = radius / 20
    return "M" + "L".join([f"{at.x + size * x:g} {at.y + size * y:g}" for x, y in _FLAG]) + "z"
