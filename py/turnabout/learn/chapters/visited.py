"""Chapter 2: the maze's rules, and why marking intersections as visited fails."""

from itertools import count

from turnabout.core.drawing import BoardView, Layer, Point
from turnabout.core.grid import HEADINGS
from turnabout.core.jobs import finish
from turnabout.core.messages import N_, _, all_of, sentences
from turnabout.core.replay import Replay
from turnabout.learn import exhibits, figures
from turnabout.learn.activity import Activity
from turnabout.learn.figures import MAZE
from turnabout.maze import replay, solve
from turnabout.maze.drawing import board, overlays, shapes
from turnabout.maze.model import HEADING_LETTERS, blank, cell_of, heading_of, states_at
from turnabout.maze.moves import legal_headings
from turnabout.maze.rules import why_illegal

_BACK, _ON = "back", "on"


class Driving(Activity):
    title = N_("Drive it yourself")
    text = (
        N_(
            "UVa 816 asks for the shortest route through a maze like this. You drive on the right. "
            "At each intersection, *the arrow in the lane that you came by* says where you may go: "
            "forward, left or right. No arrow means a dead end."
        ),
        N_(
            "Places are (row,column), and `(2,2)N` means at (2,2), heading north. Drive from the "
            "blue entrance to the flag by the shortest route."
        ),
    )
    conclusion = N_(
        "You passed (2,2) *twice*. Heading north you could not turn to the flag, and heading west "
        "you could drive straight to it. Remember that."
    )
    puzzle = MAZE

    def __init__(self) -> None:
        super().__init__()
        self._route = solve.solve(MAZE)
        self.steps = len(self._route)

    @property
    def _state(self) -> int | None:
        return self._route[self.progress - 1] if self.progress else None

    @property
    def _cell(self) -> int:
        return MAZE.entrance if self._state is None else cell_of(self._state)

    def targets(self) -> dict[str, Point]:
        return figures.intersections(MAZE)

    def cursor_start(self) -> Point:
        return shapes.middle(MAZE, self._cell)

    def right_answer(self) -> str:
        return MAZE.label(cell_of(self._route[self.progress]))

    def prompt(self) -> str:
        if self._state is None:
            return _("Set off north: tap the intersection above the entrance.")
        ask = _(
            "You are at {state}. Read the arrow in the outlined lane, and tap the next intersection."
        )
        return ask.format(state=MAZE.state_label(self._state))

    def objection(self, answer: str) -> str:
        ahead = ((MAZE.neighbour(self._cell, heading), heading) for heading in HEADINGS)
        ways = {MAZE.label(near): heading for near, heading in ahead if near is not None}
        if answer not in ways:
            return _("Go one block at a time, from {place}.").format(place=MAZE.label(self._cell))
        if ways[answer] in legal_headings(MAZE, self._state):
            return _("That is allowed, but it does not lead to the flag by the shortest route.")
        return _("{reason}.").format(reason=why_illegal(MAZE, self._state, ways[answer]))

    def layers(self, view: BoardView) -> list[Layer]:
        trail = overlays.route(MAZE, self._route[: self.progress], numbered=False)
        layers = board.draw(MAZE, view) + trail(view)
        return layers if self._state is None else layers + overlays.outlined(MAZE, self._state)

    def exhibit(self) -> str:
        names = (MAZE.state_name(state) for state in self._route[: self.progress])
        return exhibits.figure(_("Your moves"), exhibits.chips(names, _("Your moves")))


class Comparing(Activity):
    title = N_("Two searches, side by side")
    text = (
        N_(
            "A search must not go round in circles, so it marks what it has queued in a *visited* "
            "array. The obvious array, on the left, has a mark for each intersection. The one on "
            "the right has a mark for each intersection *and heading*."
        ),
        N_("Everything else is the same. Step through both, and watch the arrays fill."),
    )
    conclusion = N_(
        "The left search says that there is no route, and is wrong. Where you may go depends on "
        "your heading, so *the same place with another heading is somewhere new*."
    )
    puzzle = blank(MAZE.rows, 2 * MAZE.cols + 1)

    def __init__(self) -> None:
        super().__init__()
        self._left, self._right = (finish(replay.breadth_first(MAZE, one)) for one in (True, False))
        self.steps = self._right.taken + 2  # with the prediction and the route
        self._parting = next(
            at for at in count(1) if self._did(self._left, at) != self._did(self._right, at)
        )

    @property
    def _is_predicting(self) -> bool:
        return self.progress == self._parting

    @property
    def _step(self) -> int:
        return self.progress - (self.progress > self._parting)

    def _moment(self, search: Replay) -> tuple[int, bool]:
        if self._is_predicting:
            return self._parting, True
        return min(search.last if self.is_done else self._step, search.last), False

    def choices(self) -> dict[str, str]:
        if self._is_predicting:
            return {"left": _("Only the left"), "right": _("Only the right"), "both": _("Both")}
        return {} if self.is_done else {_BACK: _("Step back"), _ON: _("Next step")}

    def right_answer(self) -> str:
        return "right" if self._is_predicting else _ON

    def answer(self, answer: str) -> None:
        """A prediction need not be right: the next step shows what happens."""
        self.wrong = "" if answer in (_BACK, self.right_answer()) else answer
        self.progress = max(0, self.progress + (-1 if answer == _BACK else 1))

    def objection(self, answer: str) -> str:
        return self._parted()

    def _parted(self) -> str:
        return _(
            "Only the right one queues (2,2)W. The left one marked (2,2) when it came heading north, "
            "so it throws away the only way to the flag."
        )

    def prompt(self) -> str:
        if not self.progress:
            return _("Both start with (2,2)N, the first move, marked and in the queue.")
        if self._is_predicting:
            return _(
                "*Predict.* Both now take (2,3)S, whose arrow allows a right turn to (2,2)W. Look at "
                "the arrays: which will queue it?"
            )
        if self._step == self._parting:
            return sentences(_("Right."), self._parted())
        left, right = (self._did(search, self._step) for search in (self._left, self._right))
        if left == right:
            return _("*Both:* {event}").format(event=left)
        return _("*Left:* {left} *Right:* {right}").format(left=left, right=right)

    def _did(self, search: Replay, step: int) -> str:
        if step > search.taken:
            return _("The queue is empty, so it has given up.")
        item = search.trace.taken[step - 1]
        added = all_of([search.name(one) for one in search.trace.added(step)])
        event = _("Take {state}, and queue {states}.") if added else _("Take {state}: nothing new.")
        if item == search.trace.goal:
            event = _("Take {state}: the goal!")
        return event.format(state=search.name(item), states=added)

    def layers(self, view: BoardView) -> list[Layer]:
        left, right = (
            figures.at_step(one, *self._moment(one)) for one in (self._left, self._right)
        )
        both = left(view) + figures.moved_right(right, MAZE.cols + 1, view)
        return [layer for layer in both if layer.style != "distance"]

    def exhibit(self) -> str:
        arrays = ("`visited[r][c]`", self._left), ("`visited[r][c][h]`", self._right)
        both = (
            exhibits.figure(
                name,
                self._array(one),
                exhibits.queued(map(one.name, one.queue(*self._moment(one)))),
            )
            for name, one in arrays
        )
        return f'<div class="pair" translate="no">{"".join(both)}</div>'

    def _array(self, search: replay.MazeReplay) -> str:
        step, midway = self._moment(search)
        marked = search.states[: search.trace.counts[min(step - midway, search.taken)]]

        def marks(cell: int) -> str:
            seen = [heading_of(state) for state in states_at(cell) if state in marked]
            if search.mistake:
                return "<b>✓</b>" if seen else "·"
            return "".join(f"<b>{HEADING_LETTERS[h]}</b>" if h in seen else "·" for h in HEADINGS)

        rows = (
            [str(row + 1), *(marks(row * MAZE.cols + col) for col in range(MAZE.cols))]
            for row in range(MAZE.rows)
        )
        return exhibits.table(["", *map(str, range(1, MAZE.cols + 1))], rows)
