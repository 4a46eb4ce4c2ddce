"""Runs a user's program in a web worker, which is terminated if the program misbehaves."""

import asyncio
import json
import re
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from turnabout.app.page import releases
from turnabout.app.page.dom import APP_FOLDER, LIBRARY_FOLDER, RUNTIME_FOLDER, options
from turnabout.app.page.loop import Loop
from turnabout.contest.runs import CRASH, OUTPUT_BYTES, SECONDS, SYNTAX, Outcome, RunInput
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import WAITING, Job
from turnabout.core.messages import _, sentences

MEGABYTES = 256
# The worker reports its own time limit, with the line, unless it is stuck outside Python's loop.
_GRACE_SECONDS = 1
_FRAMES = re.compile(r'Stack \(most recent call first\):(?:.*?"solution.py", line (\d+))?', re.S)
# Types whose size follows the machine's, in array, ctypes and struct; and errors that a size can cause.
_C_LONG = re.compile(
    r"""array\(\s*+["'][lL]["']|\bc_(u?long|s?size_t|void_p)\b"""
    r"""|\b(Struct|calcsize|\w*pack\w*)\(\s*+f?["'](?![<>=!])[^"'\n]*?[lLnNP]"""
)
_SIZE_ERRORS = ("struct.error", "AssertionError", "BufferError", "OverflowError")


def uses_c_long(code: str) -> bool:
    return _C_LONG.search(code) is not None


class Worker:
    """The page's end of ../scripts/worker.js. Messages are JSON."""

    def __init__(self, loop: Loop, started: Callable[[], object]) -> None:
        self._loop, self._started = loop, started
        self._worker: Any = None
        self._is_ready = self._is_busy = False
        self._reply: dict[str, Any] | None = None
        self._timer = 0
        self._stuck_code: str | None = None  # it is run on one case at a time
        self._on_message = create_proxy(lambda event: self._receive(json.loads(event.data)))
        self._on_error = create_proxy(self._failed)
        self._on_timeout = create_proxy(lambda: self._receive({"ending": "stuck"}))

    @property
    def is_starting(self) -> bool:
        return self._worker is not None and not self._is_ready

    def start(self) -> None:
        """Starts Python early, so that it is ready by the time that the user runs anything."""
        if self._worker is None:
            self._worker = window.Worker.new(f"{APP_FOLDER}/worker.js", options(type="module"))
            self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error
            self._post(
                runtime=f"../{RUNTIME_FOLDER}/",
                library=f"../{LIBRARY_FOLDER}/library.zip",
                outputBytes=OUTPUT_BYTES,
                memoryBytes=MEGABYTES << 20,
            )

    def _post(self, **message: object) -> None:
        self._worker.postMessage(json.dumps(message))

    def _end(self) -> None:
        window.clearTimeout(self._timer)
        if self._worker is not None:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._worker, self._is_ready, self._is_busy = None, False, False

    def _failed(self, event: Any) -> None:
        event.preventDefault()
        self._receive({"ending": "broken"})

    def _receive(self, reply: dict[str, Any]) -> None:
        window.clearTimeout(self._timer)
        self._reply, self._is_busy = reply, False
        if reply["ending"] == "started":
            self._is_ready = True
            self._started()
            self._started = lambda: None
        elif reply["ending"] not in ("exit", "exception", "syntax"):
            self._end()
        self._loop.wake()

    def run(self, code: str, cases: list[RunInput]) -> Job[list[Outcome]]:
        """The worker goes on by itself for a moment, while the program prints each case's answer."""
        self.start()
        while self.is_starting:
            yield WAITING
        if not self._is_ready:
            raise PuzzleError((yield from self._why_not_started()))
        cases = cases[:1] if code == self._stuck_code else cases
        self._reply, self._is_busy = None, True
        seconds = SECONDS * cases[0].time_share
        self._post(code=code, seconds=seconds, cases=[(case.text, case.answer) for case in cases])
        self._timer = window.setTimeout(self._on_timeout, 1000 * (seconds + _GRACE_SECONDS))
        try:
            while self._reply is None:
                yield WAITING
        finally:
            if self._is_busy:
                self._end()
        if self._reply["ending"] == "stuck" and len(cases) > 1:
            self._stuck_code = code  # It could have been on any of them.
            return (yield from self.run(code, cases))
        reply = self._reply
        # When Python itself crashes, it lists its frames on standard output.
        crashed = reply["ending"] in ("broken", "memory")
        if crashed and (frames := _FRAMES.search(reply.get("output", ""))):
            reply.update(output=reply["output"][: frames.start()], line=int(frames[1] or 0))
        if reply.get("why", "").startswith(_SIZE_ERRORS) and uses_c_long(code):
            reply["ending"] = "bits"
        if obstacle := _obstacle(**reply):
            raise PuzzleError(obstacle)
        passed = [Outcome(output=case.answer or "") for case in cases[: reply.pop("passed", 0)]]
        return [*passed, _outcome(seconds, **reply)]

    def _why_not_started(self) -> Job[str]:
        failure = _(
            "Python could not start for your program. Check your connection, and run it again."
        )
        explanation = asyncio.ensure_future(releases.explained(failure))
        explanation.add_done_callback(lambda _future: self._loop.wake())
        while not explanation.done():
            yield WAITING
        return explanation.result()


def _obstacle(ending: str, line: int = 0, why: str = "", **_rest: object) -> str:
    """A failure that is the browser's and not the program's; see ../worker/system.py."""
    reasons = {
        "threads": _("Line {line} needs threads that run side by side, and a browser has none."),
        "lacking": _("Line {line} needs something that Python lacks in a browser: {why}"),
        "removed": _("Line {line} uses something that only older versions of Python have: {why}"),
        "bits": _(
            "Line {line} may rely on C's long, which has 32 bits in a browser and 64 on most "
            "judges: {why}"
        ),
        "broken": (
            _("Line {line} recurses deeper than a browser allows, or has crashed Python.")
            if line
            else _("Python crashed in the browser.")
        ),
    }
    if ending not in reasons:
        return ""
    return sentences(
        _("This page cannot tell whether the program is right."),
        reasons[ending].format(line=line, why=why.rstrip(".") + "."),
        _('Test it with "turnabout stress".'),
    )


def _outcome(
    seconds: float,
    ending: str,
    status: int = 0,
    line: int = 0,
    why: str = "",
    output: str = "",
    errors: str = "",
) -> Outcome:
    outcome = Outcome("", "", output.replace("\0", "?"), errors, line or None)
    match ending:
        case "exit":
            return outcome.exited(status)
        case "time" | "stuck":
            return outcome.out_of_time(seconds)
        case "output":
            return outcome.flooded()
        case "memory":
            return outcome.out_of_memory(MEGABYTES)
    return outcome._replace(fault=SYNTAX if ending == "syntax" else CRASH, detail=why)
