"""The controller for watching a search: the current step of a replay, and the clock that advances it."""

import re
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from sys import maxsize
from typing import NamedTuple

from turnabout.app.controller import Controller
from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Panel
from turnabout.app.viewport import Viewport
from turnabout.core.drawing import BoardView, Point, Scene
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.kind import Kind
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.replay import Replay
from turnabout.core.styles import stacked
from turnabout.learn.puzzles import REPLAYS

SPEEDS = (0.5, 1, 2, 4, 8, 20, 60, 250, 1000, 4000)  # steps a second


class Algorithm(Enum):
    BREADTH_FIRST = auto()
    SWITCHED = auto()  # breadth-first, with `Replays.switch` on
    DEPTH_FIRST = auto()
    MISTAKEN = auto()  # no link holds it, as it can depend on the rest of a program's input


class BugReplay(NamedTuple):
    """The mistake of a user's program to replay, and the panel that named it."""

    words: Callable[[], str]
    start: Callable[[], Job[Replay]]
    panel: Panel


class Watcher(Controller):
    drag_pans = True
    pointer_cursor = "grab"

    def __init__(
        self, kind: Kind[Puzzle], puzzle: Puzzle, viewport: Viewport, jobs: Scheduler
    ) -> None:
        self.maker, self._board = REPLAYS[kind.id], kind.draw
        self._puzzle, self._viewport, self._jobs = puzzle, viewport, jobs
        self.speed = 2
        self.presenting = self.shows_tree = False
        self.bug: BugReplay | None = None
        self.choose(Algorithm.BREADTH_FIRST)

    @property
    def puzzle(self) -> Puzzle:
        return self.replay.puzzle if self.replay else self._puzzle

    def reword(self) -> None:
        if self.obstacle:
            self.choose(self.algorithm)

    @property
    def _names(self) -> dict[Algorithm, str]:
        """As in links."""
        return {Algorithm.SWITCHED: self.maker.switch_name, Algorithm.DEPTH_FIRST: "depth-first"}

    @property
    def link_parameters(self) -> str:
        if self.algorithm is Algorithm.MISTAKEN:
            return ""
        search = self._names.get(self.algorithm)
        step = f"{self.step - 1}.5" if self.midway else self.step
        named = {"search": search, "step": step, "tree": int(self.shows_tree)}
        return "".join(f"&{name}={value}" for name, value in named.items() if value)

    def pause(self) -> None:
        self.playing = False

    def resume(self, link: str) -> None:
        given = dict(re.findall(r"&(?:amp;)?(search|step|tree)=([\w-]+(?:\.5)?)", link, re.ASCII))
        named = (one for one, name in self._names.items() if name == given.get("search"))
        self.choose(next(named, Algorithm.BREADTH_FIRST))
        self.shows_tree = self.presenting or "tree" in given
        if step := re.fullmatch(r"(\d{1,9})(\.5)?", given.get("step", "")):
            self.step, self.midway = int(step[1]) + bool(step[2]), bool(step[2])

    def switch(self, switched: bool) -> None:
        self.choose(Algorithm.SWITCHED if switched else Algorithm.BREADTH_FIRST)

    def watch(self, bug: BugReplay) -> None:
        self.bug, self.speed = bug, 1
        self.choose(Algorithm.MISTAKEN)
        self.playing = True

    def choose(self, algorithm: Algorithm) -> None:
        """Start again."""
        self.algorithm, self.playing, self.step, self.midway, self.obstacle = (
            algorithm,
            False,
            0,
            False,
            "",
        )
        self.replay: Replay | None = None
        self.pointed_line: int | None = None
        self._owed = 0.0
        self._early: list[Callable[[], object]] = []  # what was pressed while it was being prepared
        self._jobs.start("prepare", self._prepare(), self._begin, self._refuse)

    def _prepare(self) -> Job[Replay]:
        if self.algorithm is Algorithm.MISTAKEN and self.bug:
            return self.bug.start()
        if self.algorithm is Algorithm.DEPTH_FIRST:
            return self.maker.depth_first(self._puzzle)
        return self.maker.breadth_first(self._puzzle, self.algorithm is Algorithm.SWITCHED)

    def _begin(self, replay: Replay) -> None:
        self.replay, self.playing = replay, self.playing and replay.last > 0
        self.rim = replay.rim
        self._viewport.set_board(replay.puzzle.rows, replay.puzzle.cols, rim=self.rim)
        # A link may have named a step that this search lacks.
        self.step = min(self.step, replay.last)
        self.midway &= self.step <= replay.taken
        for action in self._early:
            action()

    def present(self, presenting: bool) -> None:
        self.presenting, self.midway = presenting, False
        self.shows_tree |= presenting
        self._viewport.let_fill(presenting)

    def _refuse(self, error: PuzzleError) -> None:
        self.step, self.midway = 0, False
        self.obstacle = _("There is no search to watch yet. {reason}").format(reason=error)

    def close(self) -> None:
        self._jobs.cancel("prepare")
        if self.presenting:
            self.present(False)

    def go_to(self, step: int, playing: bool = False) -> None:
        if self.replay:
            self.step = min(max(step, 0), self.replay.last)
            self.pointed_line, self.midway = None, False
            self.playing = playing and self.step < self.replay.last
            if not playing and (state := self.replay.current(self.step)) is not None:
                self._viewport.reveal(self.replay.point(state))

    def play_or_pause(self) -> None:
        if self.replay:
            self._owed = 0
            self.go_to(0 if self.step == self.replay.last else self.step, playing=not self.playing)

    def back(self, by_layer: bool = False) -> None:
        if self.replay and by_layer:
            self.go_to(self.replay.previous_layer(self.step))
        elif self._has_halves(self.step) and not self.midway:
            self.playing, self.midway = False, True
        else:
            self.go_to(self.step - 1)

    def forward(self, by_layer: bool = False) -> None:
        if self.replay and by_layer:
            self.go_to(self.replay.next_layer(self.step - self.midway))
        elif self.midway:
            self.go_to(self.step)
        else:
            self.go_to(ahead := self.step + 1)
            self.midway = self._has_halves(ahead)

    def _has_halves(self, step: int) -> bool:
        """A lecture stops between taking a state and dealing with it, as the pseudocode does."""
        return self.presenting and self.replay is not None and 0 < step <= self.replay.taken

    def key(self, key: str, shift: bool) -> bool:
        actions: dict[str, Callable[[], object]] = {
            " ": self.play_or_pause,
            "Home": partial(self.go_to, 0),
            "End": partial(self.go_to, maxsize),
            "ArrowLeft": partial(self.back, shift),
            "ArrowRight": partial(self.forward, shift),
            "PageUp": self.back,
            "PageDown": self.forward,
        }
        if leaves := key == "Escape" and self.presenting:
            self.present(False)
        elif key in actions and self.replay:
            actions[key]()
        elif key in actions:
            self._early.append(actions[key])
        return leaves or key in actions

    def hint(self) -> str:
        if self.replay and self.replay.trace.stack:
            return _("The search takes states from the top of a stack and adds new ones there.")
        return _("The search takes states from the front of a queue and adds new ones at the back.")

    def hover(self, point: Point | None) -> None:
        line = self.replay.line_at(point) if self.replay and point else None
        shown = (
            self.replay is not None
            and line is not None
            and line < self.replay.lines_shown(self.step, self.midway)
        )
        self.pointed_line = line if shown else None

    def tick(self, seconds: float, animate: bool) -> bool:
        if self.playing:
            steps, self._owed = divmod(self._owed + seconds * SPEEDS[self.speed], 1)
            if steps:
                self.go_to(self.step + int(steps), playing=True)
        view, tree = self._viewport.view, self.shows_tree
        behind = self.replay is not None and self.replay.catch_up(self.step, view, tree)
        return self.playing or behind

    def scene(self, view: BoardView) -> Scene:
        if self.replay is None:
            return Scene(stacked(self._board(self.maker.as_drawn(self._puzzle), view)), [])
        still, live = self.replay.scene(self.step, view, self.midway, self.shows_tree)
        if self.presenting:
            still = [
                one._replace(style="large-ruler") if one.style == "ruler" else one for one in still
            ]
        return Scene(
            still,
            live if self.pointed_line is None else live + self.replay.mark_line(self.pointed_line),
        )
