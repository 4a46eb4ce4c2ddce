"""The image in Share: its preview and options, and copying or saving it."""

from asyncio import ensure_future, get_running_loop
from typing import Any

from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js
from pyscript import document, window

from turnabout.app.page import bundles
from turnabout.app.page.address_bar import full_page
from turnabout.app.page.clipboard import copy
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node, options
from turnabout.app.page.files import download, download_blob
from turnabout.app.page.view import Context
from turnabout.core.errors import PuzzleError
from turnabout.core.file_names import named
from turnabout.core.messages import _, language
from turnabout.core.printing import Look
from turnabout.core.svg import Figure, data_uri, pixel_size, svg
from turnabout.kinds import MAZE
from turnabout.publish import cards
from turnabout.publish.sharing import Sharing

# Phones refuse larger canvases.
_PNG_PIXELS = 4096
# Of the largest board. Drawing that takes seconds, which copying a link should not wait for.
_PREVIEWED = 0.1


class ImageControls:
    def __init__(self, context: Context, sharing: Sharing) -> None:
        self._sharing, self._loop = sharing, context.loop
        self._workspace, self._notices = context.workspace, context.notices
        self._code: tuple[str, tuple[bytes, ...]] = "", ()  # a link, and its dots
        self._previewed: object = None
        self._preview = self._alt = ""
        self._loop.listen("image-options", "change", self._set_options)

    def commands(self) -> list[Command]:
        return [
            Command("copy-image", self._copy_image),
            Command("copy-alt", self._copy_alt),
            Command("save-png", self._save_png),
            Command("save-svg", self._save_svg),
        ]

    def _set_options(self, event: Any) -> object:
        self._notices.clear()
        if event.target.id == "with-code":
            self._code = "", ()
            return self._add_code() if event.target.checked else None
        self._sharing.with_solution = node("with-solution").checked
        self._sharing.look = Look(node("line-art").checked, node("with-coordinates").checked)
        return None

    async def _add_code(self) -> None:
        try:
            await bundles.fetch_qr()
            from turnabout.publish import qr  # it needs what has just been fetched

            if node("with-code").checked:
                link = self._sharing.play_link(full_page())
                self._code = link, qr.dots(link)
        finally:
            node("with-code").forget("checked")

    @property
    def _dots(self) -> tuple[bytes, ...]:
        """Empty unless a code has been asked for, for this very puzzle."""
        link, dots = self._code
        return dots if dots and link == self._sharing.play_link(full_page()) else ()

    def _figure(self) -> Figure:
        figure, dots = self._sharing.figure(), self._dots
        return cards.with_code(figure, dots) if dots else figure

    def _file_name(self, ending: str) -> str:
        name = self._sharing.image_name.replace("×", "x")
        return named(
            self._workspace.puzzle.kind, name, "-answer" * self._sharing.with_solution + ending
        )

    def _save_svg(self) -> None:
        download(self._file_name(".svg"), svg(self._figure()), "image/svg+xml")

    async def _save_png(self) -> None:
        name = self._file_name(".png")
        download_blob(name, await _png(self._figure()))

    def _copy_alt(self) -> None:
        copy(self._sharing.alt_text(), self._notices, _("Alt text copied."))

    def _copy_image(self) -> object:
        """Safari takes the image only as a promise that is made inside the click."""
        png = window.Promise.resolve(create_proxy(ensure_future(_png(self._figure()))))
        item = window.ClipboardItem.new(options(**{"image/png": png}))
        return self._report(window.navigator.clipboard.write(to_js([item])))

    async def _report(self, writing: Any) -> None:
        try:
            await writing
        except JsException:
            raise PuzzleError(_("The browser would not copy it. Download it instead.")) from None
        self._notices.say(_("Image copied."))

    def prepare(self) -> None:
        if self._previewed != (wanted := (self._sharing.image, self._dots, language())):
            self._previewed, self._preview, self._alt = wanted, "", ""
            puzzle, largest = self._workspace.puzzle, self._workspace.kind.largest_side
            if puzzle.rows * puzzle.cols <= _PREVIEWED * largest**2:
                self._preview, self._alt = data_uri(self._figure()), self._sharing.alt_text()

    def render(self) -> None:
        sharing = self._sharing
        node("image-preview").attribute("src", self._preview or None)
        node("image-preview").show(self._preview)
        node("no-preview").show(not self._preview)
        node("image-preview").attribute("alt", self._alt)
        node("line-art").tick(sharing.look.line_art)
        node("with-coordinates").tick(sharing.look.coordinates)
        node("with-coordinates-label").show(self._workspace.kind is MAZE)
        node("with-code").tick(bool(self._dots))
        node("with-solution").tick(sharing.with_solution)
        # Plain HTTP has no such clipboard, and nor has Firefox before 127.
        node("copy-image").show(hasattr(window, "ClipboardItem"))


async def _png(figure: Figure) -> Any:
    """The browser paints the SVG, so that the two are one image."""
    width, height = pixel_size(figure)
    zoom = min(3, _PNG_PIXELS / max(width, height))
    image, canvas = document.createElement("img"), document.createElement("canvas")
    image.src = data_uri(figure)
    await image.decode()
    canvas.width, canvas.height = size = round(width * zoom), round(height * zoom)
    canvas.getContext("2d").drawImage(image, 0, 0, *size)
    blob = get_running_loop().create_future()
    canvas.toBlob(create_once_callable(blob.set_result))
    return await blob
