"""Copies text to the clipboard, or shares it, and reports whether that worked."""

from collections.abc import Coroutine
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from turnabout.app.notices import Notices
from turnabout.app.page.dom import options
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _

# WebKit copies with nothing selected only if the first of these is cancelled.
_EVENTS = ("beforecopy", "copy")


def copy(text: str, notices: Notices, done: str) -> None:
    """Call it inside the click. navigator.clipboard would fail on plain HTTP and in most frames."""
    if not text.strip():
        notices.say(_("There is nothing to copy: the box is empty."))
        return

    def supply(event: Any) -> None:
        event.preventDefault()
        event.stopPropagation()
        if event.type == "copy":
            event.clipboardData.setData("text/plain", text)

    listener = create_proxy(supply)
    for event in _EVENTS:
        document.addEventListener(event, listener, True)
    copied = document.execCommand("copy")
    for event in _EVENTS:
        document.removeEventListener(event, listener, True)
    listener.destroy()
    if not copied:
        raise PuzzleError(_("The browser would not copy it. Select the text and copy it yourself."))
    notices.say(done)


def share(text: str, notices: Notices, copied: str) -> Coroutine[object, object, None] | None:
    """A phone offers its apps. A computer, whose list is seldom the one wanted, copies."""
    navigator, given = window.navigator, options(text=text)
    is_phone = window.matchMedia("(pointer: coarse)").matches
    if is_phone and hasattr(navigator, "canShare") and navigator.canShare(given):
        return _copy_if_refused(navigator.share(given), text, notices, copied)
    _copy_unseen(text, notices, copied)
    return None


async def _copy_if_refused(sharing: Any, text: str, notices: Notices, copied: str) -> None:
    try:
        await sharing
    except JsException as error:
        # The user has closed the list, or has it open already.
        if getattr(error, "name", "") not in ("AbortError", "InvalidStateError"):
            _copy_unseen(text, notices, copied)


def _copy_unseen(text: str, notices: Notices, copied: str) -> None:
    """The text is nowhere on the page to be selected, so the error has it."""
    try:
        copy(text, notices, copied)
    except PuzzleError as error:
        raise PuzzleError(f"{error}\n{text}") from None
