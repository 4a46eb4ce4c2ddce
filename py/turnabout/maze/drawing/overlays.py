"""Things drawn over a maze: routes, marked lanes, single arrows."""

import itertools
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from turnabout.core.drawing import TILE, BoardView, Label, Layer, Overlay, batched, disc, no_overlay
from turnabout.core.styles import STYLES
from turnabout.maze.drawing import shapes
from turnabout.maze.drawing.shapes import ROAD
from turnabout.maze.drawing.streets import FULL_SIGNS
from turnabout.maze.model import Maze, cell_of, heading_of

LANES_FROM, _NUMBERS_FROM, _ALL_NUMBERS_FROM = 15, 55, 150  # pixels per tile
_MOVES_PER_PATH = 64  # moves per path


def in_view(maze: Maze, states: Iterable[int], view: BoardView) -> list[int]:
    rows, cols, line = view.rows(maze.rows), view.cols(maze.cols), 4 * maze.cols
    if (len(rows), len(cols)) == (maze.rows, maze.cols):
        return list(states)
    top, bottom, left, right = rows.start * line, rows.stop * line, 4 * cols.start, 4 * cols.stop
    return [state for state in states if top <= state < bottom and left <= state % line < right]


def visible(maze: Maze, style: str) -> str:
    """A hedge maze's paths are light, so a line that is light on a street is dark there."""
    on_path = f"{style}-on-path"
    return on_path if on_path in STYLES and maze.is_hedged else style


def line(
    maze: Maze, states: list[int], style: str, view: BoardView, lead: float = TILE
) -> list[Layer]:
    """A line along these lanes, from `lead` before the first one's intersection."""
    if not states:
        return []
    style = visible(maze, style)
    (x, y), (to_x, to_y) = shapes.spot(maze, states[0], -lead), shapes.spot(maze, states[0], -ROAD)
    first = f"M{x:g} {y:g}L{to_x:g} {to_y:g}"
    layers, rows, cols = [], view.rows(maze.rows), view.cols(maze.cols)
    for at in range(0, len(states), _MOVES_PER_PATH):
        path, spanned_rows, spanned_cols = _route_path(
            maze.cols, tuple(states[at : at + _MOVES_PER_PATH + 1]), view.scale >= FULL_SIGNS
        )
        if _overlap(rows, spanned_rows) and _overlap(cols, spanned_cols):
            x, y = shapes.spot(maze, states[at], -ROAD)
            layers.append(Layer(style, (f"M{x:g} {y:g}" if at else first) + path))
    return layers


@lru_cache(maxsize=512)
def _route_path(cols: int, states: tuple[int, ...], smooth: bool) -> tuple[str, range, range]:
    moves = itertools.pairwise(states)
    path = "".join([shapes.move_path(before & 3, after & 3, smooth) for before, after in moves])
    across = [state % (4 * cols) for state in states]
    rows = range(min(states) // (4 * cols), max(states) // (4 * cols) + 1)
    return path, rows, range(min(across) >> 2, (max(across) >> 2) + 1)


def _overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def route(maze: Maze, states: list[int], numbered: bool = True) -> Overlay:
    """A route or a trail in its lanes, with move numbers when there is room."""

    def layers(view: BoardView) -> list[Layer]:
        if view.scale < FULL_SIGNS:
            return line(maze, states, "route-far", view)
        drawn, seen = line(maze, states, "route", view), in_view(maze, states, view)
        if states and cell_of(states[-1]) == maze.goal:
            (x, y), (to_x, to_y) = (shapes.spot(maze, states[-1], at) for at in (-ROAD, -8))
            drawn.append(Layer("route", f"M{x:g} {y:g}L{to_x:g} {to_y:g}"))
        for level in bridges(maze, states, seen):
            drawn += batched("parapet", level) + batched("route", level)
        drawn += _chevrons(maze, seen)
        if numbered and view.scale >= _NUMBERS_FROM:
            drawn.append(_numbers(maze, states, view))
        return drawn

    return layers


def _chevrons(maze: Maze, states: list[int]) -> list[Layer]:
    unsigned = [state for state in states if not maze.signs[state]]
    return batched("chevron", shapes.stamps(maze, unsigned, shapes.chevron))


def bridges(
    maze: Maze, states: list[int], seen: list[int], shape: Callable[[int, int], str] = shapes.bridge
) -> list[list[str]]:
    """Each way through an intersection that crosses an earlier one, by how high it must lie."""
    levels: list[list[str]] = [[], [], []]
    ways: dict[int, list[int]] = {}
    wanted = set(seen)
    for before, after in itertools.pairwise(states):
        angle = (after - before) & 3
        # A right turn keeps to its corner, and crosses nothing.
        if angle != 1 and before in wanted:
            # Nor do two straight ways along one street, so those get one number.
            way = before if angle else -(before & 1) - 1
            earlier = ways.setdefault(before >> 2, [])
            if len(earlier) > earlier.count(way):
                path = shapes.stamp(maze, before >> 2, shape(before & 3, after & 3))
                levels[min(len(earlier), len(levels)) - 1].append(path)
            earlier.append(way)
    return levels


def move_numbers(states: list[int], view: BoardView) -> dict[int, str]:
    """By lane."""
    # A number at every move would hide where a long route crosses itself.
    every = 5 if len(states) <= 100 else 10
    if len(states) <= 12 or view.scale >= _ALL_NUMBERS_FROM:
        every = 1
    return {states[move - 1]: str(move) for move in range(every, len(states) + 1, every)}


def _numbers(maze: Maze, states: list[int], view: BoardView) -> Layer:
    numbers = move_numbers(states, view)
    labels = (
        Label(*shapes.spot(maze, state, shapes.NUMBER_AT), numbers[state])
        for state in in_view(maze, numbers, view)
    )
    return Layer("move", labels=tuple(labels))


def shade(
    maze: Maze,
    states: Iterable[int],
    style: str,
    view: BoardView,
    shape: Callable[[int], str] = shapes.lane_box,
) -> list[Layer]:
    """Fill these lanes; from far off, where a lane is a pixel or two, their whole tiles."""
    seen = in_view(maze, states, view)
    if view.scale >= LANES_FROM:
        return batched(style, shapes.stamps(maze, seen, shape))
    cols, cells = maze.cols, sorted({state >> 2 for state in seen})
    members = set(cells)
    starts = [cell for cell in cells if cell - 1 not in members or not cell % cols]
    ends = [cell + 1 for cell in cells if cell + 1 not in members or not (cell + 1) % cols]
    runs = ((start, (end - start) * TILE) for start, end in zip(starts, ends, strict=True))
    return batched(
        style, (f"M{c % cols * TILE} {c // cols * TILE}h{w}v{TILE}h-{w}z" for c, w in runs)
    )


def visited(maze: Maze, states: list[int], style: str, view: BoardView) -> list[Layer]:
    """Between hedges, short dark blocks would look like gates, so there the lanes join up."""
    shape = shapes.whole_lane if maze.is_hedged else shapes.lane_box
    return shade(maze, states, visible(maze, style), view, shape)


def marked(maze: Maze, states: list[int], shape: Callable[[int], str] = shapes.lane_box) -> Overlay:
    """Lanes both tinted and outlined, so that they do not rely on colour alone."""

    def layers(view: BoardView) -> list[Layer]:
        tinted = shade(maze, states, "marked", view, shape)
        return tinted + [layer._replace(style="marked-edge") for layer in tinted]

    return layers


def outlined(maze: Maze, state: int) -> list[Layer]:
    outline = shapes.lane_boxes(maze, [state])[0]
    return [Layer("cursor-rim", outline), Layer("current", outline)]


def pins(maze: Maze) -> Overlay:
    """A pin behind each pinned sign, and an outline round its lane."""

    def layers(view: BoardView) -> list[Layer]:
        seen = in_view(maze, sorted(maze.pins), view)
        heads = [disc(shapes.spot(maze, lane, -70), 6) for lane in seen]
        outlines = shade(maze, seen, "pinned", view)
        return outlines + batched("pin-rim", heads) + batched("pin", heads)

    return layers if maze.pins else no_overlay


def pencilled(maze: Maze, states: list[int], view: BoardView) -> list[Layer]:
    tinted = shade(maze, states, "pencil", view)
    directions = _chevrons(maze, in_view(maze, states, view)) if view.scale >= FULL_SIGNS else []
    return tinted + [layer._replace(style="pencil-edge") for layer in tinted] + directions


def branches(
    maze: Maze, ways: list[list[int]], backwards: bool = False, style: str = "other-route"
) -> Overlay:
    """Lines that branch off their first lane, where a ring marks them.

    They leave its end; or, if they are listed against the traffic, they join its start.
    """
    ring_at = ROAD - TILE - 4 if backwards else -ROAD + 4

    def layers(view: BoardView) -> list[Layer]:
        seen = set(in_view(maze, (way[0] for way in ways), view))
        paths = [
            layer.path
            for way in ways
            if len(way) > 4 or way[0] in seen
            for layer in line(maze, way[::-1] if backwards else way, style, view, ROAD)
        ]
        rings = (disc(shapes.spot(maze, state, ring_at), 6) for state in seen)
        return batched(visible(maze, style), paths, 50) + batched("added", rings)

    return layers


def arrows(maze: Maze, turns_by_state: Mapping[int, str]) -> Overlay:
    """These arrows in bold, each in a marked lane."""
    lanes = marked(maze, list(turns_by_state))
    return lambda view: lanes(view) + bold_arrows(maze, turns_by_state, view)


def bold_arrows(maze: Maze, turns_by_state: Mapping[int, str], view: BoardView) -> list[Layer]:
    seen, drawn = in_view(maze, turns_by_state, view) if view.scale >= FULL_SIGNS else [], []
    for style, shape in (("added", shapes.arrow_shafts), ("added-head", shapes.arrow_heads)):
        paths = (
            shapes.stamp(maze, cell_of(s), shape(heading_of(s), turns_by_state[s])) for s in seen
        )
        drawn += batched(style, paths)
    return drawn


def together(*overlays: Overlay) -> Overlay:
    return lambda view: [layer for overlay in overlays for layer in overlay(view)]
