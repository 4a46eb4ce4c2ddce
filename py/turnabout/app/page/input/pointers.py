"""Mouse, pen, touch and wheel on the canvas. One pointer draws; two fingers only pan and zoom."""

from math import dist, exp
from typing import Any

from turnabout.app.app import App
from turnabout.app.page.dom import node, options
from turnabout.app.page.loop import IGNORED
from turnabout.app.page.view import Context
from turnabout.core.drawing import Point
from turnabout.core.messages import _

_MIDDLE, _RIGHT, _PEN_ERASER = 1, 2, 5
_PIXELS_A_LINE = 30
_QUIETLY = options(preventScroll=True, focusVisible=False)


class Pointers:
    def __init__(self, context: Context, app: App) -> None:
        self._app, loop = app, context.loop
        self._canvas = canvas = node("board").element
        self._down: dict[int, Point] = {}
        self._navigating = self._by_pen = False
        loop.listen(canvas, "pointerdown", self._press)
        loop.listen(canvas, "pointermove", self._move)
        loop.listen(canvas, "pointerup", self._lift)
        loop.listen(canvas, "pointercancel", self._lose)
        loop.listen(canvas, "pointerleave", lambda _event: self._app.controller.hover(None))
        if not self._app.embedded:
            loop.listen(canvas, "wheel", self._wheel, passive=False)
        loop.listen(canvas, "contextmenu", lambda event: event.preventDefault())
        # Or a tap's click would land on the menu that it has just opened, and a quick stroke
        # would count as a fling, which swallows the next tap.
        loop.listen(canvas, "touchstart", self._swallow, passive=False)

    def take_over(self, pointer: int, at: Point) -> None:
        """Goes on with a press that began on the early board."""
        self._down[pointer] = self._app.viewport.to_screen(at)

    def _swallow(self, event: Any) -> bool:
        # The lesson's board takes only taps, and a swipe over it scrolls the text.
        if event.cancelable and not self._app.workspace.screen.lesson:
            event.preventDefault()
        return IGNORED

    def _pixel(self, event: Any) -> Point:
        box = self._canvas.getBoundingClientRect()
        return Point(event.clientX - box.left, event.clientY - box.top)

    def _press(self, event: Any) -> None:
        if self._down and self._by_pen:
            return  # the hand that holds the pen
        controller, pixel = self._app.controller, self._pixel(event)
        self._canvas.setPointerCapture(event.pointerId)
        if self._ends_typing():
            return
        self._by_pen = event.pointerType == "pen"
        if self._by_pen or event.isPrimary:
            self._down.clear()
        self._down[event.pointerId] = pixel
        self._navigating = (
            len(self._down) > 1 or event.button == _MIDDLE or event.shiftKey or controller.drag_pans
        )
        controller.cancel()
        point = self._app.viewport.to_board(*pixel)
        controller.hover(point if controller.drag_pans else None)
        if not self._navigating:
            controller.press(point, event.button in (_RIGHT, _PEN_ERASER))

    def _ends_typing(self) -> bool:
        """Take the focus. If a field acts on losing it, the press was aimed at a board that is gone."""
        workspace, notices = self._app.workspace, self._app.notices
        aimed_at, problem = workspace.puzzle, notices.problem
        self._canvas.focus(_QUIETLY)
        if (now := workspace.puzzle) is not aimed_at:
            notices.say(_("The board is now {rows}×{cols}.").format(rows=now.rows, cols=now.cols))
        return now is not aimed_at or notices.problem != problem

    def _move(self, event: Any) -> None:
        controller, viewport, pixel = (
            self._app.controller,
            self._app.viewport,
            self._pixel(event),
        )
        if event.pointerId not in self._down:
            if not self._down and event.pointerType != "touch":
                controller.hover(viewport.to_board(*pixel))
        elif self._navigating:
            self._navigate(event.pointerId, pixel)
        else:
            # A busy frame merges moves, and a stroke must not cut the corners they held.
            merged = event.getCoalescedEvents() if hasattr(event, "getCoalescedEvents") else []
            for step in [*map(self._pixel, merged)] or [pixel]:
                controller.drag(viewport.to_board(*step))

    def _navigate(self, pointer: int, pixel: Point) -> None:
        viewport, before = self._app.viewport, self._down[pointer]
        self._down[pointer] = pixel
        count = len(self._down)
        viewport.pan((pixel.x - before.x) / count, (pixel.y - before.y) / count)
        if count == 2:
            other = next(at for key, at in self._down.items() if key != pointer)
            between = Point((pixel.x + other.x) / 2, (pixel.y + other.y) / 2)
            viewport.zoom(max(1, dist(pixel, other)) / max(1, dist(before, other)), between)

    def _lift(self, event: Any) -> None:
        if self._down.pop(event.pointerId, None) and not self._navigating:
            self._app.controller.release()

    def _lose(self, event: Any) -> None:
        if self._down.pop(event.pointerId, None):
            self._app.controller.cancel()

    def _wheel(self, event: Any) -> None:
        if self._app.workspace.screen.lesson and not event.ctrlKey:
            return
        event.preventDefault()
        unit = _PIXELS_A_LINE if event.deltaMode else 1
        across, down = event.deltaX * unit, event.deltaY * unit
        if abs(across) > abs(down):
            self._app.viewport.pan(-across, 0)
        else:
            # A pinch on a trackpad comes as a small wheel turn with Ctrl.
            rate = 0.01 if event.ctrlKey else 0.002
            self._app.viewport.zoom(exp(min(max(-down * rate, -0.5), 0.5)), self._pixel(event))
