"""Stress testing: finds an input that a program fails, shrinks it and names the mistake."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import Generic, NamedTuple

from turnabout.contest.causes import Cause, Diagnosis
from turnabout.contest.findings import Finding
from turnabout.contest.judge import Judge
from turnabout.contest.runs import LAYOUT, SYNTAX, TIME, WRONG, Outcome, Run, RunInput
from turnabout.core.jobs import Job, finish
from turnabout.core.judge_text import Entry, entries_in
from turnabout.core.puzzle import P
from turnabout.core.text import load

SEEDS = range(1, 4)
_SHRINK_SECONDS, _NAMING_SECONDS = 60, 30
# Each step in shrinking a hang waits for it, so at first it gets only this share of the time.
_SHORT_SHARE = 1 / 8
# Packs after the first whose inputs may tell two mistakes apart.
_EXTRA_PACKS = 5


class JudgedRun(NamedTuple, Generic[P]):
    case: RunInput
    outcome: Outcome
    entries: list[Entry[P]]
    findings: list[Finding[P]]  # none if the program did not end well, or printed the case's answer

    def right_output(self) -> str:
        return "".join(finish(entry.answer()) for entry in self.entries)


def pack(judge: Judge[P], seed: int) -> Job[list[RunInput]]:
    """The shortest first, as a failure on one of them is the quickest to shrink."""
    inputs = yield from judge.test_inputs(seed)
    cases = [RunInput(text, title, seed) for title, text in inputs.items()]
    return sorted(cases, key=lambda case: len(case.text))


def judged_run(judge: Judge[P], run: Run, case: RunInput) -> Job[JudgedRun[P]]:
    (outcome,) = yield from run([case])
    return (yield from _judged(judge, case, outcome))


def _judged(judge: Judge[P], case: RunInput, outcome: Outcome) -> Job[JudgedRun[P]]:
    entries, findings = (yield from entries_in(case.text, judge.read)), []
    if not outcome.fault:
        findings = yield from judge.check(entries, load(outcome.output))
        if any(finding.is_trouble for finding in findings):
            wrong = any(finding.wrong or finding.unchecked for finding in findings)
            outcome = outcome._replace(fault=WRONG if wrong else LAYOUT)
    return JudgedRun(case, outcome, entries, findings)


class StressTest(Generic[P]):
    """One stress test. Its fields hold the results so far, so it can be stopped at any time."""

    def __init__(
        self, judge: Judge[P], run: Run, packs: Callable[[int], Job[list[RunInput]]]
    ) -> None:
        self._judge, self._run, self._packs = judge, run, packs
        self.passed: list[JudgedRun[P]] = []
        self.found: JudgedRun[P] | None = None
        self.smallest: JudgedRun[P] | None = None
        self.is_shrunk = False
        self.cause: Cause[P] | None = None

    def try_cases(self, cases: list[RunInput]) -> Job[None]:
        while cases:
            outcomes = yield from self._run(cases)
            for case, outcome in zip(cases, outcomes, strict=False):
                tried: JudgedRun[P] = JudgedRun(case, outcome, [], [])
                if outcome.fault or outcome.output != case.answer:
                    tried = yield from _judged(self._judge, case, outcome)
                if tried.outcome.fault:
                    self.found = self.smallest = tried
                    return
                self.passed.append(tried)
            cases = cases[len(outcomes) :]

    def try_packs(self, seeds: Sequence[int]) -> Job[None]:
        for seed in seeds:
            if not self.found:
                cases = yield from self._packs(seed)
                # Some inputs are the same in every pack.
                passed = {one.case.text for one in self.passed}
                yield from self.try_cases([case for case in cases if case.text not in passed])

    def explain(self) -> Job[None]:
        if self.found and self.found.outcome.fault != SYNTAX:
            smallest = yield from self._shrink(self.found)
            self.is_shrunk = True
            if smallest.outcome.fault == WRONG:
                self.cause = yield from self._name(self.found, smallest)

    def judge_again(self) -> Job[None]:
        """Rebuilds the findings after a change of language, without running the program."""
        self.found = yield from self._judged_again(self.found)
        self.smallest = yield from self._judged_again(self.smallest)

    def _judged_again(self, tried: JudgedRun[P] | None) -> Job[JudgedRun[P] | None]:
        if tried is None or not tried.findings:
            return tried
        return (yield from _judged(self._judge, tried.case, tried.outcome._replace(fault="")))

    def _shrink(self, found: JudgedRun[P]) -> Job[JudgedRun[P]]:
        deadline = monotonic() + _SHRINK_SECONDS
        if found.outcome.fault == TIME:
            quick = yield from self._simplest(found, deadline, _SHORT_SHARE)
            # The program may only be slow to start.
            if quick is not found:
                quick = yield from judged_run(self._judge, self._run, RunInput(quick.case.text))
            self.smallest = quick if quick.outcome.fault == TIME else found
            if self.smallest is quick:
                return quick
        return (yield from self._simplest(found, deadline))

    def _simplest(
        self, smallest: JudgedRun[P], deadline: float, time_share: float = 1
    ) -> Job[JudgedRun[P]]:
        """Take any simpler input that fails in the same way, until there is none."""
        tried = {smallest.case.text}
        while True:
            for simpler in self._judge.simpler_inputs(smallest.case.text):
                yield None
                if monotonic() > deadline:
                    return smallest
                if simpler not in tried:
                    tried.add(simpler)
                    again = yield from judged_run(
                        self._judge, self._run, RunInput(simpler, time_share=time_share)
                    )
                    if again.outcome.is_like(smallest.outcome):
                        self.smallest = smallest = again
                        break
            else:
                return smallest

    def _name(self, found: JudgedRun[P], smallest: JudgedRun[P]) -> Job[Cause[P] | None]:
        """Many mistakes explain one small case, so each must hold for a whole pack as well."""
        diagnosis, form = Diagnosis(self._judge), smallest.entries[0].form
        tried_before = {one.case.text: one for one in (smallest, found, *self.passed)}
        for one in tried_before.values():
            judged = one if one.findings else (yield from _judged(self._judge, *one[:2]))
            yield from diagnosis.add_output(judged.findings)
        first, deadline = found.case.seed or SEEDS[0], monotonic() + _NAMING_SECONDS
        for seed in range(first, first + 1 + _EXTRA_PACKS):
            if not diagnosis.count(form):
                break
            for case in (yield from self._packs(seed)):
                if monotonic() > deadline or not diagnosis.count(form):
                    return (yield from diagnosis.cause(smallest.findings))
                # After a whole pack, run only the inputs that distinguish the remaining mistakes.
                if case.text not in tried_before and (
                    seed == first
                    or diagnosis.count(form) == 1
                    or (yield from diagnosis.are_distinguished_by((yield from self._entries(case))))
                ):
                    tried_before[case.text] = yield from judged_run(self._judge, self._run, case)
                    yield from diagnosis.add_output(tried_before[case.text].findings)
            if cause := (yield from diagnosis.cause(smallest.findings)):
                return cause
        return None

    def _entries(self, case: RunInput) -> Job[list[Entry[P]]]:
        return entries_in(case.text, self._judge.read)
