"""Drawing as data: layers of SVG path data and labels, in board units."""

from collections.abc import Callable, Iterable, Mapping
from math import ceil, floor
from typing import Generic, NamedTuple

from turnabout.core.puzzle import P

# Board units per intersection or cell. (0, 0) is the board's top left corner.
TILE = 100
HALF = TILE // 2


class Point(NamedTuple):
    x: float
    y: float


class Label(NamedTuple):
    x: float
    y: float
    text: str


class Layer(NamedTuple):
    style: str
    path: str = ""
    labels: tuple[Label, ...] = ()
    # The top and bottom of a layer that is slow to paint and seldom changes, so worth keeping.
    band: tuple[int, int] | None = None


class BoardView(NamedTuple):
    """The part of the board in sight, and how many pixels a tile takes."""

    left: float
    top: float
    right: float
    bottom: float
    scale: float

    def rows(self, count: int) -> range:
        return range(max(0, floor(self.top / TILE) - 1), min(count, ceil(self.bottom / TILE) + 1))

    def cols(self, count: int) -> range:
        return range(max(0, floor(self.left / TILE) - 1), min(count, ceil(self.right / TILE) + 1))

    def pixels(self, count: float) -> float:
        """A length on the screen, in board units."""
        return count * TILE / self.scale


Overlay = Callable[[BoardView], list[Layer]]


class Scene(NamedTuple):
    """`still` is painted once and kept while it only grows; `live` is painted every time."""

    still: list[Layer]
    live: list[Layer]


def no_overlay(view: BoardView) -> list[Layer]:
    return []


class Proposal(NamedTuple, Generic[P]):
    """A puzzle shown briefly instead of the one on the board, with marks and a message."""

    puzzle: P
    summary: str
    overlay: Overlay = no_overlay


def centre(row: int, col: int) -> Point:
    return Point(col * TILE + HALF, row * TILE + HALF)


def tile_at(point: Point, rows: int, cols: int) -> tuple[int, int] | None:
    row, col = floor(point.y / TILE), floor(point.x / TILE)
    return (row, col) if 0 <= row < rows and 0 <= col < cols else None


def nearest_tile(point: Point, rows: int, cols: int) -> tuple[int, int]:
    row, col = floor(point.y / TILE), floor(point.x / TILE)
    return min(max(row, 0), rows - 1), min(max(col, 0), cols - 1)


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    r, across, down = radius, width - 2 * radius, height - 2 * radius
    return (
        f"M{x + r:g} {y:g}h{across:g}q{r:g} 0 {r:g} {r:g}v{down:g}q0 {r:g} {-r:g} {r:g}"
        f"h{-across:g}q{-r:g} 0 {-r:g} {-r:g}v{-down:g}q0 {-r:g} {r:g} {-r:g}z"
    )


def disc(at: Point, radius: float) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0 "
    return f"M{at.x - radius:g} {at.y:g}{arc}{2 * radius:g} 0{arc}{-2 * radius:g} 0z"


def cross(at: Point, reach: float) -> str:
    span = 2 * reach
    return f"M{at.x - reach:g} {at.y - reach:g}l{span:g} {span:g}m0 {-span:g}l{-span:g} {span:g}"


def fault_mark(path: str) -> list[Layer]:
    return [Layer("fault-rim", path), Layer("fault", path)]


def batched(style: str, paths: Iterable[str], size: int = 200) -> list[Layer]:
    """Many shapes as a few layers: one huge path is slow to fill, and so are many calls."""
    shapes = list(paths)
    return [Layer(style, "".join(shapes[at : at + size])) for at in range(0, len(shapes), size)]


def restyled(layers: list[Layer], styles: Mapping[str, str]) -> list[Layer]:
    """The layers whose styles are named here, each in its new style."""
    return [layer._replace(style=styles[layer.style]) for layer in layers if layer.style in styles]


def rulers(view: BoardView, rows: int, cols: int, upward: bool = False) -> list[Layer]:
    """Row and column numbers. They stay at the edge of the view when the board runs past it."""
    every = next((step for step in (1, 2, 5, 10, 20) if step * view.scale >= 26), 50)
    gap, inset = view.pixels(14), view.pixels(11)
    x = max(-gap, view.left + inset)
    y = min(rows * TILE + gap, view.bottom - inset) if upward else max(-gap, view.top + inset)
    labels = [
        Label(col * TILE + HALF, y, str(col + 1))
        for col in view.cols(cols)
        if not (col + 1) % every
    ]
    for row in view.rows(rows):
        number = rows - row if upward else row + 1
        if not number % every:
            labels.append(Label(x, row * TILE + HALF, str(number)))
    if upward:
        labels += [Label(cols * TILE + gap, y, "x"), Label(x, -gap, "y")]
    return [Layer("ruler", labels=tuple(labels))]
