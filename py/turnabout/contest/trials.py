"""Runs the user's program on the board's puzzle or on the test packs, and shows what it fails."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Origin, Panel
from turnabout.app.spoilers import Spoilers
from turnabout.app.storage.programs import Program, Programs
from turnabout.app.storage.store import Store
from turnabout.app.workspace import Workspace
from turnabout.contest.by_hand import ByHand
from turnabout.contest.pack_cache import PackCache
from turnabout.contest.puzzles import JUDGES
from turnabout.contest.results import Results
from turnabout.contest.runs import Outcome, RunInput
from turnabout.contest.stress import SEEDS, StressTest
from turnabout.contest.trial import Trial
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.messages import _, language
from turnabout.core.puzzle import Puzzle
from turnabout.kinds.source_code import Language, language_of

_JOB, _REWORDING = "program", "program-words"
_SHRINK_SECONDS = 20  # someone is watching
_STEPS = "test-steps"  # the key of how far this tab has got through the inputs to run by hand


class Runner(Protocol):
    def run(self, code: str, cases: list[RunInput]) -> Job[list[Outcome]]:
        """As `Run` in runs.py. Closing the job ends the program."""


class Trials:
    def __init__(
        self,
        workspace: Workspace,
        jobs: Scheduler,
        programs: Programs,
        spoilers: Spoilers,
        tab: Store,
        runners: Mapping[Language, Runner],
        packs: PackCache,
    ) -> None:
        self._workspace, self._jobs, self._programs = workspace, jobs, programs
        self._spoilers, self._tab, self._runners = spoilers, tab, runners
        self._by_hand: dict[str, ByHand[Puzzle]] = {}
        self._latest: dict[str, Trial] = {}
        self._packs = packs
        self._board_is_untouched: Callable[[], bool] = lambda: False
        self._drawn: object = None
        self._drawn_for: Trial | None = None
        self._on_board: tuple[Puzzle, str] | None = None  # with the failing input that it is from

    @property
    def program(self) -> Program:
        return self._programs.of(self._workspace.kind)

    @property
    def latest(self) -> Trial | None:
        return self._latest.get(self.program.id)

    @property
    def by_hand(self) -> ByHand[Puzzle]:
        kind_id = self._workspace.kind.id
        if kind_id not in self._by_hand:
            judge, step = JUDGES[kind_id], self._tab.read(_STEPS, {}).number(kind_id)
            cases = self._packs.by_hand(kind_id)
            self._by_hand[kind_id] = ByHand(judge, [case.text for case in cases], step)
        return self._by_hand[kind_id]

    def go_to_step(self, step: int) -> None:
        self.by_hand.step = step
        self._tab.write(_STEPS, {}, **{kind_id: one.step for kind_id, one in self._by_hand.items()})

    @property
    def is_running(self) -> bool:
        return self._jobs.running(_JOB)

    @property
    def outdated(self) -> str:
        """Why the latest verdict no longer holds, if it does not."""
        trial, workspace = self.latest, self._workspace
        if trial and trial.code != trial.program.code:
            return _("The program has changed since this run.")
        if trial and trial.puzzle and not trial.results.found and trial.puzzle != workspace.puzzle:
            return _("The board has changed since this run.")
        return ""

    def follow_program(self) -> None:
        """Drops a run, and what it drew on the board, when the code or its language changes."""
        if self.outdated:
            self._jobs.cancel(_JOB, _REWORDING)
        is_drawn = self._drawn and self._drawn is self._workspace.screen.proposal
        if is_drawn and (self.outdated or self._drawn_for is not self.latest):
            self._workspace.dismiss()

    def run_tests(self) -> None:
        self._start(None)

    def run_on_board(self) -> None:
        self._spoilers.ask_first(partial(self._start, self._workspace.puzzle))

    def stop(self) -> None:
        """Keeps what it has found so far."""
        if self.is_running:
            self._jobs.cancel(_JOB)
            self._show_failure()

    def follow_language(self) -> None:
        def show(_none: None) -> None:
            if self._workspace.screen.proposal and unchanged():
                self.show_on_board()

        if (trial := self.latest) and trial.language != language() and not self.is_running:
            trial.language, unchanged = language(), self._workspace.unchanged()
            self._jobs.start(_REWORDING, trial.results.judge_again(), show)

    def check_output(self, output: str) -> None:
        """Of the input that the user was given to run."""
        by_hand = self.by_hand
        trial = Trial(self.program, None, Results(JUDGES[self._workspace.kind.id]))
        trial.inputs_by_hand = len(by_hand.inputs)

        def check() -> Job[None]:
            yield from by_hand.check(output, trial.results)
            self.go_to_step(by_hand.step)

        self._begin(trial, check())

    def _start(self, puzzle: Puzzle | None) -> None:
        program, kind_id = self.program, self._workspace.kind.id
        run, judge = partial(self._runners[program.language].run, program.code), JUDGES[kind_id]
        stress_test = StressTest(judge, run, partial(self._packs.pack, kind_id))
        trial = Trial(program, puzzle, stress_test)
        self._begin(trial, self._try(trial, stress_test))

    def _begin(self, trial: Trial, job: Job[None]) -> None:
        workspace = self._workspace
        self._latest[trial.program.id] = trial
        workspace.dismiss()  # the last run's drawing
        self._board_is_untouched = workspace.unchanged()

        def finished(_none: None) -> None:
            trial.is_finished = True
            # A pair says more than a failure alone, unless that has a pair or a story of its own.
            has_story = trial.inputs_by_hand and trial.shown and trial.shown.outcome.remarks
            if trial.triggers and not (trial.trigger or trial.twin or has_story):
                trial.choice = 0
            self._show_failure()

        def refuse(error: PuzzleError) -> None:
            trial.obstacle = str(error)

        def is_wanted() -> bool:
            return workspace.screen.panel is Panel.PROGRAM and self.program is trial.program

        self._jobs.start(_JOB, job, finished, refuse, wanted=is_wanted)

    def _try(self, trial: Trial, stress_test: StressTest[Puzzle]) -> Job[None]:
        if trial.puzzle:
            exports = yield from stress_test.judge.inputs_for(trial.puzzle)
            trial.notes = exports[0].notes
            # The puzzle alone may pass: its text had other mazes, or another order.
            source = (
                [self._on_board[1]] if self._on_board and self._on_board[0] == trial.puzzle else []
            )
            texts = dict.fromkeys([*source, *(export.text for export in exports)])
            yield from stress_test.try_cases(list(map(RunInput, texts)))
        else:
            yield from stress_test.try_packs(SEEDS)
        found, meant = stress_test.found, language_of(trial.code)
        is_python = {meant, trial.program.language} & {Language.PYTHON, Language.OTHER}
        if (
            found
            and found.outcome.is_unbuilt
            and is_python
            and meant not in (None, trial.program.language)
        ):
            raise PuzzleError(
                _("This is in another language. Select all of it, cut it and paste it again.")
            )
        self._show_failure()
        yield from stress_test.explain(_SHRINK_SECONDS)
        self._show_failure()
        if not trial.puzzle:
            yield from stress_test.find_triggers()

    def _show_failure(self) -> None:
        """Leaves the board alone if the user has since worked on it."""
        found = self.latest and self.latest.results.found
        if found and not found.outcome.is_unbuilt and self._board_is_untouched():
            self.show_on_board()
            self._board_is_untouched = self._workspace.unchanged()

    def choose(self, choice: int) -> None:
        """Which failure is shown; see `Trial.choice`."""
        if self.latest:
            self.latest.choice = choice
            self.show_on_board()

    def show_on_board(self) -> None:
        if (trial := self.latest) and trial.shown:
            puzzle, proposal = trial.for_board()
            self._workspace.preview(puzzle, Origin.JUDGE_TEXT, panel=Panel.PROGRAM)
            self._on_board = self._workspace.puzzle, trial.shown.case.text
            if proposal:
                self._workspace.propose(proposal)
                self._drawn, self._drawn_for = proposal, trial
