"""The protocol that each kind of puzzle meets, so the app never asks which kind it holds."""

from collections.abc import Iterable, Iterator
from typing import Any, ClassVar, NamedTuple, Protocol

from turnabout.core.drawing import Layer, Overlay, Point, View
from turnabout.core.editing import Cursor, Measure, Menu, Setting, Study, Tool
from turnabout.core.jobs import Job
from turnabout.core.judging import Entry, Export, Finding
from turnabout.core.playing import Game
from turnabout.core.replay import Replay
from turnabout.core.text import Source


class Puzzle(Protocol):
    """A frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    kind: ClassVar[str]

    @property
    def name(self) -> str: ...
    @property
    def rows(self) -> int: ...
    @property
    def cols(self) -> int: ...


class Recipe(NamedTuple):
    """Settings for a generator. Each kind reads the ones that apply to it."""

    rows: int
    cols: int
    seed: int
    level: str = "medium"
    style: str = "signs"
    fill: int = 40  # per cent of a picture's cells
    layout: Any = None  # a drawn puzzle to complete


class Sheet(NamedTuple):
    """What goes on paper besides the board."""

    rules: str
    answer: str
    solution: Overlay
    unsolved: Any  # the board that the solver is handed
    given: str = ""  # and any text with it


class Kind(Protocol):
    """Met by the modules `maze.kind` and `picture.kind`."""

    NAME: str
    SIDE: int
    SIZE_LABELS: tuple[str, str]  # for rows and columns
    INVITATION: str
    TOOLS: tuple[Tool, ...]
    SETTINGS: tuple[Setting, ...]
    FORMS: tuple[str, ...]  # texts shown beside the board
    GAMES: dict[str, str]  # link mode: label
    REPLAY_SWITCH: str

    # Judge text and links
    def read(self, source: Source, /) -> Job[list[Entry]]: ...
    def answer(self, entry: Entry, /) -> Job[str]: ...
    def export(self, puzzles: Iterable[Any], /) -> Job[Export]: ...
    def check(self, entries: list[Entry], output: Source, /) -> Job[list[Finding]]: ...
    def test_inputs(self, seed: int, /) -> Job[dict[str, str]]: ...
    def simpler_inputs(self, text: str, /) -> Iterator[str]: ...
    def pack(self, puzzle: Any, /) -> bytes: ...
    def unpack(self, body: bytes, /) -> Any: ...

    # Edits
    def blank(self, rows: int, cols: int, /) -> Any: ...
    def clear(self, puzzle: Any, /) -> Any: ...
    def resize(self, puzzle: Any, rows: int, cols: int, /) -> Any: ...
    def reframe(self, puzzle: Any, rows: range, cols: range, /) -> Any: ...
    def rotate(self, puzzle: Any, /) -> Any: ...
    def mirror(self, puzzle: Any, /) -> Any: ...
    def menu(self, puzzle: Any, point: Point, /) -> Menu | None: ...
    def generate(self, recipe: Recipe, /) -> Job[Any]: ...

    # What the page shows
    def draw(self, puzzle: Any, view: View, /) -> list[Layer]: ...
    def describe(self, puzzle: Any, cursor: Cursor, /) -> str: ...
    def study(self, puzzle: Any, /) -> Job[Study]: ...
    def measure(self, puzzle: Any, /) -> Job[list[Measure]]: ...
    def sheet(self, puzzle: Any, mode: str, /) -> Sheet: ...
    def game(self, puzzle: Any, mode: str, /) -> Game: ...
    def replay(self, puzzle: Any, switched: bool, /) -> Job[Replay]: ...
