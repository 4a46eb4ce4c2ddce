"""What a kind of puzzle knows of the mistakes that programs make on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, NamedTuple

from turnabout.core.jobs import Job
from turnabout.core.judging import Entry, Finding
from turnabout.core.puzzle import P
from turnabout.core.replay import Mistake, Replay


class Suspect(NamedTuple):
    """One way of making a mistake. Programs differ in much else, such as how they break ties."""

    mistake: Mistake
    way: int  # the kind's own number for it
    is_compound: bool = False  # it makes another of the mistakes as well


class Question(ABC):
    """A puzzle as a program meets it, after those above it in the input."""

    @abstractmethod
    def answer(self, suspect: Suspect | None) -> Job[object]:
        """What it would print, in a form that can be compared. None is a right program."""

    @abstractmethod
    def fits(self, suspect: Suspect | None, printed: str) -> Job[bool]:
        """Whether it could have printed this, layout aside."""

    @abstractmethod
    def replay(self, suspect: Suspect, printed: str) -> Job[Replay]:
        """Of a suspect that `fits` what was printed."""


class Mistakes(NamedTuple, Generic[P]):
    suspects: tuple[Suspect, ...]
    questions: Callable[[Iterable[Entry[P]]], Iterator[Question]]  # each, until the next is drawn
    # Whether answers that all fit a suspect are too particular to come from an unlisted fault.
    is_shown: Callable[[Suspect, list[Finding[P]]], Job[bool]]
