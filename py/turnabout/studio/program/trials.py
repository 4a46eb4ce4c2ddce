"""Tries the user's program on the board's puzzle or on the test packs, and shows what it fails."""

import json
from collections.abc import Callable
from functools import partial
from itertools import starmap
from typing import Protocol

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.judging import Finding, Judge
from turnabout.core.messages import _, language, ngettext
from turnabout.core.puzzle import Puzzle
from turnabout.judge import hunting, source_code
from turnabout.judge.hunting import SEEDS, Attempt, Hunt
from turnabout.judge.reading import judge_of
from turnabout.judge.runs import SYNTAX, Case, Outcome
from turnabout.studio.screen import Origin, Panel
from turnabout.studio.studio import Studio

_JOB, _REWORDING = "program", "program-words"


class Runner(Protocol):
    def run(self, code: str, cases: list[Case]) -> Job[list[Outcome]]:
        """As `Run` in judge/runs.py. Closing the job ends the program."""


class Trial:
    """One press of a Run button, with the code and the puzzle that it was for."""

    def __init__(self, code: str, puzzle: Puzzle | None, hunt: Hunt[Puzzle]) -> None:
        self.code, self.puzzle, self.hunt = code, puzzle, hunt
        self.language = language()  # of its findings
        self.notes: tuple[str, ...] = ()
        self.obstacle = ""  # what kept it from running
        self.is_finished = self.shows_found = False

    @property
    def shown(self) -> Attempt[Puzzle] | None:
        """The failure, or the answer to the board's puzzle."""
        hunt = self.hunt
        failure = hunt.found if self.shows_found else hunt.smallest
        return failure or (hunt.passed[0] if self.puzzle and hunt.passed else None)

    @property
    def worst(self) -> Finding[Puzzle] | None:
        faults = [one for one in self.shown.findings if one.is_trouble] if self.shown else []
        return min(faults, key=lambda one: (not one.wrong, one.extra), default=None)

    def verdict(self, is_running: bool) -> str:
        hunt, count = self.hunt, len(self.hunt.passed)
        if self.obstacle:
            return self.obstacle
        if hunt.found:
            outcome = (self.shown or hunt.found).outcome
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
    def __init__(self, studio: Studio, runner: Runner, ready: str = "{}") -> None:
        """`ready` has the packs that the build has made; see site/ready_packs.py."""
        self._studio, self._workspace, self._runner = studio, studio.workspace, runner
        self._latest: dict[str, Trial] = {}
        self._packs: dict[tuple[str, int], list[Case]] = {}
        for kind_id, cases in json.loads(ready).items():
            for case in starmap(Case, cases):
                self._packs.setdefault((kind_id, case.seed), []).append(case)
        self._board_is_untouched: Callable[[], bool] = lambda: False
        self._drawn: object = None

    @property
    def latest(self) -> Trial | None:
        return self._latest.get(self._workspace.kind.id)

    @property
    def is_running(self) -> bool:
        return self._studio.jobs.running(_JOB)

    @property
    def outdated(self) -> str:
        """Why the latest verdict no longer holds, if it does not."""
        trial, workspace = self.latest, self._workspace
        if trial and trial.code != self._studio.programs.code(workspace.kind):
            return _("The program has changed since this run.")
        if trial and trial.puzzle and not trial.hunt.found and trial.puzzle != workspace.puzzle:
            return _("The board has changed since this run.")
        return ""

    def follow_program(self) -> None:
        """A run, and what it drew on the board, go with the code that they were for."""
        if self.outdated:
            self._studio.jobs.cancel(_JOB, _REWORDING)
            if self._drawn and self._drawn is self._workspace.screen.proposal:
                self._workspace.dismiss()

    def run_tests(self) -> None:
        self._start(None)

    def run_on_board(self) -> None:
        self._studio.spoilers.ask_first(partial(self._start, self._workspace.puzzle))

    def stop(self) -> None:
        """What it has found so far stands."""
        if self.is_running:
            self._studio.jobs.cancel(_JOB)
            self._show_failure()

    def follow_language(self) -> None:
        def show(_none: None) -> None:
            if self._workspace.screen.proposal and unchanged():
                self.show_on_board()

        if (trial := self.latest) and trial.language != language() and not self.is_running:
            trial.language, unchanged = language(), self._workspace.unchanged()
            self._studio.jobs.start(_REWORDING, trial.hunt.judge_again(), show)

    def _start(self, puzzle: Puzzle | None) -> None:
        workspace, kind = self._workspace, self._workspace.kind
        code, judge = self._studio.programs.code(kind), judge_of(kind)
        hunt = Hunt(judge, partial(self._runner.run, code), partial(self._pack, kind.id, judge))
        trial = self._latest[kind.id] = Trial(code, puzzle, hunt)
        workspace.dismiss()  # the last run's drawing
        self._board_is_untouched = workspace.unchanged()

        def refuse(error: PuzzleError) -> None:
            trial.obstacle = str(error)

        self._studio.jobs.start(
            _JOB,
            self._try(trial, judge),
            lambda _none: self._show_failure(),
            refuse,
            wanted=lambda: workspace.screen.panel is Panel.PROGRAM and workspace.kind is kind,
        )

    def _pack(self, kind_id: str, judge: Judge[Puzzle], seed: int) -> Job[list[Case]]:
        if (kind_id, seed) not in self._packs:
            self._packs[kind_id, seed] = yield from hunting.pack(judge, seed)
        return self._packs[kind_id, seed]

    def _try(self, trial: Trial, judge: Judge[Puzzle]) -> Job[None]:
        if trial.puzzle:
            exports = yield from judge.programs.inputs(trial.puzzle)
            trial.notes = exports[0].notes
            yield from trial.hunt.try_cases([Case(export.text) for export in exports])
        else:
            yield from trial.hunt.try_packs(SEEDS)
        found = trial.hunt.found
        if found and found.outcome.fault == SYNTAX and source_code.is_other_language(trial.code):
            raise PuzzleError(source_code.advice(trial.code))
        self._show_failure()
        yield from trial.hunt.explain()
        trial.is_finished = True

    def _show_failure(self) -> None:
        """The board is not taken from a user who has gone on with it."""
        found = self.latest and self.latest.hunt.found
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
