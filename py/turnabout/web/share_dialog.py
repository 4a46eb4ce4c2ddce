"""Sharing: links, a QR code, images and print."""

import sys
from html import escape
from importlib import import_module
from pathlib import Path
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import window

from turnabout.core.drawing import TILE
from turnabout.core.errors import PuzzleError
from turnabout.studio import links, paper
from turnabout.web import dom
from turnabout.web.dom import node
from turnabout.web.page import Page
from turnabout.web.surface import Surface
from turnabout.web.widgets import Button, Buttons

_QR_CODE = "/qr.zip"
# Phones refuse larger canvases.
_PNG_PIXELS = 4096


class ShareDialog:
    def __init__(self, page: Page) -> None:
        self._page, self._studio = page, page.studio
        self._modes = Buttons(node("share-modes"))
        self._to_play = self._with_qr = False
        page.commands |= {
            "share-mode": self._set_mode,
            "copy-link": self._copy,
            "qr": self._toggle_qr,
            "save-png": self._save_png,
            "save-svg": self._save_svg,
            "print": lambda _: window.setTimeout(window.print.bind(window), 0),
        }
        page.listen("share-link", "focus", lambda event: event.target.select())

    def opened(self) -> None:
        self._to_play, self._with_qr = self._page.mode_panel == "play", False

    def _mode(self) -> str:
        """What is being shared. The browser's own Print comes with no dialog open."""
        to_play = self._to_play if self._page.dialog == "share" else self._page.mode_panel == "play"
        return self._studio.last_game if to_play else links.EDIT

    def _link(self) -> str:
        return links.url(self._studio.puzzle, window.location.href, self._mode())

    def _set_mode(self, mode: str) -> object:
        self._to_play, self._page.dialog_says = mode == links.PLAY, ""
        return self._show_qr() if self._with_qr else None

    async def _copy(self, _: str) -> None:
        await dom.copy(self._link())
        self._page.say("Link copied.")

    def _toggle_qr(self, _: str) -> object:
        self._with_qr = not self._with_qr
        return self._show_qr() if self._with_qr else None

    async def _show_qr(self) -> None:
        self._with_qr = False
        if _QR_CODE not in sys.path:
            await _fetch_qr_code()
        node("qr").attribute("src", import_module("turnabout.studio.qr").data_uri(self._link()))
        self._with_qr = True

    def _figure(self) -> paper.Figure:
        sheet = self._studio.kind.sheet(self._studio.puzzle, self._mode())
        if node("with-solution").checked:
            return paper.figure(self._studio.puzzle, sheet.solution, given=sheet.given)
        return paper.figure(sheet.unsolved, given=sheet.given)

    def _save_svg(self, _: str) -> None:
        dom.download(
            paper.file_name(self._studio.puzzle, ".svg"),
            dom.blob(paper.svg(self._figure()), "image/svg+xml"),
        )

    def _save_png(self, _: str) -> None:
        figure, surface, name = (
            self._figure(),
            Surface(),
            paper.file_name(self._studio.puzzle, ".png"),
        )
        width, height = figure.view.right - figure.view.left, figure.view.bottom - figure.view.top
        zoom = min(3 * figure.view.scale / TILE, _PNG_PIXELS / max(width, height))
        surface.resize((round(width * zoom), round(height * zoom)))
        surface.clear(dark=False)
        surface.paint(figure.layers, figure.view, dark=False)

        def save(image: Any) -> None:
            dom.download(name, image)

        surface.canvas.toBlob(create_once_callable(save))

    def lay_out_for_print(self) -> None:
        puzzle = self._studio.puzzle
        sheet, title = self._studio.kind.sheet(puzzle, self._mode()), escape(paper.title(puzzle))
        unsolved = paper.svg(paper.figure(sheet.unsolved, captioned=False))
        solved = paper.svg(paper.figure(puzzle, sheet.solution, captioned=False))
        node("print").html(
            f"<section><h2>{title}</h2><p>{escape(sheet.rules)}</p>{unsolved}"
            f"<pre>{escape(sheet.given)}</pre></section>"
            f"<section><h2>Answer: {title}</h2>{solved}<pre>{escape(sheet.answer)}</pre></section>"
        )

    def render(self) -> None:
        self._modes.show(
            [
                Button("To edit", f"share-mode:{links.EDIT}", not self._to_play),
                Button("To play", f"share-mode:{links.PLAY}", self._to_play),
            ]
        )
        meaning = (
            "Opens straight into play, and keeps the answer hidden."
            if self._to_play
            else "Opens in the editor, with the answer showing."
        )
        node("share-meaning").text(
            f"{meaning} The whole puzzle is in the link; nothing is uploaded."
        )
        node("share-link").fill(self._link())
        node("share-says").text(self._page.dialog_says)
        node("share-qr").state("pressed", self._with_qr)
        node("qr").show(self._with_qr)


async def _fetch_qr_code() -> None:
    failure = PuzzleError(
        "The QR code maker could not be loaded. Check your connection, or reload."
    )
    try:
        response = await window.fetch(dom.APP_FOLDER + _QR_CODE)
        if not response.ok:
            raise failure
        Path(_QR_CODE).write_bytes((await response.arrayBuffer()).to_bytes())
    except JsException:
        raise failure from None
    sys.path.append(_QR_CODE)


create = ShareDialog
