"""Worksheets, their answer key, and a walk-through kit."""

from functools import partial
from typing import Any

from pyscript import window

from turnabout.app.page import bundles
from turnabout.app.page.address_bar import full_page
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.screen import Dialog
from turnabout.core.messages import _, ngettext, sentences
from turnabout.core.printing import Look
from turnabout.kinds import KINDS, MAZE
from turnabout.publish.feature import PublishFeature
from turnabout.publish.pages import STYLE
from turnabout.publish.printing import Paper
from turnabout.publish.worksheet import GRIDS, Options


class PrintDialog(View[PublishFeature]):
    shown_for, element = Dialog.PRINT, "print-dialog"

    def __init__(self, context: Context, state: PublishFeature) -> None:
        super().__init__(context, state)
        self._printing = self.state.printing
        self._papers, self._per_page, self._exercises = (
            Buttons(parent, context) for parent in ("papers", "per-page", "exercises")
        )
        self.loop.listen("print-look", "change", self._set_look)
        self.loop.listen("print-qr", "change", self._set_codes)

    def commands(self) -> list[Command]:
        printing = self._printing
        return [
            Command("close-print", partial(self.workspace.set_dialog, None)),
            Command("print-answers", printing.agree),
            Command("print-no-answers", printing.decline),
            Command("print-back", lambda: printing.go_back and printing.go_back()),
            Command(
                "print-it",
                lambda: window.setTimeout(window.print.bind(window), 0),
                enabled=lambda: printing.pages is not None,
            ),
        ]

    @property
    def _options(self) -> Options:
        return self._printing.request.options

    def _set_look(self, _event: Any) -> None:
        look = Look(node("print-line-art").checked, node("print-coordinates").checked)
        self._printing.set_options(self._options._replace(look=look))

    async def _set_codes(self, event: Any) -> None:
        try:
            await bundles.fetch_qr()
            site = full_page() if event.target.checked else ""
            self._printing.set_options(self._options._replace(site=site))
        finally:
            event.target.checked = bool(self._options.site)

    def render(self) -> None:
        printing, options = self._printing, self._options
        puzzles, paper = printing.request.puzzles.puzzles, printing.request.paper
        paper = printing.asking.paper if printing.asking else paper
        self._papers.show(
            [Button(_(x.value), partial(printing.choose, x), x is paper) for x in printing.papers]
        )
        per_page = options.per_page or (printing.pages.per_page if printing.pages else 0)
        self._per_page.show(
            [
                Button(
                    str(n),
                    partial(printing.set_options, options._replace(per_page=n)),
                    n == per_page,
                )
                for n in GRIDS
            ]
        )
        exercises = KINDS.exercises(puzzles)
        self._exercises.show(
            [
                Button(
                    label,
                    partial(printing.set_options, options._replace(mode=mode)),
                    mode == options.mode,
                )
                for mode, label in exercises.items()
            ]
        )
        node("exercises").show(exercises)
        node("print-asking").show(printing.asking)
        node("print-work").show(not printing.asking)
        node("per-page-row").show(len(puzzles) > 1)
        node("print-options").show(paper is not Paper.KIT)
        node("kit-note").show(paper is Paper.KIT)
        node("print-qr-label").show(paper is Paper.PUZZLES)
        node("print-line-art").tick(options.look.line_art)
        node("print-coordinates").tick(options.look.coordinates)
        # A picture's exercises are in x and y, so it always has them.
        node("print-coordinates-label").show(any(KINDS.of(one) is MAZE for one in puzzles))
        node("print-back").show(printing.go_back)
        self._render_pages()

    def _render_pages(self) -> None:
        pages, refusal = self._printing.pages, self._printing.refusal
        status = refusal or _("Laying out…")
        if pages:
            count = len(pages.sheets)
            said = ngettext(
                "{count:,} page, on A4 or Letter.", "{count:,} pages, on A4 or Letter.", count
            )
            status = said.format(count=count)
            node("print-preview").html(STYLE + pages.sheets[0])
        node("print-preview").attribute("class", None if pages else "stale")
        node("print-says").text(status)
        node("print-notes").text(
            sentences(self.notices.in_dialog or "", *(pages.notes if pages else ()))
        )
