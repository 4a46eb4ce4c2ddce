"""The print dialog's state: the options, and the pages that they give."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Dialog
from turnabout.app.spoilers import Spoilers
from turnabout.app.workspace import Workspace
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job, finish
from turnabout.core.links import EDIT, PLAY
from turnabout.core.messages import N_
from turnabout.core.printing import Look
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import KINDS
from turnabout.maze.model import Maze
from turnabout.publish import kit, worksheet
from turnabout.publish.pages import Pages

_JOB = "lay-out"


class Paper(Enum):
    """What to print. The values are labels."""

    PUZZLES = N_("Worksheet")
    KEY = N_("Answer key")
    KIT = N_("Walk-through kit")


class PrintRequest(NamedTuple):
    """Everything that the pages depend on."""

    puzzles: PuzzleSet
    paper: Paper = Paper.PUZZLES
    options: worksheet.Options = worksheet.Options()

    @property
    def mode(self) -> str:
        """The mode that shows as much as these pages do."""
        return EDIT if self.paper is Paper.KEY else self.options.mode

    def lay_out(self) -> Job[Pages]:
        if self.paper is Paper.KIT:
            return kit.lay_out(self.puzzles.puzzles[0])
        options = self.options._replace(answers=self.paper is Paper.KEY)
        return worksheet.lay_out(self.puzzles, options)


class Printing:
    def __init__(self, workspace: Workspace, jobs: Scheduler, spoilers: Spoilers) -> None:
        self._workspace, self._jobs, self._spoilers = workspace, jobs, spoilers
        self.request = PrintRequest(PuzzleSet("", ()))
        self.pages: Pages | None = None  # while they are being laid out, or if they cannot be
        self.refusal = ""
        self.asking: PrintRequest | None = None  # it waits for a yes, as it shows answers
        self.go_back: Callable[[], None] | None = None

    def show(self, puzzles: PuzzleSet, go_back: Callable[[], None] | None = None) -> None:
        """The look stays from the last time, but it never opens on an answer."""
        exercises = KINDS.exercises(puzzles.puzzles)
        options = self.request.options._replace(
            mode=puzzles.game if puzzles.game in exercises else PLAY
        )
        if puzzles != self.request.puzzles:
            options = options._replace(per_page=0)
        self.go_back = go_back
        self._workspace.set_dialog(Dialog.PRINT)
        self._lay_out(PrintRequest(puzzles, Paper.PUZZLES, options))

    @property
    def papers(self) -> list[Paper]:
        has_kit = [type(puzzle) for puzzle in self.request.puzzles.puzzles] == [Maze]
        return [paper for paper in Paper if has_kit or paper is not Paper.KIT]

    def choose(self, paper: Paper) -> None:
        self._ask_first(self.request._replace(paper=paper))

    def set_options(self, options: worksheet.Options) -> None:
        self._ask_first(self.request._replace(options=options))

    def _ask_first(self, request: PrintRequest) -> None:
        if request.mode != self.request.mode and self._spoilers.secrets(
            request.puzzles, request.mode
        ):
            self.asking = request
        else:
            self._lay_out(request)

    def agree(self) -> None:
        if request := self.asking:
            self._spoilers.note_shown(request.puzzles.puzzles, request.mode)
            self._lay_out(request)

    def decline(self) -> None:
        self.asking = None

    def reword(self) -> None:
        if self._workspace.screen.dialog is Dialog.PRINT:
            self._lay_out(self.request)

    def _lay_out(self, request: PrintRequest) -> None:
        def done(pages: Pages) -> None:
            self.pages = pages
            previewed = request.puzzles.puzzles[: pages.per_page]
            self._spoilers.note_shown(previewed, request.mode)

        def refuse(error: PuzzleError) -> None:
            self.refusal = str(error)

        def wanted() -> bool:
            return self._workspace.screen.dialog is Dialog.PRINT

        self.request, self.pages, self.refusal, self.asking = request, None, "", None
        self._jobs.start(_JOB, request.lay_out(), done, refuse, wanted)

    def for_the_browser(self, shown: PuzzleSet, is_board: bool = False) -> list[str]:
        """The sheets for the browser's own Print, which may come at any time and cannot wait."""
        workspace = self._workspace
        if workspace.screen.dialog is Dialog.PRINT and not self.refusal:
            return self._printed(self.request, self.pages)
        if not is_board:
            options = self.request.options._replace(mode=shown.game, per_page=0)
            return self._printed(PrintRequest(shown, options=options))
        options = worksheet.Options(1, Look(line_art=True), shown.game)
        return self._printed(PrintRequest(shown, options=options))

    def _printed(self, request: PrintRequest, pages: Pages | None = None) -> list[str]:
        self._spoilers.note_shown(request.puzzles.puzzles, request.mode)
        return (pages or finish(request.lay_out())).sheets
