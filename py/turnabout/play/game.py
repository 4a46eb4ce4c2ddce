"""The base class for games. Each kind of puzzle overrides the parts that it uses."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from turnabout.app.storage.progress import Effort
from turnabout.core.drawing import BoardView, Point, Scene
from turnabout.core.jobs import Job


class Action(NamedTuple):
    label: str
    key: str
    run: Callable[[], None]
    enabled: bool = True
    discards: bool = False  # if it discards progress, the player is offered it back
    icon: str = ""  # in static/icons.svg. An action with none is kept with the options
    pressed: bool | None = None


class Tap(NamedTuple):
    """What a tap on the board would do."""

    run: Callable[[], None]
    discards: bool = False


class Drag(Protocol):
    def reach(self, point: Point) -> None: ...

    def end(self) -> bool:
        """False if it came to nothing, and may count as a swipe."""


class Score(NamedTuple):
    moves: int
    fewest: int
    undone: int  # moves that were made and taken back


class Lines(NamedTuple):
    """A picture's description, with the player's place in it."""

    texts: Sequence[str]  # the first cell's x and y, and then the line of each cell
    current: int | None = None
    queue: range = range(0)  # the cells that are named, and whose lines are still to come
    fault: int | None = None


class Game(ABC):
    """Its texts are made when they are shown, so that it can go on in another language."""

    controls = ""  # marked with N_, as `assistance` is
    keys: Sequence[str] = ()  # that `press` takes
    typed: str | None = None  # text that the player writes
    selection = 0, 0  # in that text
    steered = False  # True if swipes and a direction pad move the player, whom the view follows
    sight = 0.0  # how many tiles across the view should be, if that is part of the game
    assistance = ""  # the label of a switch that spares the player moves with no choice
    won = False
    gave_up = False

    # The page sets these.
    assisted = False
    lesson: Sequence[str] = ()  # what to say after each move of the solution, from none on
    effort = Effort()  # as it is stored
    unsaved = Effort()  # the game adds hints and undone moves here, and the page takes them

    def __init__(self) -> None:
        self._message: Callable[[], str] = str
        self._whereabouts: Callable[[], str] = str

    @property
    def message(self) -> str:
        return self._message()

    @property
    def whereabouts(self) -> str:
        """What a screen reader says before the message."""
        return self._whereabouts()

    @abstractmethod
    def rules(self) -> str:
        """Two sentences."""

    @abstractmethod
    def counter(self) -> str: ...

    @abstractmethod
    def actions(self) -> list[Action]: ...

    @abstractmethod
    def scene(self, view: BoardView) -> Scene: ...

    @abstractmethod
    def save(self) -> str:
        """The progress so far, for `restore`."""

    @abstractmethod
    def restore(self, saved: str) -> None:
        """Start again from saved progress. Empty is the beginning."""

    def prepare(self) -> Job[None]:
        """Slow work that must be done before the first move."""
        yield None

    @property
    def begun(self) -> bool:
        """False if there is no progress worth saving."""
        return True

    def score(self) -> Score | None:
        return None

    def mistakes(self) -> int | None:
        """In a game that counts them, and not its moves."""
        return None

    @property
    def in_trouble(self) -> bool:
        """Whether its message is of a fault."""
        return False

    def lines(self) -> Lines | None:
        return None

    @property
    def flawless(self) -> bool:
        """Won with no help, and with no move wasted if they are counted."""
        score = self.score()
        wasted = (score.moves > score.fewest or score.undone) if score else self.mistakes()
        return self.won and not (self.effort.hints or self.effort.answer_seen or wasted)

    def step(self, heading: int) -> None:
        """An arrow key or a swipe."""

    def activate(self) -> None:
        """Enter or Space."""

    def press(self, key: str) -> None:
        """One of `keys`."""

    def touch(self, point: Point, first: bool, secondary: bool = False) -> None:
        """In a game that is not steered: a press, and each later point of its drag."""

    def tap(self, point: Point, secondary: bool) -> Tap | None:
        """In a steered game. `secondary` is the right button."""
        return None

    def grab(self, point: Point, secondary: bool) -> Drag | None:
        """In a steered game: what a drag from here does. None leaves it a swipe."""
        return None

    def write(self, text: str) -> None:
        """Only called while `typed` is not None and the player has not finished."""
        self.typed = text

    def select(self, start: int, stop: int) -> None:
        """The player has moved the caret in `typed`."""

    def tick(self, seconds: float) -> bool:
        """Advances time. True while there is more to animate."""
        return False

    def glide_from(self, moves: float) -> None:
        """Goes on with an animation that has shown this many of the moves."""

    def focus(self) -> Point | None:
        """The point to keep in view."""
        return None
