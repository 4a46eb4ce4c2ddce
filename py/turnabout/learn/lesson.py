"""The lesson's controller: which page is open, answers given on the board, and saving the place."""

from math import dist

from turnabout.app.controller import ARROWS, Controller
from turnabout.app.storage import lesson as stored
from turnabout.app.storage.store import Store
from turnabout.app.viewport import Viewport
from turnabout.app.workspace import Workspace
from turnabout.core.drawing import TILE, BoardView, Layer, Point, Scene, cross, disc, fault_mark
from turnabout.core.grid import OFFSETS
from turnabout.core.lesson import Page
from turnabout.core.puzzle import Puzzle
from turnabout.core.styles import stacked
from turnabout.learn.activity import Activity
from turnabout.learn.chapters.code import Failure
from turnabout.learn.chapters.contents import activity_for

_REACH = 0.72 * TILE  # to a tile's corner


class Lesson(Controller):
    def __init__(
        self, workspace: Workspace, store: Store, viewport: Viewport, failure: Failure
    ) -> None:
        self._workspace, self._store, self._viewport = workspace, store, viewport
        self._failure = failure
        self._activities: dict[Page, Activity] = {}
        self._opened: Page | None = None
        self._cursor = self._hovered = self._pressed = ""

    @property
    def page(self) -> Page:
        return self._workspace.screen.lesson or Page.CONTENTS

    @property
    def activity(self) -> Activity:
        return self.activity_of(self.page)

    def activity_of(self, page: Page) -> Activity:
        if page not in self._activities:
            self._activities[page] = activity = activity_for(page, self._failure)
            last, progress = stored.place(self._store)
            activity.progress = min(max(progress, 0), activity.steps) if last is page else 0
        return self._activities[page]

    @property
    def puzzle(self) -> Puzzle:
        return self.activity.puzzle

    # The place

    @property
    def done(self) -> set[Page]:
        return stored.done(self._store)

    @property
    def page_to_continue(self) -> Page | None:
        """The last that was open, or if that is done, the next that is not."""
        last, done, pages = stored.place(self._store)[0], self.done, list(Page)
        onward = (pages[pages.index(last) :] if last else []) + (pages[1:] if last or done else [])
        return next((one for one in onward if one not in done), None)

    def screen_changed(self) -> None:
        if self._opened is not self.page:
            self._opened, self._cursor, self._hovered = self.page, "", ""
            self._save()

    def _save(self) -> None:
        page, activity = self.page, self.activity
        if page is not Page.CONTENTS:
            stored.note_place(self._store, page, activity.progress)
        if activity.steps and activity.is_done:
            stored.note_done(self._store, page)

    # Answers

    def answer(self, answer: str) -> None:
        if not self.activity.is_done:
            self.activity.answer(answer)
            self._save()

    def start_again(self) -> None:
        self._activities[self.page] = activity_for(self.page, self._failure)
        self._save()

    @property
    def _targets(self) -> dict[str, Point]:
        return {} if self.activity.is_done else self.activity.targets()

    def _target_at(self, point: Point | None) -> str:
        near = {name: dist(at, point) for name, at in self._targets.items() if point}
        name = min(near, key=near.__getitem__, default="")
        return name if name and near[name] < _REACH else ""

    def hover(self, point: Point | None) -> None:
        self._hovered = self._target_at(point)

    def press(self, point: Point, erase: bool = False) -> None:
        self._pressed, self._cursor = self._target_at(point), ""

    def drag(self, point: Point) -> None:
        if self._target_at(point) != self._pressed:
            self.cancel()

    def release(self) -> None:
        if self._pressed:
            self.answer(self._pressed)
        self.cancel()

    def cancel(self) -> None:
        self._pressed = ""

    def show_cursor(self) -> None:
        self._cursor = self._cursor or self._target_at(self.activity.cursor_start())

    def key(self, key: str, shift: bool) -> bool:
        if not (self._targets and key in ("Enter", " ", *ARROWS)):
            return False
        was_shown = bool(self._cursor)
        self.show_cursor()
        if key in ARROWS:
            self._cursor = self._next_target(*OFFSETS[ARROWS[key]])
        elif was_shown:
            self.answer(self._cursor)
        return True

    def _next_target(self, across: int, down: int) -> str:
        """The nearest that way, where straying to the side counts double."""
        (x, y), costs = self._targets[self._cursor], {}
        for name, at in self._targets.items():
            if (ahead := (at.x - x) * across + (at.y - y) * down) > 0:
                costs[name] = ahead + 2 * abs((at.x - x) * down - (at.y - y) * across)
        return min(costs, key=costs.__getitem__, default=self._cursor)

    # The board

    @property
    def speech(self) -> str:
        return self._cursor

    def hint(self) -> str:
        return self._hovered or self._cursor

    def tick(self, seconds: float, animate: bool) -> bool:
        # A program's failure can bring another puzzle at any time.
        self._viewport.set_board(self.puzzle.rows, self.puzzle.cols)
        self.pointer_cursor = "pointer" if self._hovered in self._targets else "default"
        return False

    def scene(self, view: BoardView) -> Scene:
        targets, live = self._targets, []
        for name in {self._cursor, self._hovered} & targets.keys():
            live += [Layer(style, disc(targets[name], 17)) for style in ("cursor-rim", "cursor")]
        if wrong := targets.get(self.activity.wrong):
            live += fault_mark(cross(wrong, 9))
        return Scene(stacked(self.activity.layers(view)), live)
