"""Draws a picture. Each column's path is cached, so an edit redraws one column."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from turnabout.core.drawing import (
    TILE,
    BoardView,
    Label,
    Layer,
    Overlay,
    Point,
    box,
    centre,
    disc,
    rulers,
    tile_at,
)
from turnabout.core.grid import split_lines
from turnabout.picture.model import Picture

LABELS_FROM = 22  # pixels per tile
GRID_FROM = 6


def draw(picture: Picture, view: BoardView) -> list[Layer]:
    rows, cols = view.rows(picture.rows), view.cols(picture.cols)
    width, height = picture.cols * TILE, picture.rows * TILE
    sheet = box(0, 0, width, height)
    layers = [Layer("paper", sheet), Layer("paper-margin", sheet), Layer("frame", sheet)]
    if view.scale >= GRID_FROM:
        down = "".join(f"M{col * TILE} 0v{height}" for col in cols if col)
        layers.append(
            Layer("seam", down + "".join(f"M0 {row * TILE}h{width}" for row in rows if row))
        )
    return (
        layers
        + fill(picture, picture.cells, "cell", view)
        + rulers(view, picture.rows, picture.cols, upward=True)
    )


def fill(picture: Picture, cells: bytes, style: str, view: BoardView) -> list[Layer]:
    """The cells set in `cells`, as runs up each column."""
    rows, seen = picture.rows, view.cols(picture.cols)
    # Columns are drawn in groups, as two paths that meet leave a hairline between them.
    return [
        Layer(style, _columns(first, rows, cells[first * rows : (first + 8) * rows]))
        for first in range(seen.start // 8 * 8, seen.stop, 8)
    ]


@lru_cache(maxsize=128)
def _columns(first: int, rows: int, cells: bytes) -> str:
    boxes, x = [], first * TILE
    for column, alike in groupby(split_lines(cells, rows)):
        width = TILE * len(list(alike))
        boxes += [
            f"M{x} {(rows - run.end()) * TILE}h{width}v{len(run[0]) * TILE}h-{width}z"
            for run in re.finditer(b"\1+", column)
        ]
        x += width
    return "".join(boxes)


def flags(picture: Picture, cells: Iterable[int]) -> bytes:
    chosen = bytearray(len(picture.cells))
    for cell in cells:
        chosen[cell] = 1
    return bytes(chosen)


def middle(picture: Picture, cell: int) -> Point:
    return centre(*picture.on_screen(cell))


def cell_at(picture: Picture, point: Point) -> int | None:
    tile = tile_at(point, picture.rows, picture.cols)
    return None if tile is None else picture.cell_on_screen(*tile)


def square(picture: Picture, cell: int, inset: int = 0) -> str:
    row, col = picture.on_screen(cell)
    side = TILE - 2 * inset
    return f"M{col * TILE + inset} {row * TILE + inset}h{side}v{side}h-{side}z"


def in_view(picture: Picture, cells: Iterable[int], view: BoardView) -> list[int]:
    rows, cols, height = view.rows(picture.rows), view.cols(picture.cols), picture.rows
    first, last, low, high = (
        cols.start * height,
        cols.stop * height,
        height - rows.stop,
        height - rows.start,
    )
    return [cell for cell in cells if first <= cell < last and low <= cell % height < high]


def numbered(picture: Picture, numbers: dict[int, int]) -> Overlay:
    def layers(view: BoardView) -> list[Layer]:
        seen = in_view(picture, numbers, view) if view.scale >= LABELS_FROM else []
        return [
            Layer(
                "order",
                labels=tuple(Label(*middle(picture, cell), str(numbers[cell])) for cell in seen),
            )
        ]

    return layers


def start(picture: Picture, cell: int) -> Overlay:
    """A ring in the cell that a description starts from."""
    return lambda view: [Layer("start", disc(middle(picture, cell), 32))]


def in_order(picture: Picture, order: list[int]) -> Overlay:
    """The start, and each cell's number in the description."""

    def layers(view: BoardView) -> list[Layer]:
        wanted = order if view.scale >= LABELS_FROM else []
        numbers = numbered(picture, {cell: number for number, cell in enumerate(wanted, 1)})
        return start(picture, order[0])(view) + numbers(view)

    return layers


def ring(picture: Picture, cell: int) -> list[Layer]:
    return [Layer("ring-rim", square(picture, cell)), Layer("ring", square(picture, cell))]
