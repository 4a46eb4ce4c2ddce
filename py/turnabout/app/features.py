"""The interface of each feature, and its lazy loading.

A feature is a package with a `feature.py`, whose `FEATURE` implements one of the protocols below,
and `views`, whose `VIEWS` the page shows. Both are imported when the feature is first used.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from turnabout.app.app import App
    from turnabout.app.classify import Classified
    from turnabout.app.controller import Controller
    from turnabout.app.documents import Document
    from turnabout.app.storage.sets import SavedSet
    from turnabout.core.drawing import BoardView, Layer, Proposal
    from turnabout.core.jobs import Job
    from turnabout.core.kind import Kind
    from turnabout.core.puzzle import Puzzle
    from turnabout.core.replay import Replay
    from turnabout.core.sets import Member, PuzzleSet
    from turnabout.core.text import Source
    from turnabout.kinds.source_code import Language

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


class Mode(Protocol):
    def controller(self) -> Controller:
        """The controller for the puzzle on the board."""


class Smudger(Protocol):
    """Hides letters of the picture on the board. A level is empty for none."""

    @property
    def level(self) -> str | None: ...
    @property
    def status(self) -> str: ...
    @property
    def refusal(self) -> str: ...
    @property
    def is_working(self) -> bool: ...
    def labels(self) -> dict[str, str]: ...
    def choose(self, level: str) -> None: ...
    def stop(self) -> None: ...


class Draw(Mode, Protocol):
    @property
    def smudging(self) -> Smudger: ...
    def fault_of(self, puzzle: Puzzle) -> Job[str | None]:
        """Why the puzzle cannot be solved, if it cannot."""

    def summary(self) -> str:
        """The verdict on the puzzle that is being drawn."""

    def grade(self) -> str: ...
    def paste_part(self, text: str) -> bool:
        """False unless the text is a copied part of a puzzle."""

    def import_image(self, name: str, sample: Sampler) -> None: ...


class Play(Mode, Protocol):
    def show_gallery(self) -> None: ...
    def play_first(self) -> None: ...
    def play_today(self) -> None: ...
    def opening_scene(self, puzzle: Puzzle, view: BoardView) -> list[Layer]:
        """The start of its game, which gives nothing away."""


class Learn(Mode, Protocol):
    @property
    def lesson(self) -> Controller: ...
    def html_to_print(self) -> str:
        """The lesson's open page."""

    def watch_bug(
        self, puzzle: Puzzle, cause: Callable[[], str], replay: Callable[[], Job[Replay]]
    ) -> None: ...


class PuzzleMaker(Protocol):
    @property
    def progress(self) -> float | None: ...  # None unless it is running
    @property
    def refusal(self) -> str: ...
    def another(self) -> None: ...  # of the size and level of the puzzle on the board
    def cancel(self) -> None: ...


class New(Protocol):
    @property
    def generating(self) -> PuzzleMaker: ...


class Contest(Protocol):
    def open_texts(self, given: Classified | None, output: Classified | None) -> None: ...
    def open_program(self, source: Source, file_name: str = "") -> None: ...
    def take_test_output(self, text: Classified) -> bool:
        """False unless the page is waiting for a program's output, and this could be it."""

    def could_be_output(self, text: Classified) -> bool:
        """Whether the text could be an output for the input that is open."""

    def exercise_failure(self) -> Proposal[Puzzle] | None:
        """The puzzle that the lesson's program has just failed on, with its answer drawn."""

    def exercise_code(self) -> str:
        """The lesson's program, if its open page has one."""

    def starter(self, kind: Kind[Puzzle], language: Language, in_lesson: bool) -> str:
        """The program that a user begins with."""


class Publish(Protocol):
    def share(self, as_poster: bool = False) -> None:
        """A poster is the link's QR code alone, for a room to scan."""

    def print_set(self, puzzles: PuzzleSet, go_back: Action) -> None: ...
    def html_to_print(self) -> str:
        """The HTML for the browser's own Print command."""


class SetOverview(Protocol):
    puzzles: PuzzleSet  # the set that is shown

    def show(self, puzzles: PuzzleSet, from_game: bool = False) -> None: ...
    def show_own(self, saved: SavedSet | None = None) -> None:
        """Shows one of the user's sets, or else a new, empty one."""

    def keep(self, puzzles: PuzzleSet, authored: bool = False) -> None: ...
    def go_on(self, member: Member) -> None: ...


class Sets(Protocol):
    @property
    def overview(self) -> SetOverview: ...
    def fill(self, makers: list[Job[Puzzle]], author: str) -> None:
        """Start a new set, with a puzzle from each job."""

    def is_filling(self, key: str) -> bool: ...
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


class Saved(Protocol):
    @property
    def puzzles(self) -> SavedPuzzles: ...
    def show(self) -> None: ...
    def back_up(self, download: Download) -> None: ...
    def restore(self, file: Source) -> None: ...
    def merge(self, records: dict[str, str]) -> bool:
        """Add stored texts, by their keys, to what is here. True if any was new."""


class Features:
    """Each attribute loads its feature when it is first read."""

    draw: Draw
    play: Play
    learn: Learn
    new: New
    contest: Contest
    publish: Publish
    sets: Sets
    saved: Saved

    def __init__(self, app: App) -> None:
        self._app = app
        self.loaded: dict[str, Feature] = {}  # by the name of its package

    if not TYPE_CHECKING:  # or mypy would accept any name

        def __getattr__(self, name: str) -> Feature:
            if name not in Features.__annotations__:
                raise AttributeError(name)
            if name not in self.loaded:
                self.loaded[name] = import_module(f"turnabout.{name}.feature").FEATURE(self._app)
            return self.loaded[name]

    def update(self) -> None:
        for feature in list(self.loaded.values()):
            feature.update()
