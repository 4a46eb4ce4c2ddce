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
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import CodeType, FrameType, ModuleType, TracebackType
from typing import NamedTuple, NoReturn

_FILE = "solution.py"
_FRAMES_SHOWN = 30


class Ending(NamedTuple):
    ending: str  # as in worker.py
    status: int = 0
    line: int = 0
    why: str = ""


class _Exit(BaseException):
    """Ends the program with no clean-up of its own."""


class Harness:
    """`tell` is given each run's `Ending` as JSON. The worker raises SIGALRM to halt one."""

    def __init__(self, tell: Callable[[str], object]) -> None:
        self._tell, self._is_running = tell, False
        self._streams = _Streams()
        _stand_in_for_the_system()
        sys.argv = [_FILE]
        self._saved = {module: dict(vars(module)) for module in (builtins, sys)}
        signal.signal(signal.SIGALRM, self._halt)
        self._limits = sys.getrecursionlimit(), sys.get_int_max_str_digits()
        # Collecting after each run then costs only that run's objects.
        gc.freeze()

    def __call__(self, source: str, given: str) -> None:
        sys.modules["__main__"] = main = ModuleType("__main__")
        vars(main).update(__file__=_FILE, __builtins__=builtins)
        self._streams.open(given)
        self._is_running = True
        try:
            ending = self._execute(source, main)
            atexit._run_exitfuncs()
        except _Exit as stop:
            ending = Ending("exit", stop.args[0])
        self._is_running = False
        _flush([sys.stdout])
        # As at a real exit, the program's own files are flushed by being let go.
        vars(main).clear()
        self._restore()
        gc.collect()
        _flush(self._streams.written)
        self._tell(_as_json(ending))

    def _give_up(self, ending: Ending) -> NoReturn:
        """Tells at once, and the page ends the worker. Even cleaning up might be too much for it."""
        self._is_running = False
        _flush([sys.stdout])
        self._tell(_as_json(ending))
        raise _Exit(1)

    def _execute(self, source: str, main: ModuleType) -> Ending:
        try:
            code = _compiled(source)
        except SyntaxError as error:
            return _report(error, "syntax")
        try:
            exec(code, vars(main))
        except SystemExit as stop:
            if stop.code is not None and not isinstance(stop.code, int):
                print(stop.code, file=sys.stderr)
            status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
            return Ending("exit", status & 255, _line(stop) if status else 0)
        except MemoryError as error:
            self._give_up(Ending("memory", line=_line(error)))
        except _Exit:
            raise
        except BaseException as error:
            self._is_running = False
            if isinstance(error, RecursionError) and sys.getrecursionlimit() > self._limits[0]:
                self._give_up(_report(error, "recursion"))
            sys.setrecursionlimit(self._limits[0])
            return _report(error, "exception")
        return Ending("exit")

    def _halt(self, _signal: int, frame: FrameType | None) -> None:
        if self._is_running:
            while frame and frame.f_code.co_filename != _FILE:
                frame = frame.f_back
            self._give_up(Ending("time", line=frame.f_lineno if frame else 0))

    def _restore(self) -> None:
        for module, saved in self._saved.items():
            (names := module.__dict__).update(saved)
            for name in names.keys() - saved.keys() if len(names) > len(saved) else ():
                del names[name]
        atexit._clear()
        gc.enable()
        sys.settrace(None)
        sys.setrecursionlimit(self._limits[0])
        sys.set_int_max_str_digits(self._limits[1])


def _stand_in_for_the_system() -> None:
    """Solutions start a thread or raise a limit for a large stack, and a browser can do neither."""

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
    sys.modules["resource"] = resource = ModuleType("resource")
    vars(resource).update(
        RLIMIT_STACK=3,
        RLIM_INFINITY=-1,
        getrlimit=lambda which: (-1, -1),
        setrlimit=lambda which, limits: None,
    )


class _Streams:
    """Standard input, output and error. They are kept between runs, as opening them is slow."""

    def __init__(self) -> None:
        # A plain file takes the place of the device, so that it has a size.
        (stdin := Path("/dev/stdin")).unlink()
        stdin.touch()
        self._originals = os.open(stdin, os.O_RDWR), os.dup(1), os.dup(2)
        self.written = [self._text(1), self._text(2)]

    def _text(self, number: int) -> io.TextIOWrapper:
        raw = io.FileIO(number, "w" if number else "r", closefd=False)
        return io.TextIOWrapper(
            io.BufferedWriter(raw) if number else io.BufferedReader(raw),
            "utf-8",
            "backslashreplace" if number == 2 else "strict",
            line_buffering=number == 2,
        )

    def open(self, given: str) -> None:
        """The last program may have closed any of them, or taken it apart."""
        os.ftruncate(self._originals[0], os.pwrite(self._originals[0], given.encode(), 0))
        for number, original in enumerate(self._originals):
            os.dup2(original, number)
        os.lseek(0, 0, os.SEEK_SET)
        self.written = [
            stream if stream.buffer and not stream.closed else self._text(number)
            for number, stream in enumerate(self.written, 1)
        ]
        streams = self._text(0), *self.written
        for name, stream in zip(("stdin", "stdout", "stderr"), streams, strict=True):
            vars(sys).update({name: stream, f"__{name}__": stream})


def _flush(streams: Iterable[object]) -> None:
    for stream in streams:
        # The program may have closed it, or put anything in its place.
        with suppress(Exception):
            stream.flush()  # type: ignore[attr-defined]


@lru_cache(maxsize=1)
def _as_json(ending: Ending) -> str:
    return json.dumps(ending._asdict())


@lru_cache(maxsize=1)
def _compiled(source: str) -> CodeType:
    linecache.cache[_FILE] = len(source), None, source.splitlines(keepends=True), _FILE
    return compile(source, _FILE, "exec", dont_inherit=True)


def _own_frames(error: BaseException) -> list[TracebackType]:
    """The last few that are in the program."""
    frames, own = error.__traceback__, deque[TracebackType](maxlen=_FRAMES_SHOWN)
    while frames:
        if frames.tb_frame.f_code.co_filename == _FILE:
            own.append(frames)
        frames = frames.tb_next
    return list(own)


def _line(error: BaseException) -> int:
    return own[-1].tb_lineno if (own := _own_frames(error)) else 0


def _report(error: BaseException, ending: str) -> Ending:
    """Writes the traceback, without the harness's part of it."""
    own = _own_frames(error)
    line = own[-1].tb_lineno if own else getattr(error, "lineno", None) or 0
    told = traceback.TracebackException(type(error), error, own[0] if own else None)
    with suppress(Exception):
        sys.stderr.write("".join(told.format()))
    why = [text for text in told.format_exception_only() if not text.startswith(" ")]
    return Ending(ending, 1, line, "".join(why[:1]).strip()[:300])
