"""Names the mistake behind a wrong output, by comparing it with what known mistakes would print."""

from collections.abc import Iterator
from time import monotonic
from typing import Generic, NamedTuple

from turnabout.contest.findings import Finding, first_wrong
from turnabout.contest.judge import Judge
from turnabout.contest.mistakes import BugVariant, TestCase
from turnabout.core.jobs import Job, Progress
from turnabout.core.judge_text import Entry
from turnabout.core.lesson import Page
from turnabout.core.messages import _
from turnabout.core.puzzle import P
from turnabout.core.replay import Replay

# An output that takes longer to compare gets no cause.
_MOST_SECONDS = 20


class Cause(NamedTuple, Generic[P]):
    judge: Judge[P]
    variant: BugVariant
    findings: list[Finding[P]]  # of an output that shows it, in input order

    @property
    def words(self) -> str:
        return _("Likely cause: {cause}").format(cause=_(self.variant.mistake.cause))

    @property
    def lesson(self) -> Page:
        return self.variant.mistake.lesson

    def replay(self, finding: Finding[P]) -> Job[Replay]:
        """Replays one of its findings. Earlier puzzles in the input may affect the mistake."""
        for one, test_case in _with_test_cases(self.judge, self.findings):
            if one is finding:
                return (yield from test_case.replay(self.variant, finding.printed))
            yield None
        raise ValueError("not one of its findings")


def _with_test_cases(
    judge: Judge[P], findings: list[Finding[P]]
) -> Iterator[tuple[Finding[P], TestCase]]:
    test_cases = judge.mistakes.test_cases(one.entry for one in findings if one.entry)
    return zip((one for one in findings if one.entry), test_cases, strict=True)


def form_of(findings: list[Finding[P]]) -> int:
    return next((one.entry.form for one in findings if one.entry), 0)


class Diagnosis(Generic[P]):
    """Narrows down the bug variants that would have printed every answer so far.

    A program has separate code for each form of input, so a form that it gets right says nothing.
    """

    def __init__(self, judge: Judge[P]) -> None:
        self._judge, self._mistakes = judge, judge.mistakes
        # By form. None is a right program: while it fits, the fault is not in the search.
        self._left: dict[int, list[BugVariant | None]] = {}
        self._right: dict[int, list[list[Finding[P]]]] = {}  # deferred until a wrong output
        self._answers: dict[int, list[Finding[P]]] = {}  # every answer added so far

    def add_output(self, findings: list[Finding[P]]) -> Job[None]:
        """Adds the findings of one output, in input order."""
        form = form_of(findings)
        self._answers.setdefault(form, []).extend(one for one in findings if one.entry)
        self._right.setdefault(form, []).insert(0, findings)
        if first_wrong(findings):
            self._left.setdefault(form, [None, *self._mistakes.variants])
        if form in self._left:
            for output in self._right.pop(form):
                self._left[form] = yield from self._fitting(self._left[form], output)

    def _fitting(
        self, variants: list[BugVariant | None], findings: list[Finding[P]]
    ) -> Job[list[BugVariant | None]]:
        deadline = monotonic() + _MOST_SECONDS
        for done, (finding, test_case) in enumerate(_with_test_cases(self._judge, findings)):
            fitting, progress = [], Progress(done / len(findings))
            for variant in variants:
                if (yield from test_case.fits(variant, finding.printed)):
                    fitting.append(variant)
                if monotonic() > deadline:
                    return []
                yield progress
            if not (variants := fitting):
                break
        return variants

    def _one_of_each(self, form: int) -> list[BugVariant]:
        """One variant of each mistake that fits every form. One mistake is likelier than two."""
        forms = [{one and one.mistake for one in left} for left in self._left.values()]
        variants = [
            one
            for one in self._left.get(form, [])
            if one and all(one.mistake in fitting and None not in fitting for fitting in forms)
        ]
        variants = [one for one in variants if not one.is_compound] or variants
        return list({one.mistake: one for one in reversed(variants)}.values())

    def count(self, form: int) -> int:
        return len(self._one_of_each(form))

    def cause(self, findings: list[Finding[P]]) -> Job[Cause[P] | None]:
        """The cause of an output already added, if just one mistake fits, with enough evidence."""
        left = self._one_of_each(form := form_of(findings))
        if len(left) == 1 and (
            yield from self._mistakes.has_evidence(left[0], self._answers[form])
        ):
            return Cause(self._judge, left[0], findings)
        return None

    def are_distinguished_by(self, entries: list[Entry[P]]) -> Job[bool]:
        variants = self._one_of_each(entries[0].form)
        for test_case in self._mistakes.test_cases(entries):
            answers = []
            for variant in variants:
                answers.append((yield from test_case.answer(variant)))
            if any(answer != answers[0] for answer in answers):
                return True
            yield None
        return False


def cause_of(judge: Judge[P], findings: list[Finding[P]]) -> Job[tuple[Cause[P] | None, str]]:
    """Diagnoses a single output. Returns the cause, or else advice on how to find it."""
    yield from (diagnosis := Diagnosis(judge)).add_output(findings)
    cause, count = (yield from diagnosis.cause(findings)), diagnosis.count(form_of(findings))
    if cause or not count:
        return cause, ""
    if count > 1:
        return None, _(
            "Several known mistakes would print this. To tell them apart, check the output for a "
            'test pack\'s input, or use "turnabout stress".'
        )
    return None, _(
        "This output shows too little to name a cause. Check the output for a larger input, or "
        'use "turnabout stress".'
    )
