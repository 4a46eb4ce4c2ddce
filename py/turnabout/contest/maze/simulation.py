"""Solves a maze as a buggy program would, to compare that with a real program's answer."""

from collections.abc import Iterable, Iterator
from functools import cache

from turnabout.contest.findings import Finding
from turnabout.contest.maze.bug_replay import MOST_STEPS, Lane, WrongSearch, lane_of, replay
from turnabout.contest.maze.check import Place
from turnabout.contest.maze.evidence import has_enough_evidence, route_in
from turnabout.contest.maze.mistakes import (
    AS_WRITTEN,
    BACKWARDS,
    LOOKALIKES,
    VARIANTS,
    Behaviour,
    Entrance,
    Signs,
    Swapped,
    behaviour_of,
)
from turnabout.contest.mistakes import BugVariant, Mistakes, TestCase
from turnabout.core.grid import HEADINGS, OFFSETS
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Entry
from turnabout.core.replay import Replay
from turnabout.core.text import plain
from turnabout.core.tracing import SlowSearch
from turnabout.maze.model import HEADING_LETTERS, Maze, turned

SignTable = dict[Lane, str]  # the turns of each sign

_MIRRORED = str.maketrans("LR", "RL")


def _test_cases(entries: Iterable[Entry[Maze]]) -> Iterator["_MazeTestCase"]:
    tables: dict[Signs, SignTable] = {signs: {} for signs in Signs}
    added, by_intersection = tables[Signs.ADDED], tables[Signs.REPLACE_INTERSECTIONS]
    for entry in entries:
        maze = entry.build()
        fresh = {lane_of(maze, at): maze.turns(at) for at, code in enumerate(maze.signs) if code}
        for lane, turns in fresh.items():
            added[lane] = "".join(dict.fromkeys(added.get(lane, "") + turns))
            by_intersection |= {(*lane[:2], heading): "" for heading in HEADINGS}
        by_intersection |= fresh
        tables[Signs.REPLACE_LANES] |= fresh
        yield _MazeTestCase(maze, tables | {Signs.FRESH: fresh})


def _has_evidence(variant: BugVariant, findings: list[Finding[Maze]]) -> Job[bool]:
    for behaviour in LOOKALIKES:
        if (yield from _fits_all(behaviour, findings)):
            return False
    return (yield from has_enough_evidence(behaviour_of(variant), findings))


def _fits_all(behaviour: Behaviour, findings: list[Finding[Maze]]) -> Job[bool]:
    test_cases = _test_cases(one.entry for one in findings if one.entry)
    for finding, test_case in zip(findings, test_cases, strict=True):
        if not (yield from test_case.fits_behaviour(behaviour, finding.printed)):
            return False
        yield None
    return True


MISTAKES = Mistakes(VARIANTS, _test_cases, _has_evidence)


def _flipped(pair: Place, flip: bool) -> Place:
    return (pair[1], pair[0]) if flip else pair


@cache
def _moves(heading: int, turns: str, order: str, mirrored: bool, swapped: bool) -> list[Lane]:
    """For each turn in the order tried: what to add to the row and the column, and the heading."""
    ahead = {
        turn: turned(heading, turn.translate(_MIRRORED) if mirrored else turn) for turn in turns
    }
    tried = list(turns if order == AS_WRITTEN else turns[::-1])
    if order not in (AS_WRITTEN, BACKWARDS):
        tried.sort(key=lambda turn: max(map(order.find, (turn, HEADING_LETTERS[ahead[turn]]))))
    return [(*_flipped(OFFSETS[ahead[turn]], not swapped), ahead[turn]) for turn in tried]


class _MazeTestCase(TestCase):
    def __init__(self, maze: Maze, tables: dict[Signs, SignTable]) -> None:
        self._maze, self._tables = maze, tables
        self._signed = {lane[:2] for lane in tables[Signs.FRESH]}

    def _search(self, behaviour: Behaviour) -> WrongSearch:
        maze, signs, unsigned = self._maze, self._tables[behaviour.signs], behaviour.unsigned
        entrance, goal = (
            _flipped(maze.place(cell), Swapped.ENDS in behaviour.swapped)
            for cell in (maze.entrance, maze.goal)
        )
        start, flips_signs = (*entrance, maze.heading), Swapped.SIGNS in behaviour.swapped
        habits = behaviour.order, behaviour.mirrored, Swapped.MOVES in behaviour.swapped

        def beyond(lane: Lane, turns: str) -> list[Lane]:
            row, col, heading = lane
            moves = _moves(heading, turns, *habits)
            return [(row + down, col + across, ahead) for down, across, ahead in moves]

        def exits(lane: Lane) -> list[Lane]:
            turns = signs.get((lane[1], lane[0], lane[2]) if flips_signs else lane, "")
            turns = turns[slice(*behaviour.turns_read)]
            if turns or not unsigned or (lane[:2] in self._signed) not in unsigned.where_signed:
                return beyond(lane, turns)
            rows, cols = (unsigned.span(side) for side in (maze.rows, maze.cols))
            return [to for to in beyond(lane, unsigned.turns) if to[0] in rows and to[1] in cols]

        starts = beyond(start, "F")
        if behaviour.obeys_entrance_sign:
            starts = exits(start) or starts * behaviour.forward_if_unsigned
        closed = [(*entrance, heading) for heading in HEADINGS]
        marked = {
            Entrance.OPEN: [],
            Entrance.MARKED: [start],
            Entrance.MARKED_UNLESS_GOAL: [start] * (entrance != goal),
            Entrance.CLOSED: closed,
            Entrance.CLOSED_UNLESS_GOAL: closed * (entrance != goal),
        }[behaviour.entrance]
        is_solved = behaviour.solved_at_start and entrance == goal
        slow_search = SlowSearch[Lane](
            [] if is_solved else starts,
            exits,
            lambda lane: lane[:2] == goal,
            behaviour.method,
            marked=tuple(marked),
        )
        if behaviour.marks_intersections:
            slow_search = slow_search._replace(mark_of=lambda lane: lane[:2])
        return WrongSearch(slow_search, entrance, is_solved, Swapped.OUTPUT in behaviour.swapped)

    def answer(self, variant: BugVariant | None) -> Job[list[Place]]:
        return self._answer(self._search(behaviour_of(variant)))

    def _answer(self, search: WrongSearch) -> Job[list[Place]]:
        trace = yield from search.slow_search.run(MOST_STEPS)
        return search.printed([trace.states[item][:2] for item in trace.route()])

    def fits(self, variant: BugVariant | None, printed: str) -> Job[bool]:
        return self.fits_behaviour(behaviour_of(variant), printed)

    def fits_behaviour(self, behaviour: Behaviour, printed: str) -> Job[bool]:
        search, theirs = self._search(behaviour), route_in(printed)
        if not (_allows(search, theirs) if theirs else "NO SOLUTION" in plain(printed[:100])):
            return False
        ours = yield from self._answer(search)
        return ours == theirs if behaviour.depends_on_order else len(ours) == len(theirs)

    def replay(self, variant: BugVariant, printed: str) -> Job[Replay]:
        behaviour, fresh = behaviour_of(variant), self._tables[Signs.FRESH]
        old = {
            lane: left
            for lane, turns in self._tables[behaviour.signs].items()
            if (left := "".join(turn for turn in turns if turn not in fresh.get(lane, "")))
        }
        return replay(self._maze, self._search(behaviour), variant, old)


def _allows(search: WrongSearch, printed: list[Place]) -> bool:
    """Whether the search's own rules allow this route, which is quicker than solving."""
    first, *places = (_flipped(place, search.prints_swapped) for place in printed)
    slow_search, exits = search.slow_search, search.slow_search.starts
    for place in places:
        lane = next((lane for lane in exits if lane[:2] == place), None)
        if lane is None or lane in slow_search.marked:
            return False
        exits = list(slow_search.exits(lane))
    arrives = slow_search.is_goal((*places[-1], 0)) if places else search.is_solved
    return first == search.entrance and arrives
