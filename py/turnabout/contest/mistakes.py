"""What a kind of puzzle knows of the mistakes that programs make on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, NamedTuple

from turnabout.contest.findings import Finding
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Entry
from turnabout.core.puzzle import P
from turnabout.core.replay import Mistake, Replay


class BugVariant(NamedTuple):
    """One way of making a mistake. Programs differ in much else, such as how they break ties."""

    mistake: Mistake
    behaviour: int  # the kind's own number for it
    is_compound: bool = False  # it makes another of the mistakes as well


class TestCase(ABC):
    """A puzzle as a program meets it, after those above it in the input."""

    @abstractmethod
    def answer(self, variant: BugVariant | None) -> Job[object]:
        """What it would print, in a form that can be compared. None is a right program."""

    @abstractmethod
    def fits(self, variant: BugVariant | None, printed: str) -> Job[bool]:
        """Whether it could have printed this, layout aside."""

    @abstractmethod
    def replay(self, variant: BugVariant, printed: str) -> Job[Replay]:
        """Of a suspect that `fits` what was printed."""


class Mistakes(NamedTuple, Generic[P]):
    variants: tuple[BugVariant, ...]
    test_cases: Callable[[Iterable[Entry[P]]], Iterator[TestCase]]  # each, until the next is drawn
    # Whether answers that all fit a suspect are too particular to come from an unlisted fault.
    has_evidence: Callable[[BugVariant, list[Finding[P]]], Job[bool]]
