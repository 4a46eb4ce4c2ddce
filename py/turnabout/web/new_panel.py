"""The panel for a new puzzle: the generator, the daily maze and the gallery."""

from datetime import date
from html import escape
from random import randrange

from pyscript import window

from turnabout.core.jobs import Job
from turnabout.core.kind import Recipe
from turnabout.studio import gallery, paper
from turnabout.studio.links import EDIT, PLAY
from turnabout.studio.maker import Maker
from turnabout.web.dom import node
from turnabout.web.page import Page
from turnabout.web.widgets import Button, Buttons


class NewPanel:
    def __init__(self, page: Page) -> None:
        self._page, self._studio = page, page.studio
        self.maker = Maker(page.studio)
        self._actions, self._gallery = Buttons(node("making-actions")), Buttons(node("gallery"))
        self._gallery_dark: bool | None = None
        self._seed: int | None = None
        page.commands |= {
            "generate": lambda _: self.maker.start(self._recipe()),
            "generate-to-play": lambda _: self.maker.start_to_play(self._recipe(), self._leave),
            "fill-layout": lambda _: self.maker.start(
                self._recipe()._replace(layout=self._studio.puzzle)
            ),
            "stop": lambda _: self.maker.stop(),
            "blank": self._blank,
            "daily": self._daily,
            "gallery": self._play,
        }

    def _size(self) -> tuple[int, int]:
        return node("new-rows").number("The size"), node("new-cols").number("The size")

    def _recipe(self) -> Recipe:
        self._seed = (
            node("new-seed").number("The seed") if node("new-seed").value else randrange(10**6)
        )
        return Recipe(
            *self._size(),
            self._seed,
            node("new-level").value,
            node("new-style").value,
            node("new-fill").number("The fill"),
        )

    def _blank(self, _: str) -> None:
        self._studio.open(self._studio.kind.blank(*self._size()))
        self._leave()

    def _daily(self, _: str) -> None:
        now = window.Date.new()
        self._seed = None
        self.maker.daily(date(now.getFullYear(), now.getMonth() + 1, now.getDate()), self._leave)

    def _play(self, at: str) -> None:
        self._studio.open(list(gallery.puzzles())[int(at)], PLAY)
        self._leave()

    def _leave(self) -> None:
        self._page.side = ""

    def _thumbnails(self, dark: bool) -> Job[list[Button]]:
        buttons = []
        for at, (puzzle, note) in enumerate(gallery.puzzles().items()):
            image = (
                f'<img class="thumb" alt="" src="{paper.thumbnail(puzzle, dark, as_played=True)}">'
            )
            buttons.append(
                Button(
                    f"{image}<b>{escape(puzzle.name)}</b> <small>{escape(note)}</small>",
                    f"gallery:{at}",
                )
            )
            yield None
        return buttons

    def render(self) -> None:
        studio, maker = self._studio, self.maker
        maker.sync()
        for name, label in zip(("rows", "cols"), studio.kind.SIZE_LABELS, strict=True):
            node(f"new-{name}-label").text(label)
        made = (
            studio.mode == EDIT and maker.made == studio.puzzle and studio.editor.analysis.current
        )
        status, buttons = maker.error, []
        if maker.running:
            status, buttons = "Generating…", [Button("Stop and keep the best", "stop")]
        elif made and not status:
            status = f"{studio.editor.analysis.study.verdict} Seed {self._seed}."
            buttons = [Button("Play it", "mode:play"), Button("Edit it", "mode:draw")]
        node("making-card").show(status)
        node("making-card").attribute("class", "card trouble" if maker.error else "card")
        node("making-status").text(status)
        node("making-progress").show(maker.running)
        node("making-progress").attribute("value", f"{maker.progress.fraction:.2f}")
        self._actions.show(buttons)
        if self._gallery_dark != self._page.dark:
            self._gallery_dark = self._page.dark
            studio.jobs.start("gallery", self._thumbnails(self._page.dark), self._gallery.show)


create = NewPanel
