"""What a game offers the page. Each kind of puzzle fills in the parts it uses."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from turnabout.core.drawing import Point, Scene, View
from turnabout.core.jobs import Job


class Action(NamedTuple):
    label: str
    key: str
    run: Callable[[], None]
    enabled: bool = True
    discards: bool = False  # progress, so the player is offered it back


class Game(ABC):
    rules = ""  # two sentences
    message = ""
    controls = ""
    given: Sequence[str] = ()  # lines that the player reads
    typed: str | None = None  # text that the player writes
    marked_line: int | None = None  # from 0, in whichever of the two there is
    steered = False  # True if swipes and a direction pad move the player
    won = False
    gave_up = False

    @abstractmethod
    def counter(self) -> str: ...

    @abstractmethod
    def actions(self) -> list[Action]: ...

    @abstractmethod
    def scene(self, view: View) -> Scene: ...

    @abstractmethod
    def save(self) -> str:
        """The progress so far, for `restore`."""

    @abstractmethod
    def restore(self, saved: str) -> None:
        """Start again from saved progress. Empty is the beginning."""

    def prepare(self) -> Job[None]:
        """Slow work that must be done before the first move."""
        yield None

    def step(self, heading: int) -> None:
        """An arrow key or a swipe."""

    def activate(self) -> None:
        """Enter or Space."""

    def touch(self, point: Point, first: bool) -> None:
        """A tap; in a game that is not steered, also each later point of a drag."""

    def write(self, text: str) -> None:
        """Only called while `typed` is not None and the player has not given up."""
        self.typed = text

    def tick(self, seconds: float) -> bool:
        """Let time pass. True while there is more to animate."""
        return False

    def focus(self) -> Point | None:
        """The point to keep in view."""
        return None
