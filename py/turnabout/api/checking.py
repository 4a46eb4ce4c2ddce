"""Checks a program's output, as `turnabout check` does."""

import warnings
from dataclasses import dataclass
from typing import Literal

from turnabout.api.arguments import judge_text, source
from turnabout.core.jobs import finish


@dataclass(frozen=True)
class Fault:
    puzzle: str  # its name
    kind: Literal["wrong", "layout", "unchecked"]
    message: str


@dataclass(frozen=True)
class Report:
    """It is true if the output is accepted."""

    summary: str
    faults: tuple[Fault, ...]
    cause: str | None  # the likely mistake, if the output shows one

    @property
    def accepted(self) -> bool:
        return not self.faults

    def __bool__(self) -> bool:
        return self.accepted


def check(judge_input: str | bytes, output: str | bytes) -> Report:
    """For either problem. In a maze, any shortest route is right."""
    # These are a feature's, and `import turnabout` loads none.
    from turnabout.contest import causes, puzzles, report

    found, printed = judge_text(source("judge_input", judge_input)), source("output", output)
    for warning in printed.warnings:
        warnings.warn(f"In the output: {warning}", stacklevel=2)
    judge = puzzles.JUDGES[found.kind.id]
    findings = finish(judge.check(found.entries, printed))
    cause, _advice = finish(causes.cause_of(judge, findings))
    faults = (
        *(Fault(one.name, "wrong", one.wrong) for one in findings if one.wrong),
        *(Fault(one.name, "layout", fault) for one in findings for fault in one.layout),
        *(Fault(one.name, "unchecked", one.unchecked) for one in findings if one.unchecked),
    )
    return Report(report.tally(findings), faults, cause.words if cause else None)
