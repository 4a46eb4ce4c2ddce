"""The canvas, and the line under it."""

from functools import partial
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from turnabout.app.app import App
from turnabout.app.page import early_board
from turnabout.app.page.canvas.painter import Painter
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.view import Context, View
from turnabout.app.screen import Origin, Preview
from turnabout.core.messages import _

_ZOOM_STEP = 1.4


class Board(View[App]):
    def __init__(self, context: Context, app: App) -> None:
        super().__init__(context, app)
        self._canvas = node("board").element
        self._painter = Painter(self._canvas, self.state.jobs)
        self._covered = True
        self._measure()
        resized = create_proxy(lambda *_entries: self.loop.attempt(self._measure))
        window.ResizeObserver.new(resized).observe(self._canvas)
        # Moving to a screen of another density resizes the window but not the canvas.
        self.loop.listen(window, "resize", self._measure)
        self.loop.listen("board", "contextrestored", lambda _event: self._painter.start_afresh())

    def commands(self) -> list[Command]:
        viewport = self.state.viewport
        return [
            Command("zoom-in", partial(viewport.zoom, _ZOOM_STEP), ("+", "=")),
            Command("zoom-out", partial(viewport.zoom, 1 / _ZOOM_STEP), ("-", "_")),
            Command("zoom-fit", viewport.fit, ("0",)),
            Command("close-preview", self.workspace.close_preview),
        ]

    def _measure(self, _event: Any = None) -> None:
        box = self._canvas.getBoundingClientRect()
        width, height, density = max(1, box.width), max(1, box.height), window.devicePixelRatio
        self.state.viewport.set_size(width, height)
        self._pixels = max(1, round(width * density)), max(1, round(height * density))

    def render(self) -> None:
        app, controller, view = self.state, self.state.controller, self.state.viewport.view
        scene = controller.scene(view)
        painted = self._painter.paint(scene, view, self._pixels, app.settings.dark)
        if painted and self._covered:
            self._covered = False
            early_board.uncover_board()
        node("board").attribute("data-painting", None if painted else "")
        node("board").attribute("data-cursor", controller.pointer_cursor)
        node("footer").attribute("data-fitted", "" if app.viewport.fitted else None)
        node("spoken").text((controller if app.workspace.screen.lesson else app.mode).speech)
        self._render_hint()

    def _render_hint(self) -> None:
        app, workspace = self.state, self.workspace
        drawing = workspace.drawing and not workspace.screen.proposal
        closable = drawing and workspace.can_close_preview
        untouched = app.is_new_user and not (workspace.document or closable)
        inviting = app.controller.invitation() if untouched else ""
        # A user with puzzles of their own could mistake an old link for one of them.
        linked = isinstance(subject := workspace.screen.subject, Preview) and subject.origin in (
            Origin.LINK,
            Origin.SET,
        )
        if closable or (drawing and linked and not app.is_new_user):
            node("hint").text(_("A preview. An edit saves it as your own."))
        else:
            node("hint").text(inviting or app.controller.hint())
        node("hint").attribute("class", "inviting" if inviting else None)
        node("close-preview").show(closable)
        node("history").show(workspace.drawing and workspace.document)
