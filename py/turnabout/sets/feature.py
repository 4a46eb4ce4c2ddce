"""The sets feature, as the app and the other features see it."""

from collections.abc import Callable

from turnabout.app.app import App
from turnabout.app.documents import Document
from turnabout.app.features import Feature, SavedPuzzles, Sets
from turnabout.app.screen import Dialog
from turnabout.app.storage.sets import SetLibrary
from turnabout.core.drawing import BoardView, Layer
from turnabout.core.jobs import Job
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import Member
from turnabout.sets.arranging import Arranging
from turnabout.sets.filling import Filling
from turnabout.sets.overview import Overview


class SetsFeature(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        workspace, jobs, notices, others = app.workspace, app.jobs, app.notices, app.features
        sets = SetLibrary(app.library)
        self.overview = overview = Overview(
            workspace,
            sets,
            jobs,
            app.store,
            notices,
            app.spoilers,
            lambda puzzle: others.draw.fault_of(puzzle),
        )
        self.arranging = Arranging(workspace, overview, sets, app.documents, notices, app.spoilers)
        self.filling = Filling(workspace, overview, sets, jobs, notices, others.update)

    def update(self) -> None:
        if self._app.workspace.screen.dialog is Dialog.SET:
            self.overview.update()
            if self.overview.arranging:
                self.saved_puzzles.update()

    def fill(self, makers: list[Job[Puzzle]], author: str) -> None:
        self.filling.start(makers, author)

    def is_filling(self, key: str) -> bool:
        return self._app.jobs.running(key)

    def document_for(self, member: Member) -> Document | None:
        return self.arranging.document_for(member)

    @property
    def saved_puzzles(self) -> SavedPuzzles:
        return self._app.features.saved.puzzles

    def offered(self) -> list[tuple[Puzzle, str]]:
        """The puzzles that can be added: the board's if unsaved, then the library's, with keys."""
        workspace = self._app.workspace
        is_hidden = workspace.document or self._app.spoilers.would_reveal()
        return ([] if is_hidden else [(workspace.puzzle, "")]) + self.saved_puzzles.listed()

    def opening_scene(self, puzzle: Puzzle, view: BoardView) -> list[Layer]:
        return self._app.features.play.opening_scene(puzzle, view)

    def print(self) -> None:
        self._app.features.publish.print_set(self.overview.puzzles, self.overview.come_back)


FEATURE: Callable[[App], Sets] = SetsFeature
