"""The solver's search, step by step; and the classic wrong one that forgets the heading."""

from collections.abc import Iterable
from itertools import islice

from turnabout.core.drawing import Label, Layer, Point, View, cross
from turnabout.core.errors import counted, listed
from turnabout.core.jobs import Job
from turnabout.core.replay import Replay
from turnabout.core.search import GOAL, START, Search
from turnabout.maze import solve
from turnabout.maze.draw import board, overlays, shapes
from turnabout.maze.model import (
    HEADING_LETTERS,
    Maze,
    cell_of,
    heading_of,
)


class ForgetfulSearch(Search):
    """Marks intersections instead of states, so it never enters one a second way."""

    def advance(self, limit: int | None = None) -> bool:
        state, parent = START, self.parent
        for state in islice(self._queue, limit):
            if self.tables[state][self.codes[state]] is GOAL:
                self.goal = state
                return True
            for ahead in self.exits(state):
                if parent[ahead & ~3 : (ahead & ~3) + 4] == [None] * 4:
                    parent[ahead] = state
                    self.order.append(ahead)
        return state == START or state == self.order[-1]


class MazeReplay(Replay):
    labels_from = 45

    def __init__(self, maze: Maze, forgetful: bool) -> None:
        self._right = solve.start(maze)
        search = self._right
        if forgetful:
            search = ForgetfulSearch(search.codes, search.tables, search.order)
        super().__init__(search)
        self.maze, self.forgetful = maze, forgetful
        self._route: list[int] = []
        self._missed: int | None = None

    def prepare(self) -> Job[None]:
        yield from super().prepare()
        if self.forgetful:
            yield from self._right.run()
            self._route = solve.route_of(self._right)
            if len(self._route) != len(self.traced):
                self._missed = next(state for state in self._route if not self.search.depth[state])

    def name(self, state: int) -> str:
        return self.maze.label(cell_of(state)) + HEADING_LETTERS[heading_of(state)]

    def place(self, state: int) -> Point:
        return shapes.spot(self.maze, state, shapes.SIGN_AT)

    def caption(self, step: int) -> str:
        state, search = self.current(step), self.search
        if state is None:
            if not search.order:
                return "The first move is blocked, so the queue starts empty. There is no route."
            return f"The first move ignores the signs, so the queue starts with {self.name(search.order[0])}."
        text = self._step_caption(step, state)
        return f"{text} {self._outcome()}" if step == self.last else text

    def _step_caption(self, step: int, state: int) -> str:
        search, name = self.search, self.name(state)
        if step > self.taken:
            parent = search.parent[state]
            return f"Trace back: {name} came from {self.name(parent) if parent >= 0 else 'the entrance'}."
        text = f"Take {name}, distance {search.depth[state]}: "
        if state == search.goal:
            return text + "the goal!"
        added = self.added(step)
        skipped = [ahead for ahead in search.exits(state) if ahead not in added]
        parts = [f"queue {listed([self.name(ahead) for ahead in added])}"] if added else []
        if skipped:
            names = [
                self.maze.label(cell_of(s)) if self.forgetful else self.name(s) for s in skipped
            ]
            parts.append(f"{listed(names)} already seen")
        if self._missed in skipped:
            parts.append(f"but the shortest route needs {self.name(self._missed)}")
        return text + ("; ".join(parts) or "a dead end") + "."

    def _outcome(self) -> str:
        found = f"a route of {counted(len(self.traced), 'move')}" if self.traced else "no route"
        if self._missed is not None:
            place = self.maze.label(cell_of(self._missed))
            return (
                f"Wrong: it finds {found}, but there is one of {len(self._route):,}. "
                f"It would not enter {place} a second time, as {self.name(self._missed)}."
            )
        if self.forgetful:
            return f"It finds {found}, which on this maze happens to be right."
        return f"That is {found}." if self.traced else "The queue is empty, so there is no route."

    def board(self, view: View) -> list[Layer]:
        return board.draw(self.maze, view)

    def visited(self, states: Iterable[int], view: View) -> list[Layer]:
        seen = overlays.in_view(self.maze, states, view)
        return [*overlays.shade(self.maze, seen, "visited", view), self._distances(seen, view)]

    def _distances(self, states: list[int], view: View) -> Layer:
        depth = self.search.depth
        shown = states if view.scale >= self.labels_from else []
        labels = (Label(*shapes.spot(self.maze, state, -69), str(depth[state])) for state in shown)
        return Layer("distance", labels=tuple(labels))

    def front(self, step: int, view: View) -> list[Layer]:
        maze, state = self.maze, self.current(step)
        queue = overlays.in_view(maze, self.queue(step), view)
        layers = [*overlays.marked(maze, queue)(view), self._distances(queue, view)]
        if step > self.taken:
            layers += overlays.line(maze, self.traced[self.taken - step :], "traced", view)
        if state is not None:
            outline = shapes.lane_boxes(maze, [state])[0]
            layers += [Layer("cursor-rim", outline), Layer("cursor", outline)]
        missed = self._missed
        if missed is not None and (
            step == self.last or (state is not None and missed in self.search.exits(state))
        ):
            if step == self.last:
                layers += overlays.line(maze, self._route, "other-route", view)
            mark = cross(self.place(missed), 11)
            layers += [Layer("fault-rim", mark), Layer("fault", mark)]
        return layers
