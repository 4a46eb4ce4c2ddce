"""What the board is doing: drawing, playing or watching. All points are in board units."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import ceil, dist

from turnabout.core.drawing import Point, Scene, View
from turnabout.core.grid import EAST, NORTH, SOUTH, WEST
from turnabout.core.kind import Puzzle

ARROWS = {"ArrowUp": NORTH, "ArrowRight": EAST, "ArrowDown": SOUTH, "ArrowLeft": WEST}
# Finer than anything that a tool can touch.
_SPACING = 12


class Activity(ABC):
    drag_pans = False

    @property
    @abstractmethod
    def puzzle(self) -> Puzzle:
        """The puzzle on the board."""

    @abstractmethod
    def scene(self, view: View) -> Scene: ...

    @abstractmethod
    def key(self, key: str, shift: bool) -> bool:
        """True if the key meant something."""

    def press(self, point: Point, erase: bool = False) -> None: ...

    def drag(self, point: Point) -> None: ...

    def release(self) -> None: ...

    def cancel(self) -> None:
        """Forget the press, as if it had not happened."""

    def hover(self, point: Point | None) -> None: ...

    def tick(self, seconds: float, animate: bool) -> bool:
        """Let time pass. True while there is more to show."""
        return False

    def close(self) -> None:
        """Stop any jobs: another activity is taking over."""


def between(start: Point, end: Point) -> Iterator[Point]:
    """Points after `start` up to `end`, so that a quick drag skips nothing."""
    count = max(1, ceil(dist(start, end) / _SPACING))
    for step in range(1, count + 1):
        yield Point(
            start.x + (end.x - start.x) * step / count, start.y + (end.y - start.y) * step / count
        )
