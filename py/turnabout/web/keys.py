"""Keyboard shortcuts. The help dialog in index.html lists them."""

from typing import Any

from pyscript import document

from turnabout.core.grid import OFFSETS
from turnabout.studio.activity import ARROWS
from turnabout.studio.links import EDIT
from turnabout.web.dom import node, options
from turnabout.web.page import Page

_ZOOMS = {"+": "in", "=": "in", "-": "out", "_": "out", "0": "fit"}
_PAN_PIXELS = 80
TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=range])"


def attach(page: Page) -> None:
    page.listen(document, "keydown", lambda event: _pressed(page, event))
    page.listen(document, "keyup", lambda event: _released(page, event))
    page.listen("board", "focus", lambda event: _reached_by_tab(page, event))
    page.listen("board", "blur", lambda _: page.studio.editor.shift_released())


def _released(page: Page, event: Any) -> bool:
    if getattr(event, "key", "") != "Shift":
        return False
    page.studio.editor.shift_released()
    return True


def _reached_by_tab(page: Page, event: Any) -> bool:
    if page.studio.mode != EDIT or not event.target.matches(":focus-visible"):
        return False
    page.studio.editor.cursor_shown = True
    page.studio.editor.speak()
    return True


def _pressed(page: Page, event: Any) -> bool:
    # Autofill sends keydown events that have no key.
    key, target = getattr(event, "key", ""), event.target
    if page.dialog or not key or event.altKey or target.matches(TEXT_FIELDS):
        return False
    if event.ctrlKey or event.metaKey:
        handled = _with_control(page, key, event.shiftKey)
    else:
        handled = not _belongs_to(target, key) and _plain(page, key, event.shiftKey)
    if handled:
        event.preventDefault()
    return handled


def _belongs_to(target: Any, key: str) -> bool:
    """Whether the focused control has its own use for this key."""
    if key in ("Enter", " "):
        return bool(target.matches("button, summary, input, select"))
    steers = key in ARROWS or key in ("Home", "End")
    return bool(target.matches("select") or (steers and target.matches("[type=range]")))


def _with_control(page: Page, key: str, shift: bool) -> bool:
    if key in ARROWS:
        across, down = OFFSETS[ARROWS[key]]
        page.studio.viewport.pan(-across * _PAN_PIXELS, -down * _PAN_PIXELS)
    elif key.lower() in ("y", "z"):
        page.commands["undo" if key.lower() == "z" and not shift else "redo"]("")
    else:
        return False
    return True


def _plain(page: Page, key: str, shift: bool) -> bool:
    if key == "?":
        page.open_dialog("help")
    elif key in _ZOOMS:
        page.commands["zoom"](_ZOOMS[key])
    else:
        if key in ARROWS and page.mode_panel != "watch":
            node("board").element.focus(options(preventScroll=True))
        return page.studio.activity.key(key, shift)
    return True
