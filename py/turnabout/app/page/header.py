"""The bar above the board, and the page's title and colours."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyscript import document, window

from turnabout.app.app import App
from turnabout.app.page.address_bar import full_page
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import Node, focus, is_shown, node
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.screen import Dialog, Flyout, Panel
from turnabout.core.links import EDIT, WATCH
from turnabout.core.messages import _
from turnabout.kinds import KINDS, LINKS

# The ids of the button that leads to each panel, and of its title.
_PANELS = {
    Panel.NEW: ("open-new", "new-title"),
    Panel.JUDGE: ("open-test", "judge-title"),
    Panel.PROGRAM: ("open-test", "program-title"),
}


def _focus_menu() -> None:
    """Tab would miss it, as it comes before its button. On a wide screen only a part folds."""
    focus("more" if is_shown(node("more").element) else "always-folded")


class Header(View[App]):
    def __init__(self, context: Context, app: App) -> None:
        super().__init__(context, app)
        self._kinds, self._modes = Buttons("kinds", context), Buttons("modes", context)
        self._root, self._title = Node(document.documentElement), node("title")
        system = window.matchMedia("(prefers-color-scheme: dark)")
        self._system_changed(system)
        self.loop.listen(system, "change", self._system_changed)
        # The link is written again before each way to use it, so that its time is up to date.
        for event in ("pointerdown", "focus", "click"):
            self.loop.listen("full-page", event, lambda _event: None)

    def commands(self) -> list[Command]:
        app, workspace = self.state, self.workspace
        close_dialog = partial(workspace.set_dialog, None)
        redo_keys = ("Control+y", "Control+Shift+y", "Control+Shift+z")
        help_keys = () if app.embedded else ("?",)
        return [
            Command("undo", app.undo, ("Control+z",), lambda: app.can_undo),
            Command("redo", app.redo, redo_keys, lambda: app.can_redo),
            Command("open-new", partial(self._toggle, Panel.NEW)),
            Command("close-new", partial(self._toggle, Panel.NEW)),
            Command("open-test", partial(self._toggle, Panel.PROGRAM)),
            Command("open-judge", partial(self._toggle, Panel.JUDGE)),
            Command("close-judge", partial(self._toggle, Panel.JUDGE)),
            Command("open-program", partial(self._toggle, Panel.PROGRAM)),
            Command("close-program", partial(self._toggle, Panel.PROGRAM)),
            Command("open-library", lambda: app.features.saved.show()),
            Command("close-library", close_dialog),
            Command("open-gallery", lambda: app.features.play.show_gallery()),
            Command("close-gallery", close_dialog),
            *(Command(f"open-{one.value}", partial(self._unfold, one)) for one in Flyout),
            Command("close-flyout", partial(workspace.set_flyout, None)),
            Command("close-options", partial(workspace.set_flyout, None)),
            Command("open-help", partial(workspace.set_dialog, Dialog.HELP), help_keys),
            Command("open-language", self._offer_languages),
            Command("close-help", close_dialog),
            Command("open-share", lambda: app.features.publish.share()),
            Command("close-share", close_dialog),
        ]

    def _system_changed(self, query: Any) -> None:
        self.state.settings.system_is_dark = query.matches

    def _toggle(self, panel: Panel) -> None:
        opening, (button, title) = self.workspace.screen.panel is not panel, _PANELS[panel]
        self.workspace.set_panel(panel if opening else None)
        self.loop.after_render(lambda: focus(title if opening else button))

    def _offer_languages(self) -> None:
        self.workspace.set_dialog(Dialog.HELP)
        self.loop.after_render(partial(focus, "language"))

    def _unfold(self, flyout: Flyout) -> None:
        self.workspace.set_flyout(None if self.workspace.screen.flyout is flyout else flyout)
        if self.workspace.screen.flyout is Flyout.MENU:
            self.loop.after_render(_focus_menu)

    def _mode(self, label: str, enter: Callable[[], None], current: bool) -> Button:
        def run() -> None:
            enter()
            self.loop.after_render(lambda: focus("board"))

        return Button(label, run, current)

    def render(self) -> None:
        app, workspace = self.state, self.workspace
        screen, shown = workspace.screen, workspace.kind
        self._kinds.show(
            [
                Button(_(kind.words.title), partial(workspace.set_kind, kind), kind is shown)
                for kind in KINDS
            ]
        )
        draw, watch = (partial(app.spoilers.set_mode, mode) for mode in (EDIT, WATCH))
        learn = workspace.open_lesson if screen.lesson else watch
        self._modes.show(
            [
                self._mode(_("Draw"), draw, workspace.drawing),
                self._mode(_("Play"), workspace.play, workspace.playing and not screen.lesson),
                self._mode(_("Learn"), learn, screen.mode == WATCH or bool(screen.lesson)),
            ]
        )
        for panel in (Panel.NEW, Panel.PROGRAM):
            node(_PANELS[panel][0]).state("expanded", screen.panel is panel)
        if app.embedded:
            link = LINKS.url(workspace.puzzle, full_page(), screen.mode) + app.mode.to_carry()
            node("full-page").attribute("href", link if workspace.playing else full_page())
        name = screen.lesson.chapter_title if screen.lesson else app.mode.name
        self._title.text(_("{name} – Turnabout").format(name=name) if name else _("Turnabout"))
        node("app").attribute("data-puzzle", shown.id)
        self._root.attribute("data-theme", app.settings.theme or None)
