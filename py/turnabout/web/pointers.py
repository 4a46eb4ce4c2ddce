"""Mouse, pen, touch and wheel on the canvas. One pointer draws; two fingers only pan and zoom."""

from math import dist, exp
from typing import Any

from turnabout.core.drawing import Point
from turnabout.web.dom import options
from turnabout.web.page import Page

_MIDDLE, _RIGHT, _PEN_ERASER = 1, 2, 5
_PIXELS_A_LINE = 30


class Pointers:
    def __init__(self, page: Page, canvas: Any) -> None:
        self._page, self._studio, self._canvas = page, page.studio, canvas
        self._down: dict[int, Point] = {}
        self._navigating = self._by_pen = False
        page.listen(canvas, "pointerdown", self._press)
        page.listen(canvas, "pointermove", self._move)
        page.listen(canvas, "pointerup", self._lift)
        page.listen(canvas, "pointercancel", self._lose)
        page.listen(canvas, "pointerleave", lambda _: page.studio.activity.hover(None))
        page.listen(canvas, "wheel", self._wheel, passive=False)
        page.listen(canvas, "contextmenu", lambda event: event.preventDefault())
        # Or a tap's click would land on the menu that it has just opened, and a quick stroke
        # would count as a fling, which swallows the next tap.
        page.listen(canvas, "touchstart", self._swallow, passive=False)

    def _swallow(self, event: Any) -> bool:
        if event.cancelable:
            event.preventDefault()
        return False

    def _pixel(self, event: Any) -> Point:
        box = self._canvas.getBoundingClientRect()
        return Point(event.clientX - box.left, event.clientY - box.top)

    def _press(self, event: Any) -> None:
        if self._down and self._by_pen:
            return  # the hand that holds the pen
        activity, pixel = self._studio.activity, self._pixel(event)
        self._canvas.setPointerCapture(event.pointerId)
        self._canvas.focus(options(preventScroll=True, focusVisible=False))
        self._by_pen = event.pointerType == "pen"
        if self._by_pen or event.isPrimary:
            self._down.clear()
        self._down[event.pointerId] = pixel
        self._navigating = (
            len(self._down) > 1 or event.button == _MIDDLE or event.shiftKey or activity.drag_pans
        )
        activity.cancel()
        point = self._studio.viewport.to_board(*pixel)
        activity.hover(point if activity.drag_pans else None)
        if not self._navigating:
            activity.press(point, event.button in (_RIGHT, _PEN_ERASER))

    def _move(self, event: Any) -> None:
        activity, viewport, pixel = self._studio.activity, self._studio.viewport, self._pixel(event)
        if event.pointerId not in self._down:
            if not self._down and event.pointerType != "touch":
                activity.hover(viewport.to_board(*pixel))
        elif self._navigating:
            self._navigate(event.pointerId, pixel)
        else:
            # A busy frame merges moves, and a stroke must not cut the corners they held.
            merged = event.getCoalescedEvents() if hasattr(event, "getCoalescedEvents") else []
            for step in [*map(self._pixel, merged)] or [pixel]:
                activity.drag(viewport.to_board(*step))

    def _navigate(self, pointer: int, pixel: Point) -> None:
        viewport, before = self._studio.viewport, self._down[pointer]
        self._down[pointer] = pixel
        count = len(self._down)
        viewport.pan((pixel.x - before.x) / count, (pixel.y - before.y) / count)
        if count == 2:
            other = next(at for key, at in self._down.items() if key != pointer)
            between = Point((pixel.x + other.x) / 2, (pixel.y + other.y) / 2)
            viewport.zoom(max(1, dist(pixel, other)) / max(1, dist(before, other)), between)

    def _lift(self, event: Any) -> None:
        if self._down.pop(event.pointerId, None) and not self._navigating:
            self._studio.activity.release()

    def _lose(self, event: Any) -> None:
        if self._down.pop(event.pointerId, None):
            self._studio.activity.cancel()

    def _wheel(self, event: Any) -> None:
        event.preventDefault()
        unit = _PIXELS_A_LINE if event.deltaMode else 1
        across, down = event.deltaX * unit, event.deltaY * unit
        if abs(across) > abs(down):
            self._studio.viewport.pan(-across, 0)
        else:
            # A pinch on a trackpad comes as a small wheel turn with Ctrl.
            rate = 0.01 if event.ctrlKey else 0.002
            self._studio.viewport.zoom(exp(min(max(-down * rate, -0.5), 0.5)), self._pixel(event))
