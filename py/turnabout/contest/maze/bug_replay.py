"""Replays a buggy program's search of a maze."""

from functools import partial
from typing import NamedTuple

from turnabout.contest.maze import check
from turnabout.contest.maze.check import Place
from turnabout.contest.maze.mistakes import Behaviour, Swapped, behaviour_of
from turnabout.contest.mistakes import BugVariant
from turnabout.core.drawing import BoardView, Layer
from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _, all_of, sentences
from turnabout.core.replay import Code, Mistake, Replay
from turnabout.core.tracing import SlowSearch
from turnabout.maze import edits, solve
from turnabout.maze.drawing import overlays
from turnabout.maze.model import LARGEST_SIDE, Maze, cell_of, heading_of, state_at
from turnabout.maze.moves import graph_of
from turnabout.maze.replay import MazeReplay

# Row, column and heading. A wrong search does not keep to the board, so it cannot use its states.
Lane = tuple[int, int, int]
MOST_STEPS = 50_000  # more than the largest maze has lanes


class WrongSearch(NamedTuple):
    slow_search: SlowSearch[Lane]
    entrance: Place  # as the program has read it
    is_solved: bool  # before it starts
    prints_swapped: bool

    def printed(self, places: list[Place]) -> list[Place]:
        """The route as it is printed, from the place after each move."""
        route = [self.entrance, *places] if places or self.is_solved else []
        return [(col, row) if self.prints_swapped else (row, col) for row, col in route]


def lane_of(maze: Maze, state: int) -> Lane:
    return (*maze.place(cell_of(state)), heading_of(state))


def _states(maze: Maze, lanes: list[Lane]) -> list[int]:
    """The states of those lanes that are on the board."""
    return [
        state_at((row - 1) * maze.cols + col - 1, heading)
        for row, col, heading in lanes
        if 1 <= row <= maze.rows and 1 <= col <= maze.cols
    ]


class _WithOldSigns(MazeReplay):
    old_signs: dict[int, str]

    def front(self, step: int, view: BoardView, midway: bool = False) -> list[Layer]:
        arrows = overlays.bold_arrows(self.maze, self.old_signs, view)
        return super().front(step, view, midway) + arrows


def _mistake_of(variant: BugVariant) -> Mistake:
    """The variant's mistake, with the line of pseudocode that it gets wrong."""
    line, code = {
        Swapped.OUTPUT: (Code.END, N_("print the route as (column,row)")),
        Swapped.ENDS: (Code.START, N_("read the ends as column, row")),
    }.get(behaviour_of(variant).swapped, (None, ""))
    return variant.mistake._replace(line=line, code=code) if line else variant.mistake


def _misreading(shown: _WithOldSigns, behaviour: Behaviour, state: int) -> str:
    turns, (row, col) = shown.maze.turns(state), shown.maze.place(cell_of(state))
    # Translators: these are clauses, as in "Take (1,1)N, distance 1: it reads R as L; queue (1,2)E".
    if behaviour.mirrored and (sides := turns.replace("F", "")):
        return _("it reads {one} as {other}").format(one=sides[0], other="LR"[sides[0] == "L"])
    if Swapped.SIGNS in behaviour.swapped and row != col:
        return _("it looks up the sign of ({col},{row})").format(row=row, col=col)
    if behaviour.unsigned and not turns and list(shown.slow_search.exits(state)):
        return _("there is no sign, yet it goes on")
    return _("it follows an old sign") if state in shown.old_signs else ""


def replay(
    given: Maze,
    search: WrongSearch,
    variant: BugVariant,
    old_signs: dict[Lane, str],
) -> Job[Replay]:
    """The board grows to hold the search, except for what lies above or to the left of it."""
    wrong, behaviour = search.slow_search, behaviour_of(variant)
    reached = [(*search.entrance, 0), *(yield from wrong.run(MOST_STEPS)).states]
    rows, cols = (
        range(min(LARGEST_SIDE, max(side, *(lane[axis] for lane in reached))))
        for axis, side in enumerate((given.rows, given.cols))
    )
    maze = edits.reframe(given, rows, cols)
    slow_search = SlowSearch[int](
        _states(maze, wrong.starts),
        lambda state: _states(maze, list(wrong.exits(lane_of(maze, state)))),
        lambda state: wrong.is_goal(lane_of(maze, state)),
        wrong.method,
        lambda state: wrong.mark_of(lane_of(maze, state)),
        tuple(_states(maze, list(wrong.marked))),
    )
    trace = yield from slow_search.run(MOST_STEPS)
    shown = _WithOldSigns(
        maze, trace, (yield from solve.search(graph_of(maze))), slow_search, _mistake_of(variant)
    )
    shown.entrance = cell_of(_states(maze, reached[:1])[0])
    shown.old_signs = {
        state: turns for lane, turns in old_signs.items() for state in _states(maze, [lane])
    }
    shown.misreading = partial(_misreading, shown, behaviour)
    if places := search.printed([maze.place(cell_of(lane)) for lane in shown.driven]):
        walked = yield from check.walk(maze, places)
        swaps = _("It prints each place with the column first.") * search.prints_swapped
        shown.objection = walked.wrong and sentences(swaps, walked.wrong)
        if len(walked.states) < len(shown.traced) and not search.prints_swapped:
            shown.stray = shown.traced[len(walked.states)]
    if search.is_solved:
        shown.opening = _("The entrance is the goal, so it stops before it has moved.")
    elif behaviour.obeys_entrance_sign and slow_search.starts:
        names = all_of([shown.name(item) for item in shown.queue(0)])
        text = _("It obeys the entrance's sign, so the queue starts with {states}.")
        shown.opening = text.format(states=names)
    elif behaviour.obeys_entrance_sign:
        shown.opening = _(
            "It obeys the entrance's sign, which leads nowhere: the queue starts empty."
        )
    elif Swapped.ENDS in behaviour.swapped:
        text = _(
            "It reads the entrance and the goal with the column first, and sets off from {place}."
        )
        shown.opening = text.format(place=maze.label(shown.entrance))
    elif Swapped.MOVES in behaviour.swapped:
        shown.opening = _("It takes north and south to change the column, from its first move on.")
    elif not slow_search.starts:
        shown.opening = _("Its first move leaves the board, so the queue starts empty.")
    elif shown.old_signs:
        text = _("The queue starts with {state}. Yellow arrows are left over from an earlier maze.")
        shown.opening = text.format(state=shown.name(0))
    return shown
