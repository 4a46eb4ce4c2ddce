"""Tests the lesson's program on the open page's exercise, and keeps the results."""

from collections.abc import Mapping
from functools import partial

from turnabout.app.scheduler import Scheduler
from turnabout.app.storage import lesson
from turnabout.app.storage.programs import Program, Programs
from turnabout.app.storage.store import Store
from turnabout.app.workspace import Workspace
from turnabout.contest.exercises import stepping
from turnabout.contest.exercises.exercise import EXERCISES, Exercise
from turnabout.contest.pack_cache import PackCache
from turnabout.contest.results import Results
from turnabout.contest.runs import RunInput
from turnabout.contest.stress import SEEDS, StressTest
from turnabout.contest.trial import Trial
from turnabout.contest.trials import Runner
from turnabout.core.drawing import Proposal
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.lesson import Page
from turnabout.core.messages import language
from turnabout.core.puzzle import Puzzle
from turnabout.kinds.source_code import Language

_JOB = "exercise"
_SHRINK_SECONDS = 10


class Attempt(Trial):
    def __init__(self, program: Program, page: Page) -> None:
        super().__init__(program, None, Results(EXERCISES[page].judge))
        self.tested = page  # or an earlier one that it needs, if that has failed

    @property
    def is_outdated(self) -> bool:
        return self.code != self.program.code

    @property
    def has_passed(self) -> bool:
        return self.is_finished and not self.results.found


class Attempts:
    def __init__(
        self,
        workspace: Workspace,
        jobs: Scheduler,
        store: Store,
        programs: Programs,
        runners: Mapping[Language, Runner],
        packs: PackCache,
    ) -> None:
        self._workspace, self._jobs, self._store = workspace, jobs, store
        self._programs, self._runners, self._packs = programs, runners, packs
        self._latest: dict[tuple[Page, Language], Attempt] = {}
        self._drawn: tuple[object, Proposal[Puzzle] | None] = None, None

    @property
    def page(self) -> Page:
        assert self._workspace.screen.lesson
        return self._workspace.screen.lesson

    @property
    def exercise(self) -> Exercise:
        return EXERCISES[self.page]

    @property
    def program(self) -> Program:
        return self._programs.of_lesson(self.exercise.kind)

    @property
    def latest(self) -> Attempt | None:
        return self._latest.get((self.page, self.program.language))

    @property
    def is_running(self) -> bool:
        return self._jobs.running(_JOB)

    @property
    def failure(self) -> Proposal[Puzzle] | None:
        """It stays on the board while the student mends the program."""
        attempt = self.latest
        shown = attempt and not attempt.obstacle and attempt.shown
        if not (attempt and shown) or shown.outcome.is_unbuilt:
            return None
        if self._drawn[0] is not shown:
            puzzle, drawn = attempt.for_board()
            self._drawn = shown, drawn or Proposal(puzzle, "")
        return self._drawn[1]

    def run(self) -> None:
        page, program = self.page, self.program
        self._latest[page, program.language] = attempt = Attempt(program, page)

        def finished(_none: None) -> None:
            attempt.is_finished = True
            if attempt.has_passed:
                lesson.note_done(self._store, page)

        def refuse(error: PuzzleError) -> None:
            attempt.obstacle = str(error)

        job = self._test(attempt, page)
        self._jobs.start(_JOB, job, finished, refuse, wanted=self._workspace.unchanged())

    def stop(self) -> None:
        self._jobs.cancel(_JOB)

    def follow_changes(self) -> None:
        """Of the code, of its language, or of the page's language."""
        attempt = self.latest
        if not attempt or attempt.is_outdated:
            self.stop()
        if attempt and attempt.language != language() and not self.is_running:
            attempt.language = language()
            self._jobs.start("exercise-words", attempt.results.judge_again(), lambda _none: None)

    def _test(self, attempt: Attempt, page: Page) -> Job[None]:
        program = attempt.program
        for attempt.tested in (*EXERCISES[page].needs, page):
            exercise = EXERCISES[attempt.tested]
            run = exercise.runner(
                self._runners[program.language].run, attempt.code, program.language
            )
            attempt.results = test = StressTest(exercise.judge, run, partial(self._pack, exercise))
            if attempt.tested is Page.WRITE_STEP:
                yield from test.try_cases(stepping.CASES)
            else:
                yield from test.try_packs(SEEDS if attempt.tested is page else SEEDS[:1])
                yield from test.explain(_SHRINK_SECONDS)
            if test.found:
                return

    def _pack(self, exercise: Exercise, seed: int) -> Job[list[RunInput]]:
        cases = yield from self._packs.pack(exercise.kind_id, seed)
        return [case for case in cases if exercise.suits(case.text)]
