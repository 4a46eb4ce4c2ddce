"""The base class for a mode's handling of the board. All points are in board units."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from math import ceil, dist
from typing import Protocol

from turnabout.app.handover import Handover
from turnabout.app.workspace import Workspace
from turnabout.core.drawing import BoardView, Layer, Overlay, Point, Proposal, Scene, no_overlay
from turnabout.core.grid import EAST, NORTH, SOUTH, WEST
from turnabout.core.kind import Kind
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.styles import stacked
from turnabout.kinds import KINDS

ARROWS = {"ArrowUp": NORTH, "ArrowRight": EAST, "ArrowDown": SOUTH, "ArrowLeft": WEST}
# A press that strays fewer pixels than this is a tap.
TAP_SLOP = 12
# Finer than anything that a tool can touch.
SPACING = 12


class Undoable(Protocol):
    @property
    def can_undo(self) -> bool: ...
    @property
    def can_redo(self) -> bool: ...
    def undo(self) -> None: ...
    def redo(self) -> None: ...


class Controller(ABC):
    drag_pans = False
    has_rulers = True
    rim = 0  # how many tiles beyond the board it draws on
    pointer_cursor = "pointer"  # as CSS names it

    @property
    @abstractmethod
    def puzzle(self) -> Puzzle:
        """The puzzle on the board."""

    @property
    def name(self) -> str:
        """The puzzle's, as far as it may be shown."""
        return KINDS.name(self.puzzle)

    @abstractmethod
    def scene(self, view: BoardView) -> Scene: ...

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
        """Advances time. True while there is more to animate."""
        return False

    def screen_changed(self) -> None: ...

    def reword(self) -> None:
        """The language has changed."""

    def close(self) -> None:
        """Stop any jobs: another controller is taking over."""

    @property
    def link_parameters(self) -> str:
        """What follows the puzzle's link, so that it opens at this very point."""
        return ""

    def pause(self) -> None:
        """Stay at this point."""

    def resume(self, link: str) -> None:
        """Goes to the point that the link's parameters name."""

    # Only the editor and the lesson use these.

    def invitation(self) -> str:
        """Shown to a new user instead of the hint."""
        return ""

    @property
    def speech(self) -> str:
        """For a screen reader."""
        return ""

    @property
    def has_menu(self) -> bool:
        return False

    def close_menu(self) -> None: ...

    def show_cursor(self) -> None: ...

    def shift_released(self) -> None: ...

    @property
    def is_proposing(self) -> bool:
        """Whether an edit is on offer, or on its way."""
        return False

    def withdraw_proposal(self) -> None: ...

    def marks_on(self, proposal: Proposal[Puzzle]) -> tuple[Overlay, Overlay]:
        """What is drawn over it: the still part, and the live part."""
        return proposal.overlay, no_overlay

    # Only games use these.

    def follow_other_tabs(self) -> None: ...

    @property
    def history(self) -> Undoable | None:
        """What Undo and Redo act on, in place of the document."""
        return None

    @property
    def has_answer(self) -> bool:
        """Whether this is a game that can be played, and so can be given away."""
        return False

    def set_in_sight(self, in_sight: bool) -> None: ...

    @property
    def is_over(self) -> bool:
        """Whether this is a game that has been won or given up."""
        return False

    @property
    def is_begun(self) -> bool:
        return False

    def take_over(self, handover: Handover) -> None:
        """Goes on with a game that was begun elsewhere."""

    def to_carry(self) -> str:
        """What to add to the game's link, so that it goes on in another page."""
        return ""


class StillLayers:
    """A puzzle with an overlay, drawn again only when either or the view changes."""

    def __init__(self) -> None:
        self._drawn: object = None
        self._layers: list[Layer] = []

    def of(
        self, kind: Kind[Puzzle], puzzle: Puzzle, overlay: Overlay, view: BoardView
    ) -> list[Layer]:
        if self._drawn != (puzzle, overlay, view):
            self._drawn = puzzle, overlay, view
            self._layers = stacked(kind.draw(puzzle, view) + overlay(view))
        return self._layers


class ProposalViewer(Controller):
    """Replaces the mode's controller while a proposal hides the puzzle being edited."""

    def __init__(self, workspace: Workspace, mode: Callable[[], Controller]) -> None:
        self._workspace, self._mode = workspace, mode
        self._still, self._pressed = StillLayers(), False

    @property
    def _proposal(self) -> Proposal[Puzzle]:
        assert self._workspace.screen.proposal
        return self._workspace.screen.proposal

    @property
    def puzzle(self) -> Puzzle:
        return self._proposal.puzzle

    def scene(self, view: BoardView) -> Scene:
        still, live = self._mode().marks_on(self._proposal)
        layers = self._still.of(self._workspace.kind, self.puzzle, still, view)
        return Scene(layers, stacked(live(view)))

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
    count = max(1, ceil(dist(start, end) / SPACING))
    for step in range(1, count + 1):
        yield Point(
            start.x + (end.x - start.x) * step / count, start.y + (end.y - start.y) * step / count
        )
