"""Handles the differences between a browser and a judge: emulates some, and reports the rest."""

import _thread
import asyncio
import errno
import faulthandler
import os
import queue
import re
import signal
import sys
import threading
import time
from collections import abc, namedtuple
from collections.abc import Callable
from traceback import walk_tb
from types import ModuleType
from typing import Any, NoReturn, Protocol

from pyodide.webloop import WebLoop

_NEEDS_A_SYSTEM = re.compile(r"(asyncio|concurrent\.futures\.process|multiprocessing|socket)\b")
_OVER_32_BITS = re.compile(
    r"to C (unsigned long|long|s?size_t)$|index-sized integer|'[lLnNP]' format requires|sys\.maxsize"
)
# What a solution might use of Python 3.5, which is UVa's, that later versions have removed.
_REMOVED = {
    *("fractions.gcd", "time.clock", "sys.getcheckinterval", "sys.setcheckinterval"),
    *("array.fromstring", "array.tostring", "Thread.isAlive", "inspect.getargspec"),
    *(f"collections.{name}" for name in abc.__all__ if name != "Buffer"),
}
_LIMITS = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS"
_USAGE = """utime stime maxrss ixrss idrss isrss minflt majflt nswap inblock oublock msgsnd msgrcv
    nsignals nvcsw nivcsw"""
_Usage = namedtuple("_Usage", [f"ru_{name}" for name in _USAGE.split()], defaults=[0] * 13)  # type: ignore[misc]
# A judge's memory is not counted until it is written to, so programs ask to read gigabytes.
_LARGEST_READ = 1 << 24


class End(Protocol):
    def __call__(self, ending: str, status: int = 0, why: str = "") -> NoReturn: ...


def difference_behind(error: BaseException) -> str:
    """The ending to report, if a judge might not have raised this error."""
    message = " ".join(part for part in error.args if isinstance(part, str))
    if _OVER_32_BITS.search(message) and not isinstance(error, IndexError):
        return "bits"
    if _missing_name(error) in _REMOVED:
        return "removed"
    frames = [frame for frame, _line in walk_tb(error.__traceback__)]
    is_lacking = (
        (isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names)
        or (isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP))
        or _NEEDS_A_SYSTEM.match(str(frames[-1].f_globals.get("__name__")))
    )
    return "lacking" if is_lacking else ""


def _missing_name(error: BaseException) -> str:
    """The missing name, qualified by its module or class, as in `time.clock`."""
    if isinstance(error, ImportError):
        # name_from is newer than the Python that checks the types.
        return f"{error.name}.{getattr(error, 'name_from', '')}"
    if isinstance(error, AttributeError):
        owner = error.obj if isinstance(error.obj, ModuleType) else type(error.obj)
        return f"{owner.__name__}.{error.name}"
    return ""


class System:
    """Patches the standard library permanently."""

    def __init__(
        self,
        end: End,
        in_thread: Callable[[threading.Thread], None],
        memory_used: Callable[[], int],
    ) -> None:
        self._end, self._in_thread, self._memory_used = end, in_thread, memory_used
        self._threads, self._start, self._clock = 0, 0.0, time.process_time
        read = os.read
        _put(
            os,
            _exit=lambda status: end("exit", status & 255),
            read=lambda descriptor, size: read(descriptor, min(size, _LARGEST_READ)),
            nice=_zero,
            sched_getaffinity=lambda _process: {0},
        )
        # Programs use it for infinity or as a mask, where 31 bits would silently give other answers.
        _put(sys, maxsize=(1 << 63) - 1)
        _put(time, process_time=self._seconds, thread_time=self._seconds)
        # A program sets these to guard against hanging, which the time limit already does.
        _put(signal, alarm=_zero, setitimer=lambda *_timer: (0.0, 0.0))
        _put(faulthandler, dump_traceback_later=_nothing)
        # Pyodide's loop would run the program's tasks after the program had ended.
        for owner, name in ((asyncio, "run"), (WebLoop, "call_later"), (WebLoop, "run_forever")):
            setattr(owner, name, lambda *_given, **_named: end("lacking", why="asyncio"))
        self._stand_in_for_threads()
        sys.modules["resource"] = self._resource()

    def start_clock(self) -> None:
        self._start = self._clock()

    def _seconds(self) -> float:
        return self._clock() - self._start

    def _stand_in_for_threads(self) -> None:
        """Most solutions start one only for a large stack. It runs to its end as it is started."""

        def start(thread: threading.Thread) -> None:
            self._threads += 1
            self._in_thread(thread)
            self._threads -= 1

        def outside_threads(wait: Callable[..., object]) -> Callable[..., object]:
            def checked(*given: object, **named: object) -> object:
                return self._end("threads") if self._threads else wait(*given, **named)

            return checked

        _put(threading.Thread, start=start, join=_nothing)
        _put(threading, stack_size=_zero, get_native_id=threading.get_ident)
        _put(_thread, stack_size=_zero, start_new_thread=lambda *_given: self._end("threads"))
        # Events, semaphores, barriers, futures and queues all wait on a Condition, except this one.
        _put(queue, SimpleQueue=vars(queue)["_PySimpleQueue"])
        _put(threading.Condition, wait=outside_threads(threading.Condition.wait))
        _put(time, sleep=outside_threads(time.sleep))

    def _resource(self) -> ModuleType:
        limits: dict[int, tuple[int, int]] = {}
        usage: Any = _Usage
        _put(
            resource := ModuleType("resource"),
            **{f"RLIMIT_{name}": number for number, name in enumerate(_LIMITS.split())},
            RLIM_INFINITY=-1,
            RUSAGE_SELF=0,
            RUSAGE_CHILDREN=-1,
            RUSAGE_THREAD=1,
            error=OSError,
            getrlimit=lambda which: limits.get(which, (-1, -1)),
            setrlimit=lambda which, both: limits.update({which: tuple(both)}),
            getrusage=lambda _who: usage(self._seconds(), 0.0, self._memory_used() >> 10),
            getpagesize=lambda: 4096,
        )
        return resource


def _put(owner: object, **stand_ins: object) -> None:
    for name, replacement in stand_ins.items():
        setattr(owner, name, replacement)


def _nothing(*_given: object, **_named: object) -> None:
    return None


def _zero(*_given: object) -> int:
    return 0
