"""Solves a maze as a mistaken program would, to compare that with a real program's answer."""

from collections.abc import Iterable, Iterator
from functools import cache

from turnabout.core.grid import HEADINGS, OFFSETS
from turnabout.core.jobs import Job
from turnabout.core.judging import Entry, Finding
from turnabout.core.mistakes import Mistakes, Question, Suspect
from turnabout.core.replay import Replay
from turnabout.core.text import plain
from turnabout.core.tracing import Searcher
from turnabout.maze.judge.check import Place
from turnabout.maze.judge.evidence import has_enough_clues, route_in
from turnabout.maze.judge.mistakes import (
    AS_WRITTEN,
    BACKWARDS,
    LOOKALIKES,
    SUSPECTS,
    Entrance,
    Signs,
    Swapped,
    Way,
    way_of,
)
from turnabout.maze.judge.wrong_replay import MOST_STEPS, Lane, WrongSearch, lane_of, replay
from turnabout.maze.model import HEADING_LETTERS, Maze, turned

Table = dict[Lane, str]  # the turns of each sign

_MIRRORED = str.maketrans("LR", "RL")


def _questions(entries: Iterable[Entry[Maze]]) -> Iterator["_MazeQuestion"]:
    tables: dict[Signs, Table] = {signs: {} for signs in Signs}
    added, by_intersection = tables[Signs.ADDED], tables[Signs.REPLACE_INTERSECTIONS]
    for entry in entries:
        maze = entry.build()
        fresh = {lane_of(maze, at): maze.turns(at) for at, code in enumerate(maze.signs) if code}
        for lane, turns in fresh.items():
            added[lane] = "".join(dict.fromkeys(added.get(lane, "") + turns))
            by_intersection |= {(*lane[:2], heading): "" for heading in HEADINGS}
        by_intersection |= fresh
        tables[Signs.REPLACE_LANES] |= fresh
        yield _MazeQuestion(maze, tables | {Signs.FRESH: fresh})


def _is_shown(suspect: Suspect, findings: list[Finding[Maze]]) -> Job[bool]:
    for way in LOOKALIKES:
        if (yield from _fits_all(way, findings)):
            return False
    return (yield from has_enough_clues(way_of(suspect), findings))


def _fits_all(way: Way, findings: list[Finding[Maze]]) -> Job[bool]:
    questions = _questions(one.entry for one in findings if one.entry)
    for finding, question in zip(findings, questions, strict=True):
        if not (yield from question.fits_way(way, finding.printed)):
            return False
        yield None
    return True


MISTAKES = Mistakes(SUSPECTS, _questions, _is_shown)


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


class _MazeQuestion(Question):
    def __init__(self, maze: Maze, tables: dict[Signs, Table]) -> None:
        self._maze, self._tables = maze, tables
        self._signed = {lane[:2] for lane in tables[Signs.FRESH]}

    def _search(self, way: Way) -> WrongSearch:
        maze, signs, unsigned = self._maze, self._tables[way.signs], way.unsigned
        entrance, goal = (
            _flipped(maze.place(cell), Swapped.ENDS in way.swapped)
            for cell in (maze.entrance, maze.goal)
        )
        start, flips_signs = (*entrance, maze.heading), Swapped.SIGNS in way.swapped
        habits = way.order, way.mirrored, Swapped.MOVES in way.swapped

        def beyond(lane: Lane, turns: str) -> list[Lane]:
            row, col, heading = lane
            moves = _moves(heading, turns, *habits)
            return [(row + down, col + across, ahead) for down, across, ahead in moves]

        def exits(lane: Lane) -> list[Lane]:
            turns = signs.get((lane[1], lane[0], lane[2]) if flips_signs else lane, "")
            turns = turns[slice(*way.turns_read)]
            if turns or not unsigned or (lane[:2] in self._signed) not in unsigned.where_signed:
                return beyond(lane, turns)
            rows, cols = (unsigned.span(side) for side in (maze.rows, maze.cols))
            return [to for to in beyond(lane, unsigned.turns) if to[0] in rows and to[1] in cols]

        starts = beyond(start, "F")
        if way.obeys_entrance_sign:
            starts = exits(start) or starts * way.forward_if_unsigned
        closed = [(*entrance, heading) for heading in HEADINGS]
        marked = {
            Entrance.OPEN: [],
            Entrance.MARKED: [start],
            Entrance.MARKED_UNLESS_GOAL: [start] * (entrance != goal),
            Entrance.CLOSED: closed,
            Entrance.CLOSED_UNLESS_GOAL: closed * (entrance != goal),
        }[way.entrance]
        is_solved = way.solved_at_start and entrance == goal
        searcher = Searcher[Lane](
            [] if is_solved else starts,
            exits,
            lambda lane: lane[:2] == goal,
            way.method,
            marked=tuple(marked),
        )
        if way.marks_intersections:
            searcher = searcher._replace(mark_of=lambda lane: lane[:2])
        return WrongSearch(searcher, entrance, is_solved, Swapped.OUTPUT in way.swapped)

    def answer(self, suspect: Suspect | None) -> Job[list[Place]]:
        return self._answer(self._search(way_of(suspect)))

    def _answer(self, search: WrongSearch) -> Job[list[Place]]:
        trace = yield from search.searcher.run(MOST_STEPS)
        return search.printed([trace.states[item][:2] for item in trace.route()])

    def fits(self, suspect: Suspect | None, printed: str) -> Job[bool]:
        return self.fits_way(way_of(suspect), printed)

    def fits_way(self, way: Way, printed: str) -> Job[bool]:
        search, theirs = self._search(way), route_in(printed)
        if not (_allows(search, theirs) if theirs else "NO SOLUTION" in plain(printed[:100])):
            return False
        ours = yield from self._answer(search)
        return ours == theirs if way.depends_on_order else len(ours) == len(theirs)

    def replay(self, suspect: Suspect, printed: str) -> Job[Replay]:
        way, fresh = way_of(suspect), self._tables[Signs.FRESH]
        old = {
            lane: left
            for lane, turns in self._tables[way.signs].items()
            if (left := "".join(turn for turn in turns if turn not in fresh.get(lane, "")))
        }
        return replay(self._maze, self._search(way), suspect, old)


def _allows(search: WrongSearch, printed: list[Place]) -> bool:
    """Whether the search's own rules allow this route, which is quicker to tell than its answer."""
    first, *places = (_flipped(place, search.prints_swapped) for place in printed)
    searcher, exits = search.searcher, search.searcher.starts
    for place in places:
        lane = next((lane for lane in exits if lane[:2] == place), None)
        if lane is None or lane in searcher.marked:
            return False
        exits = list(searcher.exits(lane))
    arrives = searcher.is_goal((*places[-1], 0)) if places else search.is_solved
    return first == search.entrance and arrives
