"""Tries a program on an input, and shrinks an input that it fails."""

import time
from collections.abc import Callable
from typing import NamedTuple

from turnabout.core.jobs import finish
from turnabout.core.judging import Judge, entries_in
from turnabout.core.messages import _
from turnabout.core.puzzle import P
from turnabout.core.text import load
from turnabout.judge.report import explain

# Shrinking a hang costs a whole time limit for each success, so it has a budget.
_SHRINK_SECONDS = 60


class Outcome(NamedTuple):
    fault: str  # empty if there is none
    detail: str = ""
    output: str = ""


Run = Callable[[str], Outcome]


def attempt(judge: Judge[P], run: Run, text: str) -> Outcome:
    outcome = run(text)
    if outcome.fault:
        return outcome
    findings = finish(judge.check(finish(entries_in(text, judge.read)), load(outcome.output)))
    detail = explain(findings)
    wrong = any(finding.wrong for finding in findings)
    fault = _("Wrong answer") if wrong else detail and _("Layout fault")
    return Outcome(fault, detail, outcome.output)


def shrink(judge: Judge[P], run: Run, text: str, outcome: Outcome) -> tuple[str, Outcome]:
    """Take any simpler input that fails in the same way, until there is none."""
    deadline, tried = time.monotonic() + _SHRINK_SECONDS, {text}
    while True:
        for simpler in judge.simpler_inputs(text):
            if time.monotonic() > deadline:
                return text, outcome
            if simpler not in tried:
                tried.add(simpler)
                if (again := attempt(judge, run, simpler)).fault == outcome.fault:
                    text, outcome = simpler, again
                    break
        else:
            return text, outcome
