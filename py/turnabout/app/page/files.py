"""Opening and downloading files."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from turnabout.app.features import Sampler
from turnabout.app.page import bundles
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node, options
from turnabout.app.page.loop import IGNORED, Loop
from turnabout.app.page.view import Context
from turnabout.core import limits
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _
from turnabout.core.text import Source


def picker(loop: Loop, button: str, field: str, take: Callable[[Any], object]) -> Command:
    """The command for a button that opens a hidden file field."""
    loop.listen(field, "change", lambda event: _take_picked(event.target, take))
    return Command(button, lambda: node(field).element.click())


def take_drops(context: Context, field: str, take: Callable[[Source], object]) -> None:
    """A single text file dropped or pasted in this field goes to it, whatever it holds."""

    async def read(file: Any) -> None:
        take(await read_text(file))

    def arrived(event: Any) -> object:
        data = event.dataTransfer if event.type == "drop" else event.clipboardData
        has_text = event.type == "paste" and data.getData("text/plain")
        if has_text or data.files.length != 1 or data.files.item(0).type.startswith("image/"):
            return IGNORED
        event.preventDefault()
        event.stopPropagation()
        context.notices.clear()
        return read(data.files.item(0))

    for event in ("drop", "paste"):
        context.loop.listen(field, event, arrived)


def _take_picked(field: Any, take: Callable[[Any], object]) -> object:
    # An empty File is false in Python, so test the list instead.
    if not field.files.length:
        return IGNORED
    file = field.files.item(0)
    field.value = ""
    return take(file)


async def read_text(file: Any) -> Source:
    limits.check_text_size(file.size)
    failure = _("The file reader could not be loaded. Check your connection, or paste the text.")
    await bundles.fetch("decoding.zip", failure)
    from turnabout.core.decoding import decode  # it needs what has just been fetched

    try:
        return decode((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise PuzzleError(_("That file could not be read. Is it a folder?")) from None


async def read_image(file: Any) -> tuple[str, Sampler]:
    """Returns the image's name, and a function that samples its brightness at any size."""
    try:
        image = await window.createImageBitmap(file)
    except JsException:
        message = _("That file could not be read as an image. Use a PNG or a JPEG.")
        raise PuzzleError(message) from None
    return file.name.rpartition(".")[0], partial(_sample, image)


def _sample(image: Any, size: int) -> tuple[bytes, int]:
    """Transparent parts count as white."""
    width, height = image.width, image.height
    cols, rows = (max(1, round(size * side / max(width, height))) for side in (width, height))
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = cols, rows
    context = canvas.getContext("2d")
    context.fillStyle, context.imageSmoothingQuality = "#fff", "high"
    context.fillRect(0, 0, cols, rows)
    context.drawImage(image, 0, 0, cols, rows)
    # Blending with a grey takes the colour away and leaves the brightness in every channel.
    context.globalCompositeOperation = "saturation"
    context.fillRect(0, 0, cols, rows)
    return context.getImageData(0, 0, cols, rows).data.to_bytes()[::4], cols


def download(name: str, content: str | bytes, media_type: str) -> None:
    download_blob(name, window.Blob.new(to_js([content]), options(type=media_type)))


def download_blob(name: str, blob: Any) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)
