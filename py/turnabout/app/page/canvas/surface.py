"""Paints layers on a canvas, with one Path2D for each."""

from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

from turnabout.app.page.dom import options
from turnabout.core.drawing import BoardView, Layer
from turnabout.core.styles import FONT, STYLES, Style, colour

_PATHS_KEPT = 600
_UNSET = Style("", cap="butt")  # as a canvas starts
_Path2D = window.Path2D
_paths: dict[str, Any] = {}


def _path(data: str) -> Any:
    """Most paths are the same from one frame to the next. The least recently used goes first."""
    path = _paths.pop(data, None)
    _paths[data] = path = _Path2D.new(data) if path is None else path
    if len(_paths) > _PATHS_KEPT:
        del _paths[next(iter(_paths))]
    return path


class Surface:
    """A canvas that shows a view of the board."""

    def __init__(self, canvas: Any = None, transparent: bool = False) -> None:
        self.canvas = canvas or document.createElement("canvas")
        self.context = self.canvas.getContext("2d", options(alpha=transparent))
        self.size = (0, 0)

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size:
            self.canvas.width, self.canvas.height = self.size = size

    def erase(self) -> None:
        self.context.clearRect(0, 0, *self.size)

    def clear(self, dark: bool) -> None:
        self.context.fillStyle = colour("ground", dark)
        self.context.fillRect(0, 0, *self.size)

    def paint(self, layers: list[Layer], view: BoardView, dark: bool) -> None:
        if not layers:
            return
        context, zoom = self.context, self.size[0] / (view.right - view.left)
        context.save()
        context.setTransform(zoom, 0, 0, zoom, -view.left * zoom, -view.top * zoom)
        context.lineJoin = "round"
        context.textAlign = "center"
        fill, stroke, last, width = context.fill, context.stroke, _UNSET, 0.0
        for layer in layers:
            if (style := STYLES[layer.style]) is not last:
                width, last = self._set_style(style, last, view, dark, bool(layer.labels)), style
            if layer.labels:
                self._write(layer, width)
            else:
                (stroke if width else fill)(_path(layer.path))
        context.restore()

    def _set_style(
        self, style: Style, last: Style, view: BoardView, dark: bool, text: bool
    ) -> float:
        """Each setting is a call into JavaScript, so the ones that seldom change are compared."""
        context, width = self.context, style.width_in(view)
        if style.alpha != last.alpha:
            context.globalAlpha = style.alpha
        if style.cap != last.cap:
            context.lineCap = style.cap
        if style.dash or last.dash:
            context.setLineDash(to_js([part * width for part in style.dash]))
        if text or not width:
            context.fillStyle = colour(style.colour, dark)
        if width:
            context.strokeStyle = colour(style.halo or style.colour, dark)
            context.lineWidth = width / 4 if text else width
        if text:
            context.font = f"600 {width:.1f}px {FONT}"
        return width

    def _write(self, layer: Layer, size: float) -> None:
        fill, stroke, halo = (
            self.context.fillText,
            self.context.strokeText,
            STYLES[layer.style].halo,
        )
        for x, y, text in layer.labels:
            if halo:
                stroke(text, x, y + 0.35 * size)
            fill(text, x, y + 0.35 * size)
