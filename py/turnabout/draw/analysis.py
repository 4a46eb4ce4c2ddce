"""Recomputes the verdict, the grade and the measures as a puzzle changes, a slice at a time."""

from functools import partial

from turnabout.app.scheduler import Scheduler
from turnabout.core.drawing import Overlay, no_overlay
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.draw.editing import Editing, Measure, Verdict

_VERDICT, _GRADE, _MEASURES = "verdict", "grade", "measures"


class Analysis:
    def __init__(self, editing: Editing[Puzzle], jobs: Scheduler) -> None:
        self._editing, self._jobs = editing, jobs
        self.measuring = False  # only while someone is looking
        self.chosen: int | None = None
        self.forget()

    def forget(self) -> None:
        """Nothing found for one puzzle is shown with another."""
        self._jobs.cancel(_VERDICT, _GRADE, _MEASURES)
        self.grade = ""
        self.verdict: Verdict[Puzzle] = Verdict(True, _("Solving…"))
        self.measures: list[Measure] = []
        self._wanted: Puzzle | None = None
        self._to_measure: Puzzle | None = None
        self._judged: Puzzle | None = None
        self._measured: Puzzle | None = None

    @property
    def current(self) -> bool:
        return self._judged is not None and self._judged is self._wanted

    def set_measuring(self, measuring: bool) -> None:
        self.measuring = measuring
        self._go_on()

    def choose(self, measure: int) -> None:
        self.chosen = None if self.chosen == measure else measure

    def follow(self, puzzle: Puzzle, offered: Puzzle | None = None) -> None:
        """A verdict in progress may finish, or a long drag would never show one at all.

        While an edit is on offer, the measures are of that, as it is what the board shows.
        """
        self._wanted = puzzle
        if (shown := offered or puzzle) is not self._to_measure:
            self._to_measure = shown
            self._jobs.cancel(_MEASURES)
        self._go_on()

    def _go_on(self) -> None:
        puzzle, shown = self._wanted, self._to_measure
        jobs, measures = self._jobs, self._editing.measures
        if puzzle is None or shown is None or jobs.running(_VERDICT) or jobs.running(_MEASURES):
            return
        if not self.current:
            jobs.start(_VERDICT, self._editing.verdict(puzzle), partial(self._learn, puzzle))
        elif measures and self.measuring and self._measured is not shown:
            jobs.start(_MEASURES, measures(shown), partial(self._count, shown))

    def _learn(self, puzzle: Puzzle, verdict: Verdict[Puzzle]) -> None:
        self._judged, self.verdict = puzzle, verdict
        self._jobs.cancel(_GRADE)
        if not verdict.works:
            self.grade = ""
        elif self._editing.grade and self.current:
            # It comes after the verdict, which then shows no later for it.
            self._jobs.start(_GRADE, self._editing.grade(puzzle), self._learn_grade)
        self._go_on()

    def _learn_grade(self, grade: str) -> None:
        self.grade = grade

    def _count(self, puzzle: Puzzle, measures: list[Measure]) -> None:
        self._measured, self.measures = puzzle, measures

    def chosen_overlay(self) -> Overlay | None:
        if self.measuring and self.chosen is not None and self._fits(self._measured):
            return self.measures[self.chosen].overlay
        return None

    def overlay(self, with_solution: bool) -> Overlay:
        """May be one edit out of date, but is never for a board of another size."""
        if chosen := self.chosen_overlay():
            return chosen
        if not self._fits(self._judged):
            return no_overlay
        verdict = self.verdict
        return verdict.overlay if with_solution or not verdict.works else verdict.unsolved

    def _fits(self, other: Puzzle | None) -> bool:
        wanted = self._wanted
        return bool(other and wanted and (other.rows, other.cols) == (wanted.rows, wanted.cols))
