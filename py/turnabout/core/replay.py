"""Replays a finished search step by step. An *item* is a queue entry; see core/tracing.py."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise
from math import floor, log2
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from turnabout.core.drawing import BoardView, Layer, Point, Scene, batched
from turnabout.core.lesson import Page
from turnabout.core.messages import N_, _
from turnabout.core.puzzle import Puzzle
from turnabout.core.search import START
from turnabout.core.styles import stacked

if TYPE_CHECKING:
    from turnabout.core.tracing import Steps

# Visited states are drawn in batches, so a step forward adds to the picture without redrawing it.
_BATCH = 200
_CATCH_UP_SECONDS = 0.008
_EVERYWHERE = 1e9


class Legend(NamedTuple):
    """The styles in which a state is drawn, from the bottom up."""

    visited: tuple[str, ...]
    queued: tuple[str, ...]
    current: tuple[str, ...]


class Code(Enum):
    """The lines of a search's pseudocode, in order."""

    START = auto()
    LOOP = auto()
    TAKE = auto()
    GOAL = auto()
    EXITS = auto()
    ADD = auto()
    END = auto()


class Mistake(NamedTuple):
    """A known bug, and the line of pseudocode that it changes. Both texts are marked with `N_`."""

    id: str
    cause: str  # what follows "Likely cause:"
    line: Code
    code: str  # that line, with the mistake in it
    lesson: Page  # the page that explains it


class Replay(ABC):
    """Step 0 shows the first queue; step n takes the nth item off it; then any route is traced.

    `midway` through a step, its item is taken but nothing has been done with it.
    """

    labels_from: float  # the pixels per tile from which distances are written
    legend: Legend
    first_distance = 0
    rim = 0  # how many tiles beyond the board it goes

    def __init__(self, puzzle: Puzzle, trace: "Steps", mistake: Mistake | None = None) -> None:
        """`puzzle` is the board that it is shown on, which a wrong search may have outgrown."""
        self.puzzle, self.trace, self.mistake = puzzle, trace, mistake
        self.taken, self.traced = len(trace.taken), trace.route()
        self.lines: list[str] = []  # text kept in step: line n belongs to step n
        self._batches: list[list[Layer]] = []
        self._batched_for: object = None

    @property
    def last(self) -> int:
        return self.taken + len(self.traced)

    def current(self, step: int) -> int | None:
        if step > self.taken:
            return self.traced[self.taken - step]
        return self.trace.taken[step - 1] if step else None

    def queue(self, step: int, midway: bool = False) -> list[int]:
        step = min(step, self.taken)
        return self.trace.waiting(step, self.trace.counts[step - midway])

    def distance(self, item: int) -> int:
        return self.trace.depths[item] + self.first_distance

    @property
    def has_distances(self) -> bool:
        """Otherwise its numbers are only depths in its tree, as it may go a long way round."""
        return not (self.trace.stack or self.mistake)

    @cached_property
    def _layer_ends(self) -> list[int]:
        """A stack has no layers, and stops instead where it turns back."""
        depths, stack = map(self.trace.depths.__getitem__, self.trace.taken), self.trace.stack
        pairs = enumerate(pairwise(depths), 1)
        return [*(step for step, (one, then) in pairs if (then > one) != stack), self.taken]

    def next_layer(self, step: int) -> int:
        at = bisect_right(self._layer_ends, step)
        return self._layer_ends[at] if at < len(self._layer_ends) else self.last

    def previous_layer(self, step: int) -> int:
        at = bisect_left(self._layer_ends, step)
        return self._layer_ends[at - 1] if at else 0

    def pseudocode(self) -> dict[Code, str]:
        lines = {
            Code.LOOP: N_("while the queue is not empty:"),
            Code.TAKE: N_("take the oldest from the queue"),
        }
        if self.trace.stack:
            lines = {
                Code.LOOP: N_("while the stack is not empty:"),
                Code.TAKE: N_("take the newest from the stack"),
            }
        lines |= self.own_code()
        if self.mistake:
            lines[self.mistake.line] = self.mistake.code
        return {line: _(lines[line]) for line in Code if line in lines}

    def code_at(self, step: int, midway: bool = False) -> Code:
        if not step or step > self.taken:
            return Code.END if step else Code.START
        if midway or self.current(step) in self.trace.dropped:
            return Code.TAKE
        if self.current(step) == self.trace.goal:
            return Code.GOAL
        return Code.ADD if self.trace.added(step) else Code.EXITS

    def catch_up(self, step: int, view: BoardView, tree: bool = False) -> bool:
        """Draws a little more of the states visited by this step. True if there is more to do."""
        if view.scale < self.labels_from:
            # With no labels to leave out, the same drawing serves wherever the view is.
            view = BoardView(0, 0, _EVERYWHERE, _EVERYWHERE, 2 ** floor(log2(view.scale)))
        if (view, tree) != self._batched_for:
            self._batched_for, self._batches = (view, tree), []
        wanted, deadline = min(step, self.taken) // _BATCH, perf_counter() + _CATCH_UP_SECONDS
        while len(self._batches) < wanted and perf_counter() < deadline:
            start = len(self._batches) * _BATCH
            items = self.trace.taken[start : start + _BATCH]
            self._batches.append(stacked(self.visited(items, view) + self._tree(items, tree)))
        return len(self._batches) < wanted

    def scene(self, step: int, view: BoardView, midway: bool = False, tree: bool = False) -> Scene:
        """Includes only the complete batches that `catch_up` has drawn so far."""
        taken = min(step, self.taken)
        still = stacked(self.board(view))
        for batch in self._batches[: taken // _BATCH]:
            still += batch
        latest = self.trace.taken[taken - taken % _BATCH : taken]
        live = self.visited(latest, view) + self.front(step, view, midway)
        return Scene(still, stacked(live + self._tree(latest + self.queue(step, midway), tree)))

    def _tree(self, items: list[int], wanted: bool) -> list[Layer]:
        levels: dict[int, list[str]] = {}
        for item in items if wanted else ():
            if (parent := self.trace.parents[item]) != START:
                level, path = self.branch(parent, item)
                levels.setdefault(level, []).append(path)
        styles = ("tree-rim", "tree")
        return [
            one for paths in levels.values() for style in styles for one in batched(style, paths)
        ]

    def line_at(self, point: Point) -> int | None:
        """The line of `lines` that belongs to a point on the board."""
        return None

    def mark_line(self, line: int) -> list[Layer]:
        return []

    def lines_shown(self, step: int, midway: bool = False) -> int:
        return len(self.lines)

    @abstractmethod
    def name(self, item: int) -> str: ...

    @abstractmethod
    def point(self, item: int) -> Point: ...

    @abstractmethod
    def caption(self, step: int, midway: bool = False) -> str: ...

    @abstractmethod
    def own_code(self) -> dict[Code, str]:
        """The lines that differ by kind, each marked with `N_`. They suit a stack as well."""

    @abstractmethod
    def board(self, view: BoardView) -> list[Layer]: ...

    @abstractmethod
    def branch(self, parent: int, item: int) -> tuple[int, str]:
        """A level, and path data. Branches on one level join where they meet, and others cross."""

    @abstractmethod
    def visited(self, items: Iterable[int], view: BoardView) -> list[Layer]: ...

    @abstractmethod
    def front(self, step: int, view: BoardView, midway: bool = False) -> list[Layer]:
        """The queue, the current item and anything else that moves."""
