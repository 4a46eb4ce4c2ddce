"""Gets a scene onto the screen without ever holding the page up."""

from itertools import groupby, takewhile
from time import perf_counter
from typing import Any, NamedTuple

from turnabout.core.drawing import Layer, Scene, View
from turnabout.core.jobs import Job
from turnabout.core.styles import BACKDROP
from turnabout.studio.scheduler import Scheduler
from turnabout.web.surface import Surface

_JOB = "paint"
_AT_ONCE = 0.010  # seconds of painting before the rest is left to a job
# In characters of path data: a few milliseconds' worth.
_BATCH_WEIGHT, _LABEL_WEIGHT, _STAMP_WEIGHT = 25_000, 200, 500


class _Setting(NamedTuple):
    view: View
    size: tuple[int, int]
    dark: bool


class _Sheet(Surface):
    """A hidden canvas, with a note of what is on it."""

    def __init__(self) -> None:
        super().__init__()
        self.setting: _Setting | None = None
        self.layers: list[Layer] = []

    def shows(self, layers: list[Layer], setting: _Setting) -> bool:
        return (self.setting, self.layers) == (setting, layers)

    def begins(self, layers: list[Layer], setting: _Setting) -> bool:
        return self.setting == setting and layers[: len(self.layers)] == self.layers

    def wipe(self, setting: _Setting) -> None:
        self.resize(setting.size)
        self.clear(setting.dark)
        self.setting, self.layers = setting, []

    def copy(self, other: "_Sheet") -> None:
        self.resize(other.size)
        self.context.drawImage(other.canvas, 0, 0)
        self.setting, self.layers = other.setting, other.layers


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

    def paint(self, sheet: Surface, layers: list[Layer], setting: _Setting) -> None:
        for band, run in groupby(layers, key=lambda layer: layer.band):
            if band:
                self._stamp(sheet, band, list(run), setting)
            else:
                sheet.paint(list(run), setting.view, setting.dark)

    def _stamp(
        self, sheet: Surface, band: tuple[int, int], layers: list[Layer], setting: _Setting
    ) -> None:
        view, zoom = setting.view, setting.size[0] / (setting.view.right - setting.view.left)
        top, bottom = (round((edge - view.top) * zoom) for edge in band)
        held, strip = self._kept.get(band) or (None, Surface(transparent=True))
        if held != layers:
            strip.resize((setting.size[0], bottom - top))
            strip.context.reset()
            strip.paint(layers, view._replace(top=view.top + top / zoom), setting.dark)
            self._kept[band] = layers, strip
        sheet.context.drawImage(strip.canvas, 0, top)


class Painter:
    """Keeps a scene's still layers on a sheet of their own, so hovering and animating are cheap.

    A heavy board is painted on a spare sheet, in slices. Until that is done the last finished sheet
    is shown, moved and scaled to fit, so a pan or a zoom never waits.
    """

    def __init__(self, canvas: Any, jobs: Scheduler) -> None:
        self._screen, self._jobs = Surface(canvas), jobs
        self._front, self._spare, self._backdrop = _Sheet(), _Sheet(), _Sheet()
        self._strips, self._probe = _Strips(), Surface()
        self._probe.resize((1, 1))
        self._shown: object = None

    def paint(self, scene: Scene, view: View, size: tuple[int, int], dark: bool) -> bool:
        """False if an older sheet is shown meanwhile."""
        setting = _Setting(view, size, dark)
        # A sheet under way is let finish, or a long gesture would never show a new one.
        if not self._front.shows(scene.still, setting) and not self._jobs.running(_JOB):
            job, deadline = self._repaint(scene.still, setting), perf_counter() + _AT_ONCE
            if any(perf_counter() > deadline for _ in job):
                self._jobs.start(_JOB, job, lambda _: None)
        front = self._front
        if (shown := (setting, front.setting, front.layers, scene.live)) != self._shown:
            self._shown = shown
            self._screen.resize(size)
            self._copy_front(setting)
            self._screen.paint(scene.live, view, dark)
        return front.shows(scene.still, setting)

    def _repaint(self, layers: list[Layer], setting: _Setting) -> Job[None]:
        front, spare = self._front, self._spare
        if front.begins(layers, setting):
            yield from self._complete(front, layers, setting)
            return
        if front.setting == setting:
            # An edit, then, and more will follow: they all start from one copy of the backdrop.
            backdrop = list(takewhile(lambda layer: layer.style in BACKDROP, layers))
            if not self._backdrop.begins(backdrop, setting):
                self._backdrop.wipe(setting)
            yield from self._complete(self._backdrop, backdrop, setting)
            spare.copy(self._backdrop)
        else:
            self._strips.forget()
            spare.wipe(setting)
        yield from self._complete(spare, layers, setting)
        self._front, self._spare = spare, front

    def _complete(self, sheet: _Sheet, layers: list[Layer], setting: _Setting) -> Job[None]:
        """Paint the layers that follow those already on the sheet."""
        batch: list[Layer] = []
        weight = 0
        # A batch may end between any two layers, but not inside a band.
        for _, alike in groupby(layers[len(sheet.layers) :], lambda layer: layer.band or object()):
            run = list(alike)
            batch += run
            weight += self._strips.weight(run)
            if weight > _BATCH_WEIGHT:
                self._strips.paint(sheet, batch, setting)
                # A canvas puts off its work until it is read. Read it, so that time can be kept.
                self._probe.context.drawImage(sheet.canvas, 0, 0, 1, 1, 0, 0, 1, 1)
                self._probe.context.reset()
                batch, weight = [], 0
                yield None
        self._strips.paint(sheet, batch, setting)
        sheet.layers = layers

    def _copy_front(self, setting: _Setting) -> None:
        front, view = self._front, setting.view
        if front.setting == setting:
            self._screen.context.drawImage(front.canvas, 0, 0)
            return
        self._screen.clear(setting.dark)
        if front.setting:
            left, top, right, bottom, _ = front.setting.view
            box = (left - view.left, top - view.top, right - left, bottom - top)
            zoom = setting.size[0] / (view.right - view.left)
            self._screen.context.drawImage(front.canvas, *(zoom * length for length in box))
