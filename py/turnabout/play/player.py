"""Play's controller: gestures and keys become moves."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist, inf
from time import monotonic
from typing import NamedTuple

from turnabout.app.controller import ARROWS, TAP_SLOP, Controller, between
from turnabout.app.handover import Handover, parameter
from turnabout.app.scheduler import Scheduler
from turnabout.app.storage import results
from turnabout.app.storage.progress import SavedGame
from turnabout.app.storage.settings import Settings
from turnabout.app.viewport import Viewport
from turnabout.core.drawing import BoardView, Point, Scene
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import nearest_heading
from turnabout.core.jobs import finish
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import KINDS
from turnabout.kinds.names import unsolved_name
from turnabout.play.attempt import Attempt
from turnabout.play.camera import Camera
from turnabout.play.game import Action, Drag
from turnabout.play.puzzles import new_game
from turnabout.play.wins import Wins

SWIPE_PIXELS = 24
DOUBLE_TAP_SECONDS, FLICK_SECONDS = 0.4, 0.25
_TAKE_BACK_KEY = "U"
_PREPARE = "prepare"


class _Press(NamedTuple):
    start: Point
    secondary: bool
    time: float
    pen: Point | None = None  # None while it may still be a tap
    drag: Drag | None = None
    pans: bool = False


class Player(Controller):
    def __init__(
        self,
        puzzle: Puzzle,
        mode: str,
        lesson: Sequence[str],
        viewport: Viewport,
        jobs: Scheduler,
        wins: Wins,
        settings: Settings,
    ) -> None:
        self._puzzle, self._viewport, self._jobs, self._settings = puzzle, viewport, jobs, settings
        self._mode, self._wins = mode, wins
        self.game = game = new_game(puzzle, mode)
        game.lesson = lesson
        self.has_rulers = not game.steered
        self.camera = Camera(viewport, game)
        self.attempt: Attempt | None = None  # until the game is prepared
        self.obstacle = ""  # why it cannot be played
        self._press: _Press | None = None
        self._tapped = -inf
        self._seconds_before = 0.0  # on the early board
        self._in_sight = False
        self._was_solved = bool(wins.results.of_puzzle(KINDS.of(puzzle), puzzle))
        self._prepare()

    def _prepare(self) -> None:
        self._jobs.start(_PREPARE, self.game.prepare(), self._begin, self._refuse)

    def _begin(self, _prepared: None) -> None:
        self.attempt = Attempt(self.game, self._puzzle, self._mode, self._wins, self._jobs)
        self.attempt.add_time(self._seconds_before)
        if self._in_sight:
            self.attempt.set_in_sight(True)

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def name(self) -> str:
        is_known = self.is_over or self._was_solved
        return KINDS.name(self._puzzle) if is_known else unsolved_name(self._puzzle, self._mode)

    @property
    def shows_whole(self) -> bool:
        return self._viewport.fitted

    def hint(self) -> str:
        return _(self.game.controls)

    def close(self) -> None:
        self._jobs.cancel(_PREPARE)
        if self.attempt:
            self.attempt.save_time()
        if self.game.steered:
            self._viewport.fit()

    def reword(self) -> None:
        if self.obstacle:
            self._prepare()

    def _refuse(self, error: PuzzleError) -> None:
        self.obstacle = _("This cannot be played yet. {reason}").format(reason=error)

    def follow_other_tabs(self) -> None:
        if self.attempt and self.attempt.follow_other_tabs():
            self._press = None

    def set_in_sight(self, in_sight: bool) -> None:
        self._in_sight = in_sight
        if self.attempt:
            self.attempt.set_in_sight(in_sight)

    @property
    def has_answer(self) -> bool:
        return not self.obstacle

    @property
    def is_over(self) -> bool:
        return self.game.won or self.game.gave_up

    @property
    def is_begun(self) -> bool:
        return self.attempt is not None and self.attempt.is_begun

    def take_over(self, handover: Handover) -> None:
        """Call before it is prepared. The moves are replayed by the game's own rules."""
        saved_game = SavedGame(self._wins.store, KINDS.of(self._puzzle), self._puzzle, self._mode)
        saved_game.take_in(handover.progress, results.today())
        self._seconds_before = handover.seconds
        if not self.game.steered:
            return
        # At once, or the car would be back at the entrance for a moment, and a touch would be lost.
        self._jobs.cancel(_PREPARE)
        self._begin(finish(self.game.prepare()))
        if handover.shown is not None:
            self.game.glide_from(handover.shown)
        self.camera.take_over(handover, game_moving=handover.shown is not None)
        if handover.drag:
            self.press(handover.drag[0])
            for point in handover.drag[1:]:
                self.drag(point)

    def to_carry(self) -> str:
        return parameter(self.attempt.to_carry()) if self.attempt else ""

    # Moves

    def _move(self, move: Callable[[], None], discards: bool = False) -> None:
        # A key or a button ends a drag, whose moves so far then count.
        self._press, self.game.assisted = None, self._settings.assisted
        self._was_solved |= self.game.won  # the move may be a restart
        if self.attempt:
            self.attempt.move(move, discards)

    def actions(self) -> list[Action]:
        ready = self.attempt is not None
        actions = [one._replace(enabled=one.enabled and ready) for one in self.game.actions()]
        if self.game.steered:
            return actions
        undo = Action(_("Undo"), "Z", lambda: None, False, icon="undo")
        if attempt := self.attempt:
            undo = undo._replace(run=attempt.restore_previous, enabled=attempt.can_undo)
        return [undo, *actions]

    @property
    def history(self) -> Attempt | None:
        """A maze has Step back instead, which counts the moves that it takes back."""
        return None if self.game.steered else self.attempt

    def act(self, action: Action) -> None:
        if action.enabled:
            self._move(action.run, action.discards)

    @property
    def can_take_back(self) -> bool:
        return self.attempt is not None and self.attempt.can_take_back

    def take_back(self) -> None:
        if self.attempt and self.can_take_back:
            self._press = None
            self.attempt.take_back()

    def step(self, heading: int) -> None:
        self._move(partial(self.game.step, heading))

    @property
    def can_write(self) -> bool:
        return self.attempt is not None and self.game.typed is not None and not self.is_over

    def write(self, text: str) -> None:
        if self.can_write:
            self._move(partial(self.game.write, text))

    def press_key(self, key: str) -> None:
        self._move(partial(self.game.press, key))

    # Keys and the pointer

    def key(self, key: str, shift: bool) -> bool:
        if key in ARROWS:
            self.step(ARROWS[key])
        elif key in ("Enter", " "):
            self._move(self.game.activate)
        elif key.upper() in self.game.keys:
            self.press_key(key.upper())
        elif key.upper() == _TAKE_BACK_KEY:
            self.take_back()
        elif action := next(
            (action for action in self.actions() if action.key.upper() == key.upper()), None
        ):
            self.act(action)
        else:
            return False
        return True

    def press(self, point: Point, erase: bool = False) -> None:
        if self.attempt:
            self._press = _Press(point, erase, monotonic())
            if not self.game.steered:
                self.game.touch(point, first=True, secondary=erase)

    def drag(self, point: Point) -> None:
        if not (press := self._press):
            return
        if press.pen is None:
            if dist(point, press.start) <= self._viewport.view.pixels(TAP_SLOP):
                return
            press = press._replace(drag=self.game.grab(press.start, press.secondary))
        if self._looks_around(press):
            (x, y), (to_x, to_y) = map(self._viewport.to_screen, (press.start, point))
            self._viewport.pan(to_x - x, to_y - y)
            press = press._replace(pans=True)
        for step in between(press.pen or press.start, point):
            if press.drag:
                press.drag.reach(step)
            elif not self.game.steered:
                self.game.touch(step, first=False)
        self._press = press._replace(pen=point)

    def _looks_around(self, press: _Press) -> bool:
        """In a close-up, a drag that is not the game's and is too slow for a swipe."""
        free = self.game.steered and not press.drag and not self._viewport.fitted
        return free and monotonic() - press.time > FLICK_SECONDS

    def release(self) -> None:
        press, self._press = self._press, None
        if not press or press.pans:
            return
        if not self.game.steered:
            self._move(lambda: None)  # the game has had each point already
        elif press.pen is None:
            self._tap(press)
        else:
            self._move(partial(self._end_drag, press, press.pen))

    def _end_drag(self, press: _Press, end: Point) -> None:
        if press.drag and press.drag.end():
            return
        if dist(press.start, end) > self._viewport.view.pixels(SWIPE_PIXELS):
            self.game.step(nearest_heading(end.x - press.start.x, end.y - press.start.y))
        elif (tap := self.game.tap(press.start, press.secondary)) and not tap.discards:
            tap.run()

    def _tap(self, press: _Press) -> None:
        tap = self.game.tap(press.start, press.secondary)
        # The first of two taps may have put the trail under the second.
        again, self._tapped = monotonic() - self._tapped < DOUBLE_TAP_SECONDS, monotonic()
        if tap and not (tap.discards and again):
            self._move(tap.run, tap.discards)

    def cancel(self) -> None:
        if self._press and self.attempt and self.attempt.has_unsaved_moves:
            self.attempt.revert()
        self._press = None

    def tick(self, seconds: float, animate: bool) -> bool:
        seconds = seconds if animate else inf
        moving = self.game.tick(seconds)
        # The board holds still under a finger.
        return (not self._press and self.camera.tick(seconds, moving)) or moving

    def scene(self, view: BoardView) -> Scene:
        return self.game.scene(view)
