"""Standard input, output and error. Only results go to standard output."""

import errno
import os
import re
import sys
import time
from pathlib import Path
from typing import TextIO, TypeVar

from turnabout.core import limits
from turnabout.core.decoding import decode
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.text import Source

T = TypeVar("T")
# A name, a path or a program's output could use these to drive the terminal.
_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")


def read(path: str, encoding: str | None) -> Source:
    """A file, or standard input for "-". Reads no more than it takes to see that it is too large."""
    try:
        if path != "-":
            with Path(path).open("rb") as file:
                return decode(file.read(limits.TEXT_BYTES + 1), encoding)
        if _open(sys.stdin).isatty():
            report("Reading standard input. End it with Ctrl-D (Ctrl-Z and Enter on Windows).")
        return decode(sys.stdin.buffer.read(limits.TEXT_BYTES + 1), encoding)
    except OSError as error:
        name = "standard input" if path == "-" else path
        raise PuzzleError(f"Cannot read {name}: {error.strerror}.") from None


def write(result: str) -> None:
    """UTF-8 with Unix line ends on every system, as a judge expects."""
    try:
        _open(sys.stdout).flush()
        # With unbuffered output, one write may take only a part.
        rest = memoryview(_CONTROLS.sub(" ", result).encode(errors="replace"))
        while rest:
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    except OSError as error:
        _abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise
        raise PuzzleError(f"Cannot write the result: {error.strerror}.") from None


def report(message: str) -> None:
    try:
        print(_CONTROLS.sub(" ", message), file=_open(sys.stderr), flush=True)
    except OSError:
        _abandon(sys.stderr)


def _open(stream: TextIO | None) -> TextIO:
    if stream is None:
        raise OSError(errno.EBADF, "the stream is closed")
    return stream


def _abandon(stream: TextIO | None) -> None:
    """Keeps Python from trying it again at exit, and printing a traceback."""
    if stream:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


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
        if time.monotonic() > self._next and sys.stderr and sys.stderr.isatty():
            print(f"\r{self._label} {fraction:4.0%}", end="", file=sys.stderr, flush=True)
            self._next, self._shown = time.monotonic() + 0.1, True
