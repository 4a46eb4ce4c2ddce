"""Paints a scene without blocking the page."""

from itertools import groupby, takewhile
from time import perf_counter
from typing import Any, NamedTuple

from turnabout.app.page.canvas.surface import Surface
from turnabout.app.scheduler import Scheduler
from turnabout.core.drawing import BoardView, Layer, Scene
from turnabout.core.jobs import Job
from turnabout.core.styles import BACKDROP

_JOB = "paint"
_AT_ONCE = 0.010  # seconds of painting before the rest is left to a job
# In characters of path data: a few milliseconds' worth.
_BATCH_WEIGHT, _LABEL_WEIGHT, _STAMP_WEIGHT = 25_000, 200, 500


class _Frame(NamedTuple):
    """Everything that the pixels depend on, besides the layers."""

    view: BoardView
    size: tuple[int, int]
    dark: bool


class _Buffer(Surface):
    """A hidden canvas, with a record of what is on it."""

    def __init__(self) -> None:
        super().__init__()
        self.frame: _Frame | None = None
        self.layers: list[Layer] = []

    def shows(self, layers: list[Layer], frame: _Frame) -> bool:
        return (self.frame, self.layers) == (frame, layers)

    def begins(self, layers: list[Layer], frame: _Frame) -> bool:
        return self.frame == frame and layers[: len(self.layers)] == self.layers

    def wipe(self, frame: _Frame) -> None:
        self.resize(frame.size)
        self.clear(frame.dark)
        self.frame, self.layers = frame, []

    def copy(self, other: "_Buffer") -> None:
        self.resize(other.size)
        self.context.drawImage(other.canvas, 0, 0)
        self.frame, self.layers = other.frame, other.layers


class _Strips:
    """The layers of each band, kept as a strip of pixels for as long as the view stays."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, int], tuple[list[Layer], Surface]] = {}

    def forget(self) -> None:
        for _, strip in self._kept.values():
            strip.resize((0, 0))
        self._kept.clear()

    def weight(self, layers: list[Layer]) -> int:
        """The work of painting a band, or one layer outside any."""
        band = layers[0].band
        if band in self._kept and self._kept[band][0] == layers:
            return _STAMP_WEIGHT
        return sum([len(layer.path) + _LABEL_WEIGHT * len(layer.labels) for layer in layers])

    def paint(self, buffer: Surface, layers: list[Layer], frame: _Frame) -> None:
        for band, run in groupby(layers, key=lambda layer: layer.band):
            if band:
                self._stamp(buffer, band, list(run), frame)
            else:
                buffer.paint(list(run), frame.view, frame.dark)

    def _stamp(
        self, buffer: Surface, band: tuple[int, int], layers: list[Layer], frame: _Frame
    ) -> None:
        view, zoom = frame.view, frame.size[0] / (frame.view.right - frame.view.left)
        top, bottom = (round((edge - view.top) * zoom) for edge in band)
        held, strip = self._kept.get(band) or (None, Surface(transparent=True))
        if held != layers:
            strip.resize((frame.size[0], bottom - top))
            strip.erase()
            strip.paint(layers, view._replace(top=view.top + top / zoom), frame.dark)
            self._kept[band] = layers, strip
        buffer.context.drawImage(strip.canvas, 0, top)


class Painter:
    """Keeps a scene's still layers on a buffer of their own, so hovering and animating are cheap.

    A heavy board is painted on a spare buffer, in slices. Until that is done the last finished buffer
    is shown, moved and scaled to fit, so a pan or a zoom never waits.
    """

    def __init__(self, canvas: Any, jobs: Scheduler) -> None:
        self._screen, self._jobs = Surface(canvas), jobs
        self.start_afresh()

    def start_afresh(self) -> None:
        """Canvases that the browser has lost come back blank, so every record of them is stale."""
        self._jobs.cancel(_JOB)
        self._front, self._spare, self._backdrop = _Buffer(), _Buffer(), _Buffer()
        self._strips, self._probe = _Strips(), Surface()
        self._probe.resize((1, 1))
        self._shown: object = None

    def paint(self, scene: Scene, view: BoardView, size: tuple[int, int], dark: bool) -> bool:
        """False if an older buffer is shown meanwhile."""
        frame = _Frame(view, size, dark)
        # A buffer in progress may finish, or a long gesture would never show a new one.
        if not self._front.shows(scene.still, frame) and not self._jobs.running(_JOB):
            job, deadline = self._repaint(scene.still, frame), perf_counter() + _AT_ONCE
            if any(perf_counter() > deadline for _ in job):
                self._jobs.start(_JOB, job, lambda _: None)
        front = self._front
        if (shown := (frame, front.frame, front.layers, scene.live)) != self._shown:
            self._shown = shown
            self._screen.resize(size)
            self._copy_front(frame)
            self._screen.paint(scene.live, view, dark)
        return front.shows(scene.still, frame)

    def _repaint(self, layers: list[Layer], frame: _Frame) -> Job[None]:
        front, spare = self._front, self._spare
        if front.begins(layers, frame):
            yield from self._complete(front, layers, frame)
            return
        if front.frame == frame:
            # This is an edit, and more will follow: they all start from one copy of the backdrop.
            backdrop = list(takewhile(lambda layer: layer.style in BACKDROP, layers))
            if not self._backdrop.begins(backdrop, frame):
                self._backdrop.wipe(frame)
            yield from self._complete(self._backdrop, backdrop, frame)
            spare.copy(self._backdrop)
        else:
            self._strips.forget()
            spare.wipe(frame)
        yield from self._complete(spare, layers, frame)
        self._front, self._spare = spare, front

    def _complete(self, buffer: _Buffer, layers: list[Layer], frame: _Frame) -> Job[None]:
        """Paint the layers that follow those already on the buffer."""
        batch: list[Layer] = []
        weight = 0
        # A batch may end between any two layers, but not inside a band.
        for _, alike in groupby(layers[len(buffer.layers) :], lambda layer: layer.band or object()):
            run = list(alike)
            batch += run
            weight += self._strips.weight(run)
            if weight > _BATCH_WEIGHT:
                self._strips.paint(buffer, batch, frame)
                # A canvas defers its work until it is read. Read it, so that the work can be timed.
                self._probe.context.drawImage(buffer.canvas, 0, 0, 1, 1, 0, 0, 1, 1)
                self._probe.erase()
                batch, weight = [], 0
                yield None
        self._strips.paint(buffer, batch, frame)
        buffer.layers = layers

    def _copy_front(self, frame: _Frame) -> None:
        front, view = self._front, frame.view
        if front.frame == frame:
            self._screen.context.drawImage(front.canvas, 0, 0)
            return
        self._screen.clear(frame.dark)
        if front.frame:
            left, top, right, bottom, _ = front.frame.view
            box = (left - view.left, top - view.top, right - left, bottom - top)
            zoom = frame.size[0] / (view.right - view.left)
            self._screen.context.drawImage(front.canvas, *(zoom * length for length in box))
