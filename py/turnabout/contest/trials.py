"""Runs the user's program on the board's puzzle or on the test packs, and shows what it fails."""

import json
from collections.abc import Callable
from functools import partial
from itertools import starmap
from typing import Protocol

from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Origin, Panel
from turnabout.app.spoilers import Spoilers
from turnabout.app.storage.programs import Programs
from turnabout.app.workspace import Workspace
from turnabout.contest import stress
from turnabout.contest.findings import Finding
from turnabout.contest.judge import Judge
from turnabout.contest.puzzles import JUDGES
from turnabout.contest.runs import SYNTAX, Outcome, RunInput
from turnabout.contest.stress import SEEDS, JudgedRun, StressTest
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.messages import _, language, ngettext
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import source_code

_JOB, _REWORDING = "program", "program-words"


class Runner(Protocol):
    def run(self, code: str, cases: list[RunInput]) -> Job[list[Outcome]]:
        """As `Run` in runs.py. Closing the job ends the program."""


class Trial:
    """One press of a Run button, with the code and the puzzle that it was for."""

    def __init__(self, code: str, puzzle: Puzzle | None, stress_test: StressTest[Puzzle]) -> None:
        self.code, self.puzzle, self.stress_test = code, puzzle, stress_test
        self.language = language()  # of its findings
        self.notes: tuple[str, ...] = ()
        self.obstacle = ""  # why it could not run
        self.is_finished = self.shows_found = False

    @property
    def shown(self) -> JudgedRun[Puzzle] | None:
        """The failure, or the answer to the board's puzzle."""
        stress_test = self.stress_test
        failure = stress_test.found if self.shows_found else stress_test.smallest
        return failure or (stress_test.passed[0] if self.puzzle and stress_test.passed else None)

    @property
    def worst(self) -> Finding[Puzzle] | None:
        faults = [one for one in self.shown.findings if one.is_trouble] if self.shown else []
        return min(faults, key=lambda one: (not one.wrong, one.extra), default=None)

    def verdict(self, is_running: bool) -> str:
        stress_test, count = self.stress_test, len(self.stress_test.passed)
        if self.obstacle:
            return self.obstacle
        if stress_test.found:
            outcome = (self.shown or stress_test.found).outcome
            said = _("{fault}.") if outcome.line is None else _("{fault}, at line {line}.")
            return said.format(fault=_(outcome.fault), line=outcome.line)
        if is_running:
            return _("Running… {count:,} passed.").format(count=count) if count else _("Running…")
        if not self.is_finished:
            return _("Stopped.")
        if self.puzzle:
            return _("Right on this puzzle.")
        passed = ngettext("Passed all {count:,} input.", "Passed all {count:,} inputs.", count)
        return passed.format(count=count)


class Trials:
    def __init__(
        self,
        workspace: Workspace,
        jobs: Scheduler,
        programs: Programs,
        spoilers: Spoilers,
        runner: Runner,
        ready: str,
    ) -> None:
        """`ready` has the packs that the build has made; see build/ready_packs.py."""
        self._workspace, self._jobs, self._programs = workspace, jobs, programs
        self._spoilers, self._runner = spoilers, runner
        self._latest: dict[str, Trial] = {}
        self._packs: dict[tuple[str, int], list[RunInput]] = {}
        for kind_id, cases in json.loads(ready).items():
            for case in starmap(RunInput, cases):
                self._packs.setdefault((kind_id, case.seed), []).append(case)
        self._board_is_untouched: Callable[[], bool] = lambda: False
        self._drawn: object = None

    @property
    def latest(self) -> Trial | None:
        return self._latest.get(self._workspace.kind.id)

    @property
    def is_running(self) -> bool:
        return self._jobs.running(_JOB)

    @property
    def outdated(self) -> str:
        """Why the latest verdict no longer holds, if it does not."""
        trial, workspace = self.latest, self._workspace
        if trial and trial.code != self._programs.code(workspace.kind):
            return _("The program has changed since this run.")
        if (
            trial
            and trial.puzzle
            and not trial.stress_test.found
            and trial.puzzle != workspace.puzzle
        ):
            return _("The board has changed since this run.")
        return ""

    def follow_program(self) -> None:
        """Drops a run, and what it drew on the board, when the code changes."""
        if self.outdated:
            self._jobs.cancel(_JOB, _REWORDING)
            if self._drawn and self._drawn is self._workspace.screen.proposal:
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
            self._jobs.start(_REWORDING, trial.stress_test.judge_again(), show)

    def _start(self, puzzle: Puzzle | None) -> None:
        workspace, kind = self._workspace, self._workspace.kind
        code, judge = self._programs.code(kind), JUDGES[kind.id]
        stress_test = StressTest(
            judge, partial(self._runner.run, code), partial(self._pack, kind.id, judge)
        )
        trial = self._latest[kind.id] = Trial(code, puzzle, stress_test)
        workspace.dismiss()  # the last run's drawing
        self._board_is_untouched = workspace.unchanged()

        def refuse(error: PuzzleError) -> None:
            trial.obstacle = str(error)

        self._jobs.start(
            _JOB,
            self._try(trial, judge),
            lambda _none: self._show_failure(),
            refuse,
            wanted=lambda: workspace.screen.panel is Panel.PROGRAM and workspace.kind is kind,
        )

    def _pack(self, kind_id: str, judge: Judge[Puzzle], seed: int) -> Job[list[RunInput]]:
        if (kind_id, seed) not in self._packs:
            self._packs[kind_id, seed] = yield from stress.pack(judge, seed)
        return self._packs[kind_id, seed]

    def _try(self, trial: Trial, judge: Judge[Puzzle]) -> Job[None]:
        if trial.puzzle:
            exports = yield from judge.inputs_for(trial.puzzle)
            trial.notes = exports[0].notes
            yield from trial.stress_test.try_cases([RunInput(export.text) for export in exports])
        else:
            yield from trial.stress_test.try_packs(SEEDS)
        found = trial.stress_test.found
        if found and found.outcome.fault == SYNTAX and source_code.is_other_language(trial.code):
            raise PuzzleError(source_code.advice(trial.code))
        self._show_failure()
        yield from trial.stress_test.explain()
        trial.is_finished = True

    def _show_failure(self) -> None:
        """Leaves the board alone if the user has since worked on it."""
        found = self.latest and self.latest.stress_test.found
        if found and found.outcome.fault != SYNTAX and self._board_is_untouched():
            self.show_on_board()
            self._board_is_untouched = self._workspace.unchanged()

    def show_found(self, found: bool) -> None:
        """The input that it failed first, or the small one."""
        if self.latest:
            self.latest.shows_found = found
            self.show_on_board()

    def show_on_board(self) -> None:
        if (trial := self.latest) and trial.shown:
            entry = (trial.worst and trial.worst.entry) or trial.shown.entries[-1]
            self._workspace.preview(entry.build(), Origin.JUDGE_TEXT, panel=Panel.PROGRAM)
            if trial.worst and trial.worst.wrong and (proposal := trial.worst.proposal()):
                self._workspace.propose(proposal)
                self._drawn = proposal
