"""A picture's search, step by step, with its description written or read alongside."""

from collections.abc import Iterable

from turnabout.core.drawing import Label, Layer, Point, View, batched
from turnabout.core.jobs import Job
from turnabout.core.messages import _, all_of, ngettext, sentences
from turnabout.core.replay import Legend, Replay
from turnabout.picture import board, encode
from turnabout.picture.model import Picture, blank, search


class PictureReplay(Replay):
    """Writing starts with the picture and no lines; reading, with the lines and no picture."""

    labels_from = board.LABELS_FROM
    legend = Legend(("visited-cell",), ("stray",), ("visited-cell", "ring"))

    def __init__(self, picture: Picture, reading: bool) -> None:
        super().__init__(search(picture, []))
        self.picture, self.reading = picture, reading
        self._backdrop = blank(picture.rows, picture.cols) if reading else picture
        self._line_of: dict[int, int] = {}

    def prepare(self) -> Job[None]:
        self.search = yield from encode.whole(self.picture)
        yield from super().prepare()
        self.lines = yield from encode.description_lines(self.picture, self.search)
        self._line_of = {cell: line for line, cell in enumerate(self.search.order, 1)}

    def name(self, state: int) -> str:
        return self.picture.label(state)

    def point(self, state: int) -> Point:
        return board.middle(self.picture, state)

    def distance(self, state: int) -> int:
        return self.search.depth[state] - 1

    def lines_shown(self, step: int) -> int:
        return len(self.lines) if self.reading else step + 1

    def line_at(self, point: Point) -> int | None:
        cell = board.cell_at(self.picture, point)
        return None if cell is None else self._line_of.get(cell)

    def mark_line(self, line: int) -> list[Layer]:
        square = board.square(self.picture, self.search.order[max(0, line - 1)], 4)
        return [Layer("fault-rim", square), Layer("fault", square)]

    def caption(self, step: int) -> str:
        cell, line = self.current(step), self.lines[step]
        if cell is None:
            start = (
                _('Read "{text}": the queue starts with the lowest of the leftmost cells.')
                if self.reading
                else _('Write "{text}": the queue starts with the lowest of the leftmost cells.')
            )
            return start.format(text=line)
        added = all_of([self.name(near) for near in self.added(step)])
        text = self._step_message(bool(added)).format(
            place=self.name(cell), text=line, places=added
        )
        if step != self.last:
            return text
        end = ngettext(
            "The queue is empty after {count:,} cell.",
            "The queue is empty after {count:,} cells.",
            step,
        )
        return sentences(text, end.format(count=step))

    def _step_message(self, queues: bool) -> str:
        if self.reading:
            if queues:
                # Translators: take a cell off the search's queue, and put others on it.
                return _('Take {place}. Read "{text}": queue {places}.')
            return _('Take {place}. Read "{text}": no new neighbour.')
        if queues:
            return _('Take {place}. Write "{text}": queue {places}.')
        return _('Take {place}. Write "{text}": no new neighbour.')

    def board(self, view: View) -> list[Layer]:
        return board.draw(self._backdrop, view)

    def _squares(self, style: str, cells: list[int], inset: int = 0) -> list[Layer]:
        return batched(style, (board.square(self.picture, cell, inset) for cell in cells))

    def _distances(self, cells: list[int], view: View) -> Layer:
        shown = cells if view.scale >= self.labels_from else []
        return Layer(
            "order", labels=tuple(Label(*self.point(c), str(self.distance(c))) for c in shown)
        )

    def visited(self, states: Iterable[int], view: View) -> list[Layer]:
        seen = board.in_view(self.picture, states, view)
        return [*self._squares("visited-cell", seen), self._distances(seen, view)]

    def front(self, step: int, view: View) -> list[Layer]:
        queue, cell = board.in_view(self.picture, self.queue(step), view), self.current(step)
        layers = [
            *self._squares("stray", queue, 14 if view.scale >= 8 else 0),
            self._distances(queue, view),
        ]
        return layers if cell is None else layers + board.ring(self.picture, cell)
