"""Reads a PNG or JPEG with the browser's own decoder."""

from functools import partial
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _
from turnabout.studio.image_import import ImageImport
from turnabout.studio.screen import Dialog
from turnabout.studio.studio import Studio


async def open_image(studio: Studio, file: Any) -> None:
    try:
        image = await window.createImageBitmap(file)
    except JsException:
        message = _("That file could not be read as an image. Use a PNG or a JPEG.")
        raise PuzzleError(message) from None
    name = file.name.rpartition(".")[0]
    studio.image_import = ImageImport(studio.workspace, name, partial(_sample, image))
    studio.workspace.set_dialog(Dialog.IMAGE)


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
