"""The publish feature (Share and printing), as the app and the other features see it."""

from collections.abc import Callable

from turnabout.app.app import App
from turnabout.app.features import Action, Feature, Publish
from turnabout.app.screen import Dialog
from turnabout.core.links import EDIT
from turnabout.core.sets import PuzzleSet
from turnabout.core.svg import Figure
from turnabout.publish.pages import STYLE
from turnabout.publish.printing import Printing
from turnabout.publish.sharing import Sharing


class PublishFeature(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._workspace, self._spoilers, self._others = app.workspace, app.spoilers, app.features
        self.sharing = Sharing(app.workspace, app.jobs, lambda one: self._others.draw.fault_of(one))
        self.printing = Printing(app.workspace, app.jobs)

    def reword(self) -> None:
        self.printing.reword()

    def share(self) -> None:
        self.sharing.show()

    def share_set(self) -> None:
        if member := self._workspace.member:
            self._others.sets.overview.show(member.of)

    def result(self, site: str) -> str:
        return self._others.play.result(site) if self._workspace.playing else ""

    def image(self) -> Figure:
        """The image to download. Ticking the solution needs no prompt, but counts as seeing it."""
        if self.sharing.with_solution and self._spoilers.would_reveal(EDIT):
            self._spoilers.note_answer_seen()
        return self.sharing.figure()

    def print_board(self) -> None:
        on_reveal = self._spoilers.note_answer_seen if self._spoilers.would_reveal(EDIT) else None
        self.printing.show(self.sharing.as_set(), on_reveal)

    def print_set(self, puzzles: PuzzleSet, on_reveal: Action | None, go_back: Action) -> None:
        self.printing.show(puzzles, on_reveal, go_back)

    def sheets_to_print(self) -> list[str]:
        if (
            self._workspace.screen.dialog is Dialog.SET
            and self._others.sets.overview.puzzles.puzzles
        ):
            return self.printing.for_the_browser(self._others.sets.overview.puzzles)
        return self.printing.for_the_browser(self.sharing.as_set(), is_board=True)

    def html_to_print(self) -> str:
        return STYLE + "".join(self.sheets_to_print())


FEATURE: Callable[[App], Publish] = PublishFeature
