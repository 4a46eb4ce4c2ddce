"""The keyboard. The help dialog in index.html lists its shortcuts."""

from typing import Any

from pyscript import document

from turnabout.app.app import App
from turnabout.app.controller import ARROWS
from turnabout.app.page.dom import focus
from turnabout.app.page.loop import IGNORED
from turnabout.app.page.view import Context
from turnabout.core.grid import OFFSETS
from turnabout.core.links import WATCH

_PAN_PIXELS = 80
TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=range]), .cm-editor"


class Keys:
    def __init__(self, context: Context, app: App) -> None:
        self._app, loop, self._commands = app, context.loop, context.commands
        loop.listen(document, "keydown", self._pressed)
        loop.listen(document, "keyup", self._released)
        loop.listen("board", "focus", self._reached_by_tab)
        loop.listen("board", "blur", lambda _event: self._app.mode.shift_released())

    def _released(self, event: Any) -> object:
        if getattr(event, "key", "") != "Shift":
            return IGNORED
        self._app.mode.shift_released()
        return None

    def _reached_by_tab(self, event: Any) -> object:
        app = self._app
        has_cursor = app.workspace.drawing or app.workspace.screen.lesson
        if not (has_cursor and event.target.matches(":focus-visible")):
            return IGNORED
        app.controller.show_cursor()
        return None

    def _pressed(self, event: Any) -> object:
        # Autofill sends keydown events that have no key.
        key, target = getattr(event, "key", ""), event.target
        if self._app.workspace.screen.dialog or not key or event.altKey:
            return IGNORED
        # There, Escape lets Tab leave the editor.
        if target.closest(".cm-editor"):
            return IGNORED
        if key == "Escape" and not event.isComposing and self._close_something():
            return None
        if target.matches(TEXT_FIELDS):
            return IGNORED
        shift, position = event.shiftKey, _by_position(key, event.code, event.shiftKey)
        if event.ctrlKey or event.metaKey:
            handled = self._with_control(position if position.isalpha() else key, shift)
        else:
            handled = not _belongs_to(target, key) and (
                self._plain(key, shift) or (position != key and self._plain(position, shift))
            )
        if not handled:
            return IGNORED
        event.preventDefault()
        return None

    def _close_something(self) -> bool:
        screen = self._app.workspace.screen
        if screen.flyout:
            self._commands.press_button(f"open-{screen.flyout.value}")
            focus(f"open-{screen.flyout.value}")
        elif screen.panel and not self._app.mode.has_menu:
            self._commands.press_button(f"close-{screen.panel.value}")
        else:
            return False
        return True

    def _with_control(self, key: str, shift: bool) -> bool:
        if key in ARROWS:
            across, down = OFFSETS[ARROWS[key]]
            self._app.viewport.pan(-across * _PAN_PIXELS, -down * _PAN_PIXELS)
            return True
        return self._run("Control+" + "Shift+" * shift + key.lower())

    def _plain(self, key: str, shift: bool) -> bool:
        screen = self._app.workspace.screen
        # In the lesson, keys scroll the text unless the board has the focus.
        if screen.lesson and document.activeElement.id != "board":
            return self._run(key)
        if key in ARROWS and screen.mode != WATCH:
            focus("board")
        return self._run(key) or self._app.controller.key(key, shift)

    def _run(self, chord: str) -> bool:
        if command := self._commands.for_key(chord):
            command.run()
        return command is not None


def _by_position(key: str, code: str, shift: bool) -> str:
    """What the key is on a US keyboard, if it types a letter of another script or, as AZERTY's
    top row does, something else in place of a digit."""
    if code.startswith("Key") and not key.isascii():
        return code[-1].lower()
    return code[-1] if code.startswith("Digit") and not shift else key


def _belongs_to(target: Any, key: str) -> bool:
    """Whether the focused control has its own use for this key."""
    if key in ("Enter", " "):
        # A button may hand the focus to a title, card or menu. A second press must not edit the board.
        return bool(target.matches("a, button, summary, input, select, [tabindex='-1']"))
    steers = key in ARROWS or key in ("Home", "End")
    return bool(target.matches("select") or (steers and target.matches("[type=range]")))
