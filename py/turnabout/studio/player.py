"""Playing: gestures and keys become moves, and progress is saved."""

import time
import zlib
from math import dist

from turnabout.core.drawing import Point, Scene, View
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import nearest_heading
from turnabout.core.kind import Puzzle
from turnabout.core.playing import Action
from turnabout.studio.activity import ARROWS, Activity, between
from turnabout.studio.kinds import kind_of
from turnabout.studio.records import Records
from turnabout.studio.scheduler import Scheduler
from turnabout.studio.viewport import Viewport

_GROUP = "progress:"
_GAMES_KEPT = 100
_SWIPE_PIXELS = 24
# Below this many pixels a tile, signs are too small to play by.
_PLAYABLE_SCALE = 30


class Player(Activity):
    def __init__(
        self, puzzle: Puzzle, mode: str, viewport: Viewport, jobs: Scheduler, records: Records
    ) -> None:
        self._puzzle, self._viewport, self._jobs, self._records = puzzle, viewport, jobs, records
        kind = kind_of(puzzle)
        self.game = kind.game(puzzle, mode)
        self.ready = False
        self.obstacle = ""  # why it cannot be played
        self._key = f"{_GROUP}{puzzle.kind}.{mode}.{zlib.crc32(kind.pack(puzzle)):08x}"
        self._saved = ""
        self._discarded: str | None = None
        self._pressed: Point | None = None
        self._pen = Point(0, 0)
        self._followed: Point | None = None
        self._closed_in = False
        jobs.start("prepare", self.game.prepare(), self._begin, self._refuse)

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    def _refuse(self, error: PuzzleError) -> None:
        self.obstacle = f"This cannot be played yet. {error}"

    def _begin(self, _: None) -> None:
        if record := self._records.read(self._key, state=str, saved=int):
            self.game.restore(record["state"])
        self.ready, self._saved = True, self.game.save()
        self._forget_oldest()

    def _forget_oldest(self) -> None:
        keys = self._records.keys(_GROUP)
        if len(keys) > _GAMES_KEPT:
            dated = [
                (record["saved"], key)
                for key in keys
                if (record := self._records.read(key, saved=int))
            ]
            for _, key in sorted(dated)[:-_GAMES_KEPT]:
                if key != self._key:
                    self._records.remove(key)

    def _save(self) -> None:
        """A look at the answer is not progress, so what was there before it stays saved."""
        if not self.game.gave_up and (state := self.game.save()) != self._saved:
            self._saved, self._discarded = state, None
            self._records.write(self._key, state=state, saved=int(time.time() * 1000))

    def close(self) -> None:
        self._jobs.cancel("prepare")

    def actions(self) -> list[Action]:
        actions = self.game.actions()
        if self._discarded is not None:
            actions.append(Action("Back to my attempt", "U", self._take_back))
        return [action._replace(enabled=action.enabled and self.ready) for action in actions]

    def act(self, action: Action) -> None:
        if action.enabled:
            before, discarded = self._saved, self._discarded
            action.run()
            self._save()
            if action.discards:
                self._discarded = before if discarded is None else discarded

    def _take_back(self) -> None:
        self.game.restore(self._discarded or "")
        self._discarded = None

    def step(self, heading: int) -> None:
        if self.ready:
            self.game.step(heading)
            self._save()

    def write(self, text: str) -> None:
        if self.ready:
            self.game.write(text)
            self._save()

    def key(self, key: str, shift: bool) -> bool:
        if key in ARROWS:
            self.step(ARROWS[key])
        elif key in ("Enter", " ") and self.ready:
            self.game.activate()
            self._save()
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
        if self.game.steered and dist(start, end) > self._viewport.view.pixels(_SWIPE_PIXELS):
            self.game.step(nearest_heading(end.x - start.x, end.y - start.y))
        elif self.game.steered:
            self.game.touch(start, first=True)
        self._save()

    def cancel(self) -> None:
        if self._pressed and not self.game.steered and self.game.save() != self._saved:
            self.game.restore(self._saved)
        self._pressed = None

    def tick(self, seconds: float, animate: bool) -> bool:
        moving = self.game.tick(seconds if animate else float("inf"))
        if self.ready and (focus := self.game.focus()) and focus != self._followed:
            # A large maze is first seen whole, and closed in on when the walker sets off.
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
