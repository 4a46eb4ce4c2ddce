"""The page's loop: an event changes the app, jobs run in slices, and the views show the result."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from time import perf_counter
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from turnabout.app.app import App
from turnabout.app.page.dom import node, options
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _

# Seconds of job work in one task, and between two progress updates.
_SLICE, _PROGRESS_EVERY = 0.008, 0.12

# What a handler returns if it has changed nothing, so that the page is not drawn again.
IGNORED = False


class Loop:
    def __init__(self, app: App) -> None:
        self._app = app
        self.renderers: list[Callable[[], None]] = []
        self._afterwards: list[Callable[[], object]] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._rendered = self._ticked = 0.0
        self._pumping = self._moving = self._frame_due = self._unshown = False
        self._still = window.matchMedia("(prefers-reduced-motion: reduce)")
        # Proxies are made once and live as long as the page, so none can leak.
        self._on_frame = create_proxy(self._frame)
        # Unlike a timer, a message is not held back for 4 ms.
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(self._pump)
        self._post = self._channel.port2.postMessage

    def listen(
        self, target: Any, event: str, handler: Callable[[Any], object], **flags: bool
    ) -> None:
        """`target` is an element, or its id. The handler may be a coroutine function."""
        element = node(target).element if isinstance(target, str) else target
        listener = create_proxy(lambda happened: self.attempt(lambda: handler(happened)))
        element.addEventListener(event, listener, *([options(**flags)] if flags else []))

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            result = action()
        except Exception as error:
            result = None
            self._report(error)
        if asyncio.iscoroutine(result):
            self.spawn(result)
        if result is not IGNORED:
            self.refresh()

    def spawn(self, coroutine: Coroutine[object, object, object]) -> None:
        task = asyncio.ensure_future(self._await(coroutine))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def after_render(self, action: Callable[[], object]) -> None:
        """For moving the focus to something that the current command brings on screen."""
        self._afterwards.append(action)

    async def _await(self, coroutine: Coroutine[object, object, object]) -> None:
        try:
            await coroutine
        except Exception as error:
            self._report(error)
        self.refresh()

    def wake(self) -> None:
        """Resumes the waiting jobs at once. Their results are rendered as usual."""
        self._app.jobs.wake()
        self._work_a_slice()
        self._keep_working()

    def _report(self, error: Exception) -> None:
        if isinstance(error, PuzzleError):
            self._app.notices.complain(str(error))
            return
        sys.excepthook(type(error), error, error.__traceback__)
        self._app.notices.complain(
            _(
                "Something went wrong with that, but your puzzle is safe. Try again, or reload the page."
            )
        )

    def refresh(self, work_first: bool = True) -> None:
        """Small jobs, such as the verdict on a small board, finish in time to be shown at once."""
        self._unshown = False
        if work_first and self._app.jobs.fresh:
            self._work()
        afterwards, self._afterwards = self._afterwards, []
        # An error in one step must not stop the later steps, which display it.
        for step in (self._app.record, self._tick, *self.renderers, *afterwards):
            try:
                step()
            except Exception as error:
                self._report(error)
        self._rendered = perf_counter()
        self._keep_working()

    def _work(self) -> bool:
        try:
            return self._app.jobs.run(_SLICE)
        except Exception as error:
            self._report(error)
            return True

    def _tick(self) -> None:
        now = perf_counter()
        # A hidden tab gets no frames; time spent there is not made up.
        seconds, self._ticked = min(now - self._ticked, 0.1) if self._moving else 0, now
        self._moving = self._app.controller.tick(seconds, not self._still.matches)
        if self._moving and not self._frame_due:
            self._frame_due = True
            window.requestAnimationFrame(self._on_frame)

    def _keep_working(self) -> None:
        if (self._app.jobs.busy or self._unshown) and not self._pumping:
            self._pumping = True
            self._post(None)

    def _pump(self, _message: Any) -> None:
        self._pumping = False
        # Render the result in a separate task from the work that produced it.
        if self._unshown:
            self.refresh(work_first=False)
        else:
            self._work_a_slice()
        self._keep_working()

    def _work_a_slice(self) -> None:
        self._unshown |= self._work() or perf_counter() - self._rendered > _PROGRESS_EVERY

    def _frame(self, _time: float) -> None:
        self._frame_due = False
        self.refresh()
