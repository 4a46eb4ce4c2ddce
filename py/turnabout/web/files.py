"""Files, coming in and going out."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from turnabout.core import limits
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _
from turnabout.core.text import Source
from turnabout.web import bundles
from turnabout.web.commands import Command
from turnabout.web.dom import node, options
from turnabout.web.loop import IGNORED, Loop


def picker(loop: Loop, button: str, field: str, take: Callable[[Any], object]) -> Command:
    """The command for a button that opens a hidden file field."""
    loop.listen(field, "change", lambda event: take_picked(event.target, take))
    return Command(button, lambda: node(field).element.click())


def take_picked(field: Any, take: Callable[[Any], object]) -> object:
    # An empty File is false in Python, so it is the list that is asked.
    if not field.files.length:
        return IGNORED
    file = field.files.item(0)
    field.value = ""
    return take(file)


async def read_text(file: Any) -> Source:
    limits.check_text_size(file.size)
    failure = _("The file reader could not be loaded. Check your connection, or paste the text.")
    await bundles.fetch("decoding.zip", failure)
    from turnabout.core.decoding import decode

    try:
        return decode((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise PuzzleError(_("That file could not be read. Is it a folder?")) from None


def download(name: str, content: str | bytes, media_type: str) -> None:
    download_blob(name, window.Blob.new(to_js([content]), options(type=media_type)))


def download_blob(name: str, blob: Any) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)
