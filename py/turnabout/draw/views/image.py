"""Turns a PNG or JPEG into a puzzle, showing the result first."""

from typing import Any

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.view import Context, View
from turnabout.app.screen import Dialog
from turnabout.app.thumbnails import thumbnail
from turnabout.draw.feature import DrawFeature
from turnabout.draw.picture.image_import import ImageImport
from turnabout.picture.model import LARGEST_SIDE


class ImageDialog(View[DrawFeature]):
    shown_for, element = Dialog.IMAGE, "image-dialog"

    def __init__(self, context: Context, state: DrawFeature) -> None:
        super().__init__(context, state)
        self._drawn: object = None
        self.loop.listen("image-dialog", "input", self._adjust)

    @property
    def _import(self) -> ImageImport:
        assert self.state.image_import
        return self.state.image_import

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
        node("image-size").attribute("max", str(LARGEST_SIDE))
        node("image-size").fill(image.size)
        node("image-threshold").fill(str(image.threshold))
        node("image-invert").tick(image.invert)
        node("image-says").text(self.notices.in_dialog or image.summary)
        if image.puzzle and image.puzzle is not self._drawn:
            self._drawn = image.puzzle
            node("image-result").attribute("src", thumbnail(image.puzzle, False))
