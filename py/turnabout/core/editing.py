"""What a kind of puzzle offers an editor: tools, menus, verdicts, measures and repairs."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from turnabout.core.drawing import Layer, Overlay, Point, centre, no_overlay
from turnabout.core.jobs import Job


class Cursor(NamedTuple):
    """The keyboard's place on the board, and the heading it arrived with."""

    row: int
    col: int
    heading: int


class Stroke(Protocol):
    """One press, drag and release. It is told every point on the way."""

    def reach(self, point: Point) -> None: ...

    def result(self) -> Any: ...


class Toggle(NamedTuple):
    label: str
    key: str
    on: bool
    result: Any  # the puzzle after a click


class Menu(NamedTuple):
    """Toggles that open at a place on the board, turned to face `heading`."""

    title: str
    anchor: Point
    heading: int
    toggles: list[Toggle]


def _at_centre(puzzle: Any, cursor: Cursor) -> Point:
    return centre(cursor.row, cursor.col)


class Tool(NamedTuple):
    name: str
    hint: str
    begin: Callable[[Any, Point, bool], Stroke]  # the flag is the right button: erase
    preview: Callable[[Any, Point], list[Layer]]
    aim: Callable[[Any, Cursor], Point] = _at_centre  # where the keyboard clicks
    opens_menu: bool = False


class Setting(NamedTuple):
    """A choice that is part of the puzzle, such as the house rule."""

    label: str
    meaning: str
    options: tuple[str, ...]
    read: Callable[[Any], int]
    write: Callable[[Any, int], Any]


class Proposal(NamedTuple):
    """A puzzle shown in place of the one being drawn, with marks and a word on it."""

    puzzle: Any
    summary: str
    overlay: Overlay = no_overlay


class Repair(NamedTuple):
    label: str
    propose: Callable[[Any], Job[Proposal]]


class Study(NamedTuple):
    """Whether a puzzle works, with what to draw and write about it."""

    works: bool
    verdict: str
    detail: str = ""
    overlay: Overlay = no_overlay
    repair: Repair | None = None
    texts: tuple[str, ...] = ()  # one for each of the kind's `forms`


class Measure(NamedTuple):
    name: str
    value: str
    meaning: str
    overlay: Overlay
