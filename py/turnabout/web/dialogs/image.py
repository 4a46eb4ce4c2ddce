"""Turns a PNG or JPEG into a puzzle, showing the result first."""

from typing import Any

from turnabout.studio.export.thumbnails import thumbnail
from turnabout.studio.image_import import ImageImport
from turnabout.web.commands import Command
from turnabout.web.dom import node
from turnabout.web.view import Context, View


class ImageDialog(View):
    element = "image-dialog"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._drawn: object = None
        self.loop.listen("image-dialog", "input", self._adjust)

    @property
    def _import(self) -> ImageImport:
        assert self.studio.image_import
        return self.studio.image_import

    def commands(self) -> list[Command]:
        return [
            Command(
                "use-image", lambda: self._import.use(), enabled=lambda: bool(self._import.puzzle)
            ),
            Command("close-image", lambda: self.workspace.set_dialog(None)),
        ]

    def _adjust(self, _event: Any) -> None:
        threshold, invert = int(node("image-threshold").value), node("image-invert").checked
        self._import.adjust(node("image-size").value, threshold, invert)

    def render(self) -> None:
        image = self._import
        node("image-size").attribute("max", str(image.largest))
        node("image-size").fill(image.size)
        node("image-threshold").fill(str(image.threshold))
        node("image-invert").tick(image.invert)
        node("image-says").text(self.studio.notices.in_dialog or image.summary)
        if image.puzzle and image.puzzle is not self._drawn:
            self._drawn = image.puzzle
            node("image-result").attribute("src", thumbnail(self.studio.kinds, image.puzzle, False))
