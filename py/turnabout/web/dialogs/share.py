"""Sharing: links, a QR code, images and print."""

from functools import partial
from typing import Any

from pyodide.ffi import create_once_callable
from pyscript import window

from turnabout.core.drawing import TILE
from turnabout.core.messages import _
from turnabout.studio.export import figures
from turnabout.studio.export.sharing import file_name
from turnabout.web import bundles
from turnabout.web.address_bar import full_page
from turnabout.web.canvas.surface import Surface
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
        self.loop.listen("with-solution", "change", self._set_with_solution)

    def _set_with_solution(self, event: Any) -> None:
        self._sharing.with_solution = event.target.checked

    def commands(self) -> list[Command]:
        return [
            Command("copy-link", self._copy_link),
            Command(
                "copy-result", lambda: copy(self._result, self.studio.notices, _("Result copied."))
            ),
            Command("share-qr", self._toggle_qr),
            Command("save-png", self._save_png),
            Command("save-svg", self._save_svg),
            Command("print-it", lambda: window.setTimeout(window.print.bind(window), 0)),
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
        failure = _("The QR code maker could not be loaded. Check your connection, or try later.")
        await bundles.fetch("qr.zip", failure)
        from turnabout.studio.export import qr

        self._qr = self._link, qr.data_uri(self._link)

    def _figure(self) -> figures.Figure:
        kinds, printout = self.studio.kinds, self._sharing.printout()
        if self._sharing.with_solution:
            puzzle = self.workspace.puzzle
            return figures.figure(kinds, puzzle, printout.solution, given=printout.given)
        return figures.figure(kinds, printout.unsolved, given=printout.given)

    def _save_svg(self) -> None:
        name = file_name(self.workspace.puzzle, ".svg")
        download(name, figures.svg(self._figure()), "image/svg+xml")

    def _save_png(self) -> None:
        figure, surface = self._figure(), Surface()
        width, height = figure.view.right - figure.view.left, figure.view.bottom - figure.view.top
        zoom = min(3 * figure.view.scale / TILE, _PNG_PIXELS / max(width, height))
        surface.resize((round(width * zoom), round(height * zoom)))
        surface.clear(dark=False)
        surface.paint(figure.layers, figure.view, dark=False)
        save = partial(download_blob, file_name(self.workspace.puzzle, ".png"))
        surface.canvas.toBlob(create_once_callable(save))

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
        for part in ("with-solution-label", "print-note"):
            node(part).show(kind.drawing.printout)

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
