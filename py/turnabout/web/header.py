"""The bar above the board, and the commands and settings that belong to the whole page."""

from typing import Any

from pyscript import document, window

from turnabout.studio.kinds import KINDS
from turnabout.studio.links import EDIT, PLAY, WATCH
from turnabout.web.dom import Node, node, options
from turnabout.web.page import Page
from turnabout.web.widgets import Button, Buttons

_MODES = {"draw": EDIT, "play": PLAY, "watch": WATCH}


class Header:
    def __init__(self, page: Page) -> None:
        self._page, studio = page, page.studio
        self._kinds, self._modes = Buttons(node("kinds")), Buttons(node("modes"))
        self._by_kind = [
            (Node(element), element.dataset.kind)
            for element in document.querySelectorAll("[data-kind]")
        ]
        self._root, self._dismissed = Node(document.documentElement), ""
        self._system_dark = window.matchMedia("(prefers-color-scheme: dark)")
        self._theme: str = (studio.records.read("settings", theme=str) or {}).get("theme", "")
        page.commands |= {
            "kind": studio.set_kind,
            "mode": self._set_mode,
            "side": self._set_side,
            "undo": lambda _: self._travel(back=True),
            "redo": lambda _: self._travel(back=False),
            "dialog": page.open_dialog,
            "close-dialog": lambda _: page.close_dialog(),
            "dismiss-problem": lambda _: None,
            "dismiss-warning": self._dismiss_warning,
        }
        page.listen(document, "click", self._clicked)
        page.listen(document, "close", self._dialog_closed, capture=True)
        page.listen(self._system_dark, "change", lambda _: None)
        page.listen("theme", "change", self._set_theme)

    def _clicked(self, event: Any) -> object:
        page, button = self._page, event.target.closest("[data-do]")
        if event.target.tagName == "DIALOG":
            page.close_dialog()
            return None
        if not button or button.getAttribute("aria-disabled") == "true":
            return False
        name, _, argument = button.dataset.do.partition(":")
        # A complaint stands until the user goes on to something else.
        page.problem = ""
        if name != "toggle":
            page.studio.editor.close_menu()
        result = page.commands[name](argument)
        page.refresh()
        # Keys go to the board after a change of mode, or if the button has gone.
        if name == "mode" or (
            name not in ("side", "close-dialog") and not button.checkVisibility()
        ):
            self._refocus()
        return result or False

    def _refocus(self) -> None:
        dialog = self._page.dialog
        if dialog and not document.activeElement.matches("dialog :not([hidden])"):
            node(f"{dialog}-dialog").element.querySelector("button").focus()
        elif not dialog:
            node("board").element.focus(options(preventScroll=True))

    def _dialog_closed(self, event: Any) -> None:
        if event.target.id == f"{self._page.dialog}-dialog" and not event.target.open:
            self._page.dialog = ""

    def _set_mode(self, name: str) -> None:
        page = self._page
        if name != page.mode_panel:
            page.studio.set_mode(page.studio.last_game if name == "play" else _MODES[name])
        page.side = ""
        page.studio.editor.dismiss()

    def _set_side(self, name: str) -> None:
        page, before = self._page, self._page.side
        page.side = "" if name == before else name
        page.studio.editor.dismiss()
        page.studio.history.end_run()
        page.refresh()
        node(f"{page.side}-title" if page.side else f"open-{before}").element.focus()

    def _travel(self, back: bool) -> None:
        studio = self._page.studio
        if studio.mode == EDIT:
            studio.editor.release()
            (studio.history.undo if back else studio.history.redo)()

    def _dismiss_warning(self, _: str) -> None:
        self._dismissed = self._page.studio.records.warning

    def _set_theme(self, _: Any) -> None:
        self._theme = node("theme").value
        self._page.studio.records.write("settings", theme=self._theme)

    def render(self) -> None:
        page, studio = self._page, self._page.studio
        self._kinds.show(
            [Button(name.title(), f"kind:{name}", name == studio.kind.NAME) for name in KINDS]
        )
        self._modes.show(
            [Button(name.title(), f"mode:{name}", name == page.mode_panel) for name in _MODES]
        )
        for element, kind in self._by_kind:
            element.show(kind == studio.kind.NAME)
        for name, possible in (
            ("undo", studio.history.can_undo),
            ("redo", studio.history.can_redo),
        ):
            node(name).state("disabled", not (possible and studio.mode == EDIT))
        for name in ("new", "desk"):
            node(f"open-{name}").state("expanded", page.side == name)
        warning = studio.records.warning
        node("storage-bar").show(warning and warning != self._dismissed)
        node("storage-warning").text(warning)
        node("theme").fill(self._theme)
        self._root.attribute("data-theme", self._theme or None)
        page.dark = self._theme == "dark" or (self._theme != "light" and self._system_dark.matches)
