"""The page's loop: an event changes the studio, jobs run in slices, and each part shows the result."""

import asyncio
import sys
from collections.abc import Callable
from importlib import import_module
from time import perf_counter
from typing import Any, Protocol

from pyodide.ffi import create_proxy
from pyscript import window

from turnabout.core.errors import PuzzleError
from turnabout.studio.app import Studio
from turnabout.studio.links import EDIT, WATCH
from turnabout.web.dom import node, options

# Seconds of job work in one task, and between two showings of a job's progress.
_SLICE, _PROGRESS_EVERY = 0.008, 0.12
_TOAST_MILLISECONDS = 3500
_UNEXPECTED = (
    "Something went wrong with that, but your puzzle is safe. Try again, or reload the page."
)


class Part(Protocol):
    def render(self) -> None: ...


class Page:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self.commands: dict[str, Callable[[str], object]] = {}
        self.always: list[Part] = []
        self.side = ""  # a panel that covers the mode's own
        self._panel = ""
        self.dialog = ""
        self.dark = False
        self.problem = studio.link_error
        self.dialog_says = ""
        self._parts: dict[str, Any] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._rendered = self._ticked = 0.0
        self._pumping = self._moving = self._frame_due = self._unshown = False
        self._toast_timer = 0
        self._still = window.matchMedia("(prefers-reduced-motion: reduce)")
        # Proxies are made once and live as long as the page, so none can leak.
        self._on_frame = create_proxy(self._frame)
        self._end_toast = create_proxy(lambda: node("toast").text(""))
        # Unlike a timer, a message is not held back for 4 ms.
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = create_proxy(self._pump)

    def part(self, name: str) -> Any:
        """A panel or dialog, imported and set up when it is first needed."""
        if name not in self._parts:
            self._parts[name] = import_module(f"turnabout.web.{name}").create(self)
        return self._parts[name]

    @property
    def mode_panel(self) -> str:
        return {EDIT: "draw", WATCH: "watch"}.get(self.studio.mode, "play")

    def listen(
        self, target: Any, event: str, handler: Callable[[Any], object], **settings: bool
    ) -> None:
        """After the handler the page is refreshed, unless it returns False."""
        element = node(target).element if isinstance(target, str) else target
        element.addEventListener(
            event,
            create_proxy(lambda happened: self.attempt(handler, happened)),
            options(**settings),
        )

    def attempt(self, action: Callable[..., object], *arguments: object) -> None:
        try:
            result = action(*arguments)
        except Exception as error:
            result = None
            self._report(error)
        if asyncio.iscoroutine(result):
            task = asyncio.ensure_future(self._await(result))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        if result is not False:
            self.refresh()

    async def _await(self, coroutine: Any) -> None:
        try:
            await coroutine
        except Exception as error:
            self._report(error)
        self.refresh()

    def _report(self, error: Exception) -> None:
        if not isinstance(error, PuzzleError):
            sys.excepthook(type(error), error, error.__traceback__)
        message = str(error) if isinstance(error, PuzzleError) else _UNEXPECTED
        if self.dialog:
            self.dialog_says = message
        else:
            self.problem = message

    def say(self, message: str) -> None:
        """A passing word that something was done."""
        if self.dialog:
            self.dialog_says = message
            return
        node("toast").text(message)
        window.clearTimeout(self._toast_timer)
        self._toast_timer = window.setTimeout(self._end_toast, _TOAST_MILLISECONDS)

    def open_dialog(self, name: str) -> None:
        self.close_dialog()
        self.dialog, self.dialog_says = name, ""
        if name != "help":
            self.part(f"{name}_dialog").opened()
        node(f"{name}-dialog").element.showModal()

    def close_dialog(self) -> None:
        name, self.dialog = self.dialog, ""
        if name:
            node(f"{name}-dialog").element.close()

    def refresh(self, work_first: bool = True) -> None:
        """Small jobs, such as the verdict on a small board, finish in time to be shown at once."""
        self._unshown = False
        try:
            self.studio.sync()
            if work_first and self.studio.jobs.fresh:
                self._work(_SLICE)
            self._render()
        except Exception as error:
            self._report(error)
            node("problem").text(self.problem)
            node("problem-bar").show(self.problem)
        self._keep_working()

    def _work(self, seconds: float) -> bool:
        try:
            return self.studio.jobs.run(seconds)
        except Exception as error:
            self._report(error)
            return True

    def _render(self) -> None:
        studio = self.studio
        studio.sync()
        now = perf_counter()
        # A hidden tab gets no frames; time spent there is not made up.
        seconds, self._ticked = min(now - self._ticked, 0.1) if self._moving else 0, now
        self._moving = studio.activity.tick(seconds, not self._still.matches)
        if self._moving and not self._frame_due:
            self._frame_due = True
            window.requestAnimationFrame(self._on_frame)
        shown = self.side or self.mode_panel
        if shown != self._panel:
            self._change_panel(shown)
        panel = self.part(f"{shown}_panel")
        panel.render()
        for part in self.always:
            part.render()
        if self.dialog not in ("", "help"):
            self.part(f"{self.dialog}_dialog").render()
        node("problem-bar").show(self.problem)
        node("problem").text(self.problem)
        self._rendered = perf_counter()

    def _change_panel(self, name: str) -> None:
        if self._panel == "new":
            # Nothing goes on generating out of sight.
            self.part("new_panel").maker.abandon()
        if self._panel:
            node(f"{self._panel}-panel").show(False)
        node(f"{name}-panel").show(True)
        node("side").element.scrollTop, self._panel = 0, name

    def _keep_working(self) -> None:
        if (self.studio.jobs.busy or self._unshown) and not self._pumping:
            self._pumping = True
            self._channel.port2.postMessage(None)

    def _pump(self, _: Any) -> None:
        self._pumping = False
        # Showing a result takes a task of its own, apart from the work that gave it.
        if self._unshown:
            self.refresh(work_first=False)
        else:
            self._unshown = self._work(_SLICE) or perf_counter() - self._rendered > _PROGRESS_EVERY
        self._keep_working()

    def _frame(self, _: float) -> None:
        self._frame_due = False
        self.refresh()
