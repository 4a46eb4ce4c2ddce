"""Breadth-first search over integer states, shared by both puzzles."""

from collections.abc import Iterable, Sequence
from itertools import islice

from turnabout.core.jobs import SLICE, Job

# What to add to a state to get its successors, in the order they are tried. None ends the search.
Steps = Sequence[tuple[int, ...] | None]


class Search:
    """A FIFO search in which `steps[codes[state]]` leads from a state to the next ones.

    `order` is every state ever queued; `depth` is 1 at a start and 0 where the search has not been.
    """

    __slots__ = ("_queue", "codes", "depth", "goal", "order", "parent", "steps")

    def __init__(self, codes: bytes | bytearray, steps: Steps, starts: Iterable[int]) -> None:
        self.codes = codes
        self.steps = steps
        self.depth = [0] * len(codes)
        self.parent = [-1] * len(codes)
        self.goal: int | None = None
        self.restart(starts)

    def restart(self, starts: Iterable[int]) -> None:
        """Begin a new queue. States already seen stay seen."""
        self.order = list(starts)
        self._queue = iter(self.order)
        for state in self.order:
            self.depth[state] = 1

    def advance(self, limit: int | None = None) -> bool:
        """Take up to `limit` states off the queue, or all. True once the search is over."""
        codes, table, depth, parent = self.codes, self.steps, self.depth, self.parent
        order = self.order
        state = -1
        # A list's iterator sees what is appended to it, so the list is the queue.
        for state in self._queue if limit is None else islice(self._queue, limit):
            steps = table[codes[state]]
            if steps is None:
                self.goal = state
                return True
            for step in steps:
                ahead = state + step
                if not depth[ahead]:
                    depth[ahead] = depth[state] + 1
                    parent[ahead] = state
                    order.append(ahead)
        return state < 0 or state == order[-1]

    def run(self) -> Job[None]:
        while not self.advance(SLICE):
            yield None

    def exits(self, state: int) -> list[int]:
        return [state + step for step in self.steps[self.codes[state]] or ()]

    def path_to(self, state: int) -> list[int]:
        """The states from a start to this one, along the parents."""
        parent, path = self.parent, []
        while state >= 0:
            path.append(state)
            state = parent[state]
        path.reverse()
        return path
