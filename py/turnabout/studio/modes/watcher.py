"""Watching: a step of a replay, and the clock that moves it."""

from turnabout.core.drawing import Point, Scene, View
from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Kind
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.replay import Replay
from turnabout.core.styles import stacked
from turnabout.studio.modes.controller import Controller
from turnabout.studio.scheduler import Scheduler
from turnabout.studio.viewport import Viewport

SPEEDS = (0.5, 1, 2, 4, 8, 20, 60, 250, 1000, 4000)  # steps a second


class Watcher(Controller):
    drag_pans = True
    pointer_cursor = "grab"

    def __init__(
        self, kind: Kind[Puzzle], puzzle: Puzzle, viewport: Viewport, jobs: Scheduler
    ) -> None:
        assert kind.replay
        self.maker, self._board = kind.replay, kind.drawing.board
        self._puzzle, self._viewport, self._jobs = puzzle, viewport, jobs
        self.speed = 2
        self.switch(False)

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    def switch(self, switched: bool) -> None:
        """Start again, with or without the maker's switch."""
        self.switched, self.playing, self.step, self.obstacle = switched, False, 0, ""
        self.replay: Replay | None = None
        self.pointed_line: int | None = None
        self._owed = 0.0
        self._jobs.start(
            "prepare",
            self.maker.start(self._puzzle, switched),
            self._begin,
            self._refuse,
        )

    def _begin(self, replay: Replay) -> None:
        self.replay = replay

    def _refuse(self, error: PuzzleError) -> None:
        self.obstacle = _("There is no search to watch yet. {reason}").format(reason=error)

    def close(self) -> None:
        self._jobs.cancel("prepare")

    def go_to(self, step: int, playing: bool = False) -> None:
        if self.replay:
            self.step = min(max(step, 0), self.replay.last)
            self.pointed_line = None
            self.playing = playing and self.step < self.replay.last
            if not playing and (state := self.replay.current(self.step)) is not None:
                self._viewport.reveal(self.replay.point(state))

    def play_or_pause(self) -> None:
        if self.replay:
            self._owed = 0
            self.go_to(0 if self.step == self.replay.last else self.step, playing=not self.playing)

    def back(self, by_layer: bool = False) -> None:
        if self.replay:
            self.go_to(self.replay.previous_layer(self.step) if by_layer else self.step - 1)

    def forward(self, by_layer: bool = False) -> None:
        if self.replay:
            self.go_to(self.replay.next_layer(self.step) if by_layer else self.step + 1)

    def key(self, key: str, shift: bool) -> bool:
        match key:
            case " ":
                self.play_or_pause()
            case "Home":
                self.go_to(0)
            case "End":
                self.go_to(self.replay.last if self.replay else 0)
            case "ArrowLeft":
                self.back(shift)
            case "ArrowRight":
                self.forward(shift)
            case _:
                return False
        return True

    def hint(self) -> str:
        return _("The search takes states from the front of a queue and adds new ones at the back.")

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
            if steps:
                self.go_to(self.step + int(steps), playing=True)
        behind = self.replay is not None and self.replay.catch_up(self.step, self._viewport.view)
        return self.playing or behind

    def scene(self, view: View) -> Scene:
        if self.replay is None:
            return Scene(stacked(self._board(self._puzzle, view)), [])
        still, live = self.replay.scene(self.step, view)
        return Scene(
            still,
            live if self.pointed_line is None else live + self.replay.mark_line(self.pointed_line),
        )
