"""Draws a maze as a street map. Each row's path is cached, so an edit redraws one row."""

import re
from functools import lru_cache

from turnabout.core.drawing import HALF, TILE, Layer, View, box, disc, rounded, rulers
from turnabout.core.grid import HEADINGS, plane
from turnabout.maze.draw import shapes
from turnabout.maze.draw.shapes import ROAD
from turnabout.maze.model import BLACK, SIGNS, WALL_EAST, WALL_SOUTH, Maze

# Pixels a tile at which signs appear faintly, and in full.
FAINT_SIGNS, FULL_SIGNS = 20, 30
_BLOCK = TILE - 2 * ROAD
_FLAG = "m-7 -12h17l-4.5 6.5l4.5 6.5h-14v12h-3z"
# The order of a sign's turns does not show, so sorting them halves the shapes to work out.
_SHAFTS, _HEADS = (
    [[shape(heading, "".join(sorted(turns))) for heading in HEADINGS] for turns in SIGNS]
    for shape in (shapes.arrow_shafts, shapes.arrow_heads)
)


def draw(maze: Maze, view: View, signs: bool = True) -> list[Layer]:
    rows, seen = view.rows(maze.rows), view.cols(maze.cols)
    # Rounded outward, so that panning a little finds its rows in the cache.
    cols = range(seen.start // 4 * 4, min(maze.cols, -(-seen.stop // 4) * 4))
    layers = [*_streets(maze.rows, maze.cols, view.scale, rows, cols)]
    for row in rows if cols else ():
        first, last = row * maze.cols + cols.start, row * maze.cols + cols.stop
        layers += _obstacles(row, cols.start, maze.marks[first:last], view.scale >= FAINT_SIGNS)
        if signs and view.scale >= FAINT_SIGNS:
            layers += _signs(
                row, cols.start, maze.signs[4 * first : 4 * last], view.scale >= FULL_SIGNS
            )
    return layers + _ends(maze, view) + rulers(view, maze.rows, maze.cols)


@lru_cache(maxsize=4)
def _streets(
    all_rows: int, all_cols: int, scale: float, rows: range, cols: range
) -> tuple[Layer, ...]:
    edge = HALF - ROAD
    width, height = all_cols * TILE - 2 * edge, all_rows * TILE - 2 * edge
    if scale < FULL_SIGNS:
        across = "".join(box(edge, row * TILE + edge, width, 2 * ROAD) for row in rows)
        down = "".join(box(col * TILE + edge, edge, 2 * ROAD, height) for col in cols)
        return Layer("road", across), Layer("road", down)
    layers = [Layer("road", rounded(edge, edge, width, height, ROAD))]
    inner = range(cols.start, min(cols.stop, all_cols - 1))
    for row in rows:
        layers += _blocks(row, cols, inner, row < all_rows - 1, scale >= 2 * FULL_SIGNS)
    return tuple(layers)


@lru_cache(maxsize=128)
def _blocks(row: int, cols: range, inner: range, below: bool, fine: bool) -> tuple[Layer, ...]:
    y = row * TILE + HALF
    corners = [(col * TILE + HALF + ROAD, y + ROAD) for col in inner] if below else []
    if not fine:
        return (Layer("block", "".join(box(*corner, _BLOCK, _BLOCK) for corner in corners)),)
    lines = [f"M{col * TILE + HALF + ROAD + 2} {y}h9m6.5 0h9m6.5 0h9" for col in inner]
    lines += [f"M{col * TILE + HALF} {y + ROAD + 2}v9m0 6.5v9m0 6.5v9" for col in cols if below]
    blocks = "".join(rounded(*corner, _BLOCK, _BLOCK, 5) for corner in corners)
    return Layer("block", blocks), Layer("divider", "".join(lines))


@lru_cache(maxsize=256)
def _obstacles(row: int, first: int, marks: bytes, edged: bool) -> tuple[Layer, ...]:
    top = row * TILE

    def runs(bit: int) -> list[tuple[int, int]]:
        found = re.finditer(b"\1+", plane(marks, bit))
        return [((first + run.start()) * TILE, len(run[0]) * TILE) for run in found]

    black = "".join(f"M{x} {top}h{width}v{TILE}h-{width}z" for x, width in runs(BLACK))
    walls = [f"M{x} {top + TILE}h{width}" for x, width in runs(WALL_SOUTH)]
    walls += [
        f"M{col * TILE} {top}v{TILE}"
        for col, mark in enumerate(marks, first + 1)
        if mark & WALL_EAST
    ]
    return (
        Layer("black", black),
        Layer("black-edge", black if edged else ""),
        Layer("closed-road", _closed_roads(top, first, marks) if edged else ""),
        Layer("wall", "".join(walls)),
    )


def _closed_roads(top: int, first: int, marks: bytes) -> str:
    """Across the road only, so that the blocks keep their shape."""
    kerb, roads = HALF - ROAD, []
    for col, mark in enumerate(marks, first):
        if mark & WALL_SOUTH:
            roads.append(f"M{col * TILE + kerb} {top + TILE}h{2 * ROAD}")
        if mark & WALL_EAST:
            roads.append(f"M{(col + 1) * TILE} {top + kerb}v{2 * ROAD}")
    return "".join(roads)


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
    band = (y - 64, y + 64)
    return Layer("sign", path(_SHAFTS), band=band), Layer("sign-head", path(_HEADS), band=band)


def _ends(maze: Maze, view: View) -> list[Layer]:
    """A flag and a pointer. They keep a size that can be found, and step aside for each other."""
    radius = round(max(19, view.pixels(7)))
    apart = radius * 0.7 if maze.entrance == maze.goal else 0
    start, end = shapes.middle(maze, maze.entrance), shapes.middle(maze, maze.goal)
    start, end = start._replace(x=start.x - apart), end._replace(x=end.x + apart)
    emblems = f"M{start.x:g} {start.y:g}{shapes.pointer(maze.heading, radius * 0.6)}"
    return [
        Layer("rim", disc(start, radius) + disc(end, radius)),
        Layer("goal", disc(end, radius)),
        Layer("entrance", disc(start, radius)),
        Layer("emblem", f"{emblems}M{end.x:g} {end.y:g}{_FLAG}"),
    ]
