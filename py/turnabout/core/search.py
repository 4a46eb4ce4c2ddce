"""Breadth-first search over integer states, shared by both puzzles."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from turnabout.core.jobs import SLICE, Job

# By code: what to add to a state to get its successors, in the order they are tried.
# None makes the state a goal.
Steps = Sequence[tuple[int, ...] | None]
START = -1


class Search:
    """A FIFO search in which `steps[state][codes[state]]` leads from a state to the next ones.

    `order` is every state ever queued. `parent` is None where the search has not been.
    """

    __slots__ = ("_depth", "_queue", "codes", "goal", "order", "parent", "steps")

    def __init__(self, codes: bytes, steps: list[Steps], starts: Iterable[int]) -> None:
        self.codes = codes
        self.steps = steps
        self.parent: list[Any] = [None] * len(codes)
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
        codes, tables, parent, order = self.codes, self.steps, self.parent, self.order
        state = START
        # A list's iterator sees what is appended to it, so the list is the queue.
        for state in self._queue if limit is None else islice(self._queue, limit):
            steps = tables[state][codes[state]]
            if steps is None:
                self.goal = state
                return True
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

    def exits(self, state: int) -> list[int]:
        return [state + step for step in self.steps[state][self.codes[state]] or ()]

    def path_to(self, state: int) -> list[int]:
        """The states from a start to this one, along the parents."""
        parent, path = self.parent, []
        while state >= 0:
            path.append(state)
            state = parent[state]
        path.reverse()
        return path
