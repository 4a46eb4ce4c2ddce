"""Shows the views that the screen calls for. A feature's views are imported along with it."""

from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from typing import Any

from pyscript import document

from turnabout.app.app import App
from turnabout.app.page.dialogs import HelpDialog, SpoilerDialog
from turnabout.app.page.dom import node
from turnabout.app.page.loop import IGNORED
from turnabout.app.page.view import Context, Mounted, View
from turnabout.app.screen import Dialog, Flyout
from turnabout.core.lesson import Page
from turnabout.core.links import PLAY


class Layout:
    def __init__(self, context: Context, app: App) -> None:
        self._context, self._app, self._workspace = context, app, app.workspace
        self._known: set[str] = set()  # the features whose views have been imported
        self._makers: dict[object, Callable[[], View[Any]]] = {}  # by the mode, panel or dialog
        self._mounted: dict[object, Mounted] = {}
        self._always: list[Mounted] = []
        self._panel = self._dialog = ""
        self._pressed_outside = False
        self._add((HelpDialog, SpoilerDialog), app)
        # Escape sends "cancel" at once, and "close" only a frame later.
        for event in ("cancel", "close"):
            context.loop.listen(document, event, self._closed, capture=True)

    def _add(self, views: Iterable[type[View[Any]]], state: object) -> None:
        for view in views:
            if view.shown_for:
                self._makers[view.shown_for] = partial(view, self._context, state)
            else:
                self._always.append(Mounted(view(self._context, state)))

    def _mount(self, shown: object) -> Mounted:
        for name, feature in self._app.features.loaded.items():
            if name not in self._known:
                self._add(import_module(f"turnabout.{name}.views").VIEWS, feature)
                self._known.add(name)
        if shown not in self._mounted:
            self._mounted[shown] = mounted = Mounted(self._makers[shown]())
            if isinstance(shown, Dialog):
                for event in ("pointerdown", "pointerup", "click"):
                    self._context.loop.listen(mounted.element, event, self._on_backdrop)
        return self._mounted[shown]

    def _closed(self, event: Any) -> object:
        if event.target.id != self._dialog or (event.type == "close" and event.target.open):
            return IGNORED
        self._workspace.set_dialog(None)
        return None

    def _on_backdrop(self, event: Any) -> object:
        """A click closes it, but not a drag that only starts or ends there, as a selection may."""
        began = event.type == "pointerdown" or self._pressed_outside
        self._pressed_outside = began and event.target.tagName == "DIALOG"
        if event.type != "click" or not self._pressed_outside:
            return IGNORED
        self._workspace.set_dialog(None)
        return None

    def render_panel(self) -> None:
        screen = self._workspace.screen
        self._app.load_panel()
        mode = PLAY if self._workspace.playing else screen.mode
        panel = self._mount(Page if screen.lesson else screen.panel or mode)
        if panel.element != self._panel:
            if self._panel:
                node(self._panel).show(False)
                node("side").element.scrollTop = 0
            self._panel = panel.element
            node(self._panel).show(True)
            node("app").attribute("data-panel", self._panel)
        panel.render()
        for flyout in Flyout:
            node(flyout.value).attribute("data-open", "" if screen.flyout is flyout else None)
            node(f"open-{flyout.value}").state("expanded", screen.flyout is flyout)
        node("close-flyout").show(screen.flyout)

    def render_over_board(self) -> None:
        for view in self._always:
            view.render()

    def render_dialog(self) -> None:
        shown = self._workspace.screen.dialog
        dialog = shown and self._mount(shown)
        if dialog:
            dialog.render()
        before, self._dialog = self._dialog, dialog.element if dialog else ""
        if before != self._dialog:
            if before:
                node(before).element.close()
            if dialog:
                node(self._dialog).element.showModal()
