"""Breadth-first search over integer states, shared by both puzzles."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from types import NoneType
from typing import Any

from turnabout.core.jobs import SLICE, Job

# A step is what to add to a state to get a successor. A fork holds a state's only step (or else 0)
# and all of its steps, in the order they are tried. The first spares a corridor the inner loop.
Fork = tuple[int, tuple[int, ...] | None]
Table = Sequence[Fork]  # by code
GOAL: Fork = (0, None)
START = -1


def fork(steps: list[int]) -> Fork:
    return steps[0] if len(steps) == 1 else 0, tuple(steps)


class Search:
    """A FIFO search in which `tables[state][codes[state]]` leads from a state to the next ones.

    `order` is every state ever queued. `parent` is None where the search has not been.
    """

    __slots__ = ("_depth", "_queue", "codes", "goal", "order", "parent", "tables")

    def __init__(self, codes: bytes, tables: list[Table], starts: Iterable[int]) -> None:
        self.codes = codes
        self.tables = tables
        # Typed loosely, so that no inner loop pays for a test that is only there for mypy.
        self.parent: list[Any] = [None] * len(codes)  # type: ignore[explicit-any]
        self.goal: int | None = None
        self.restart(starts)

    def restart(self, starts: Iterable[int]) -> None:
        """Begin a new queue. States already seen stay seen."""
        self.order = list(starts)
        self._queue = iter(self.order)
        self._depth: list[int] | None = None
        for state in self.order:
            self.parent[state] = START

    def advance(self, limit: int | None = None) -> bool:
        """Take up to `limit` states off the queue, or all. True once the search is over."""
        codes, tables, parent, order = self.codes, self.tables, self.parent, self.order
        state = START
        # A list's iterator sees what is appended to it, so the list is the queue.
        for state in self._queue if limit is None else islice(self._queue, limit):
            only, steps = tables[state][codes[state]]
            if only:
                ahead = state + only
                if parent[ahead] is None:
                    parent[ahead] = state
                    order.append(ahead)
            elif steps is None:
                self.goal = state
                return True
            else:
                for step in steps:
                    ahead = state + step
                    if parent[ahead] is None:
                        parent[ahead] = state
                        order.append(ahead)
        return state == START or state == order[-1]

    def run(self) -> Job[None]:
        while not self.advance(SLICE):
            yield None

    @property
    def depth(self) -> list[int]:
        """Of a finished search: 1 at a start, 0 where it has not been. A plain solve never asks."""
        if self._depth is None:
            # The extra last entry is the depth of START.
            depth, parent = [0] * (len(self.codes) + 1), self.parent
            for state in self.order:
                depth[state] = depth[parent[state]] + 1
            self._depth = depth
        return self._depth

    def steps(self, state: int) -> tuple[int, ...]:
        return self.tables[state][self.codes[state]][1] or ()

    def exits(self, state: int) -> list[int]:
        return [state + step for step in self.steps(state)]

    def path_to(self, state: int) -> list[int]:
        """The states from a start to this one, along the parents."""
        parent, path = self.parent, []
        while state >= 0:
            path.append(state)
            state = parent[state]
        path.reverse()
        return path


class SparseSearch(Search):
    """Costs only the states that it meets, however large the board. It has no `depth`."""

    __slots__ = ()

    def __init__(self, codes: defaultdict[int, int], tables: list[Table], start: int) -> None:
        # A defaultdict answers for any state, as the dense tables do.
        self.codes = codes  # type: ignore[assignment]
        self.parent = defaultdict(NoneType)  # type: ignore[assignment]
        self.tables, self.goal = tables, None
        self.restart([start])
