"""Runs one program after another as `python solution.py < input` would, in one interpreter.

It is alone in the worker, with the standard library, and imports nothing of Turnabout's.
"""

import atexit
import builtins
import gc
import io
import json
import linecache
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import NamedTuple, NoReturn

_FILE = "solution.py"
_FRAMES_SHOWN = 30
_DESCRIPTORS = (
    ("/dev/stdin", os.O_RDONLY),
    ("/dev/stdout", os.O_WRONLY),
    ("/dev/stderr", os.O_WRONLY),
)


class Ending(NamedTuple):
    ending: str  # "exit", "exception", "syntax" or "memory"
    status: int = 0
    line: int = 0
    why: str = ""


class _Exit(BaseException):
    """Ends the program with no clean-up of its own."""


class Harness:
    """`halted` is told the program's line when the worker raises SIGALRM."""

    def __init__(self, halted: Callable[[int], object]) -> None:
        self._halted, self._is_running = halted, False
        Path("/dev/stdin").unlink()  # A plain file takes its place, so that it has a size.
        _stand_in_for_the_system()
        sys.argv = [_FILE]
        self._saved = {module: dict(vars(module)) for module in (builtins, sys)}
        self._limits = sys.getrecursionlimit(), sys.get_int_max_str_digits()
        # Collecting after each run then costs only that run's objects.
        gc.freeze()

    def run(self, source: str, given: str) -> str:
        """Gives an `Ending`, as JSON."""
        sys.modules["__main__"] = main = ModuleType("__main__")
        vars(main).update(__file__=_FILE, __builtins__=builtins)
        streams = _open_streams(given)
        signal.signal(signal.SIGALRM, self._halt)
        self._is_running = True
        try:
            ending = self._execute(source, main)
            if ending.ending != "memory":
                atexit._run_exitfuncs()
        except _Exit as stop:
            ending = Ending("exit", stop.args[0])
        self._is_running = False
        _flush([sys.stdout, *streams[1:]])
        # As at a real exit, the program's own files are flushed by being let go.
        vars(main).clear()
        self._restore()
        gc.collect()
        _flush(streams[1:])
        return json.dumps(ending._asdict())

    def _execute(self, source: str, main: ModuleType) -> Ending:
        try:
            code = _compiled(source)
        except SyntaxError as error:
            return _report(error, "syntax", error.lineno or 0)
        try:
            exec(code, vars(main))
        except SystemExit as stop:
            if stop.code is not None and not isinstance(stop.code, int):
                print(stop.code, file=sys.stderr)
            status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
            return Ending("exit", status & 255, _line(stop) if status else 0)
        except MemoryError as error:
            return Ending("memory", line=_line(error))
        except _Exit:
            raise
        except BaseException as error:
            self._is_running = False
            sys.setrecursionlimit(self._limits[0])
            return _report(error, "exception", _line(error))
        return Ending("exit")

    def _halt(self, _signal: int, frame: FrameType | None) -> None:
        if self._is_running:
            self._is_running = False
            _flush([sys.stdout])
            self._halted(_own_line(traceback.walk_stack(frame) if frame else []))
            raise _Exit(1)

    def _restore(self) -> None:
        for module, saved in self._saved.items():
            names = module.__dict__
            for name in names.keys() - saved.keys():
                del names[name]
            names.update(saved)
        atexit._clear()
        gc.enable()
        sys.settrace(None)
        sys.setrecursionlimit(self._limits[0])
        sys.set_int_max_str_digits(self._limits[1])


def _stand_in_for_the_system() -> None:
    """Solutions start a thread for its large stack, and a browser has none to give."""

    def start(thread: threading.Thread) -> None:
        with suppress(SystemExit):
            thread.run()

    def exit_at_once(status: int) -> NoReturn:
        raise _Exit(status)

    for owner, name, stand_in in (
        (threading.Thread, "start", start),
        (threading.Thread, "join", lambda thread, timeout=None: None),
        (threading, "stack_size", lambda size=0: 0),
        (os, "_exit", exit_at_once),
    ):
        setattr(owner, name, stand_in)


def _open_streams(given: str) -> list[io.TextIOWrapper]:
    """Anew, as the last program may have closed them."""
    Path("/dev/stdin").write_bytes(given.encode())
    streams = []
    for number, (path, flags) in enumerate(_DESCRIPTORS):
        if (opened := os.open(path, flags)) != number:
            os.dup2(opened, number)
            os.close(opened)
        streams.append(open(number, "w" if number else "r", encoding="utf-8", closefd=False))  # noqa: SIM115
    streams[2].reconfigure(errors="backslashreplace", line_buffering=True)
    for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
        vars(sys).update({name: stream, f"__{name}__": stream})
    return streams


def _flush(streams: Iterable[object]) -> None:
    for stream in streams:
        # The program may have closed it, or put anything in its place.
        with suppress(Exception):
            stream.flush()  # type: ignore[attr-defined]


@lru_cache(maxsize=1)
def _compiled(source: str) -> CodeType:
    linecache.cache[_FILE] = len(source), None, source.splitlines(keepends=True), _FILE
    return compile(source, _FILE, "exec", dont_inherit=True)


def _own_line(frames: Iterable[tuple[FrameType, int]]) -> int:
    """The first of these that is in the program, and not in a library."""
    return next((line for frame, line in frames if frame.f_code.co_filename == _FILE), 0)


def _line(error: BaseException) -> int:
    line = 0
    for frame, number in traceback.walk_tb(error.__traceback__):
        line = number if frame.f_code.co_filename == _FILE else line
    return line


def _report(error: BaseException, ending: str, line: int) -> Ending:
    """Writes the traceback, from the program's own first frame on."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != _FILE:
        frames = frames.tb_next
    told = traceback.TracebackException(type(error), error, frames, limit=-_FRAMES_SHOWN)
    with suppress(Exception):
        sys.stderr.write("".join(told.format()))
    why = [text for text in told.format_exception_only() if not text.startswith(" ")]
    return Ending(ending, 1, line, "".join(why[:1]).strip()[:300])
