"""Replays of a maze's breadth-first search and its variants, compared with the right route."""

from collections.abc import Callable, Iterable
from functools import cached_property

from turnabout.core.drawing import TILE, BoardView, Label, Layer, Point, cross, fault_mark
from turnabout.core.grid import HEADINGS, NORTH
from turnabout.core.jobs import Job
from turnabout.core.lesson import Page
from turnabout.core.messages import N_, _, all_of, sentences
from turnabout.core.replay import Code, Legend, Mistake, Replay
from turnabout.core.search import START
from turnabout.core.tracing import Method, SlowSearch, Trace, trace_of
from turnabout.maze import solve
from turnabout.maze.drawing import board, overlays, shapes
from turnabout.maze.drawing.streets import FAINT_SIGNS
from turnabout.maze.model import Maze, cell_of, heading_of, state_at
from turnabout.maze.moves import Search, graph_of, origin
from turnabout.maze.rules import moves_in_words

HEADING_FORGOTTEN = Mistake(
    "heading-forgotten",
    N_(
        "visited is marked without the heading. A route may pass an intersection once for each "
        "heading, so mark the row, the column and the heading together."
    ),
    Code.EXITS,
    N_("for each exit to an unmarked place:"),
    Page.COMPARING,
)


def breadth_first(maze: Maze, forgetful: bool) -> Job["MazeReplay"]:
    right = yield from solve.search(graph_of(maze))
    if not forgetful:
        return MazeReplay(maze, (yield from trace_of(right)), right, _like(right, maze))
    slow_search = _like(right, maze)._replace(mark_of=cell_of)
    trace = yield from slow_search.run(len(maze.signs))
    return MazeReplay(maze, trace, right, slow_search, HEADING_FORGOTTEN)


def depth_first(maze: Maze) -> Job[Replay]:
    right = yield from solve.search(graph_of(maze))
    slow_search = _like(right, maze)._replace(method=Method(stack=True))
    return MazeReplay(maze, (yield from slow_search.run(len(maze.signs))), right, slow_search)


def _like(right: Search, maze: Maze) -> SlowSearch[int]:
    return SlowSearch(
        right.order[:1], right.graph.next_states, lambda state: cell_of(state) == maze.goal
    )


class MazeReplay(Replay):
    labels_from = 45
    legend = Legend(("visited",), ("marked", "marked-edge"), ("visited", "current"))
    first_distance = 1

    def __init__(
        self,
        maze: Maze,
        trace: Trace[int],
        right: Search,
        slow_search: SlowSearch[int],
        mistake: Mistake | None = None,
    ) -> None:
        super().__init__(maze, trace, mistake)
        self.maze = board.as_streets(maze)
        self.entrance, self.slow_search = maze.entrance, slow_search
        self.states = trace.states
        self.best = right.route
        self.misreading: Callable[[int], str] = lambda state: ""  # of a state's sign, as a clause
        self.opening = ""  # the first caption, if it does not start as it should
        self.objection = ""  # why the route breaks the rules, if it does
        self.stray: int | None = None  # the first item that breaks them

    @cached_property
    def driven(self) -> list[int]:
        """The lanes of its route, which a wrong search may have taken for other lanes."""
        lanes, cell = [], self.entrance
        for item in self.traced:
            ahead = cell_of(self.states[item])
            side = next(side for side in HEADINGS if self.maze.neighbour(cell, side) == ahead)
            lanes.append(state_at(cell := ahead, side))
        return lanes

    @cached_property
    def _is_wrong(self) -> bool:
        return bool(self.objection) or len(self.driven) != len(self.best)

    @cached_property
    def _missed(self) -> int | None:
        """The first state of the right route that is never queued, if that is the trouble."""
        if self.objection or self.trace.stack or not self._is_wrong:
            return None
        queued = set(self.states)
        return next((state for state in self.best if state not in queued), None)

    def _misses_at(self, step: int) -> bool:
        if self._missed is None or step > self.taken:
            return False
        item, move = self.current(step), self.best.index(self._missed)
        return not move if item is None else [self.states[item]] == self.best[:move][-1:]

    def name(self, item: int) -> str:
        return self.maze.state_name(self.states[item])

    def point(self, item: int) -> Point:
        return shapes.spot(self.maze, self.states[item], shapes.SIGN_AT)

    def own_code(self) -> dict[Code, str]:
        return {
            Code.START: N_("mark and add the first move"),
            Code.GOAL: N_("if it is at the goal: stop"),
            Code.EXITS: N_("for each exit to an unmarked state:"),
            Code.ADD: N_("mark it, note its parent, add it"),
            Code.END: N_("follow the parents back"),
        }

    # Words

    def caption(self, step: int, midway: bool = False) -> str:
        item = self.current(step)
        if item is None:
            text = self._start_caption()
        elif step > self.taken:
            text = self._trace_caption(item)
        else:
            text = self._take_caption(step, item, midway)
        ends = step == self.last and not midway and (step or self.opening)
        return sentences(text, self._outcome()) if ends else text

    def _start_caption(self) -> str:
        if self.opening:
            return self.opening
        if not self.states:
            return _("The first move is blocked, so the queue starts empty. There is no route.")
        if self.trace.stack:
            text = _("The first move ignores the signs, so the stack starts with {state}.")
        else:
            text = _("The first move ignores the signs, so the queue starts with {state}.")
        return text.format(state=self.name(0))

    def _trace_caption(self, item: int) -> str:
        name, parent = self.name(item), self.trace.parents[item]
        if parent != START:
            text = _("Trace back: {state} came from {parent}.")
            return text.format(state=name, parent=self.name(parent))
        return _("Trace back: {state} came from the entrance.").format(state=name)

    def _take_caption(self, step: int, item: int, midway: bool) -> str:
        events = ""
        if midway:
            # Translators: "take" is off the search's queue. The fields are like "(3,1)N" and "distance 2".
            text = _("Take {state}, {number}.")
        elif item == self.trace.goal:
            text = _("Take {state}, {number}: the goal!")
        elif item in self.trace.dropped:
            text = _("Take {state}, {number}: it has been taken before.")
        elif events := self._events(step, item):
            # Translators: {events} is like "queue (2,1)N; (2,2)E already seen".
            text = _("Take {state}, {number}: {events}.")
        else:
            text = _("Take {state}, {number}: a dead end.")
        number = _("distance {count}") if self.has_distances else _("depth {count}")
        number = number.format(count=self.distance(item))
        return text.format(state=self.name(item), number=number, events=events)

    def _events(self, step: int, item: int) -> str:
        """What became of each of a state's exits."""
        states, events = self.states, []
        added = [states[one] for one in self.trace.added(step)]
        if added:
            # Translators: verbs: put these on the search's stack, or its queue.
            put = _("push {states}") if self.trace.stack else _("queue {states}")
            events.append(put.format(states=all_of([self.maze.state_name(one) for one in added])))
        if skipped := [one for one in self.slow_search.exits(states[item]) if one not in added]:
            by_cell = self.mistake is HEADING_FORGOTTEN
            names = [
                self.maze.label(cell_of(s)) if by_cell else self.maze.state_name(s) for s in skipped
            ]
            events.append(_("{states} already seen").format(states=all_of(names)))
        if misread := self.misreading(states[item]):
            events = [misread, *(events or [_("that leads nowhere")])]
        if self._missed is not None and self._misses_at(step):
            needed = self.maze.state_name(self._missed)
            events = events or [_("a dead end")]
            events.append(_("but the shortest route needs {state}").format(state=needed))
        if self.stray is not None and self.stray in self.trace.added(step):
            events.append(
                _("but the move to {state} is illegal").format(state=self.name(self.stray))
            )
        # Translators: between clauses, as in "queue (2,1)N; (2,2)E already seen".
        return _("; ").join(events)

    def _outcome(self) -> str:
        moves, is_other = moves_in_words(len(self.driven)), self.mistake or self.trace.stack
        if self.objection:
            return sentences(_("Wrong."), self.objection, self._key())
        if self._is_wrong:
            wrong = (
                _("Wrong: it finds a route of {moves}, but there is one of {best:,}.")
                if self.traced
                else _("Wrong: it finds no route, but there is one of {best:,}.")
            )
            return sentences(
                wrong.format(moves=moves, best=len(self.best)), self._why(), self._key()
            )
        if not self.traced:
            if is_other:
                return _("It finds no route, which on this maze happens to be right.")
            return _("The queue is empty, so there is no route.")
        if is_other:
            text = _("It finds a route of {moves}, which on this maze happens to be right.")
        else:
            text = _("That is a route of {moves}.")
        return text.format(moves=moves)

    def _key(self) -> str:
        return _("A right route is dotted.") if self.best else ""

    def _why(self) -> str:
        if self._missed is None:
            return _("The first route found need not be the shortest.") if self.trace.stack else ""
        why = _("It never queues {state}.")
        if self.mistake is HEADING_FORGOTTEN:
            why = _("It would not enter {place} a second time, as {state}.")
        place = self.maze.label(cell_of(self._missed))
        return why.format(place=place, state=self.maze.state_name(self._missed))

    # Drawing

    def board(self, view: BoardView) -> list[Layer]:
        return board.draw(self.maze, view)

    def branch(self, parent: int, item: int) -> tuple[int, str]:
        """Through the intersection only, as a line along the lane would hide its sign."""
        maze, state, before = self.maze, self.states[item], self.states[parent]
        if origin(maze, state) == cell_of(before):
            way = shapes.bridge(heading_of(before), heading_of(state))
            return heading_of(before), shapes.stamp(maze, cell_of(before), way)
        ends = shapes.spot(maze, before, -shapes.ROAD), shapes.spot(maze, state, shapes.ROAD - TILE)
        return heading_of(before), "M{:g} {:g}L{:g} {:g}".format(*ends[0], *ends[1])

    def _in_view(self, items: Iterable[int], view: BoardView) -> dict[int, int]:
        """Their states, each with its item."""
        by_state = {self.states[item]: item for item in items}
        return {state: by_state[state] for state in overlays.in_view(self.maze, by_state, view)}

    def _signs_and_distances(self, seen: dict[int, int], view: BoardView) -> list[Layer]:
        shown = seen if view.scale >= self.labels_from else {}
        labels = (
            Label(*self._number_at(state), str(self.distance(item)))
            for state, item in shown.items()
        )
        signs = board.signs_of(self.maze, list(seen), view)
        return [*signs, Layer("distance", labels=tuple(labels))]

    def _number_at(self, state: int) -> Point:
        if self.mistake is not HEADING_FORGOTTEN:
            return shapes.spot(self.maze, state, shapes.NUMBER_AT)
        # The discs of the entrance and the goal cover the middle.
        aside = 21 if cell_of(state) in (self.maze.entrance, self.maze.goal) else 0
        return shapes.spot(self.maze, state_at(cell_of(state), NORTH), aside, -aside)

    @property
    def _shape(self) -> Callable[[int], str]:
        """What the search marks: lanes, or whole intersections if it forgets the heading."""
        return shapes.crossing if self.mistake is HEADING_FORGOTTEN else shapes.lane_box

    def visited(self, items: Iterable[int], view: BoardView) -> list[Layer]:
        seen = self._in_view(items, view)
        # From far off a shade takes whole tiles, and walls must show through it.
        style = "visited" if view.scale >= overlays.LANES_FROM else "visited-far"
        shade = overlays.shade(self.maze, seen, style, view, self._shape)
        return shade + self._signs_and_distances(seen, view)

    def front(self, step: int, view: BoardView, midway: bool = False) -> list[Layer]:
        maze, item = self.maze, self.current(step)
        queue = self._in_view(self.queue(step, midway), view)
        layers = overlays.marked(maze, list(queue), self._shape)(view)
        layers += self._signs_and_distances(queue, view)
        layers += board.ends(maze, view)
        if step > self.taken:
            traced = self.traced[self.taken - step :] if view.scale >= FAINT_SIGNS else []
            layers += overlays.route(maze, self.driven[self.taken - step :], numbered=False)(view)
            layers += self._signs_and_distances(self._in_view(traced, view), view)
        if item is not None:
            layers += overlays.outlined(maze, self.states[item])
        return layers if midway else layers + self._faults(step, view)

    def _faults(self, step: int, view: BoardView) -> list[Layer]:
        at_end, state = step == self.last and self._is_wrong, None
        layers = overlays.line(self.maze, self.best, "other-route", view) if at_end else []
        if at_end or self._misses_at(step):
            state = self._missed
        if self.stray is not None and self.stray < self.trace.counts[min(step, self.taken)]:
            state = self.states[self.stray]
        if state is None:
            return layers
        mark = cross(shapes.spot(self.maze, state, shapes.SIGN_AT), 11)
        return layers + fault_mark(mark)
