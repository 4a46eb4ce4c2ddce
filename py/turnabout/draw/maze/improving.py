"""Runs improvements of a maze. Their results are only ever proposals."""

from turnabout.app.scheduler import Scheduler
from turnabout.app.workspace import Workspace
from turnabout.core.drawing import Proposal
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.seeded_random import any_seed
from turnabout.draw.maze import partner
from turnabout.draw.maze.keeping import Keep
from turnabout.draw.panel_edits import IMPROVEMENT
from turnabout.maze.model import Maze


class Improving:
    def __init__(self, workspace: Workspace, jobs: Scheduler) -> None:
        self._workspace, self._jobs = workspace, jobs
        self._level = ""
        self._shown: Proposal[Puzzle] | None = None

    @property
    def fraction(self) -> float:
        return self._jobs.fraction(IMPROVEMENT) or 0

    @property
    def is_proposing(self) -> bool:
        return self._shown is not None and self._workspace.screen.proposal is self._shown

    def start(self, keep: Keep, level: str) -> None:
        before, seed, self._level = self._workspace.puzzle, any_seed(), level
        assert isinstance(before, Maze)

        def improved() -> Job[Proposal[Puzzle]]:
            after = yield from partner.IMPROVEMENTS[keep](before, level, seed)
            return (yield from self._compared(after))

        self.cancel()
        self._run(improved())

    def describe_again(self) -> None:
        if self._shown:
            self._run(self._compared(self._shown.puzzle))

    def _compared(self, after: Puzzle) -> Job[Proposal[Puzzle]]:
        before = self._workspace.puzzle
        assert isinstance(before, Maze) and isinstance(after, Maze)
        return Proposal[Puzzle](*(yield from partner.compare(before, after, self._level)))

    def stop(self) -> None:
        """Offer the best so far, if there is one."""
        if self._shown:
            self.describe_again()
        else:
            self._refuse(PuzzleError(_("Stopped before there was anything to keep.")))

    def cancel(self) -> None:
        self._jobs.cancel(IMPROVEMENT)
        self._shown = None
        self._workspace.dismiss()

    def _run(self, job: Job[Proposal[Puzzle]]) -> None:
        """It is dropped if the user moves on, or dismisses its proposal."""
        unchanged = self._workspace.unchanged(but_for_labels=True)
        self._jobs.start(
            IMPROVEMENT,
            job,
            lambda proposal: self._show(proposal, can_apply=True),
            self._refuse,
            lambda: unchanged() and (self._shown is None or self.is_proposing),
            lambda best: self._show(Proposal(best, _("The best so far."))),
        )

    def _show(self, proposal: Proposal[Puzzle], can_apply: bool = False) -> None:
        self._shown = proposal
        self._workspace.propose(proposal, can_apply)

    def _refuse(self, error: PuzzleError) -> None:
        self.cancel()
        raise error
