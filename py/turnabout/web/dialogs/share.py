"""Sharing: links, a QR code, images and print."""

from functools import partial
from typing import Any

from pyodide.ffi import create_once_callable
from pyscript import document

from turnabout.core.messages import _
from turnabout.core.printing import Look
from turnabout.studio.export import figures
from turnabout.studio.export.file_names import file_name
from turnabout.web import bundles
from turnabout.web.address_bar import full_page
from turnabout.web.clipboard import copy
from turnabout.web.commands import Command
from turnabout.web.dom import node
from turnabout.web.files import download, download_blob
from turnabout.web.view import Context, View
from turnabout.web.widgets.buttons import Button, Buttons

# Phones refuse larger canvases.
_PNG_PIXELS = 4096


class ShareDialog(View):
    element = "share-dialog"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._sharing, self._modes = self.studio.sharing, Buttons("share-modes", context)
        self._qr = "", ""  # a link, and its code as an image
        self.loop.listen("share-link", "focus", lambda event: event.target.select())
        self.loop.listen("image-options", "change", self._set_image_options)

    def _set_image_options(self, _event: Any) -> None:
        self._sharing.with_solution = node("with-solution").checked
        self._sharing.look = Look(node("line-art").checked, node("with-coordinates").checked)

    def commands(self) -> list[Command]:
        return [
            Command("copy-link", self._copy_link),
            Command(
                "copy-result", lambda: copy(self._result, self.studio.notices, _("Result copied."))
            ),
            Command("share-qr", self._toggle_qr),
            Command("save-png", self._save_png),
            Command("save-svg", self._save_svg),
            Command("open-print", self.studio.print_board),
            Command("share-set", lambda: self.studio.overview.show_current(to_share=True)),
        ]

    def _copy_link(self) -> None:
        done = _("Code copied.") if self._sharing.to_embed else _("Link copied.")
        copy(self._link, self.studio.notices, done)

    @property
    def _link(self) -> str:
        sharing = self._sharing
        return (sharing.embed_code if sharing.to_embed else sharing.url)(full_page())

    @property
    def _result(self) -> str:
        return self._sharing.result(full_page())

    @property
    def _with_qr(self) -> bool:
        return self._qr[0] == self._link

    def _choose(self, to_play: bool, to_embed: bool = False) -> object:
        with_qr = self._with_qr and not to_embed
        self._sharing.choose(to_play, to_embed)
        return self._make_qr() if with_qr else None

    def _toggle_qr(self) -> object:
        with_qr, self._qr = self._with_qr, ("", "")
        return None if with_qr else self._make_qr()

    async def _make_qr(self) -> None:
        await bundles.fetch_qr()
        from turnabout.studio.export import qr

        self._qr = self._link, qr.data_uri(self._link)

    def _save_svg(self) -> None:
        name = file_name(self.workspace.puzzle, ".svg")
        download(name, figures.svg(self.studio.image()), "image/svg+xml")

    async def _save_png(self) -> None:
        """The browser paints the SVG, so that the two are one image."""
        name, figure = file_name(self.workspace.puzzle, ".png"), self.studio.image()
        width, height = figures.pixel_size(figure)
        zoom = min(3, _PNG_PIXELS / max(width, height))
        image, canvas = document.createElement("img"), document.createElement("canvas")
        image.src = figures.data_uri(figure)
        await image.decode()
        canvas.width, canvas.height = size = round(width * zoom), round(height * zoom)
        canvas.getContext("2d").drawImage(image, 0, 0, *size)
        canvas.toBlob(create_once_callable(partial(download_blob, name)))

    def render(self) -> None:
        kind = self.workspace.kind
        node("share-modes").show(kind.games)
        self._render_choice()
        node("share-warning").text(self._sharing.warning)
        node("result-sharing").show(shared := self._result)
        node("shared-result").fill(shared)
        node("with-solution").tick(self._sharing.with_solution)
        node("share-link").fill(self._link)
        node("share-says").text(self.studio.notices.in_dialog or "")
        node("share-qr").state("pressed", self._with_qr)
        node("qr").show(self._with_qr)
        node("qr").attribute("src", self._qr[1] or None)
        node("line-art").tick(self._sharing.look.line_art)
        node("with-coordinates").tick(self._sharing.look.coordinates)
        node("image-options").show(kind.drawing.printout)
        node("share-set").show(self.workspace.member)

    def _render_choice(self) -> None:
        to_play, to_embed = self._sharing.to_play, self._sharing.to_embed
        self._modes.show(
            [
                Button(_("To edit"), partial(self._choose, False), not to_play),
                Button(_("To play"), partial(self._choose, True), to_play and not to_embed),
                Button(_("To embed"), partial(self._choose, True, to_embed=True), to_embed),
            ]
        )
        if to_embed:
            meaning = _("Paste this into a web page's HTML to put the game there.")
        elif to_play:
            meaning = _("Opens straight into play, and keeps the answer hidden.")
        else:
            meaning = _("Opens in the editor, with the answer showing.")
        node("share-meaning").text(meaning)
        node("share-link-label").text(_("Code") if to_embed else _("Link"))
        node("copy-link").text(_("Copy code") if to_embed else _("Copy link"))
        node("share-qr").show(not to_embed)
