"""Runs improvements such as "Make it harder". Their results are only ever proposals."""

from random import randrange

from turnabout.app.scheduler import Scheduler
from turnabout.app.workspace import Workspace
from turnabout.core.errors import PuzzleError
from turnabout.core.generating import Improvement
from turnabout.core.jobs import Job
from turnabout.core.messages import _
from turnabout.core.proposal import Proposal
from turnabout.core.puzzle import Puzzle
from turnabout.draw.editing import Partner
from turnabout.draw.panel_edits import IMPROVEMENT


class Improving:
    def __init__(self, workspace: Workspace, jobs: Scheduler, partner: Partner[Puzzle]) -> None:
        self._workspace, self._jobs, self.partner = workspace, jobs, partner
        self.level = partner.levels.default
        self._last = partner.improvements[0]
        self._shown: Proposal[Puzzle] | None = None

    @property
    def fraction(self) -> float:
        return self._jobs.fraction(IMPROVEMENT) or 0

    @property
    def is_proposing(self) -> bool:
        return self._shown is not None and self._workspace.screen.proposal is self._shown

    def start(self, improvement: Improvement[Puzzle]) -> None:
        before, self._last = self._workspace.puzzle, improvement

        def improved() -> Job[Proposal[Puzzle]]:
            after = yield from improvement.improve(before, self.level, randrange(10**6))
            return (yield from self.partner.compare(before, after))

        self.cancel()
        self._run(improved())

    def again(self) -> None:
        self.start(self._last)

    def stop(self) -> None:
        """Offer the best so far, if there is one."""
        progress = self._jobs.progress.get(IMPROVEMENT)
        if progress and progress.best:
            self._run(self.partner.compare(self._workspace.puzzle, progress.best))
        else:
            self._refuse(PuzzleError(_("Stopped before there was anything to keep.")))

    def describe_again(self) -> None:
        if self._shown:
            self._run(self.partner.compare(self._workspace.puzzle, self._shown.puzzle))

    def cancel(self) -> None:
        self._jobs.cancel(IMPROVEMENT)
        self._shown = None
        self._workspace.dismiss()

    def _run(self, job: Job[Proposal[Puzzle]]) -> None:
        """It is dropped if the user moves on, or dismisses its proposal."""
        unchanged = self._workspace.unchanged()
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
