"""Drawing: gestures and keys become edits."""

from math import dist

from turnabout.core.drawing import TILE, Layer, Overlay, Point, Scene, View, centre, rounded
from turnabout.core.editing import Cursor, Menu, Proposal, Stroke, Tool
from turnabout.core.grid import NORTH, OFFSETS
from turnabout.core.kind import Puzzle
from turnabout.core.styles import stacked
from turnabout.studio.activity import ARROWS, Activity, between
from turnabout.studio.analysis import Analysis
from turnabout.studio.history import History
from turnabout.studio.kinds import kind_of
from turnabout.studio.scheduler import Scheduler
from turnabout.studio.viewport import Viewport

# A press that strays fewer pixels than this is a click.
_CLICK_SLOP = 6


class Editor(Activity):
    def __init__(self, history: History, viewport: Viewport, jobs: Scheduler) -> None:
        self.history, self._viewport, self._jobs = history, viewport, jobs
        self.kind = kind_of(history.puzzle)
        self.analysis = Analysis(jobs)
        self.tool: Tool = self.kind.TOOLS[0]
        self.show_solution = True
        self.spoken = ""  # for a screen reader
        self.cursor_shown = False
        self._cursor = Cursor(history.puzzle.rows - 1, 0, NORTH)
        self._hover: Point | None = None
        self._menu_at: Point | None = None
        self._stroke: Stroke | None = None
        self._stroked: Puzzle | None = None
        self._pen = Point(0, 0)
        self._dragged = self._erasing = self._by_keys = False
        self._exhibit: Proposal | None = None
        self._applicable = False
        self._seen = history.puzzle
        self._still: tuple[object, list[Layer]] = (None, [])

    @property
    def puzzle(self) -> Puzzle:
        if self._exhibit:
            shown: Puzzle = self._exhibit.puzzle
            return shown
        return self._stroked or self.history.puzzle

    @property
    def stroking(self) -> bool:
        return self._stroke is not None

    def sync(self) -> None:
        """Catch up with the history, which undo, imports and the panels also change."""
        if self._seen is not self.history.puzzle:
            old, self._seen = self._seen, self.history.puzzle
            self.cancel()
            self.dismiss()
            if (old.rows, old.cols) != (self._seen.rows, self._seen.cols):
                self.close_menu()
        self.analysis.follow(self._stroked or self._seen)

    def close(self) -> None:
        self.cancel()
        self.dismiss()
        self.close_menu()
        self.analysis.stop()

    def choose(self, tool: Tool) -> None:
        self.release()
        self.close_menu()
        self.tool = tool

    # Something shown in the puzzle's place

    @property
    def exhibit(self) -> Proposal | None:
        return self._exhibit

    @property
    def can_apply(self) -> bool:
        return self._exhibit is not None and self._applicable

    def show(self, exhibit: Proposal, applicable: bool = False) -> None:
        self.sync()
        self.close_menu()
        self._exhibit, self._applicable = exhibit, applicable

    def propose(self) -> None:
        repair = self.analysis.study.repair
        if repair and self.analysis.current:
            self._jobs.start(
                "repair", repair.propose(self.history.puzzle), lambda found: self.show(found, True)
            )

    def apply(self) -> None:
        if self.can_apply:
            self.history.edit(self.puzzle)
        self.dismiss()

    def dismiss(self) -> None:
        self._exhibit = None
        self._jobs.cancel("repair")

    # The pointer

    def press(self, point: Point, erase: bool = False) -> None:
        self.release()
        self.cursor_shown = self._by_keys = False
        if self._exhibit:
            # What is on the board is not the puzzle that a stroke would change.
            self.dismiss()
            return
        self._stroke = self.tool.begin(self.history.puzzle, point, erase)
        self._pen, self._dragged, self._erasing, self._hover = point, False, erase, None
        self._restroke()

    def drag(self, point: Point) -> None:
        if self._stroke and (
            self._dragged or dist(point, self._pen) > self._viewport.view.pixels(_CLICK_SLOP)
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
        # An unchanged puzzle keeps its identity, and so its study.
        if self._stroke and (result := self._stroke.result()) != (
            self._stroked or self.history.puzzle
        ):
            self._stroked = result

    def release(self) -> None:
        if self._stroke is None:
            return
        clicked = self.tool.opens_menu and not (self._dragged or self._erasing)
        self.history.edit(self._stroked or self.history.puzzle)
        self.cancel()
        was_open = self.menu
        self._menu_at = self._pen if clicked else None
        if was_open == self.menu:
            self.close_menu()

    def cancel(self) -> None:
        self._stroke = self._stroked = None

    def hover(self, point: Point | None) -> None:
        self._hover = point

    # The menu that a click may open

    @property
    def menu(self) -> Menu | None:
        return self._menu_at and self.kind.menu(self.history.puzzle, self._menu_at)

    def close_menu(self) -> None:
        self._menu_at = None

    def toggle(self, key: str) -> bool:
        """Press one of the open menu's toggles, or else one of those under the cursor."""
        menu = self.menu
        if menu is None and self.cursor_shown and not self._exhibit:
            tool = next((tool for tool in self.kind.TOOLS if tool.opens_menu), None)
            menu = tool and self.kind.menu(
                self.history.puzzle, tool.aim(self.history.puzzle, self.cursor)
            )
        for toggle in menu.toggles if menu else ():
            if toggle.key == key.upper():
                self.history.edit(toggle.result)
                return True
        return False

    # The keyboard

    @property
    def cursor(self) -> Cursor:
        row, col, heading = self._cursor
        return Cursor(min(row, self.puzzle.rows - 1), min(col, self.puzzle.cols - 1), heading)

    def _aim(self) -> Point:
        return self.tool.aim(self.history.puzzle, self.cursor)

    def key(self, key: str, shift: bool) -> bool:
        if key == "Escape":
            self.cancel()
            self.dismiss()
            self.close_menu()
            return True
        if key in ARROWS:
            self._move(ARROWS[key], shift)
        elif key in ("Enter", " ", "Delete", "Backspace"):
            self._click(erase=key in ("Delete", "Backspace"))
        elif key.isascii() and key.isdigit() and 0 < int(key) <= len(self.kind.TOOLS):
            self.choose(self.kind.TOOLS[int(key) - 1])
            self.spoken = f"{self.tool.name} tool."
            return True
        elif key.upper() == "S":
            self.show_solution = not self.show_solution
            return True
        elif not self.toggle(key):
            return False
        self.speak()
        return True

    def speak(self) -> None:
        self.spoken = self.kind.describe(self.puzzle, self.cursor)

    def shift_released(self) -> None:
        if self._by_keys:
            self.release()

    def _click(self, erase: bool) -> None:
        if self.cursor_shown:
            self.press(self._aim(), erase)
            self.release()
        self.cursor_shown = True

    def _move(self, heading: int, drawing: bool) -> None:
        """With Shift held, the cursor drags the tool."""
        if not drawing:
            self.release()
        elif not self._stroke:
            self.press(self._aim())
        self.close_menu()
        self.cursor_shown, self._by_keys, self._hover = True, drawing, None
        (row, col, _), (across, down) = self.cursor, OFFSETS[heading]
        if 0 <= row + down < self.puzzle.rows and 0 <= col + across < self.puzzle.cols:
            self._cursor = Cursor(row + down, col + across, heading)
            self._draw_to(self._aim())
        self._viewport.reveal(centre(self.cursor.row, self.cursor.col))

    def scene(self, view: View) -> Scene:
        puzzle = self.puzzle
        overlay: Overlay = (
            self._exhibit.overlay if self._exhibit else self.analysis.overlay(self.show_solution)
        )
        if self._still[0] != (puzzle, overlay, view):
            self._still = (
                (puzzle, overlay, view),
                stacked(self.kind.draw(puzzle, view) + overlay(view)),
            )
        live: list[Layer] = []
        pointed = self._menu_at or self._hover or (self._aim() if self.cursor_shown else None)
        if pointed and not (self._stroke or self._exhibit):
            live += self.tool.preview(puzzle, pointed)
        if self.cursor_shown:
            outline = rounded(self.cursor.col * TILE, self.cursor.row * TILE, TILE, TILE, 14)
            live += [Layer("cursor-rim", outline), Layer("cursor", outline)]
        return Scene(self._still[1], stacked(live))
