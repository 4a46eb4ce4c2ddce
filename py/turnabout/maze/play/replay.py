"""The solver's search, step by step; and the classic wrong one that forgets the heading."""

from collections.abc import Iterable
from itertools import islice

from turnabout.core.drawing import Label, Layer, Point, View, cross
from turnabout.core.jobs import Job
from turnabout.core.messages import _, all_of, sentences
from turnabout.core.replay import Legend, Replay
from turnabout.core.search import GOAL, START, Search
from turnabout.maze import solve
from turnabout.maze.draw import board, overlays, shapes
from turnabout.maze.draw.streets import FAINT_SIGNS
from turnabout.maze.model import (
    HEADING_LETTERS,
    Maze,
    cell_of,
    heading_of,
)
from turnabout.maze.rules import moves_in_words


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
    legend = Legend(("visited",), ("marked", "marked-edge"), ("visited", "current"))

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

    def point(self, state: int) -> Point:
        return shapes.spot(self.maze, state, shapes.SIGN_AT)

    def caption(self, step: int) -> str:
        state, search = self.current(step), self.search
        if state is None:
            if not search.order:
                return _("The first move is blocked, so the queue starts empty. There is no route.")
            text = _("The first move ignores the signs, so the queue starts with {state}.")
            return text.format(state=self.name(search.order[0]))
        text = self._trace_caption(state) if step > self.taken else self._take_caption(step, state)
        return sentences(text, self._outcome()) if step == self.last else text

    def _trace_caption(self, state: int) -> str:
        name, parent = self.name(state), self.search.parent[state]
        if parent < 0:
            return _("Trace back: {state} came from the entrance.").format(state=name)
        return _("Trace back: {state} came from {parent}.").format(
            state=name, parent=self.name(parent)
        )

    def _take_caption(self, step: int, state: int) -> str:
        events = ""
        if state == self.search.goal:
            # Translators: "take" is to take off the search's queue; {state} is like "(3,1)N".
            text = _("Take {state}, distance {distance}: the goal!")
        elif events := self._events(step, state):
            # Translators: {events} is like "queue (2,1)N; (2,2)E already seen".
            text = _("Take {state}, distance {distance}: {events}.")
        else:
            text = _("Take {state}, distance {distance}: a dead end.")
        return text.format(state=self.name(state), distance=self.search.depth[state], events=events)

    def _events(self, step: int, state: int) -> str:
        """What became of each of a state's exits."""
        added, events = self.added(step), []
        skipped = [ahead for ahead in self.search.exits(state) if ahead not in added]
        if added:
            names = [self.name(ahead) for ahead in added]
            # Translators: a verb: put these on the search's queue.
            events.append(_("queue {states}").format(states=all_of(names)))
        if skipped:
            names = [
                self.maze.label(cell_of(s)) if self.forgetful else self.name(s) for s in skipped
            ]
            events.append(_("{states} already seen").format(states=all_of(names)))
        if self._missed in skipped:
            needed = self.name(self._missed)
            events.append(_("but the shortest route needs {state}").format(state=needed))
        # Translators: between clauses, as in "queue (2,1)N; (2,2)E already seen".
        return _("; ").join(events)

    def _outcome(self) -> str:
        moves = moves_in_words(len(self.traced))
        if self._missed is not None:
            wrong = (
                _("Wrong: it finds a route of {moves}, but there is one of {best:,}.")
                if self.traced
                else _("Wrong: it finds no route, but there is one of {best:,}.")
            )
            why = _("It would not enter {place} a second time, as {state}.").format(
                place=self.maze.label(cell_of(self._missed)), state=self.name(self._missed)
            )
            return sentences(wrong.format(moves=moves, best=len(self._route)), why)
        if not self.traced:
            if self.forgetful:
                return _("It finds no route, which on this maze happens to be right.")
            return _("The queue is empty, so there is no route.")
        if self.forgetful:
            text = _("It finds a route of {moves}, which on this maze happens to be right.")
        else:
            text = _("That is a route of {moves}.")
        return text.format(moves=moves)

    def board(self, view: View) -> list[Layer]:
        return board.draw(self.maze, view)

    def visited(self, states: Iterable[int], view: View) -> list[Layer]:
        seen = overlays.in_view(self.maze, states, view)
        # From far off a shade takes whole tiles, and walls must show through it.
        style = "visited" if view.scale >= overlays.LANES_FROM else "visited-far"
        shade = overlays.shade(self.maze, seen, style, view)
        return [*shade, *board.signs_of(self.maze, seen, view), self._distances(seen, view)]

    def _distances(self, states: list[int], view: View) -> Layer:
        depth = self.search.depth
        shown = states if view.scale >= self.labels_from else []
        labels = (Label(*shapes.spot(self.maze, s, shapes.NUMBER_AT), str(depth[s])) for s in shown)
        return Layer("distance", labels=tuple(labels))

    def front(self, step: int, view: View) -> list[Layer]:
        maze, state = self.maze, self.current(step)
        queue = overlays.in_view(maze, self.queue(step), view)
        layers = [*overlays.marked(maze, queue)(view), self._distances(queue, view)]
        layers += board.signs_of(maze, queue, view) + board.ends(maze, view)
        if step > self.taken:
            traced = self.traced[self.taken - step :]
            seen = overlays.in_view(maze, traced, view) if view.scale >= FAINT_SIGNS else []
            layers += overlays.route(maze, traced, numbered=False)(view)
            layers += [*board.signs_of(maze, seen, view), self._distances(seen, view)]
        if state is not None:
            outline = shapes.lane_boxes(maze, [state])[0]
            layers += [Layer("cursor-rim", outline), Layer("current", outline)]
        missed = self._missed
        if missed is not None and (
            step == self.last or (state is not None and missed in self.search.exits(state))
        ):
            if step == self.last:
                layers += overlays.line(maze, self._route, "other-route", view)
            mark = cross(self.point(missed), 11)
            layers += [Layer("fault-rim", mark), Layer("fault", mark)]
        return layers
