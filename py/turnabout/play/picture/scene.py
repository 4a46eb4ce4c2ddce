"""Draws a picture game: the numbered cells, the queue, and the marks on them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from turnabout.core.drawing import (
    TILE,
    BoardView,
    Label,
    Layer,
    batched,
    box,
    cross,
    disc,
    fault_mark,
)
from turnabout.picture import board
from turnabout.picture.model import Picture, Place
from turnabout.play.game import Lines

_NUMBERS_FROM, _LINES_FROM = 15, 26  # pixels per tile


class Marks(NamedTuple):
    """What a message points at."""

    hinted: Sequence[Place] = ()
    whites: Sequence[Place] = ()
    faults: Sequence[Place] = ()
    supposed: Mapping[Place, int] = {}  # the cells that a choice would lead to, with their numbers
    line: int | None = None


class Sheet:
    """Makes layers from places, which may be out of view or off the board."""

    def __init__(self, picture: Picture, view: BoardView, given: Sequence[str] = ()) -> None:
        self._picture, self._view, self._given = picture, view, given

    def _cells(self, places: Iterable[Place]) -> list[int]:
        picture = self._picture
        return board.in_view(
            picture, map(picture.cell_at, filter(picture.holds, places)), self._view
        )

    def squares(self, style: str, places: Iterable[Place], inset: int = 0) -> list[Layer]:
        return batched(style, (board.square(self._picture, x, inset) for x in self._cells(places)))

    def dots(self, style: str, places: Iterable[Place], radius: int = 9) -> list[Layer]:
        middles = (board.middle(self._picture, cell) for cell in self._cells(places))
        return batched(style, (disc(middle, radius) for middle in middles))

    def crosses(self, style: str, places: Iterable[Place]) -> list[Layer]:
        middles = (board.middle(self._picture, cell) for cell in self._cells(places))
        return batched(style, (cross(middle, 16) for middle in middles))

    def _labels(self, style: str, texts: Mapping[Place, object], down: int = 0) -> Layer:
        picture, labels = self._picture, []
        for cell in self._cells(texts) if self._view.scale >= _NUMBERS_FROM else ():
            x, y = board.middle(picture, cell)
            labels.append(Label(x, y + down, str(texts[picture.place(cell)])))
        return Layer(style, labels=tuple(labels))

    def _numbers(self, style: str, numbers: Mapping[Place, int]) -> list[Layer]:
        """Above each cell's line, if there is room."""
        if not self._given or self._view.scale < _LINES_FROM:
            return [self._labels(style, numbers)]
        lines = {place: self._given[at].rstrip(",.") or "–" for place, at in numbers.items()}
        return [self._labels(f"small-{style}", numbers, -20), self._labels(style, lines, 19)]

    def search(self, named: Sequence[Place], lines: Lines) -> list[Layer]:
        """Each cell's number, with the queue tinted and its head ringed."""
        numbers = {place: at for at, place in reversed([*enumerate(named, 1)])}
        queue = {place: at for place, at in numbers.items() if at in lines.queue}
        others = {place: at for place, at in numbers.items() if place not in queue}
        current = [place for place, at in queue.items() if at == lines.current]
        return [
            *self.squares("stray", queue),
            *(layer for cell in self._cells(current) for layer in board.ring(self._picture, cell)),
            *self._numbers("cell-number", queue),
            self._labels("cell-number", others),
        ]

    def before(self, first: Place) -> list[Layer]:
        """Shades what is left of the first cell, or below it: that is all white."""
        (x, y), rows = first, self._picture.rows
        left = box(0, 0, (x - 1) * TILE, rows * TILE)
        return [
            Layer(
                "out-of-play",
                left + box((x - 1) * TILE, (rows - y + 1) * TILE, TILE, (y - 1) * TILE),
            )
        ]

    def marks(self, marks: Marks) -> list[Layer]:
        faults = "".join(layer.path for layer in self.squares("fault", marks.faults, 8))
        return [
            *self.squares("supposed", marks.supposed, 6),
            *self._numbers("supposed-number", marks.supposed),
            *self.squares("hinted-cell", marks.hinted, 12),
            *self.dots("proved-white", marks.whites, 14),
            *fault_mark(faults),
        ]
