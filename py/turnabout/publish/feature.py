"""The publish feature (Share and printing), as the app and the other features see it."""

from collections.abc import Callable

from turnabout.app.app import App
from turnabout.app.features import Action, Feature, Publish, Smudger
from turnabout.app.screen import Dialog
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import PICTURE
from turnabout.publish.pages import STYLE
from turnabout.publish.printing import Printing
from turnabout.publish.sharing import Sharing


class PublishFeature(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._workspace, self._others = app.workspace, app.features
        self.sharing = Sharing(
            app.workspace, app.jobs, app.spoilers, lambda one: self._others.draw.fault_of(one)
        )
        self.printing = Printing(app.workspace, app.jobs, app.spoilers)

    def reword(self) -> None:
        self.printing.reword()

    def share(self, as_poster: bool = False) -> None:
        self._app.mode.pause()
        self.sharing.show(self._app.mode.link_parameters, as_poster)

    def smudger(self) -> Smudger | None:
        """While a picture that is being drawn is shared to be played."""
        workspace = self._workspace
        is_offered = workspace.drawing and workspace.kind is PICTURE and self.sharing.to_play
        return self._others.draw.smudging if is_offered else None

    def share_set(self) -> None:
        if member := self._workspace.member:
            self._others.sets.overview.show(member.of)

    def print_board(self) -> None:
        self.printing.show(self.sharing.as_set())

    def print_set(self, puzzles: PuzzleSet, go_back: Action) -> None:
        self.printing.show(puzzles, go_back)

    def sheets_to_print(self) -> list[str]:
        if (
            self._workspace.screen.dialog is Dialog.SET
            and self._others.sets.overview.puzzles.puzzles
        ):
            return self.printing.for_the_browser(self._others.sets.overview.puzzles)
        return self.printing.for_the_browser(self.sharing.as_set(), is_board=True)

    def html_to_print(self) -> str:
        screen = self._workspace.screen
        if screen.lesson and screen.dialog not in (Dialog.SET, Dialog.PRINT):
            return self._others.learn.html_to_print()
        return STYLE + "".join(self.sheets_to_print())


FEATURE: Callable[[App], Publish] = PublishFeature
