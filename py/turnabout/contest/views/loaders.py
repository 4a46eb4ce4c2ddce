"""Placeholders for the panels that have an editor, until that has been fetched."""

from pyodide.ffi import JsException
from pyscript import js_import, window

from turnabout.app.page import releases
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import APP_FOLDER, node
from turnabout.app.page.view import Context, Mounted, View
from turnabout.app.screen import Panel
from turnabout.contest.feature import ContestFeature
from turnabout.contest.views.exercise import ExercisePanel
from turnabout.contest.views.program import ProgramPanel
from turnabout.core.messages import UPDATED, _


class _Loader(View[ContestFeature]):
    prefix: str  # of its elements' ids
    panel: type[ProgramPanel | ExercisePanel]

    def __init__(self, context: Context, state: ContestFeature) -> None:
        super().__init__(context, state)
        self._tries, self._failure = 0, ""
        self._is_replaced = False
        self._panel: Mounted | None = None
        self._is_started = False

    def commands(self) -> list[Command]:
        return [
            Command(f"{self.prefix}-retry", self._load),
            Command(f"{self.prefix}-reload", lambda: window.location.reload()),
        ]

    async def _load(self) -> None:
        failure = _("The editor could not be loaded. Check your connection. Your program is safe.")
        # A browser caches a failed import by its URL.
        script = f"{APP_FOLDER}/editor.js" + f"?{self._tries}" * bool(self._tries)
        self._tries, self._failure = self._tries + 1, ""
        try:
            (editor,) = await js_import(window.URL.new(script, window.location.href).href)
            response = await window.fetch(f"{APP_FOLDER}/packs.json")
            packs = await response.text() if response.ok else "{}"
        except JsException:
            self._is_replaced = await releases.is_replaced()
            self._failure = _(UPDATED) if self._is_replaced else failure
            return
        self._panel = self._panel or Mounted(self.panel(self.context, self.state, editor, packs))

    def render(self) -> None:
        if not self._is_started:
            self._is_started = True
            self.loop.spawn(self._load())
        node(f"{self.prefix}-loading").show(not self._panel)
        node(f"{self.prefix}-loading-status").text(self._failure or _("Loading the editor…"))
        node(f"{self.prefix}-retry").show(self._failure and not self._is_replaced)
        node(f"{self.prefix}-reload").show(self._is_replaced)
        node(f"{self.prefix}-work").show(self._panel)
        if self._panel:
            self._panel.render()


class ProgramLoader(_Loader):
    shown_for, element = Panel.PROGRAM, "program-panel"
    prefix, panel = "program", ProgramPanel


class ExerciseLoader(_Loader):
    """It has a part of the lesson's panel, on the pages that have a program to write."""

    prefix, panel = "exercise", ExercisePanel

    def render(self) -> None:
        if self.state.exercise:
            super().render()
            return
        for part in ("loading", "work", "result"):
            node(f"exercise-{part}").show(False)
