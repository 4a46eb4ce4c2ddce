"""Copies text to the clipboard, and reports whether that worked."""

from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document

from turnabout.app.notices import Notices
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
