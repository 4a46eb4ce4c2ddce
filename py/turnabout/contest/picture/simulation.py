"""Converts a picture as a buggy program would, to compare its answer or to watch it."""

from collections.abc import Iterable, Iterator

from turnabout.contest.mistakes import BugVariant, Mistakes, TestCase
from turnabout.contest.picture.evidence import has_evidence
from turnabout.contest.picture.mistakes import VARIANTS, behaviour_of
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Entry
from turnabout.core.replay import Replay
from turnabout.picture import forms
from turnabout.picture.model import Picture
from turnabout.picture.variants import SPARE_LINES, Converter


def _test_cases(entries: Iterable[Entry[Picture]]) -> Iterator[TestCase]:
    return (_PictureTestCase(entry.build(), entry.form == forms.DESCRIPTION) for entry in entries)


MISTAKES = Mistakes(VARIANTS, _test_cases, has_evidence)


def _bare(lines: Iterable[str]) -> list[str]:
    """Where the full stop goes depends on how a program counts, and so is left out."""
    return [" ".join(line.rstrip(" \t,.").split()) for line in lines]


class _PictureTestCase(Converter, TestCase):
    def answer(self, variant: BugVariant | None) -> Job[list[str]]:
        return _bare((yield from self.run(behaviour_of(variant))).output)

    def fits(self, variant: BugVariant | None, printed: str) -> Job[bool]:
        ours = (yield from self.run(behaviour_of(variant), printed)).output
        compared = len(self._black) + SPARE_LINES
        return _bare(ours[:compared]) == _bare(printed.splitlines()[:compared])

    def replay(self, variant: BugVariant, printed: str) -> Job[Replay]:
        return self.replay_of(behaviour_of(variant), variant.mistake, printed)
