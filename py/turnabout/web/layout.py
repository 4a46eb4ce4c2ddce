"""Shows what the screen names. Each panel and dialog is imported on first use."""

from functools import cache
from typing import Any

from pyscript import document

from turnabout.core.links import EDIT, WATCH
from turnabout.studio.screen import Dialog, Flyout, Panel
from turnabout.web.dom import node
from turnabout.web.loop import IGNORED
from turnabout.web.view import Context, Mounted, View


@cache
def _panel(shown: Panel | str) -> type[View]:
    """For a panel, or else for a mode."""
    if shown is Panel.NEW:
        from turnabout.web.panels.new import NewPanel

        return NewPanel
    if shown is Panel.JUDGE:
        from turnabout.web.panels.judge import JudgePanel

        return JudgePanel
    if shown is Panel.PROGRAM:
        from turnabout.web.panels.program import ProgramLoader

        return ProgramLoader
    if shown == EDIT:
        from turnabout.web.panels.draw import DrawPanel

        return DrawPanel
    if shown == WATCH:
        from turnabout.web.panels.watch import WatchPanel

        return WatchPanel
    from turnabout.web.panels.play import PlayPanel

    return PlayPanel


@cache
def _dialog(shown: Dialog) -> type[View]:
    match shown:
        case Dialog.SHARE:
            from turnabout.web.dialogs.share import ShareDialog

            return ShareDialog
        case Dialog.LIBRARY:
            from turnabout.web.dialogs.library import LibraryDialog

            return LibraryDialog
        case Dialog.IMAGE:
            from turnabout.web.dialogs.image import ImageDialog

            return ImageDialog
        case Dialog.HELP:
            from turnabout.web.dialogs.help import HelpDialog

            return HelpDialog
        case Dialog.GALLERY:
            from turnabout.web.dialogs.gallery import GalleryDialog

            return GalleryDialog
        case Dialog.SPOILER:
            from turnabout.web.dialogs.spoiler import SpoilerDialog

            return SpoilerDialog
        case Dialog.SET:
            from turnabout.web.dialogs.set_overview import SetDialog

            return SetDialog
        case Dialog.PRINT:
            from turnabout.web.dialogs.printing import PrintDialog

            return PrintDialog


class Layout:
    def __init__(self, context: Context) -> None:
        self._context, self._workspace = context, context.studio.workspace
        self._mounted: dict[type[View], Mounted] = {}
        self._panel = self._dialog = ""
        self._pressed_outside = False
        # Escape sends "cancel" at once, and "close" only a frame later.
        for event in ("cancel", "close"):
            context.loop.listen(document, event, self._closed, capture=True)

    def _mount(self, view_type: type[View]) -> Mounted:
        if view_type not in self._mounted:
            self._mounted[view_type] = Mounted(view_type, self._context)
            if (element := node(view_type.element).element).tagName == "DIALOG":
                for event in ("pointerdown", "pointerup", "click"):
                    self._context.loop.listen(element, event, self._on_backdrop)
        return self._mounted[view_type]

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
        panel = self._mount(_panel(screen.panel or screen.mode))
        if panel.view.element != self._panel:
            if self._panel:
                node(self._panel).show(False)
                node("side").element.scrollTop = 0
            self._panel = panel.view.element
            node(self._panel).show(True)
            node("app").attribute("data-panel", self._panel)
        panel.render()
        for flyout in Flyout:
            node(flyout.value).attribute("data-open", "" if screen.flyout is flyout else None)
            node(f"open-{flyout.value}").state("expanded", screen.flyout is flyout)
        node("close-flyout").show(screen.flyout)

    def render_dialog(self) -> None:
        shown = self._workspace.screen.dialog
        dialog = shown and self._mount(_dialog(shown))
        if dialog:
            dialog.render()
        before, self._dialog = self._dialog, dialog.view.element if dialog else ""
        if before != self._dialog:
            if before:
                node(before).element.close()
            if dialog:
                node(self._dialog).element.showModal()
