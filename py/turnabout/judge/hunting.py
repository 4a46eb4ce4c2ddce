"""Finds an input that a program fails, shrinks it and names the mistake: for the shell and the page."""

from collections.abc import Callable, Sequence
from time import monotonic
from typing import Generic, NamedTuple

from turnabout.core.jobs import Job, finish
from turnabout.core.judging import Entry, Finding, Judge, entries_in
from turnabout.core.puzzle import P
from turnabout.core.text import load
from turnabout.judge.causes import Cause, Suspects
from turnabout.judge.runs import LAYOUT, SYNTAX, TIME, WRONG, Case, Outcome, Run

SEEDS = range(1, 4)
_SHRINK_SECONDS, _NAMING_SECONDS = 60, 30
# Each step in shrinking a hang waits for it, so at first it gets only this share of the time.
_HASTE = 1 / 8
# Packs after the first whose inputs may tell two mistakes apart.
_PARTING_PACKS = 5


class Attempt(NamedTuple, Generic[P]):
    case: Case
    outcome: Outcome
    entries: list[Entry[P]]
    findings: list[Finding[P]]  # none if the program did not end well, or printed the case's answer

    def right_output(self) -> str:
        return "".join(finish(entry.answer()) for entry in self.entries)


def pack(judge: Judge[P], seed: int) -> Job[list[Case]]:
    """The shortest first, as a failure on one of them is the quickest to shrink."""
    inputs = yield from judge.test_inputs(seed)
    cases = [Case(text, title, seed) for title, text in inputs.items()]
    return sorted(cases, key=lambda case: len(case.text))


def attempt(judge: Judge[P], run: Run, case: Case) -> Job[Attempt[P]]:
    (outcome,) = yield from run([case])
    return (yield from _judged(judge, case, outcome))


def _judged(judge: Judge[P], case: Case, outcome: Outcome) -> Job[Attempt[P]]:
    entries, findings = (yield from entries_in(case.text, judge.read)), []
    if not outcome.fault:
        findings = yield from judge.check(entries, load(outcome.output))
        if any(finding.is_trouble for finding in findings):
            wrong = any(finding.wrong or finding.unchecked for finding in findings)
            outcome = outcome._replace(fault=WRONG if wrong else LAYOUT)
    return Attempt(case, outcome, entries, findings)


class Hunt(Generic[P]):
    """Its fields hold what is known so far, so that it can be stopped at any time."""

    def __init__(self, judge: Judge[P], run: Run, packs: Callable[[int], Job[list[Case]]]) -> None:
        self._judge, self._run, self._packs = judge, run, packs
        self.passed: list[Attempt[P]] = []
        self.found: Attempt[P] | None = None
        self.smallest: Attempt[P] | None = None
        self.is_shrunk = False
        self.cause: Cause[P] | None = None

    def try_cases(self, cases: list[Case]) -> Job[None]:
        while cases:
            outcomes = yield from self._run(cases)
            for case, outcome in zip(cases, outcomes, strict=False):
                tried: Attempt[P] = Attempt(case, outcome, [], [])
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
        """For findings in another language. The program is not run."""
        self.found = yield from self._judged_again(self.found)
        self.smallest = yield from self._judged_again(self.smallest)

    def _judged_again(self, tried: Attempt[P] | None) -> Job[Attempt[P] | None]:
        if tried is None or not tried.findings:
            return tried
        return (yield from _judged(self._judge, tried.case, tried.outcome._replace(fault="")))

    def _shrink(self, found: Attempt[P]) -> Job[Attempt[P]]:
        deadline = monotonic() + _SHRINK_SECONDS
        if found.outcome.fault == TIME:
            hasty = yield from self._simplest(found, deadline, _HASTE)
            # The program may only be slow to start.
            if hasty is not found:
                hasty = yield from attempt(self._judge, self._run, Case(hasty.case.text))
            self.smallest = hasty if hasty.outcome.fault == TIME else found
            if self.smallest is hasty:
                return hasty
        return (yield from self._simplest(found, deadline))

    def _simplest(
        self, smallest: Attempt[P], deadline: float, patience: float = 1
    ) -> Job[Attempt[P]]:
        """Take any simpler input that fails in the same way, until there is none."""
        tried = {smallest.case.text}
        while True:
            for simpler in self._judge.simpler_inputs(smallest.case.text):
                yield None
                if monotonic() > deadline:
                    return smallest
                if simpler not in tried:
                    tried.add(simpler)
                    again = yield from attempt(
                        self._judge, self._run, Case(simpler, patience=patience)
                    )
                    if again.outcome.is_like(smallest.outcome):
                        self.smallest = smallest = again
                        break
            else:
                return smallest

    def _name(self, found: Attempt[P], smallest: Attempt[P]) -> Job[Cause[P] | None]:
        """Many mistakes explain one small case, so each must hold for a whole pack as well."""
        suspects, form = Suspects(self._judge), smallest.entries[0].form
        heard = {one.case.text: one for one in (smallest, found, *self.passed)}
        for one in heard.values():
            judged = one if one.findings else (yield from _judged(self._judge, *one[:2]))
            yield from suspects.hear(judged.findings)
        first, deadline = found.case.seed or SEEDS[0], monotonic() + _NAMING_SECONDS
        for seed in range(first, first + 1 + _PARTING_PACKS):
            if not suspects.count(form):
                break
            for case in (yield from self._packs(seed)):
                if monotonic() > deadline or not suspects.count(form):
                    return (yield from suspects.cause(smallest.findings))
                # Rivals that have outlasted a whole pack get only the inputs that part them.
                if case.text not in heard and (
                    seed == first
                    or suspects.count(form) == 1
                    or (yield from suspects.are_parted_by((yield from self._entries(case))))
                ):
                    heard[case.text] = yield from attempt(self._judge, self._run, case)
                    yield from suspects.hear(heard[case.text].findings)
            if cause := (yield from suspects.cause(smallest.findings)):
                return cause
        return None

    def _entries(self, case: Case) -> Job[list[Entry[P]]]:
        return entries_in(case.text, self._judge.read)
