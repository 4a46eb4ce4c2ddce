"""The interface to a kind of puzzle's known mistakes and their variants."""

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
    behaviour: int  # an index into the kind's behaviours
    is_compound: bool = False  # it makes another of the mistakes as well


class TestCase(ABC):
    """A puzzle as a program meets it, after those above it in the input."""

    @abstractmethod
    def answer(self, variant: BugVariant | None) -> Job[object]:
        """What the variant would print, in a comparable form. None is a right program."""

    @abstractmethod
    def fits(self, variant: BugVariant | None, printed: str) -> Job[bool]:
        """Whether the variant could have printed this, ignoring layout."""

    @abstractmethod
    def replay(self, variant: BugVariant, printed: str) -> Job[Replay]:
        """Replays a variant that `fits` what was printed."""


class Mistakes(NamedTuple, Generic[P]):
    variants: tuple[BugVariant, ...]
    test_cases: Callable[[Iterable[Entry[P]]], Iterator[TestCase]]  # valid only until the next
    # Whether answers that all fit a variant are too specific to come from an unlisted fault.
    has_evidence: Callable[[BugVariant, list[Finding[P]]], Job[bool]]
