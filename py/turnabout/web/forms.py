"""The texts beside the board that are the puzzle too: they follow it, and it follows them."""

from functools import partial

from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Puzzle
from turnabout.core.text import Source
from turnabout.studio import intake
from turnabout.studio.kinds import KINDS
from turnabout.studio.library import renamed
from turnabout.web import dom, inbox
from turnabout.web.dom import node
from turnabout.web.page import Page
from turnabout.web.widgets import TextBox


class Forms:
    def __init__(self, page: Page) -> None:
        self._page, self._studio = page, page.studio
        names = [name for kind in KINDS.values() for name in kind.FORMS]
        node("forms").html(
            "".join(
                f'<div class="stack"><label>{name} '
                f'<textarea id="form-{name}" rows="7" spellcheck="false" '
                'autocapitalize="characters"></textarea></label>'
                f'<button data-do="copy-form:{name}">Copy {name.lower()}</button></div>'
                for name in names
            )
        )
        self._boxes = {name: TextBox(f"form-{name}") for name in names}
        for name, box in self._boxes.items():
            inbox.on_text(page, box, partial(self._read, name))
        page.commands["copy-form"] = self._copy
        # The box being typed in is left as typed, for as long as the puzzle stays this one.
        self._typing: tuple[str, Puzzle | None] = ("", None)
        self._message = ""
        self._invalid = False

    async def _copy(self, name: str) -> None:
        await dom.copy(self._boxes[name].text)
        self._page.say(f"{name} copied.")

    def _read(self, name: str, source: Source, pasted: bool) -> None:
        self._typing = name, self._studio.puzzle
        job = intake.read(source, self._studio.kind)
        self._studio.jobs.start("form", job, partial(self._redraw, name, pasted), self._refuse)

    def _refuse(self, error: PuzzleError) -> None:
        self._message, self._invalid = str(error), True

    def _redraw(self, name: str, pasted: bool, document: intake.Document) -> None:
        studio, old = self._studio, self._studio.puzzle
        if old is not self._typing[1]:
            return
        new = document.entries[0].build()
        if pasted:
            studio.open(new)
        else:
            new = studio.kind.resize(new, max(old.rows, new.rows), max(old.cols, new.cols))
            studio.history.edit(renamed(new, old.name), run=name)
        self._typing = name, studio.puzzle
        self._message, self._invalid = " ".join(document.warnings), False

    def render(self) -> None:
        studio, analysis = self._studio, self._studio.editor.analysis
        if studio.editor.puzzle is not self._typing[1]:
            self._typing, self._message, self._invalid = ("", None), "", False
        texts = dict(zip(studio.kind.FORMS, analysis.study.texts, strict=False))
        node("forms").show(studio.kind.FORMS)
        for name, box in self._boxes.items():
            box.node.state("invalid", self._invalid and name == self._typing[0])
            if name != self._typing[0] and name in texts:
                box.show(texts[name])
        node("form-error").text(self._message)
