"""Playing: gestures and keys become moves, and progress is saved."""

from collections.abc import Callable
from functools import partial
from math import dist

from turnabout.core.drawing import Point, Scene, View
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import nearest_heading
from turnabout.core.kind import Kind
from turnabout.core.messages import _
from turnabout.core.playing import Action
from turnabout.core.puzzle import Puzzle
from turnabout.studio.earlier import bring_back, put_away
from turnabout.studio.modes.controller import ARROWS, Controller, between
from turnabout.studio.scheduler import Scheduler
from turnabout.studio.storage.progress import Attempts, SavedGame
from turnabout.studio.storage.store import Store
from turnabout.studio.viewport import Viewport

_SWIPE_PIXELS = 24
# Below this many pixels a tile, a board is too small to play by.
_PLAYABLE_SCALE = 30


class Player(Controller):
    def __init__(
        self,
        kind: Kind[Puzzle],
        puzzle: Puzzle,
        mode: str,
        viewport: Viewport,
        jobs: Scheduler,
        store: Store,
    ) -> None:
        self._puzzle, self._viewport, self._jobs = puzzle, viewport, jobs
        self.game = kind.games[mode].start(puzzle)
        self.ready = False
        self.obstacle = ""  # why it cannot be played
        self._saved_game = SavedGame(store, kind, puzzle, mode)
        self._attempts = Attempts()  # as this tab last saw them stored
        self._fresh = ""  # what the game saves before any move
        self._pressed: Point | None = None
        self._pen = Point(0, 0)
        self._followed: Point | None = None
        self._closed_in = False
        jobs.start("prepare", self.game.prepare(), self._begin, self._refuse)

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    def hint(self) -> str:
        return self.game.controls

    def close(self) -> None:
        self._jobs.cancel("prepare")

    def _refuse(self, error: PuzzleError) -> None:
        self.obstacle = _("This cannot be played yet. {reason}").format(reason=error)

    def _begin(self, _result: None) -> None:
        self.ready, self._fresh = True, self.game.save()
        self.follow_other_tabs()
        self._saved_game.forget_oldest_others()

    # Progress

    def follow_other_tabs(self) -> None:
        if self.ready and (stored := self._saved_game.read()) != self._attempts:
            if stored.current != self._attempts.current:
                self.game.restore(stored.current)
                self._pressed = None
            self._attempts = stored

    def _move(self, move: Callable[[], None], discards: bool = False) -> None:
        """A move chosen on a board that another tab has since played on only catches up."""
        seen = self._attempts.current
        self.follow_other_tabs()
        if not self.ready or self._attempts.current != seen:
            return
        move()
        # A look at the answer is not progress, so what was there before it stays saved.
        if not self.game.gave_up:
            state, earlier = self.game.save(), self._attempts.earlier
            state = "" if state == self._fresh else state
            self._store(Attempts(state, put_away(seen, earlier) if discards else earlier))

    def _store(self, attempts: Attempts) -> None:
        if attempts != self._attempts:
            self._attempts = attempts
            self._saved_game.write(attempts)

    def _take_back(self) -> None:
        if not self.game.gave_up and self._attempts.earlier:
            self._store(Attempts(*bring_back(*self._attempts)))
        self.game.restore(self._attempts.current)

    def actions(self) -> list[Action]:
        actions = self.game.actions()
        if self.game.gave_up or set(self._attempts.earlier) - {self._attempts.current}:
            actions.append(Action(_("Back to my attempt"), "U", self._take_back))
        return [action._replace(enabled=action.enabled and self.ready) for action in actions]

    def act(self, action: Action) -> None:
        if action.enabled:
            self._move(action.run, action.discards)

    def step(self, heading: int) -> None:
        self._move(partial(self.game.step, heading))

    @property
    def can_write(self) -> bool:
        return self.ready and self.game.typed is not None and not self.game.gave_up

    def write(self, text: str) -> None:
        if self.can_write:
            self._move(partial(self.game.write, text))

    def mark_line(self, line: int) -> None:
        self.game.marked_line = line

    # Keys and the pointer

    def key(self, key: str, shift: bool) -> bool:
        if key in ARROWS:
            self.step(ARROWS[key])
        elif key in ("Enter", " "):
            self._move(self.game.activate)
        elif action := next(
            (action for action in self.actions() if action.key.upper() == key.upper()), None
        ):
            self.act(action)
        else:
            return False
        return True

    def press(self, point: Point, erase: bool = False) -> None:
        if self.ready:
            self._pressed = self._pen = point
            if not self.game.steered:
                self.game.touch(point, first=True)

    def drag(self, point: Point) -> None:
        if self._pressed and not self.game.steered:
            for step in between(self._pen, point):
                self.game.touch(step, first=False)
        self._pen = point

    def release(self) -> None:
        start, end, self._pressed = self._pressed, self._pen, None
        if start is None:
            return
        if not self.game.steered:
            self._move(lambda: None)  # the game has had each point already
        elif dist(start, end) > self._viewport.view.pixels(_SWIPE_PIXELS):
            self.step(nearest_heading(end.x - start.x, end.y - start.y))
        else:
            self._move(partial(self.game.touch, start, True))

    def cancel(self) -> None:
        painted = self._pressed and not (self.game.steered or self.game.gave_up)
        if painted and self.game.save() != (self._attempts.current or self._fresh):
            self.game.restore(self._attempts.current)
        self._pressed = None

    def tick(self, seconds: float, animate: bool) -> bool:
        moving = self.game.tick(seconds if animate else float("inf"))
        if self.ready and (focus := self.game.focus()) and focus != self._followed:
            # A large board is first seen whole, and closed in on when the player sets off.
            viewport = self._viewport
            if self._followed and self.game.steered and not self._closed_in:
                self._closed_in = True
                if viewport.scale < _PLAYABLE_SCALE:
                    viewport.zoom(2 * _PLAYABLE_SCALE / viewport.scale)
            self._followed = focus
            viewport.reveal(focus)
        return moving

    def scene(self, view: View) -> Scene:
        return self.game.scene(view)
