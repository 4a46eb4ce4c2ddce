"""Jobs: long work as a generator that yields every few milliseconds, so the page stays live."""

from collections.abc import Generator, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from turnabout.core.puzzle import Puzzle

T = TypeVar("T")


class Progress(NamedTuple):
    fraction: float
    best: Puzzle | None = None


Job = Generator[Progress | None, None, T]
# What a job yields when it can do nothing until something outside it has happened.
WAITING = Progress(0)

# States a job may visit between two yields.
SLICE = 1000


def finish(job: Job[T]) -> T:
    """Run a job to its end without pausing."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: T = end.value
        return result


def quietly(job: Job[T]) -> Job[T]:
    """Runs part of a larger job without reporting the part's progress."""
    try:
        while True:
            yield WAITING if next(job) is WAITING else None
    except StopIteration as end:
        result: T = end.value
        return result


def in_slices(queue: list[T]) -> Iterator[Iterator[T]]:
    """Goes through a list that grows meanwhile, with a place to pause after each slice."""
    items, done = iter(queue), 0
    while done < len(queue):
        yield islice(items, SLICE)
        done += SLICE
