"""One test of a program, and what is said of it."""

from turnabout.app.storage.programs import Program
from turnabout.contest import early_faults
from turnabout.contest.causes import Cause
from turnabout.contest.findings import Finding
from turnabout.contest.judged_runs import JudgedRun
from turnabout.contest.results import Results
from turnabout.contest.runs import LAYOUT, Remark
from turnabout.contest.summary import Trigger
from turnabout.core.drawing import Proposal
from turnabout.core.lesson import Page
from turnabout.core.messages import _, language, ngettext, sentences
from turnabout.core.puzzle import Puzzle

SMALLEST, WHOLE = -1, -2


class Trial:
    """It keeps the code and the puzzle that it was for."""

    def __init__(self, program: Program, puzzle: Puzzle | None, results: Results[Puzzle]) -> None:
        self.program, self.code, self.puzzle, self.results = program, program.code, puzzle, results
        self.language = language()  # of its findings
        self.notes: tuple[str, ...] = ()
        self.obstacle = ""  # why it could not run
        self.is_finished = False
        self.choice = SMALLEST  # which failure is shown: one of the above, or a trigger's number
        self.inputs_by_hand = 0  # how many there are, if the user runs the program
        self._early: tuple[object, list[Remark]] = None, []

    @property
    def triggers(self) -> list[Trigger[Puzzle]]:
        return self.results.summary.triggers if self.results.summary else []

    @property
    def trigger(self) -> Trigger[Puzzle] | None:
        """The one whose failure is shown."""
        if self.choice >= 0:
            return self.triggers[self.choice]
        shown = self.shown and self.shown.case.text
        return next((one for one in self.triggers if one.failed.case.text == shown), None)

    @property
    def shown(self) -> JudgedRun[Puzzle] | None:
        """The failure, or the answer to the board's puzzle."""
        results = self.results
        if self.choice >= 0:
            return self.triggers[self.choice].failed
        failure = results.found if self.choice == WHOLE else results.smallest
        return failure or (results.passed[0] if self.puzzle and results.passed else None)

    @property
    def twin(self) -> JudgedRun[Puzzle] | None:
        """An input that passes, and is nearly the one that is shown."""
        if self.trigger:
            return self.trigger.passed
        summary = self.results.summary
        return summary.twin if summary and self.choice == SMALLEST else None

    @property
    def worst(self) -> Finding[Puzzle] | None:
        faults = [one for one in self.shown.findings if one.is_trouble] if self.shown else []
        return min(faults, key=lambda one: (not one.wrong, one.extra), default=None)

    @property
    def explanation(self) -> tuple[str, Finding[Puzzle] | None]:
        """Of the run that is shown: why it failed, and the wrong answer if that says more."""
        assert self.shown
        # By hand, what is shown is only a part of what was printed.
        worst, printed = self.worst, self.results.found if self.inputs_by_hand else self.shown
        if worst and printed and not printed.outcome.output.strip():
            return _("The program printed nothing."), None
        if worst and not worst.wrong:
            return sentences(_("The answer itself is right."), *worst.layout), None
        return self.shown.outcome.detail, worst

    def for_board(self) -> tuple[Puzzle, Proposal[Puzzle] | None]:
        """Of the run that is shown: its puzzle, and any wrong answer drawn on it."""
        assert self.shown
        worst = self.worst
        entry = (worst and worst.entry) or self.shown.entries[-1]
        return entry.build(), worst.proposal() if worst and worst.wrong else None

    @property
    def cause(self) -> Cause[Puzzle] | None:
        return self.results.cause or (self.trigger and self.trigger.cause)

    @property
    def lesson(self) -> Page | None:
        """The page that explains the failure that is shown."""
        results, trigger = self.results, self.trigger
        is_layout = self.shown is not None and self.shown.outcome.fault == LAYOUT
        if self.cause:
            return self.cause.lesson
        if trigger and results.summary:
            return results.judge.lesson_for(results.summary.usual_advice(trigger), is_layout)
        return results.judge.lesson_for("", is_layout) if is_layout else None

    @property
    def remarks(self) -> list[Remark]:
        """Of the failure that is shown, or else of all that passed. One for each line."""
        results = self.results
        if not (results.found and results.smallest and self.shown):
            every = [remark for run in results.passed for remark in run.outcome.remarks]
            return list({one.line or one.text: one for one in every}.values())
        if self._early[0] is not results.smallest:
            failed = results.found if self.inputs_by_hand else results.smallest
            found = early_faults.remarks(
                failed, self.code, self.program.language, bool(results.passed)
            )
            self._early = results.smallest, found
        return [*self._early[1], *self.shown.outcome.remarks]

    @property
    def lines(self) -> list[int]:
        """Those of the program that are to blame, the likeliest first."""
        ended = self.shown.outcome.line if self.shown else None
        return list(dict.fromkeys(filter(None, [ended, *(one.line for one in self.remarks)])))

    def verdict(self, is_running: bool) -> str:
        results, count = self.results, len(self.results.passed)
        if self.obstacle:
            return self.obstacle
        if results.found:
            outcome = (self.shown or results.found).outcome
            said = _("{fault}.") if outcome.line is None else _("{fault}, at line {line}.")
            return said.format(fault=_(outcome.fault), line=outcome.line)
        if is_running and self.inputs_by_hand:
            return _("Checking…")
        if is_running:
            return _("Running… {count:,} passed.").format(count=count) if count else _("Running…")
        if not self.is_finished:
            return _("Stopped.")
        if self.puzzle:
            return _("Right on this puzzle.")
        if self.inputs_by_hand == 1:
            return _("Right on all {count:,} mazes.").format(count=len(results.passed[0].entries))
        if count < self.inputs_by_hand:
            words = _("Right. {count} of {total} have passed, and the next input is ready to copy.")
            return words.format(count=count, total=self.inputs_by_hand)
        passed = ngettext("Passed all {count:,} input.", "Passed all {count:,} inputs.", count)
        return passed.format(count=count)
