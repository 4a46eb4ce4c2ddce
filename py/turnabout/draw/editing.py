"""The interface between a kind of puzzle and the editor: tools, verdicts, measures and repairs."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, Protocol, TypeVar

from turnabout.core.drawing import Layer, Overlay, Point, Proposal, centre, no_overlay
from turnabout.core.jobs import Job
from turnabout.core.puzzle import P, Puzzle

P_co = TypeVar("P_co", bound=Puzzle, covariant=True)


class Cursor(NamedTuple):
    """The keyboard's tile on the board, and the heading it arrived with."""

    row: int
    col: int
    heading: int


class Stroke(Protocol[P_co]):
    """One press, drag and release. It is given every point on the way."""

    def reach(self, point: Point) -> None: ...

    def result(self) -> P_co: ...


class Toggle(NamedTuple, Generic[P]):
    icon: str  # in static/icons.svg
    label: str
    key: str
    side: int  # where it lies, in quarter turns clockwise from the menu's heading
    on: bool
    result: P  # the puzzle after a click


class Menu(NamedTuple, Generic[P]):
    """Toggles that open at a point on the board, turned to face `heading`."""

    title: str
    anchor: Point
    heading: int
    toggles: list[Toggle[P]]


def _at_centre(puzzle: Puzzle, cursor: Cursor) -> Point:
    return centre(cursor.row, cursor.col)


class Tool(NamedTuple, Generic[P]):
    icon: str
    label: str
    hint: str
    begin: Callable[[P, Point, bool], Stroke[P]]  # the flag is the right button: erase
    hover: Callable[[P, Point], list[Layer]]
    aim: Callable[[P, Cursor], Point] = _at_centre  # where the keyboard clicks
    menu: Callable[[P, Point], Menu[P] | None] | None = None  # what a click opens
    begin_by_keys: Callable[[P, Point, bool], Stroke[P]] | None = None  # if its drag differs
    erases: bool = True  # or else the right button does nothing


class Part(Protocol[P]):
    """A rectangle that has been lifted off a board."""

    @property
    def puzzle(self) -> P:
        """What it holds, as a board of its size."""

    def turned(self) -> "Part[P]": ...

    def mirrored(self) -> "Part[P]": ...

    def copied(self) -> "Part[P]":
        """A copy, without the things that a puzzle has only one of."""

    def laid_on(self, puzzle: P, row: int, col: int) -> P:
        """Overwrites that area of the board. It must fit."""

    def cleared_from(self, puzzle: P, beneath: P) -> P:
        """The board beneath it, with what cannot be deleted left where it is in this puzzle."""


class Repair(NamedTuple, Generic[P]):
    label: str
    propose: Callable[[P], Job[Proposal[P]]]


class Verdict(NamedTuple, Generic[P]):
    """Whether a puzzle works, with what to draw and write about it."""

    works: bool
    summary: str
    detail: str = ""
    overlay: Overlay = no_overlay
    repair: Repair[P] | None = None
    texts: tuple[str, ...] = ()  # a picture's list and description
    unsolved: Overlay = no_overlay  # drawn instead of `overlay` while the solution is hidden


class Measure(NamedTuple):
    name: str
    value: str
    meaning: str
    overlay: Overlay


class Editing(NamedTuple, Generic[P]):
    tools: tuple[Tool[P], ...]
    verdict: Callable[[P], Job[Verdict[P]]]
    describe: Callable[[P, Cursor], str]  # for a screen reader
    invitation: str  # shown to a new user instead of the first tool's hint
    solution_label: str  # of the switch that hides a working puzzle's overlay
    solution_shown: bool  # at first
    resize: Callable[[P, int, int], P]
    reframe: Callable[[P, range, range], P]  # keeps these rows and columns, adding any it lacks
    # These rows and columns as a `Part`, and the puzzle with them cleared.
    lift: Callable[[P, range, range], tuple[Part[P], P]]
    transforms: Mapping[str, Callable[[P], P]]  # of the whole board, by the id of its button
    first_tool: Callable[[P], int] = lambda puzzle: 0  # until the user chooses one
    grade: Callable[[P], Job[str]] | None = None  # how hard it is, in a sentence
    measures: Callable[[P], Job[list[Measure]]] | None = None
    private_marks: Callable[[P], Overlay] = lambda puzzle: no_overlay  # drawn only in the editor
