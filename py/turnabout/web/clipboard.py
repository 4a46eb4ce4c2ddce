"""Copying, which says only what happened."""

from pyscript import window

from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _
from turnabout.studio.notices import Notices


async def copy(text: str, notices: Notices, done: str) -> None:
    if not text.strip():
        notices.say(_("There is nothing to copy: the box is empty."))
        return
    try:
        await window.navigator.clipboard.writeText(text)
    except Exception:
        message = _("The browser would not copy it. Select the text and copy it yourself.")
        raise PuzzleError(message) from None
    notices.say(done)
