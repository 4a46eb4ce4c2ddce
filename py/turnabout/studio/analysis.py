"""Keeps the verdict and the measures up with a changing puzzle, a slice at a time."""

from turnabout.core.drawing import Overlay, no_overlay
from turnabout.core.editing import Measure, Study
from turnabout.core.kind import Puzzle
from turnabout.studio.kinds import kind_of
from turnabout.studio.scheduler import Scheduler


class Analysis:
    def __init__(self, jobs: Scheduler) -> None:
        self._jobs = jobs
        self.study = Study(True, "Solving…")
        self.measures: list[Measure] = []
        self.measuring = False  # only while someone is looking
        self.chosen: int | None = None
        self._wanted: Puzzle | None = None
        self._studied: Puzzle | None = None
        self._measured: Puzzle | None = None

    @property
    def current(self) -> bool:
        return self._studied is self._wanted

    def follow(self, puzzle: Puzzle) -> None:
        """A study under way is let finish, or a long drag would never show a route at all."""
        if puzzle is not self._wanted:
            self._wanted = puzzle
            self._jobs.cancel("measure")
        if self._jobs.running("study") or self._jobs.running("measure"):
            return
        if not self.current:
            self._jobs.start(
                "study", kind_of(puzzle).study(puzzle), lambda study: self._learn(puzzle, study)
            )
        elif self.measuring and self._measured is not puzzle:
            self._jobs.start(
                "measure", kind_of(puzzle).measure(puzzle), lambda found: self._count(puzzle, found)
            )

    def _learn(self, puzzle: Puzzle, study: Study) -> None:
        self._studied, self.study = puzzle, study
        self.follow(self._wanted or puzzle)

    def _count(self, puzzle: Puzzle, measures: list[Measure]) -> None:
        self._measured, self.measures = puzzle, measures

    def overlay(self, with_solution: bool) -> Overlay:
        """May be a moment old, but is never that of a board of another size."""
        if self.measuring and self.chosen is not None and self._fits(self._measured):
            return self.measures[self.chosen].overlay
        shown = with_solution or not self.study.works
        return self.study.overlay if shown and self._fits(self._studied) else no_overlay

    def _fits(self, other: Puzzle | None) -> bool:
        wanted = self._wanted
        return bool(other and wanted and (other.rows, other.cols) == (wanted.rows, wanted.cols))

    def stop(self) -> None:
        self._jobs.cancel("study", "measure")
