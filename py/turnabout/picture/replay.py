"""A picture's search, step by step, with its description written or read alongside."""

from collections.abc import Iterable
from functools import cached_property

from turnabout.core.drawing import (
    HALF,
    TILE,
    BoardView,
    Label,
    Layer,
    Point,
    batched,
    box,
    centre,
    fault_mark,
)
from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _, all_of, ngettext, sentences
from turnabout.core.replay import Code, Legend, Mistake, Replay
from turnabout.core.tracing import Steps, trace_of
from turnabout.picture import board, forms
from turnabout.picture.model import Picture, Place, blank, label


def breadth_first(picture: Picture, reading: bool) -> Job[Replay]:
    search = yield from forms.whole(picture)
    trace = yield from trace_of(search)
    lines = forms.description_lines(picture, search)
    return PictureReplay(picture, reading, trace, list(map(picture.place, trace.states)), lines)


class PictureReplay(Replay):
    """Encoding starts with the picture and no lines; decoding, with the lines and no picture.

    It uses places, as a wrong search may leave the board.
    """

    labels_from = board.LABELS_FROM
    legend = Legend(("visited-cell",), ("stray",), ("visited-cell", "ring"))

    def __init__(
        self,
        picture: Picture,
        reading: bool,
        trace: Steps,
        places: list[Place],
        lines: list[str],
        mistake: Mistake | None = None,
    ) -> None:
        super().__init__(picture, trace, mistake)
        self.picture, self.reading, self.places, self.lines = picture, reading, places, lines
        self._backdrop = blank(picture.rows, picture.cols) if reading else picture

    def name(self, item: int) -> str:
        return label(self.places[item])

    def point(self, item: int) -> Point:
        x, y = self.places[item]
        return centre(self.picture.rows - y, x - 1)

    def lines_shown(self, step: int, midway: bool = False) -> int:
        return len(self.lines) if self.reading else step + 1 - midway

    @cached_property
    def _line_of(self) -> dict[Place, int]:
        return {self.places[item]: line for line, item in enumerate(self.trace.taken, 1)}

    def line_at(self, point: Point) -> int | None:
        cell = board.cell_at(self.picture, point)
        return None if cell is None else self._line_of.get(self.picture.place(cell))

    def mark_line(self, line: int) -> list[Layer]:
        return fault_mark(self._square(self.current(line) or 0, 4))

    def own_code(self) -> dict[Code, str]:
        if self.reading:
            return {
                Code.START: N_("read the first cell and add it"),
                Code.EXITS: N_("for each letter of the next line:"),
                Code.ADD: N_("add that neighbour"),
            }
        return {
            Code.START: N_("mark and add the first cell"),
            Code.EXITS: N_("for each unmarked neighbour, R T L B:"),
            Code.ADD: N_("write its letter, mark it, add it"),
        }

    # Words

    def caption(self, step: int, midway: bool = False) -> str:
        item = self.current(step)
        if item is None:
            return self.opening()
        if midway:
            return _("Take {place}.").format(place=self.name(item))
        added = all_of([self.name(near) for near in self.trace.added(step)])
        text = self._step_message(item, bool(added)).format(
            place=self.name(item), text=self.lines[step], places=added
        )
        return sentences(text, self.remark(step))

    def opening(self) -> str:
        start = (
            _('Read "{text}": the queue starts with the lowest of the leftmost cells.')
            if self.reading
            else _('Write "{text}": the queue starts with the lowest of the leftmost cells.')
        )
        return start.format(text=self.lines[0])

    def remark(self, step: int) -> str:
        end = ngettext(
            "The queue is empty after {count:,} cell.",
            "The queue is empty after {count:,} cells.",
            step,
        )
        return end.format(count=step) if step == self.last else ""

    def _step_message(self, item: int, adds: bool) -> str:
        if item in self.trace.dropped:
            return _("Take {place}: it has been taken before.")
        if self.reading:
            if not adds:
                return _('Take {place}. Read "{text}": no new neighbour.')
            if self.trace.stack:
                return _('Take {place}. Read "{text}": push {places}.')
            # Translators: take a cell off the search's queue, and put others on it.
            return _('Take {place}. Read "{text}": queue {places}.')
        if not adds:
            return _('Take {place}. Write "{text}": no new neighbour.')
        if self.trace.stack:
            return _('Take {place}. Write "{text}": push {places}.')
        return _('Take {place}. Write "{text}": queue {places}.')

    # Drawing

    def board(self, view: BoardView) -> list[Layer]:
        return board.draw(self._backdrop, view)

    def branch(self, parent: int, item: int) -> tuple[int, str]:
        """Short of both middles, where the distances are written."""
        (x, y), (to_x, to_y) = self.point(parent), self.point(item)
        across, down = (to_x - x) / 4, (to_y - y) / 4
        return 0, f"M{x + across:g} {y + down:g}l{2 * across:g} {2 * down:g}"

    def _square(self, item: int, inset: int = 0) -> str:
        (x, y), side = self.point(item), TILE - 2 * inset
        return box(x - HALF + inset, y - HALF + inset, side, side)

    def _cells(
        self, style: str, items: Iterable[int], view: BoardView, inset: int = 0
    ) -> list[Layer]:
        seen = {
            item: at
            for item in items
            if view.left - HALF < (at := self.point(item)).x < view.right + HALF
            and view.top - HALF < at.y < view.bottom + HALF
        }
        shown = seen if view.scale >= self.labels_from else {}
        labels = tuple(Label(*at, str(self.distance(item))) for item, at in shown.items())
        squares = batched(style, (self._square(item, inset) for item in seen))
        return [*squares, Layer("order", labels=labels)]

    def visited(self, items: Iterable[int], view: BoardView) -> list[Layer]:
        return self._cells("visited-cell", items, view)

    def front(self, step: int, view: BoardView, midway: bool = False) -> list[Layer]:
        layers = self._cells("stray", self.queue(step, midway), view, 14 if view.scale >= 8 else 0)
        if (item := self.current(step)) is not None:
            layers += [Layer(style, self._square(item)) for style in ("ring-rim", "ring")]
        return layers
