"""The canvas, with the menu and the hint that go with it."""

from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from turnabout.core.grid import OFFSETS
from turnabout.studio.links import EDIT
from turnabout.web.dom import icon, node
from turnabout.web.page import Page
from turnabout.web.painter import Painter
from turnabout.web.pointers import Pointers
from turnabout.web.widgets import Button, Buttons

_ZOOM_STEP = 1.4
# Where each toggle lies from the lane, as a heading relative to it, and how many pixels away.
_TOGGLE_SIDES, _TOGGLE_REACH = {"F": 0, "R": 1, "X": 2, "L": 3}, 60
_WATCH_HINT = "The search takes states from the front of a queue and adds new ones at the back."


class Board:
    def __init__(self, page: Page) -> None:
        self._page, self._canvas = page, node("board").element
        self._painter, self._toggles = (
            Painter(self._canvas, page.studio.jobs),
            Buttons(node("menu")),
        )
        self._inviting = not page.studio.records.keys("puzzle:")
        self._measure()
        Pointers(page, self._canvas)
        page.commands |= {"zoom": self._zoom, "toggle": lambda key: page.studio.editor.toggle(key)}
        window.ResizeObserver.new(create_proxy(lambda *_: page.attempt(self._measure))).observe(
            self._canvas
        )
        # Moving to a screen of another density resizes the window but not the canvas.
        page.listen(window, "resize", self._measure)

    def _measure(self, _: Any = None) -> None:
        box = self._canvas.getBoundingClientRect()
        width, height, density = max(1, box.width), max(1, box.height), window.devicePixelRatio
        self._page.studio.viewport.set_size(width, height)
        self._pixels = max(1, round(width * density)), max(1, round(height * density))

    def _zoom(self, how: str) -> None:
        viewport = self._page.studio.viewport
        if how == "fit":
            viewport.fit()
        else:
            viewport.zoom(_ZOOM_STEP if how == "in" else 1 / _ZOOM_STEP)

    def render(self) -> None:
        page, studio = self._page, self._page.studio
        view = studio.viewport.view
        painted = self._painter.paint(studio.activity.scene(view), view, self._pixels, page.dark)
        node("board").attribute("data-painting", None if painted else "")
        node("board").attribute("data-mode", page.mode_panel)
        node("spoken").text(studio.editor.spoken if studio.mode == EDIT else "")
        self._render_hint()
        self._render_menu()

    def _render_hint(self) -> None:
        page, editor = self._page, self._page.studio.editor
        self._inviting &= not editor.history.can_undo and editor.tool is editor.kind.TOOLS[0]
        inviting = False
        if page.mode_panel == "watch":
            hint = _WATCH_HINT
        elif page.mode_panel == "play":
            hint = page.part("play_panel").hint()
        elif editor.exhibit:
            hint = (
                "A preview: nothing has changed yet."
                if editor.can_apply
                else editor.exhibit.summary
            )
        else:
            inviting = self._inviting
            hint = editor.kind.INVITATION if inviting else editor.tool.hint
        node("hint").text(hint)
        node("hint").attribute("class", "inviting" if inviting else None)

    def _render_menu(self) -> None:
        studio = self._page.studio
        menu = studio.editor.menu if studio.mode == EDIT else None
        node("menu").show(menu)
        if menu is None:
            return
        self._toggles.show(
            [Button(icon(t.label) + t.label, f"toggle:{t.key}", t.on) for t in menu.toggles]
        )
        offsets = [
            OFFSETS[(menu.heading + _TOGGLE_SIDES[toggle.key]) & 3] for toggle in menu.toggles
        ]
        for button, (across, down) in zip(self._toggles.nodes, offsets, strict=True):
            button.attribute(
                "style", f"left:{across * _TOGGLE_REACH}px;top:{down * _TOGGLE_REACH}px"
            )
        viewport, place = studio.viewport, []
        for axis, (at, room) in enumerate(
            zip(viewport.to_screen(menu.anchor), (viewport.width, viewport.height), strict=True)
        ):
            # Slide in from an edge, so that no toggle is cut off.
            reach = [0, *(offset[axis] * _TOGGLE_REACH for offset in offsets)]
            place.append(min(max(at, 30 - min(reach)), room - 30 - max(reach)))
        node("menu").attribute(
            "style", f"left:{place[0]:.0f}px;top:{place[1]:.0f}px;--facing:{90 * menu.heading}deg"
        )
        node("menu").attribute("aria-label", menu.title)
