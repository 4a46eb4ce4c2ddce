"""Turns a PNG or JPEG into a picture, with a preview."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from turnabout.core import limits
from turnabout.core.errors import PuzzleError, counted
from turnabout.picture.edit import edits
from turnabout.picture.model import Picture
from turnabout.studio import paper
from turnabout.studio.library import renamed
from turnabout.web.dom import node
from turnabout.web.page import Page


class ImageDialog:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._image: Any = None
        self._name = ""
        self._greys = (
            0,
            b"",
            1,
        )  # the size asked for, the brightness of each cell, and the columns
        self._picture: Picture | None = None
        page.commands["use-image"] = self._use
        page.listen("image-dialog", "input", lambda _: self.opened())

    async def open_file(self, file: Any) -> None:
        try:
            self._image = await window.createImageBitmap(file)
        except JsException:
            raise PuzzleError(
                "That file could not be read as an image. Use a PNG or a JPEG."
            ) from None
        self._name, self._greys = file.name.rpartition(".")[0][: limits.NAME_LENGTH], (0, b"", 1)
        self._page.open_dialog("image")

    def opened(self) -> None:
        self._picture, typed = None, node("image-size").value
        if not (typed.isdecimal() and 1 <= int(typed[:4]) <= limits.PICTURE_SIDE):
            self._page.say(f"The size must be a whole number from 1 to {limits.PICTURE_SIDE}.")
            return
        if self._greys[0] != int(typed):
            self._greys = (int(typed), *self._sample(int(typed)))
        threshold, invert = int(node("image-threshold").value), node("image-invert").checked
        self._picture = picture = edits.from_greys(
            self._greys[1], self._greys[2], threshold, invert
        )
        node("image-preview").attribute("src", paper.thumbnail(picture, dark=False))
        self._page.say(
            f"{picture.cols} wide, {picture.rows} high, {counted(picture.cells.count(1), 'black cell')}."
        )

    def _sample(self, size: int) -> tuple[bytes, int]:
        """Transparent parts count as white."""
        width, height = self._image.width, self._image.height
        cols, rows = (max(1, round(size * side / max(width, height))) for side in (width, height))
        canvas = document.createElement("canvas")
        canvas.width, canvas.height = cols, rows
        context = canvas.getContext("2d")
        context.fillStyle, context.imageSmoothingQuality = "#fff", "high"
        context.fillRect(0, 0, cols, rows)
        context.drawImage(self._image, 0, 0, cols, rows)
        # Blending with a grey takes the colour away and leaves the brightness in every channel.
        context.globalCompositeOperation = "saturation"
        context.fillRect(0, 0, cols, rows)
        return context.getImageData(0, 0, cols, rows).data.to_bytes()[::4], cols

    def _use(self, _: str) -> None:
        if self._picture:
            self._page.studio.keep(renamed(self._picture, self._name))
            self._page.close_dialog()

    def render(self) -> None:
        node("image-says").text(self._page.dialog_says)


create = ImageDialog
