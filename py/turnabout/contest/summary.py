"""What a program fails on: its triggers, each with its evidence and a pair of inputs."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, NamedTuple

from turnabout.contest import triggers
from turnabout.contest.causes import Cause, Diagnosis
from turnabout.contest.judge import Judge
from turnabout.contest.judged_runs import JudgedRun, with_findings
from turnabout.contest.properties import Property
from turnabout.contest.runs import LAYOUT, RUNAWAYS, TIME, WRONG
from turnabout.contest.triggers import MOST_TRIGGERS, SIGNIFICANT, Condition, Example, Rule, holds
from turnabout.core.jobs import Job
from turnabout.core.messages import _, sentences
from turnabout.core.puzzle import P

# How many of a trigger's failures, and of the passes, a mistake must explain.
_FAILURES_EXPLAINED, _PASSES_EXPLAINED = 15, 100


class Probe(NamedTuple, Generic[P]):
    run: JudgedRun[P]
    values: Sequence[int]  # of each property

    @property
    def text(self) -> str:
        return self.run.case.text

    @property
    def fault(self) -> str:
        return self.run.outcome.fault

    @property
    def is_serious(self) -> bool:
        return self.fault not in ("", LAYOUT)

    @property
    def failure(self) -> Hashable:
        """The same for failures that look alike. A message's start tells what sort it is."""
        if self.fault in RUNAWAYS:
            return TIME
        wrong = next((one.wrong for one in self.run.findings if one.wrong), "")
        return (
            (self.fault, self.run.outcome.line, re.sub(r"[\d\W]", "", wrong)[:8])
            if self.fault
            else None
        )


class Trigger(NamedTuple, Generic[P]):
    rule: Rule
    failed: JudgedRun[P]
    passed: JudgedRun[P] | None  # nearly the same input, outside the rule
    cause: Cause[P] | None = None


class Summary(NamedTuple, Generic[P]):
    properties: Sequence[Property]
    probes: list[Probe[P]]
    triggers: list[Trigger[P]]
    time_limit: float = 0
    twin: JudgedRun[P] | None = None  # of the smallest failure, if no trigger covers that

    def words(self, trigger: Trigger[P]) -> str:
        inside = [one for one in self.probes if holds(trigger.rule, one.values)]
        evidence = _("{failed:,} of {count:,} such inputs").format(
            failed=_failed(inside), count=len(inside)
        )
        if self._is_only_trigger:
            evidence = _("{evidence}; none of the other {count:,}").format(
                evidence=evidence, count=len(self._others)
            )
        condition = triggers.in_words(trigger.rule, self.properties)
        return _("Fails when: {condition} ({evidence}).").format(
            condition=condition, evidence=evidence
        )

    def advice(self, trigger: Trigger[P]) -> str:
        return trigger.cause.words if trigger.cause else _(self.usual_advice(trigger))

    def usual_advice(self, trigger: Trigger[P]) -> str:
        """Of two conditions, the rarer says more, unless it is only the form of the input."""

        def rank(part: Condition) -> tuple[bool, int]:
            count = sum(holds((part,), one.values) for one in self.probes)
            return self.properties[part.number].is_form, count

        return self.properties[min(trigger.rule, key=rank).number].advice

    @property
    def rest(self) -> str:
        """What the triggers leave unsaid."""
        shares = [one.run.case.time_share for one in self.probes if one.fault == TIME]
        hurried = _("To save time, runs were counted as hangs after as little as {seconds:.1f} s.")
        if min(shares, default=1) < 1:
            return sentences(
                self._unexplained, hurried.format(seconds=min(shares) * self.time_limit)
            )
        return self._unexplained

    @property
    def _unexplained(self) -> str:
        count, failed = len(self._others), _failed(self._others)
        if _failed(self.probes) == len(self.probes):
            return _("It fails on every input that was tried: all {count:,}.").format(
                count=len(self.probes)
            )
        if not self.triggers:
            words = _(
                "It fails on {failed:,} of {count:,} inputs, and no property that was measured "
                "parts them from the rest."
            )
        elif failed:
            words = _("It also fails on {failed:,} of the other {count:,} inputs.")
        else:
            words = (
                ""
                if self._is_only_trigger
                else _("It fails on none of the other {count:,} inputs.")
            )
        return words.format(failed=failed, count=count)

    @property
    def _others(self) -> list[Probe[P]]:
        return outside([one.rule for one in self.triggers], self.probes)

    @property
    def _is_only_trigger(self) -> bool:
        return len(self.triggers) == 1 and not _failed(self._others)


def _failed(probes: list[Probe[P]]) -> int:
    return sum(bool(one.fault) for one in probes)


def outside(rules: Sequence[Rule], probes: Iterable[Probe[P]]) -> list[Probe[P]]:
    return [one for one in probes if not any(holds(rule, one.values) for rule in rules)]


def rules_for(
    probes: list[Probe[P]], properties: Sequence[Property], least_score: float = SIGNIFICANT
) -> Job[list[Rule]]:
    """Layout comes second, as a fault in every line would hide the wrong answers."""
    serious = [Example(one.values, one.failure if one.is_serious else None) for one in probes]
    rules = yield from triggers.find(serious, properties, least_score)
    rest = [
        Example(one.values, one.failure) for one in outside(rules, probes) if not one.is_serious
    ]
    return (rules + (yield from triggers.find(rest, properties, least_score)))[:MOST_TRIGGERS]


def failures_of(rule: Rule, rules: list[Rule], probes: list[Probe[P]]) -> list[Probe[P]]:
    """Those that no other rule accounts for come first, and then the serious and the small."""

    def rank(one: Probe[P]) -> tuple[int, bool, int]:
        return sum(holds(other, one.values) for other in rules), not one.is_serious, len(one.text)

    return sorted((one for one in probes if one.fault and holds(rule, one.values)), key=rank)


def difference(one: str, other: str) -> int:
    """In lines and in words."""
    counts = [Counter([*text.splitlines(), *text.split()]) for text in (one, other)]
    return (counts[0] - counts[1]).total() + (counts[1] - counts[0]).total()


def with_cause(
    judge: Judge[P], trigger: Trigger[P], rules: list[Rule], probes: list[Probe[P]]
) -> Job[Trigger[P]]:
    """Names a mistake that explains this trigger, leaving aside the inputs of the others."""
    if trigger.failed.outcome.fault != WRONG:
        return trigger
    own = outside([rule for rule in rules if rule != trigger.rule], probes)
    wrong = [one for one in failures_of(trigger.rule, rules, own) if one.fault == WRONG]
    right = [one for one in own if one.fault in ("", LAYOUT)]
    diagnosis, form = Diagnosis(judge), trigger.failed.entries[0].form
    yield from diagnosis.add_output(trigger.failed.findings)
    for probe in wrong[:_FAILURES_EXPLAINED] + right[:_PASSES_EXPLAINED]:
        if not diagnosis.count(form):
            break
        run = probe.run if probe.run.findings else (yield from with_findings(judge, probe.run))
        yield from diagnosis.add_output(run.findings)
    return trigger._replace(cause=(yield from diagnosis.cause(trigger.failed.findings)))
