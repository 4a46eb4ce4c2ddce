"""Ignores a double click's second half if the first has changed what is under the pointer."""

from typing import Any, NamedTuple

from pyscript import document

from turnabout.app.app import App
from turnabout.app.page.loop import IGNORED
from turnabout.app.page.view import Context

_DOUBLE_TAP_MILLISECONDS = 450


class _Click(NamedTuple):
    button: str
    box: Any
    time: float

    def covers(self, point: Any) -> bool:
        box = self.box
        return bool(
            box.left <= point.clientX <= box.right and box.top <= point.clientY <= box.bottom
        )


class DoubleClicks:
    def __init__(self, context: Context, app: App) -> None:
        self._app, loop = app, context.loop
        self._first: _Click | None = None
        loop.listen(document, "click", self._clicked, capture=True)
        loop.listen(document, "mousedown", self._pressed, capture=True)
        loop.listen("board", "touchstart", self._touched, passive=True)

    def _clicked(self, event: Any) -> object:
        if self._is_stray(event):
            event.preventDefault()
            event.stopPropagation()
        elif button := event.target.closest("button"):
            self._first = _Click(_name(button), button.getBoundingClientRect(), event.timeStamp)
        else:
            self._first = None
        return IGNORED

    def _pressed(self, event: Any) -> object:
        if not self._is_stray(event):
            return IGNORED
        # A field would take the focus, and so raise a phone's keyboard, before any click.
        event.preventDefault()
        # A pointer event has no count of clicks, so the stroke that it began is cancelled here.
        return self._call_off(event.target.id == "board")

    def _is_stray(self, event: Any) -> bool:
        # Quick taps on two neighbouring buttons are counted as a double tap too.
        if not (self._first and self._first.covers(event)):
            return False
        # Not every browser counts a finger's taps.
        soon = event.timeStamp - self._first.time <= _DOUBLE_TAP_MILLISECONDS
        if event.detail < 2 and not (soon and getattr(event, "pointerType", "") == "touch"):
            return False
        button = event.target.closest("button")
        return not button or _name(button) != self._first.button

    def _touched(self, event: Any) -> object:
        first = self._first
        if not first or event.timeStamp - first.time > _DOUBLE_TAP_MILLISECONDS:
            return IGNORED
        return self._call_off(first.covers(event.touches.item(0)))

    def _call_off(self, stray: bool) -> object:
        if not stray:
            return IGNORED
        self._app.controller.cancel()
        return None


def _name(button: Any) -> str:
    """A list recreates its buttons, so they are compared by name."""
    return str(button.getAttribute("aria-label") or button.textContent)
