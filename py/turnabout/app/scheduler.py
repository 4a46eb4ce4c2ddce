"""Runs named jobs a slice at a time."""

from collections.abc import Callable
from time import perf_counter
from typing import NamedTuple, TypeVar

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import WAITING, Job, Progress
from turnabout.core.puzzle import Puzzle

T = TypeVar("T")


class _Task(NamedTuple):
    # Runs one slice. The last returns a callback, to call once the job is off the list.
    step: Callable[[], Callable[[], object] | None]
    wanted: Callable[[], bool] | None
    close: Callable[[], object]


class Scheduler:
    """Jobs take turns, so that a long one does not hold up the verdict."""

    def __init__(self) -> None:
        self._tasks: dict[str, _Task] = {}
        self._waiting: set[str] = set()
        self.progress: dict[str, Progress] = {}
        self.fresh = False  # whether a job has started since the last run

    def start(
        self,
        name: str,
        job: Job[T],
        done: Callable[[T], object],
        failed: Callable[[PuzzleError], object] | None = None,
        wanted: Callable[[], bool] | None = None,
        improved: Callable[[Puzzle], object] | None = None,
    ) -> None:
        """Replaces any job of that name. Without `failed`, an error comes out of `run`.

        `wanted` tells whether what the job was started from still holds; see `drop_unwanted`.
        `improved` is given each new best result on the way.
        """

        def step() -> Callable[[], object] | None:
            try:
                progress = next(job)
            except StopIteration as end:
                result: T = end.value
                return lambda: done(result)
            except PuzzleError as error:
                if failed is None:
                    raise
                refusal = error
                return lambda: failed(refusal)
            if progress is WAITING:
                self._waiting.add(name)
            elif progress:
                earlier = self.progress.get(name, Progress(0))
                self.progress[name] = Progress(progress.fraction, progress.best or earlier.best)
                if improved and progress.best and progress.best is not earlier.best:
                    improved(progress.best)
            return None

        self.cancel(name)
        self._tasks[name], self.fresh = _Task(step, wanted, job.close), True

    def cancel(self, *names: str) -> None:
        for name in names:
            task = self._tasks.pop(name, None)
            self.progress.pop(name, None)
            if task and name in self._waiting:
                task.close()  # so that it cancels what it waits for
            self._waiting.discard(name)

    def wake(self) -> None:
        """Resumes each job that is `WAITING`."""
        self._waiting.clear()

    def drop_unwanted(self) -> None:
        tasks = self._tasks.items()
        self.cancel(*(name for name, task in tasks if task.wanted and not task.wanted()))

    def running(self, name: str) -> bool:
        return name in self._tasks

    def fraction(self, name: str) -> float | None:
        """How far a job has got; None unless it is running."""
        return self.progress.get(name, Progress(0)).fraction if self.running(name) else None

    @property
    def busy(self) -> bool:
        return len(self._tasks) > len(self._waiting)

    def run(self, seconds: float) -> bool:
        """Work for about this long, and for one slice at least. True if a job ended."""
        deadline, ended, self.fresh = perf_counter() + seconds, False, False
        while self.busy:
            name = next(name for name in self._tasks if name not in self._waiting)
            task = self._tasks.pop(name)
            if ending := task.step():
                self.cancel(name)
                ending()
                ended = True
            else:
                self._tasks[name] = task
            if perf_counter() >= deadline:
                break
        return ended
