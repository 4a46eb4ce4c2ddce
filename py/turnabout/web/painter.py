"""Gets a scene onto the screen without ever holding the page up."""

from itertools import groupby
from time import perf_counter
from typing import Any, NamedTuple

from turnabout.core.drawing import Layer, Scene, View
from turnabout.core.jobs import Job
from turnabout.studio.scheduler import Scheduler
from turnabout.web.surface import Surface

_JOB = "paint"
_AT_ONCE = 0.010  # seconds of painting before the rest is left to a job
# In characters of path data: a few milliseconds' worth.
_BATCH_WEIGHT, _LABEL_WEIGHT = 25_000, 200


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


class _Strips:
    """The layers of each band, kept as a strip of pixels for as long as the view stays."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, int], tuple[list[Layer], Surface]] = {}

    def forget(self) -> None:
        for _, strip in self._kept.values():
            strip.resize((0, 0))
        self._kept.clear()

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
        self._front, self._spare = _Sheet(), _Sheet()
        self._strips, self._probe = _Strips(), Surface()
        self._probe.resize((1, 1))
        self._shown: object = None

    def paint(self, scene: Scene, view: View, size: tuple[int, int], dark: bool) -> None:
        setting = _Setting(view, size, dark)
        current = (self._front.setting, self._front.layers) == (setting, scene.still)
        # A sheet under way is let finish, or a long gesture would never show a new one.
        if not current and not self._jobs.running(_JOB):
            job, deadline = self._repaint(scene.still, setting), perf_counter() + _AT_ONCE
            if any(perf_counter() > deadline for _ in job):
                self._jobs.start(_JOB, job, lambda _: None)
        front = self._front
        if (shown := (setting, front.setting, front.layers, scene.live)) != self._shown:
            self._shown = shown
            self._screen.resize(size)
            self._copy_front(setting)
            self._screen.paint(scene.live, view, dark)

    def _repaint(self, layers: list[Layer], setting: _Setting) -> Job[None]:
        sheet, done = self._front, len(self._front.layers)
        if sheet.setting != setting:
            self._strips.forget()
        if sheet.setting != setting or layers[:done] != sheet.layers:
            sheet, done = self._spare, 0
            sheet.resize(setting.size)
            sheet.clear(setting.dark)
        batch: list[Layer] = []
        weight = 0
        # A batch may end between any two layers, but not inside a band.
        for _, alike in groupby(layers[done:], key=lambda layer: layer.band or object()):
            run = list(alike)
            batch += run
            weight += sum(len(layer.path) + _LABEL_WEIGHT * len(layer.labels) for layer in run)
            if weight > _BATCH_WEIGHT:
                self._strips.paint(sheet, batch, setting)
                # A canvas puts off its work until it is read. Read it, so that time can be kept.
                self._probe.context.drawImage(sheet.canvas, 0, 0, 1, 1, 0, 0, 1, 1)
                self._probe.context.reset()
                batch, weight = [], 0
                yield None
        self._strips.paint(sheet, batch, setting)
        sheet.setting, sheet.layers = setting, layers
        if sheet is self._spare:
            self._front, self._spare = sheet, self._front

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
