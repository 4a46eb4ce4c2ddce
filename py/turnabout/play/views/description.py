"""A picture game's description: its lines, with the current one and the queue marked; and typing it."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from turnabout.app.page.dom import node
from turnabout.app.page.loop import IGNORED
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.page.widgets.text_box import TextBox
from turnabout.core.messages import N_, _
from turnabout.play.game import Lines
from turnabout.play.player import Player

_PAGE = 120  # of a long description, only the page with the current line and the next are shown
_ROOMY = 24  # lines that fit a phone in larger type
_KEY_NAMES = {",": N_("Comma"), ".": N_("Full stop")}


class Description:
    def __init__(self, context: Context, player: Callable[[], Player]) -> None:
        self._player, self._keys = player, Buttons("keys", context)
        self._typed = TextBox("typed", context.loop, self._write)
        self._scrolled_to: object = None
        for event in ("keyup", "click", "selectionchange"):
            context.loop.listen("typed", event, self._caret_moved)
        context.loop.listen("typed", "keydown", self._undo_by_key)

    def _write(self, text: str) -> None:
        self._player().write(text)
        self._caret_moved(None)

    def _caret_moved(self, _event: Any) -> object:
        game = self._player().game
        if game.typed != self._typed.node.value or game.selection == self._typed.selection:
            return IGNORED
        game.select(*self._typed.selection)
        return None

    def _undo_by_key(self, event: Any) -> object:
        """The browser's own undo knows nothing of the buttons' edits."""
        key, history = getattr(event, "key", "").lower(), self._player().history
        if not (history and key in ("z", "y") and (event.ctrlKey or event.metaKey)):
            return IGNORED
        event.preventDefault()
        (history.redo if key == "y" or event.shiftKey else history.undo)()
        return None

    def focus_fault(self) -> None:
        """So that the next key replaces it."""
        if (game := self._player().game).typed and game.selection != (len(game.typed),) * 2:
            self._typed.focus_quietly()

    def render(self) -> None:
        player, game = self._player(), self._player().game
        lines, is_typed = game.lines(), game.typed is not None
        node("given").show(lines)
        if lines:
            self._render_lines(lines)
        node("play-panel").attribute("data-typed", "" if is_typed else None)
        node("typed-label").show(is_typed)
        node("typed").attribute("readonly", None if player.can_write else "")
        self._typed.show(game.typed or "")
        if is_typed:
            self._typed.select(*game.selection)
        node("keys").show(is_typed)
        self._keys.show(
            [
                Button(
                    key,
                    partial(player.press_key, key),
                    enabled=player.can_write,
                    name=_(_KEY_NAMES[key]) if key in _KEY_NAMES else None,
                )
                for key in game.keys
                if is_typed
            ]
        )

    def _render_lines(self, lines: Lines) -> None:
        current, box = lines.current or 0, node("given")
        first = current // _PAGE * _PAGE
        shown = range(first, min(first + 2 * _PAGE, len(lines.texts)))
        box.attribute(
            "data-long",
            "" if len(shown) > _ROOMY or self._player().game.typed is not None else None,
        )
        box.html("".join(_line(lines, at) for at in shown))
        if shown and self._scrolled_to != (self._player(), current):
            self._scrolled_to, line = (
                (self._player(), current),
                box.element.children[current - first],
            )
            # What comes next matters more than what is done.
            box.element.scrollTop = line.offsetTop - line.offsetHeight * (
                box.element.clientHeight > 80
            )


def _line(lines: Lines, at: int) -> str:
    look = "queued" if at in lines.queue else "done" if at < (lines.current or 0) else ""
    look += " fault" * (at == lines.fault)
    # Three letters and a comma would run into the next line's number on a phone.
    text = lines.texts[at].removesuffix(",") if len(lines.texts[at]) > 3 else lines.texts[at]
    current = ' aria-current="step"' * (at == lines.current)
    return f'<span class="{look}"{current}><small>{at or ""}</small>{escape(text[:9])}</span> '
