"""A finished search, told one step at a time."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from math import floor, log2
from time import perf_counter
from typing import NamedTuple

from turnabout.core.drawing import Layer, Point, Scene, View
from turnabout.core.jobs import SLICE, Job
from turnabout.core.search import Search
from turnabout.core.styles import stacked

# Visited states are drawn in batches, so a step forward adds to the picture without redrawing it.
_BATCH = 200
_CATCH_UP_SECONDS = 0.008
_EVERYWHERE = 1e9


class Legend(NamedTuple):
    """The styles in which a state is drawn, from the bottom up."""

    visited: tuple[str, ...]
    queued: tuple[str, ...]
    current: tuple[str, ...]


class Replay(ABC):
    """Step 0 shows the first queue; step n takes the nth state off it; then any route is traced."""

    labels_from: float  # the pixels a tile at which distances are written
    legend: Legend

    def __init__(self, search: Search) -> None:
        self.search = search
        self.taken = 0
        self.traced: list[int] = []
        self.lines: list[str] = []  # text kept in step: line n belongs to step n
        self._queued: list[int] = []
        self._layer_ends: list[int] = []
        self._batches: list[list[Layer]] = []
        self._batch_view: View | None = None

    def prepare(self) -> Job[None]:
        search = self.search
        yield from search.run()
        order, parent, depth = search.order, search.parent, search.depth
        self.taken = len(order) if search.goal is None else order.index(search.goal) + 1
        self.traced = [] if search.goal is None else search.path_to(search.goal)
        queued = min(1, len(order))
        self._queued = [queued]
        for step, state in enumerate(order[: self.taken], 1):
            while queued < len(order) and parent[order[queued]] == state:
                queued += 1
            self._queued.append(queued)
            if step == self.taken or depth[order[step]] > depth[state]:
                self._layer_ends.append(step)
            if not step % SLICE:
                yield None

    @property
    def last(self) -> int:
        return self.taken + len(self.traced)

    def current(self, step: int) -> int | None:
        if step > self.taken:
            return self.traced[self.taken - step]
        return self.search.order[step - 1] if step else None

    def queue(self, step: int) -> list[int]:
        step = min(step, self.taken)
        return self.search.order[step : self._queued[step]]

    def added(self, step: int) -> list[int]:
        return self.search.order[self._queued[step - 1] : self._queued[step]]

    def next_layer(self, step: int) -> int:
        at = bisect_right(self._layer_ends, step)
        return self._layer_ends[at] if at < len(self._layer_ends) else self.last

    def previous_layer(self, step: int) -> int:
        at = bisect_left(self._layer_ends, step)
        return self._layer_ends[at - 1] if at else 0

    def catch_up(self, step: int, view: View) -> bool:
        """Work a moment on drawing the states visited by this step. True if there is more to do."""
        if view.scale < self.labels_from:
            # With no labels to leave out, the same drawing serves wherever the view is.
            view = View(0, 0, _EVERYWHERE, _EVERYWHERE, 2 ** floor(log2(view.scale)))
        if view != self._batch_view:
            self._batch_view, self._batches = view, []
        wanted, deadline = min(step, self.taken) // _BATCH, perf_counter() + _CATCH_UP_SECONDS
        while len(self._batches) < wanted and perf_counter() < deadline:
            start = len(self._batches) * _BATCH
            self._batches.append(
                stacked(self.visited(self.search.order[start : start + _BATCH], view))
            )
        return len(self._batches) < wanted

    def scene(self, step: int, view: View) -> Scene:
        """Has the whole batches that `catch_up` has drawn so far."""
        taken = min(step, self.taken)
        still = stacked(self.board(view))
        for batch in self._batches[: taken // _BATCH]:
            still += batch
        latest = self.search.order[taken - taken % _BATCH : taken]
        return Scene(still, stacked(self.visited(latest, view) + self.front(step, view)))

    def distance(self, state: int) -> int:
        return self.search.depth[state]

    def line_at(self, point: Point) -> int | None:
        """The line of `lines` that belongs to a point on the board."""
        return None

    def mark_line(self, line: int) -> list[Layer]:
        return []

    def lines_shown(self, step: int) -> int:
        return len(self.lines)

    @abstractmethod
    def name(self, state: int) -> str: ...

    @abstractmethod
    def point(self, state: int) -> Point: ...

    @abstractmethod
    def caption(self, step: int) -> str: ...

    @abstractmethod
    def board(self, view: View) -> list[Layer]: ...

    @abstractmethod
    def visited(self, states: Iterable[int], view: View) -> list[Layer]: ...

    @abstractmethod
    def front(self, step: int, view: View) -> list[Layer]:
        """The queue, the current state and anything else that moves."""
