"""Standard input, output and error. Only results go to standard output."""

import sys
import time
from pathlib import Path
from typing import TypeVar

from turnabout.core import limits
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.text import Source, load

T = TypeVar("T")


def read(path: str) -> Source:
    """A file, or standard input for "-". Reads no more than it takes to see that it is too large."""
    if path == "-":
        if sys.stdin.isatty():
            tell("Reading standard input. End it with Ctrl-D (Ctrl-Z and Enter on Windows).")
        return load(sys.stdin.buffer.read(limits.TEXT_BYTES + 1))
    try:
        with Path(path).open("rb") as file:
            return load(file.read(limits.TEXT_BYTES + 1))
    except OSError as error:
        raise PuzzleError(f"Cannot read {path}: {error.strerror}.") from None


def write(result: str) -> None:
    """UTF-8 with Unix line ends on every system, as a judge expects."""
    sys.stdout.buffer.write(result.encode(errors="replace"))
    sys.stdout.buffer.flush()


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class Meter:
    """A progress line, shown only on a terminal and only once the work has proved slow."""

    def __init__(self, label: str) -> None:
        self._label, self._next, self._shown = label, time.monotonic() + 0.5, False

    def run(self, job: Job[T], done: int = 0, total: int = 1) -> T:
        """Finish one of `total` jobs."""
        try:
            while True:
                if progress := next(job):
                    self._show((done + progress.fraction) / total)
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            if self._shown:
                print("\r" + " " * (len(self._label) + 6), end="\r", file=sys.stderr, flush=True)
                self._shown = False

    def _show(self, fraction: float) -> None:
        if time.monotonic() > self._next and sys.stderr.isatty():
            print(f"\r{self._label} {fraction:4.0%}", end="", file=sys.stderr, flush=True)
            self._next, self._shown = time.monotonic() + 0.1, True
