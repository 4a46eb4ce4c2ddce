"""The canvas, and the line under it."""

from functools import partial
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from turnabout.core.links import EDIT
from turnabout.core.messages import _
from turnabout.studio.screen import Origin, Preview
from turnabout.web import early_board
from turnabout.web.canvas.menu import BoardMenu
from turnabout.web.canvas.painter import Painter
from turnabout.web.commands import Command
from turnabout.web.dom import node
from turnabout.web.view import Context, View

_ZOOM_STEP = 1.4


class Board(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._canvas = node("board").element
        self._painter, self._menu = Painter(self._canvas, self.studio.jobs), BoardMenu(context)
        self._covered = True
        self._measure()
        resized = create_proxy(lambda *_entries: self.loop.attempt(self._measure))
        window.ResizeObserver.new(resized).observe(self._canvas)
        # Moving to a screen of another density resizes the window but not the canvas.
        self.loop.listen(window, "resize", self._measure)
        self.loop.listen("board", "contextrestored", lambda _event: self._painter.start_afresh())

    def commands(self) -> list[Command]:
        viewport = self.studio.viewport
        return [
            Command("zoom-in", partial(viewport.zoom, _ZOOM_STEP), ("+", "=")),
            Command("zoom-out", partial(viewport.zoom, 1 / _ZOOM_STEP), ("-", "_")),
            Command("zoom-fit", viewport.fit, ("0",)),
            Command("close-preview", self.workspace.close_preview),
        ]

    def _measure(self, _event: Any = None) -> None:
        box = self._canvas.getBoundingClientRect()
        width, height, density = max(1, box.width), max(1, box.height), window.devicePixelRatio
        self.studio.viewport.set_size(width, height)
        self._pixels = max(1, round(width * density)), max(1, round(height * density))

    def render(self) -> None:
        studio, controller, view = self.studio, self.studio.controller, self.studio.viewport.view
        scene = controller.scene(view)
        painted = self._painter.paint(scene, view, self._pixels, studio.settings.dark)
        if painted and self._covered:
            self._covered = False
            early_board.uncover_board()
        node("board").attribute("data-painting", None if painted else "")
        node("board").attribute("data-cursor", controller.pointer_cursor)
        node("spoken").text(studio.editor.speech)
        self._render_hint()
        self._menu.render()

    def _render_hint(self) -> None:
        studio, workspace, editing = self.studio, self.workspace, self.workspace.kind.editing
        drawing = studio.controller is studio.editor
        closable = drawing and workspace.can_close_preview
        untouched = drawing and not workspace.document and studio.editor.tool is editing.tools[0]
        inviting = untouched and studio.is_new_user and editing.invitation and not closable
        # One who has puzzles of their own could take an old link for one of them.
        linked = isinstance(subject := workspace.screen.subject, Preview) and subject.origin in (
            Origin.LINK,
            Origin.SET,
        )
        if closable or (drawing and linked and not studio.is_new_user):
            node("hint").text(_("A preview. An edit saves it as your own."))
        else:
            node("hint").text(_(editing.invitation) if inviting else studio.controller.hint())
        node("hint").attribute("class", "inviting" if inviting else None)
        node("close-preview").show(closable)
        # A preview has nothing to undo, and a phone has no room for both.
        node("history").show(workspace.screen.mode == EDIT and not closable)
