"""Stands for the panel of a user's program, whose code and editor are fetched on first use."""

from pyodide.ffi import JsException
from pyscript import js_import, window

from turnabout.core.errors import PuzzleError
from turnabout.core.messages import UPDATED, _
from turnabout.web import bundles, releases
from turnabout.web.commands import Command
from turnabout.web.dom import APP_FOLDER, node
from turnabout.web.view import Context, Mounted, View


class ProgramLoader(View):
    element = "program-panel"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._tries, self._failure = context, 0, ""
        self._is_replaced = False
        self._panel: Mounted | None = None
        self.loop.spawn(self._load())

    def commands(self) -> list[Command]:
        return [
            Command("program-retry", self._load),
            Command("program-reload", lambda: window.location.reload()),
        ]

    async def _load(self) -> None:
        failure = _("The editor could not be loaded. Check your connection. Your program is safe.")
        # A browser remembers a module that failed by its address.
        script = f"{APP_FOLDER}/editor.js" + f"?{self._tries}" * bool(self._tries)
        self._tries, self._failure = self._tries + 1, ""
        try:
            await bundles.fetch(bundles.EXTRAS, failure)
            (editor,) = await js_import(window.URL.new(script, window.location.href).href)
            response = await window.fetch(f"{APP_FOLDER}/packs.json")
            packs = await response.text() if response.ok else "{}"
        except (PuzzleError, JsException):
            self._is_replaced = await releases.is_replaced()
            self._failure = _(UPDATED) if self._is_replaced else failure
            return
        from turnabout.web.program.panel import ProgramPanel

        self._panel = self._panel or Mounted(
            lambda context: ProgramPanel(context, editor, packs), self._context
        )

    def render(self) -> None:
        node("program-loading").show(not self._panel)
        node("program-loading-status").text(self._failure or _("Loading the editor…"))
        node("program-retry").show(self._failure and not self._is_replaced)
        node("program-reload").show(self._is_replaced)
        node("program-work").show(self._panel)
        if self._panel:
            self._panel.render()
