"""Runs named jobs a slice at a time."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job, Progress


class _Task(NamedTuple):
    job: Job[Any]
    done: Callable[[Any], object]
    failed: Callable[[PuzzleError], object] | None


class Scheduler:
    """Jobs take turns, so that a long one does not hold up the verdict."""

    def __init__(self) -> None:
        self._tasks: dict[str, _Task] = {}
        self.progress: dict[str, Progress] = {}
        self.fresh = False  # whether a job has started since the last run

    def start(
        self,
        name: str,
        job: Job[Any],
        done: Callable[[Any], object],
        failed: Callable[[PuzzleError], object] | None = None,
    ) -> None:
        """Replaces any job of that name. Without `failed`, an error comes out of `run`."""
        self.cancel(name)
        self._tasks[name], self.fresh = _Task(job, done, failed), True

    def cancel(self, *names: str) -> None:
        for name in names:
            self._tasks.pop(name, None)
            self.progress.pop(name, None)

    def running(self, name: str) -> bool:
        return name in self._tasks

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def run(self, seconds: float) -> bool:
        """Work for about this long. True if a job ended."""
        deadline, ended, self.fresh = perf_counter() + seconds, False, False
        while self._tasks and perf_counter() < deadline:
            ended |= self._step(next(iter(self._tasks)))
        return ended

    def _step(self, name: str) -> bool:
        task = self._tasks.pop(name)
        try:
            progress = next(task.job)
        except StopIteration as end:
            self.cancel(name)
            task.done(end.value)
        except PuzzleError as error:
            self.cancel(name)
            if task.failed is None:
                raise
            task.failed(error)
        else:
            self._tasks[name] = task
            if progress:
                earlier = self.progress.get(name, progress)
                self.progress[name] = Progress(progress.fraction, progress.best or earlier.best)
            return False
        return True
