"""Step-by-step traces of a search, and a slow, configurable search for DFS and buggy variants."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from enum import Enum, auto
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from turnabout.core.jobs import SLICE, Job
from turnabout.core.search import START, SearchTree

S = TypeVar("S", bound=Hashable)


class Marks(Enum):
    """When a state is marked as seen."""

    WHEN_QUEUED = auto()
    WHEN_TAKEN = auto()  # so it can be queued, and taken, many times
    WHEN_FIRST_TAKEN = auto()  # and dropped when it is taken again
    NEVER = auto()


class Method(NamedTuple):
    """How a search runs. Recursion is a stack that marks `WHEN_FIRST_TAKEN`, exits reversed."""

    stack: bool = False
    marks: Marks = Marks.WHEN_QUEUED
    stops_on_sight: bool = False  # on seeing the goal, before taking it; only with a stack


class Steps:
    """A search's steps. An *item* is a queue entry, numbered from 0; a state may have several."""

    def __init__(self, stack: bool) -> None:
        self.stack = stack
        self.parents: list[int] = []  # by item
        self.depths: list[int] = []  # by item; 0 at a start
        self.taken: list[int] = []  # step n takes the nth of these
        self.counts: list[int] = []  # items queued so far, after each step from 0
        self.dropped: set[int] = set()
        self.goal: int | None = None

    def added(self, step: int) -> range:
        return range(self.counts[step - 1], self.counts[step])

    def waiting(self, step: int, count: int) -> list[int]:
        """Of the first `count` items, those still queued after this step, the next one first."""
        if not self.stack:
            return list(range(step, count))
        taken_at = self._taken_at
        return [item for item in reversed(range(count)) if not 0 < taken_at[item] <= step]

    @cached_property
    def _taken_at(self) -> list[int]:
        steps = [0] * len(self.parents)
        for step, item in enumerate(self.taken, 1):
            steps[item] = step
        return steps

    def route(self) -> list[int]:
        """The items from a start to the goal; none if it was not reached."""
        items, item = [], START if self.goal is None else self.goal
        while item != START:
            items.append(item)
            item = self.parents[item]
        return items[::-1]


class Trace(Steps, Generic[S]):
    def __init__(self, stack: bool = False) -> None:
        super().__init__(stack)
        self.states: list[S] = []  # by item

    def add(self, state: S, parent: int) -> int:
        self.states.append(state)
        self.parents.append(parent)
        self.depths.append(0 if parent == START else self.depths[parent] + 1)
        return len(self.states) - 1


def trace_of(search: SearchTree) -> Job[Trace[int]]:
    """The trace of a search that a solver has finished."""
    trace, order, parent = Trace[int](), search.order, search.parent
    if order:
        trace.add(order[0], START)
    trace.counts.append(count := len(trace.states))
    for item, state in enumerate(order):
        while count < len(order) and parent[order[count]] == state:
            count = trace.add(order[count], item) + 1
        trace.taken.append(item)
        trace.counts.append(count)
        if state == search.goal:
            trace.goal = item
            break
        if not len(trace.taken) % SLICE:
            yield None
    return trace


class SlowSearch(NamedTuple, Generic[S]):
    starts: list[S]
    exits: Callable[[S], Iterable[S]]
    is_goal: Callable[[S], bool] = lambda state: False
    method: Method = Method()
    mark_of: Callable[[S], Hashable] = lambda state: state
    marked: tuple[S, ...] = ()  # states marked as seen before it starts

    def run(self, most_steps: int) -> Job[Trace[S]]:
        (stack, marks, stops_on_sight), mark_of = self.method, self.mark_of
        trace, seen = Trace[S](stack), set(map(mark_of, self.marked))
        waiting = deque(trace.add(state, START) for state in self.starts)
        if marks is Marks.WHEN_QUEUED:
            seen.update(map(mark_of, self.starts))
        trace.counts.append(len(waiting))
        while waiting and trace.goal is None and len(trace.taken) < most_steps:
            trace.taken.append(item := waiting.pop() if stack else waiting.popleft())
            if self.is_goal(state := trace.states[item]):
                trace.goal = item
            elif marks is Marks.WHEN_FIRST_TAKEN and mark_of(state) in seen:
                trace.dropped.add(item)
            else:
                if marks is not Marks.NEVER:
                    seen.add(mark_of(state))
                for ahead in self.exits(state):
                    if (mark := mark_of(ahead)) not in seen:
                        waiting.append(trace.add(ahead, item))
                        if marks is Marks.WHEN_QUEUED:
                            seen.add(mark)
                        if stops_on_sight and self.is_goal(ahead):
                            break
            trace.counts.append(len(trace.states))
            if not len(trace.taken) % (SLICE // 4):
                yield None
        return trace
