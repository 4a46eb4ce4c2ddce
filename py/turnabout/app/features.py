"""The interface of each feature, and its lazy loading.

A feature is a package with a `feature.py`, whose `FEATURE` is one of the classes below filled in,
and `views`, whose `VIEWS` the page shows. Both are imported when the feature is first used.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, TypeVar, cast

if TYPE_CHECKING:
    from turnabout.app.app import App
    from turnabout.app.classify import Classified
    from turnabout.app.controller import Controller
    from turnabout.app.documents import Document
    from turnabout.app.storage.sets import SavedSet
    from turnabout.core.drawing import BoardView, Layer
    from turnabout.core.generating import Improvement
    from turnabout.core.jobs import Job
    from turnabout.core.kind import Kind
    from turnabout.core.puzzle import Puzzle
    from turnabout.core.replay import Replay
    from turnabout.core.sets import Member, PuzzleSet
    from turnabout.core.text import Source

Action = Callable[[], None]
# Given the cells on an image's longer side, returns each cell's brightness and the column count.
Sampler = Callable[[int], tuple[bytes, int]]
Download = Callable[[str, str, str], None]  # takes a file's name, its text and its media type


class Feature:
    def __init__(self, app: App) -> None:
        self._app = app

    def update(self) -> None:
        """Storage or the language has changed, so what is on screen may be stale."""

    def reword(self) -> None:
        """The language has changed, so cached sentences must be rebuilt."""


class Mode(Feature, ABC):
    @abstractmethod
    def controller(self) -> Controller:
        """The controller for the puzzle on the board."""


class Draw(Mode):
    @abstractmethod
    def fault_of(self, puzzle: Puzzle) -> Job[str | None]:
        """Why the puzzle cannot be solved, if it cannot."""

    @abstractmethod
    def summary(self) -> str:
        """The verdict on the puzzle that is being drawn."""

    @abstractmethod
    def improvements(self) -> Sequence[Improvement[Puzzle]]: ...

    @abstractmethod
    def improve(self, improvement: Improvement[Puzzle], level: str) -> None: ...

    @abstractmethod
    def paste_part(self, text: str) -> bool:
        """False unless the text is a copied part of a puzzle."""

    @abstractmethod
    def import_image(self, name: str, sample: Sampler) -> None: ...


class Play(Mode):
    @abstractmethod
    def show_gallery(self) -> None: ...

    @abstractmethod
    def play_first(self) -> None: ...

    @abstractmethod
    def result(self, site: str) -> str:
        """The result to share. Empty until the game on the board is won."""

    @abstractmethod
    def opening_scene(self, puzzle: Puzzle, view: BoardView) -> list[Layer]:
        """The start of its game, which gives nothing away."""


class Learn(Mode):
    @abstractmethod
    def watch_bug(
        self, puzzle: Puzzle, cause: Callable[[], str], replay: Callable[[], Job[Replay]]
    ) -> None: ...


class Generate(Feature, ABC):
    @abstractmethod
    def another(self) -> None:
        """Make a puzzle of the size and level of the one on the board, in the same mode."""

    @abstractmethod
    def status(self) -> tuple[float | None, str]:
        """How far it has got, if it is running; and why it refused, if it did."""

    @abstractmethod
    def cancel(self) -> None: ...


class Contest(Feature, ABC):
    @abstractmethod
    def open_texts(self, given: Classified | None, output: Classified | None) -> None: ...

    @abstractmethod
    def open_program(self, source: Source) -> None: ...

    @abstractmethod
    def could_be_output(self, text: Classified) -> bool:
        """Whether the text could be an output for the input that is open."""

    @abstractmethod
    def starter(self, kind: Kind[Puzzle]) -> str:
        """The program that a user begins with."""


class Publish(Feature, ABC):
    @abstractmethod
    def share(self) -> None: ...

    @abstractmethod
    def print_set(self, puzzles: PuzzleSet, on_reveal: Action | None, go_back: Action) -> None:
        """If `on_reveal` is set, asks before showing the answers, and calls it on a yes."""

    @abstractmethod
    def html_to_print(self) -> str:
        """The HTML for the browser's own Print command."""


class Sets(Feature, ABC):
    @abstractmethod
    def show(self, puzzles: PuzzleSet, from_game: bool = False) -> None: ...

    @abstractmethod
    def show_own(self, saved: SavedSet | None = None) -> None:
        """Shows one of the user's sets, or else a new, empty one."""

    @abstractmethod
    def shown(self) -> PuzzleSet: ...

    @abstractmethod
    def keep(self, puzzles: PuzzleSet) -> None: ...

    @abstractmethod
    def fill(self, makers: list[Job[Puzzle]], author: str) -> None:
        """Start a new set, with a puzzle from each job."""

    @abstractmethod
    def is_filling(self, key: str) -> bool: ...

    @abstractmethod
    def go_on(self, member: Member) -> None: ...

    @abstractmethod
    def document_for(self, member: Member) -> Document | None:
        """Where an edit to a set's puzzle goes, if the set is the user's own."""


class SavedPuzzles(Protocol):
    """The user's own puzzles, a page at a time."""

    @property
    def has_more(self) -> bool: ...
    def listed(self) -> list[tuple[Puzzle, str]]: ...  # with their keys
    def start_afresh(self) -> None: ...
    def show_more(self) -> None: ...
    def update(self) -> None: ...


class Saved(Feature, ABC):
    @property
    @abstractmethod
    def puzzles(self) -> SavedPuzzles: ...

    @abstractmethod
    def show(self) -> None: ...

    @abstractmethod
    def back_up(self, download: Download) -> None: ...

    @abstractmethod
    def restore(self, file: Source) -> None: ...

    @abstractmethod
    def merge(self, records: dict[str, str]) -> bool:
        """Add stored texts, by their keys, to what is here. True if any was new."""


F = TypeVar("F", bound=Feature)


class Features:
    def __init__(self, app: App) -> None:
        self._app = app
        self.loaded: dict[str, Feature] = {}  # by the name of its package

    def _load(self, boundary: Callable[[App], F]) -> F:
        if (name := boundary.__name__.lower()) not in self.loaded:
            self.loaded[name] = import_module(f"turnabout.{name}.feature").FEATURE(self._app)
        return cast("F", self.loaded[name])

    def update(self) -> None:
        for feature in list(self.loaded.values()):
            feature.update()

    @property
    def draw(self) -> Draw:
        return self._load(Draw)

    @property
    def play(self) -> Play:
        return self._load(Play)

    @property
    def learn(self) -> Learn:
        return self._load(Learn)

    @property
    def generate(self) -> Generate:
        return self._load(Generate)

    @property
    def contest(self) -> Contest:
        return self._load(Contest)

    @property
    def publish(self) -> Publish:
        return self._load(Publish)

    @property
    def sets(self) -> Sets:
        return self._load(Sets)

    @property
    def saved(self) -> Saved:
        return self._load(Saved)
