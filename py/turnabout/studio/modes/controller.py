"""What every mode does with the board. All points are in board units."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from math import ceil, dist

from turnabout.core.drawing import Layer, Overlay, Point, Scene, View
from turnabout.core.editing import Proposal
from turnabout.core.grid import EAST, NORTH, SOUTH, WEST
from turnabout.core.kind import Kind
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.styles import stacked
from turnabout.studio.workspace import Workspace

ARROWS = {"ArrowUp": NORTH, "ArrowRight": EAST, "ArrowDown": SOUTH, "ArrowLeft": WEST}
# A press that strays fewer pixels than this is a tap.
TAP_SLOP = 12
# Finer than anything that a tool can touch.
_SPACING = 12


class Controller(ABC):
    drag_pans = False
    has_rulers = True
    rim = 0  # how many tiles beyond the board it draws on
    pointer_cursor = "pointer"  # as CSS names it

    @property
    @abstractmethod
    def puzzle(self) -> Puzzle:
        """The puzzle on the board."""

    @abstractmethod
    def scene(self, view: View) -> Scene: ...

    @abstractmethod
    def hint(self) -> str:
        """A line under the board."""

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

    def screen_changed(self) -> None: ...

    def follow_other_tabs(self) -> None: ...

    @property
    def hides_answer(self) -> bool:
        """Whether this is a game whose answer the player has neither found nor seen."""
        return False

    def reword(self) -> None:
        """The language has changed."""

    def note_answer_seen(self) -> None: ...

    def set_in_sight(self, in_sight: bool) -> None: ...

    def show_whole(self) -> None:
        """Start with all of the board in sight, if this mode might not."""

    def close(self) -> None:
        """Stop any jobs: another controller is taking over."""


class StillLayers:
    """A puzzle with an overlay, drawn again only when either or the view changes."""

    def __init__(self) -> None:
        self._drawn: object = None
        self._layers: list[Layer] = []

    def of(self, kind: Kind[Puzzle], puzzle: Puzzle, overlay: Overlay, view: View) -> list[Layer]:
        if self._drawn != (puzzle, overlay, view):
            self._drawn = puzzle, overlay, view
            self._layers = stacked(kind.drawing.board(puzzle, view) + overlay(view))
        return self._layers


class ProposalViewer(Controller):
    """Stands in for the mode while a proposal hides the puzzle that a stroke would change."""

    def __init__(self, workspace: Workspace, chosen_measure: Callable[[], Overlay | None]) -> None:
        self._workspace, self._chosen_measure = workspace, chosen_measure
        self._still, self._pressed = StillLayers(), False

    @property
    def _proposal(self) -> Proposal[Puzzle]:
        assert self._workspace.screen.proposal
        return self._workspace.screen.proposal

    @property
    def puzzle(self) -> Puzzle:
        return self._proposal.puzzle

    def scene(self, view: View) -> Scene:
        kind, proposal = self._workspace.kind, self._proposal
        marks = stacked(kind.editing.private_marks(proposal.puzzle)(view))
        measure = self._chosen_measure() if self._workspace.screen.can_apply else None
        still = self._still.of(kind, proposal.puzzle, measure or proposal.overlay, view)
        return Scene(still, marks)

    def hint(self) -> str:
        if self._workspace.screen.can_apply:
            return _("A preview: nothing has changed yet.")
        return self._proposal.summary

    def press(self, point: Point, erase: bool = False) -> None:
        self._pressed = True

    def release(self) -> None:
        """Not on the press, which may be the first finger of a pinch."""
        if self._pressed:
            self._workspace.dismiss()
        self.cancel()

    def cancel(self) -> None:
        self._pressed = False

    def key(self, key: str, shift: bool) -> bool:
        if dismissed := key in ("Escape", "Enter", " ", *ARROWS):
            self._workspace.dismiss()
        return dismissed


def between(start: Point, end: Point) -> Iterator[Point]:
    """Points after `start` up to `end`, so that a quick drag skips nothing."""
    count = max(1, ceil(dist(start, end) / _SPACING))
    for step in range(1, count + 1):
        yield Point(
            start.x + (end.x - start.x) * step / count, start.y + (end.y - start.y) * step / count
        )
