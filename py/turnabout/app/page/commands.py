"""What buttons and shortcuts do. Each view declares its commands, and they all run here."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from pyscript import document

from turnabout.app.app import App
from turnabout.app.page.dom import focus, is_shown, node
from turnabout.app.page.loop import IGNORED, Loop

Action = Callable[[], object]  # may return a coroutine


class Command(NamedTuple):
    button: str  # its id in index.html
    run: Action
    keys: tuple[str, ...] = ()
    enabled: Callable[[], bool] | None = None
    keys_apply: Callable[[], bool] | None = None  # if at other times they mean something else


class Commands:
    def __init__(self, app: App, loop: Loop) -> None:
        self._app, self._loop = app, loop
        self._by_button: dict[str, Command] = {}
        self._by_key: dict[str, Command] = {}
        loop.listen(document, "click", self._clicked)

    def declare(self, commands: Iterable[Command]) -> None:
        for command in commands:
            self._by_button[command.button] = command
            self._by_key |= dict.fromkeys(command.keys, command)

    def for_key(self, chord: str) -> Command | None:
        command = self._by_key.get(chord)
        return None if command and command.keys_apply and not command.keys_apply() else command

    def press_button(self, button: str) -> None:
        self.press(node(button).element, self._by_button[button].run)

    def _clicked(self, event: Any) -> object:
        button = event.target.closest("button[id]")
        command = self._by_button.get(button.id) if button else None
        return self.press(button, command.run) if command else IGNORED

    def press(self, button: Any, run: Action, keeps_menu: bool = False) -> object:
        """Runs a button's action, whether the button is declared or made by a view."""
        if button.getAttribute("aria-disabled") == "true":
            return IGNORED
        self._app.notices.clear()
        if not keeps_menu:
            self._app.mode.close_menu()
        if not button.hasAttribute("aria-controls"):
            self._app.workspace.set_flyout(None)
        self._loop.after_render(lambda: self._keep_focus(button))
        return run() or None

    def _keep_focus(self, button: Any) -> None:
        """Keys go to the board, or stay in the dialog, if the button has gone."""
        if is_shown(button):
            return
        active = document.activeElement
        if active.tagName == "BODY" or not is_shown(active):
            dialog = self._app.workspace.screen.dialog
            focus(document.querySelector("dialog[open] button") if dialog else "board")
