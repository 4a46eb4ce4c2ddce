"""Watching: a place in a replay, and the clock that moves it."""

from turnabout.core.drawing import Point, Scene, View
from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Puzzle
from turnabout.core.replay import Replay
from turnabout.core.styles import stacked
from turnabout.studio.activity import Activity
from turnabout.studio.kinds import kind_of
from turnabout.studio.scheduler import Scheduler
from turnabout.studio.viewport import Viewport

SPEEDS = (0.5, 1, 2, 4, 8, 20, 60, 250, 1000, 4000)  # steps a second


class Watcher(Activity):
    drag_pans = True

    def __init__(self, puzzle: Puzzle, viewport: Viewport, jobs: Scheduler) -> None:
        self._puzzle, self._viewport, self._jobs = puzzle, viewport, jobs
        self.speed = 2
        self.switch(False)

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    def switch(self, switched: bool) -> None:
        """Start again, with or without the kind's REPLAY_SWITCH."""
        self.switched, self.playing, self.step, self.obstacle = switched, False, 0, ""
        self.replay: Replay | None = None
        self.pointed_line: int | None = None
        self._owed = 0.0
        self._jobs.start(
            "prepare",
            kind_of(self._puzzle).replay(self._puzzle, switched),
            self._begin,
            self._refuse,
        )

    def _begin(self, replay: Replay) -> None:
        self.replay = replay

    def _refuse(self, error: PuzzleError) -> None:
        self.obstacle = f"There is no search to watch yet. {error}"

    def close(self) -> None:
        self._jobs.cancel("prepare")

    def go_to(self, step: int, playing: bool = False) -> None:
        if self.replay:
            self.step = min(max(step, 0), self.replay.last)
            self.playing = playing and self.step < self.replay.last
            if not playing and (state := self.replay.current(self.step)) is not None:
                self._viewport.reveal(self.replay.place(state))

    def command(self, name: str) -> None:
        if self.replay is None:
            return
        step, last = self.step, self.replay.last
        if name == "play":
            self._owed = 0
            self.go_to(0 if step == last else step, playing=not self.playing)
            return
        targets = {
            "start": 0,
            "layer-back": self.replay.previous_layer(step),
            "back": step - 1,
            "forward": step + 1,
            "layer-forward": self.replay.next_layer(step),
            "end": last,
        }
        self.go_to(targets[name])

    def key(self, key: str, shift: bool) -> bool:
        prefix = "layer-" if shift else ""
        commands = {" ": "play", "Home": "start", "End": "end"}
        commands |= {"ArrowLeft": prefix + "back", "ArrowRight": prefix + "forward"}
        if key in commands:
            self.command(commands[key])
        return key in commands

    def hover(self, point: Point | None) -> None:
        line = self.replay.line_at(point) if self.replay and point else None
        shown = (
            self.replay is not None
            and line is not None
            and line < self.replay.lines_shown(self.step)
        )
        self.pointed_line = line if shown else None

    def tick(self, seconds: float, animate: bool) -> bool:
        if self.playing:
            steps, self._owed = divmod(self._owed + seconds * SPEEDS[self.speed], 1)
            self.go_to(self.step + int(steps), playing=True)
        behind = self.replay is not None and self.replay.catch_up(self.step, self._viewport.view)
        return self.playing or behind

    def scene(self, view: View) -> Scene:
        if self.replay is None:
            return Scene(stacked(kind_of(self._puzzle).draw(self._puzzle, view)), [])
        still, live = self.replay.scene(self.step, view)
        return Scene(
            still,
            live if self.pointed_line is None else live + self.replay.mark_line(self.pointed_line),
        )
