"""Drawing: gestures and keys become edits."""

from __future__ import annotations

from functools import cached_property
from math import dist
from typing import TYPE_CHECKING

from turnabout.app.controller import ARROWS, TAP_SLOP, Controller, StillLayers, between
from turnabout.app.scheduler import Scheduler
from turnabout.app.storage.store import Store
from turnabout.app.viewport import Viewport
from turnabout.app.workspace import Workspace
from turnabout.core.drawing import (
    TILE,
    BoardView,
    Layer,
    Overlay,
    Point,
    Proposal,
    Scene,
    centre,
    rounded,
)
from turnabout.core.grid import NORTH, OFFSETS
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.styles import stacked
from turnabout.draw.analysis import Analysis
from turnabout.draw.editing import Cursor, Menu, Stroke, Tool
from turnabout.draw.panel_edits import PanelEdits
from turnabout.draw.picture.notation_edits import NotationEdits
from turnabout.draw.picture.smudging import Smudging
from turnabout.draw.puzzles import EDITING
from turnabout.draw.selection import Selection

if TYPE_CHECKING:
    from turnabout.draw.maze.improving import Improving


class Editor(Controller):
    """The editor for one kind of puzzle: the kind on the board when it is created."""

    pointer_cursor = "crosshair"

    def __init__(
        self, workspace: Workspace, viewport: Viewport, jobs: Scheduler, store: Store, tab: Store
    ) -> None:
        self._workspace, self._viewport, self._kind = workspace, viewport, workspace.kind
        self.editing = EDITING[self._kind.id]
        self._jobs, self._tools = jobs, self.editing.tools
        self.selection = Selection(workspace, store)
        self.analysis = Analysis(self.editing, jobs)
        self.edits = PanelEdits(workspace, self.analysis, jobs)
        self.notations = NotationEdits(workspace, self.analysis, jobs, tab)
        self.smudging = Smudging(workspace, jobs)
        self.tool = self._usual_tool = self._tools[self.editing.first_tool(workspace.puzzle)]
        self._has_chosen = False
        self.show_solution = self.editing.solution_shown
        self.spoken = ""
        self.cursor_shown = False
        self._base = workspace.puzzle  # what a stroke starts from
        self._cursor = Cursor(self._base.rows - 1, 0, NORTH)
        self._hover: Point | None = None
        self._menu_at: Point | None = None
        self._stroke: Stroke[Puzzle] | None = None
        self._stroked: Puzzle | None = None
        self._pen = Point(0, 0)
        self._dragged = self._erasing = self._by_keys = False
        self._still = StillLayers()

    @property
    def puzzle(self) -> Puzzle:
        return self._stroked or self._base

    @cached_property
    def improving(self) -> Improving:
        # It needs most of the generator, which the first screen should not wait for.
        from turnabout.draw.maze.improving import Improving

        return Improving(self._workspace, self._jobs)

    @property
    def selecting(self) -> bool:
        return self.tool is self.selection.tool

    @property
    def speech(self) -> str:
        return (self.selecting and self.selection.describe()) or self.spoken

    def hint(self) -> str:
        return _(self.tool.hint)

    def invitation(self) -> str:
        return _(self.editing.invitation) if self.tool is self._tools[0] else ""

    @property
    def is_proposing(self) -> bool:
        return self._workspace.screen.can_apply or self.edits.improving

    def withdraw_proposal(self) -> None:
        self.edits.withdraw_proposal()

    def marks_on(self, proposal: Proposal[Puzzle]) -> tuple[Overlay, Overlay]:
        measure = self.analysis.chosen_overlay() if self._workspace.screen.can_apply else None
        return measure or proposal.overlay, self.editing.private_marks(proposal.puzzle)

    def screen_changed(self) -> None:
        """Undo, the panels and other tabs change the puzzle too."""
        self.smudging.follow()
        old, self._base = self._base, self._workspace.puzzle
        covered = self._workspace.screen.proposal
        if covered or (old.rows, old.cols) != (self._base.rows, self._base.cols):
            self.close_menu()
        if covered or old is not self._base:
            self._stroke = self._stroked = None
        if not (self._has_chosen or self._stroke) and self.tool is self._usual_tool:
            self.tool = self._usual_tool = self._tools[self.editing.first_tool(self._base)]
        self._analyse()

    def _analyse(self) -> None:
        screen = self._workspace.screen
        offered = screen.proposal.puzzle if screen.proposal and screen.can_apply else None
        self.analysis.follow(self.puzzle, offered)

    def reword(self) -> None:
        if self._workspace.screen.can_apply:
            if self.improving.is_proposing:
                self.improving.describe_again()
            else:
                self.edits.propose_repair()
        self.analysis.forget()
        self._analyse()
        self.spoken = ""

    def close(self) -> None:
        self._stroke = self._stroked = None
        self.choose(self._usual_tool)
        self.analysis.forget()
        self.analysis.chosen = None
        self.spoken = ""

    def choose(self, tool: Tool[Puzzle]) -> None:
        self.release()
        self.close_menu()
        if self.selecting and tool is not self.tool:
            self.selection.forget()
        self.tool = tool
        if tool in self._tools and tool is not self._usual_tool:
            self._usual_tool, self._has_chosen = tool, True

    def switch(self, tool: Tool[Puzzle]) -> None:
        """Switches to a tool that is not among the usual ones, or back again."""
        self.choose(self._usual_tool if self.tool is tool else tool)
        self._workspace.dismiss()
        self.spoken = _("{tool} tool.").format(tool=_(self.tool.label))

    def set_show_solution(self, shown: bool) -> None:
        self.show_solution = shown

    # The pointer

    def press(self, point: Point, erase: bool = False) -> None:
        self._begin(point, erase, by_keys=False)

    def _begin(self, point: Point, erase: bool, by_keys: bool) -> None:
        self.release()
        self.cursor_shown = self._by_keys = False
        if erase and not self.tool.erases:
            return
        begin = (by_keys and self.tool.begin_by_keys) or self.tool.begin
        self._stroke = begin(self._base, point, erase)
        self._pen, self._dragged, self._erasing, self._hover = point, False, erase, None
        self._restroke()

    def drag(self, point: Point) -> None:
        if self._stroke and (
            self._dragged or dist(point, self._pen) > self._viewport.view.pixels(TAP_SLOP)
        ):
            self._draw_to(point)

    def _draw_to(self, point: Point) -> None:
        if self._stroke:
            for step in between(self._pen, point):
                self._stroke.reach(step)
            self._pen, self._dragged = point, True
            self.close_menu()
            self._restroke()

    def _restroke(self) -> None:
        # An unchanged puzzle keeps its identity, and so its verdict.
        if self._stroke and (result := self._stroke.result()) != self.puzzle:
            self._stroked = result
            self._analyse()

    def release(self) -> None:
        if self._stroke is None:
            return
        clicked = self.tool.menu and not (self._dragged or self._erasing)
        self._workspace.edit(self.puzzle)
        self.cancel()
        if self.selecting:
            self.selection.end_stroke()
        was_open = self.menu
        self._menu_at = self._pen if clicked else None
        if was_open == self.menu:
            self.close_menu()

    def cancel(self) -> None:
        self._stroke = self._stroked = None
        self._analyse()

    def hover(self, point: Point | None) -> None:
        self._hover = point

    # The menu that a click may open

    @property
    def menu(self) -> Menu[Puzzle] | None:
        opens = self.tool.menu
        return opens(self._base, self._menu_at) if opens and self._menu_at else None

    @property
    def has_menu(self) -> bool:
        return self.menu is not None

    def close_menu(self) -> None:
        self._menu_at = None

    def toggle(self, key: str) -> bool:
        """Press one of the open menu's toggles, or else one of those under the cursor."""
        menu = self.menu or self._menu_under_cursor()
        for toggle in menu.toggles if menu else ():
            if toggle.key == key.upper():
                self._workspace.edit(toggle.result)
                return True
        return False

    def _menu_under_cursor(self) -> Menu[Puzzle] | None:
        for tool in self._tools if self.cursor_shown else ():
            if tool.menu:
                return tool.menu(self._base, tool.aim(self._base, self.cursor))
        return None

    # The keyboard

    @property
    def cursor(self) -> Cursor:
        row, col, heading = self._cursor
        return Cursor(min(row, self.puzzle.rows - 1), min(col, self.puzzle.cols - 1), heading)

    def _aim(self) -> Point:
        return self.tool.aim(self._base, self.cursor)

    def key(self, key: str, shift: bool) -> bool:
        if key == "Escape":
            self._escape()
            return True
        if key in ARROWS and not shift and self._nudge(ARROWS[key]):
            return True
        if key in ARROWS:
            self._move(ARROWS[key], shift)
        elif key in ("Enter", " ", "Delete", "Backspace"):
            self._click(erase=key in ("Delete", "Backspace"))
        elif key.isascii() and key.isdigit() and 0 < int(key) <= len(self._tools):
            self.choose(self._tools[int(key) - 1])
            self.spoken = _("{tool} tool.").format(tool=_(self.tool.label))
            return True
        elif key.upper() == "S":
            self.show_solution = not self.show_solution
            return True
        elif not self.toggle(key):
            return False
        self._speak()
        return True

    def _escape(self) -> None:
        """Backs out of a stroke, then of a selection, then of a tool that is not a usual one."""
        if self.selecting and self.selection.area and not self._stroke:
            self.selection.deselect()
        elif not self._stroke:
            self.choose(self._usual_tool)
        self.cancel()
        self.close_menu()
        self.edits.cancel_work()

    def _nudge(self, heading: int) -> bool:
        """The arrows move a selection if there is one, and the cursor goes with it."""
        self.release()
        if not (self.selecting and self.selection.area):
            return False
        if self.selection.nudge(heading) and self.cursor_shown:
            self._move(heading, drawing=False)
        return True

    def show_cursor(self) -> None:
        self.cursor_shown = True
        self._speak()

    def _speak(self) -> None:
        self.spoken = self.editing.describe(self.puzzle, self.cursor)

    def shift_released(self) -> None:
        if self._by_keys:
            self.release()

    def _click(self, erase: bool) -> None:
        if self.cursor_shown:
            self.press(self._aim(), erase)
            self.release()
        self.cursor_shown = True

    def _put_cursor_on_selection(self) -> None:
        """The pointer, a turn or a paste may have left the selection somewhere else."""
        area = self.selection.area if self.selecting else None
        if area and not (self.cursor_shown and area.has_corner(self.cursor[:2])):
            self._cursor = self._cursor._replace(row=area.rows[-1], col=area.cols[-1])

    def _move(self, heading: int, drawing: bool) -> None:
        """With Shift held, the cursor drags the tool."""
        if not drawing:
            self.release()
        elif not self._stroke:
            self._put_cursor_on_selection()
            self._begin(self._aim(), erase=False, by_keys=True)
        self.close_menu()
        self.cursor_shown, self._by_keys, self._hover = True, drawing, None
        across, down = OFFSETS[heading]
        row, col = self.cursor.row + down, self.cursor.col + across
        if 0 <= row < self.puzzle.rows and 0 <= col < self.puzzle.cols:
            self._cursor = Cursor(row, col, heading)
            self._draw_to(self._aim())
        self._viewport.reveal(centre(self.cursor.row, self.cursor.col))

    def scene(self, view: BoardView) -> Scene:
        puzzle, overlay = self.puzzle, self.analysis.overlay(self.show_solution)
        live = self.editing.private_marks(puzzle)(view)
        if self.selecting:
            live += self.selection.layers(stroking=bool(self._stroke))
        pointed = self._menu_at or self._hover or (self._aim() if self.cursor_shown else None)
        if pointed and not self._stroke:
            live += self.tool.hover(puzzle, pointed)
        if self.cursor_shown:
            outline = rounded(self.cursor.col * TILE, self.cursor.row * TILE, TILE, TILE, 14)
            live += [Layer("cursor-rim", outline), Layer("cursor", outline)]
        return Scene(self._still.of(self._kind, puzzle, overlay, view), stacked(live))
