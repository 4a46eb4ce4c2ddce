"""The empty street map, and the walls and black cells on it. Each row's paths are cached."""

import re
from functools import lru_cache

from turnabout.core.drawing import HALF, TILE, Layer, box, centre, disc, rounded
from turnabout.core.grid import plane
from turnabout.maze.drawing.shapes import ROAD
from turnabout.maze.model import BLACK, WALL_EAST, WALL_SOUTH

# Pixels per tile at which signs appear as strokes, at which they are whole, and at which the
# streets get their trimmings.
FAINT_SIGNS, FULL_SIGNS, TRIMMED = 20, 30, 48
_KERB = HALF - ROAD  # from a tile's edge
_BLOCK = 2 * _KERB
_VERGE, _CORNER = 9, 7


@lru_cache(maxsize=4)
def streets(
    all_rows: int, all_cols: int, scale: float, rows: range, cols: range
) -> tuple[Layer, ...]:
    width, height = all_cols * TILE - 2 * _KERB, all_rows * TILE - 2 * _KERB
    edge, grown = _KERB - _VERGE, 2 * _VERGE
    layers = [Layer("verge", rounded(edge, edge, width + grown, height + grown, ROAD + _VERGE))]
    if scale < FULL_SIGNS:
        across = "".join(box(_KERB, row * TILE + _KERB, width, 2 * ROAD) for row in rows)
        down = "".join(box(col * TILE + _KERB, _KERB, 2 * ROAD, height) for col in cols)
        return (*layers, Layer("road", across), Layer("road", down))
    layers.append(Layer("road", rounded(_KERB, _KERB, width, height, ROAD)))
    inner = range(cols.start, min(cols.stop, all_cols - 1))
    for row in rows:
        layers += _row(row, cols, inner, row < all_rows - 1, scale >= TRIMMED)
    return tuple(layers)


@lru_cache(maxsize=128)
def _row(row: int, cols: range, inner: range, below: bool, trimmed: bool) -> tuple[Layer, ...]:
    """The roads east and south of a row's intersections, and the blocks between them."""
    y = row * TILE + HALF
    east = [col * TILE + HALF + ROAD for col in inner]
    south = [col * TILE + HALF for col in cols] if below else []
    corners = [(x, y + ROAD) for x in east] if below else []
    lines = [f"M{x} {y}h{_BLOCK}" for x in east] + [f"M{x} {y + ROAD}v{_BLOCK}" for x in south]
    divider = Layer("divider", "".join(lines))
    if not trimmed:
        return Layer("block", "".join(box(*at, _BLOCK, _BLOCK) for at in corners)), divider
    lawn = _BLOCK - 10
    return (
        Layer("crossing", "".join(disc(centre(row, col), ROAD - 3) for col in cols)),
        Layer("block", "".join(rounded(*at, _BLOCK, _BLOCK, _CORNER) for at in corners)),
        Layer("lawn", "".join(rounded(x + 5, top + 5, lawn, lawn, 3) for x, top in corners)),
        divider,
    )


@lru_cache(maxsize=256)
def walls(row: int, first: int, marks: bytes, close: bool) -> tuple[Layer, ...]:
    """Each is a barrier across its road, whose signs no longer count and are covered."""
    top, barriers, roads = row * TILE, [], []
    for col, mark in enumerate(marks, first):
        if mark & WALL_SOUTH:
            x, y = col * TILE + _KERB, top + TILE
            barriers.append(f"M{x + 1} {y}h{2 * ROAD - 2}")
            roads.append(f"M{x} {y - _KERB - 1}h{2 * ROAD}v{_BLOCK + 2}h-{2 * ROAD}z")
        if mark & WALL_EAST:
            x, y = (col + 1) * TILE, top + _KERB
            barriers.append(f"M{x} {y + 1}v{2 * ROAD - 2}")
            roads.append(f"M{x - _KERB - 1} {y}v{2 * ROAD}h{_BLOCK + 2}v-{2 * ROAD}z")
    bars = "".join(barriers)
    if not close:
        return (Layer("wall-far", bars),)
    return Layer("closed-road", "".join(roads)), Layer("wall", bars), Layer("wall-stripes", bars)


@lru_cache(maxsize=256)
def buildings(
    row: int, first: int, marks: bytes, all_rows: int, all_cols: int, close: bool
) -> tuple[Layer, ...]:
    """A black cell is a building. Its plot takes in the four roads that would run into it."""
    top, plots, blacks, windows = row * TILE, [], [], []
    edge = _KERB - _VERGE
    upper, lower = max(top - _KERB, edge), min(top + TILE + _KERB, all_rows * TILE - edge)
    for run in re.finditer(b"\1+", plane(marks, BLACK)):
        x, width = (first + run.start()) * TILE, len(run[0]) * TILE
        left, right = max(x - _KERB, edge), min(x + width + _KERB, all_cols * TILE - edge)
        if close:
            plots.append(rounded(left, upper, right - left, lower - upper, _CORNER))
            for tile in range(x, x + width, TILE):
                blacks.append(rounded(tile + 16, top + 16, 68, 68, 6))
                windows.append(f"M{tile + 28} {top + 33}h44m-44 17h44m-44 17h44")
        else:
            plots.append(f"M{left} {upper}H{right}V{lower}H{left}z")
            blacks.append(f"M{x + 12} {top + 12}h{width - 24}v76h-{width - 24}z")
    return tuple(
        Layer(style, "".join(paths))
        for style, paths in (("plot", plots), ("black", blacks), ("windows", windows))
    )
