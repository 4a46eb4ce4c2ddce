"""Solving: walls and the house rule become a table for each state, which its sign looks into."""

from functools import cache, lru_cache
from operator import itemgetter

from turnabout.core.grid import HEADINGS, as_cells, as_number, opposite
from turnabout.core.jobs import SLICE, Job
from turnabout.core.search import GOAL, Search, Table, fork
from turnabout.maze.model import (
    RULE_TURNS,
    SIGN_CODES,
    SIGNS,
    Maze,
    state_at,
    states_at,
    turned,
)

_FORWARD = SIGN_CODES["F"]
_AT_GOAL: list[Table] = [(GOAL,) * len(SIGNS)] * 4
_DEAD_ENDS: list[Table] = [(fork([]),) * len(SIGNS)] * 4
_WITH_HEADING = [
    bytes(4 * sides + heading for sides in range(16)).ljust(256, b"\0") for heading in HEADINGS
]


def roads(maze: Maze) -> bytes:
    """For each cell, bit `heading` is set if an open road leaves it that way."""
    return _roads(maze.cols, maze.marks)


@lru_cache(maxsize=4)
def _roads(cols: int, marks: bytes) -> bytes:
    count = len(marks)
    bits, line = as_number(marks), 8 * cols
    free = as_number(b"\1" * count) & ~bits
    inner = as_number((b"\1" * (cols - 1) + b"\0") * (count // cols))
    east = free & free >> 8 & inner & ~(bits >> 1)
    south = free & free >> line & ~(bits >> 2)
    return as_cells(south << line | east << 1 | south << 2 | east << 11, count)


@lru_cache(maxsize=128)
def _tables(cols: int, unsigned: str) -> list[Table]:
    """By `4 * open sides + heading`: the steps that each sign allows; `unsigned` if there is none."""
    strides = (-4 * cols, 4, 4 * cols, -4)

    @cache
    def table(heading: int, open_turns: str) -> Table:
        step = {
            turn: strides[ahead] + ahead - heading
            for turn in open_turns
            for ahead in [turned(heading, turn)]
        }
        return [
            fork([step[turn] for turn in turns if turn in step]) for turns in (unsigned, *SIGNS[1:])
        ]

    return [
        table(heading, "".join([turn for turn in "FLR" if sides >> turned(heading, turn) & 1]))
        for sides in range(16)
        for heading in HEADINGS
    ]


@lru_cache(maxsize=4)
def _layout(cols: int, marks: bytes, unsigned: str) -> list[Table]:
    """Each state's table. It does not depend on the signs, so drawing one reuses it."""
    sides, keys = _roads(cols, marks), bytearray(4 * len(marks))
    for heading in HEADINGS:
        keys[heading::4] = sides.translate(_WITH_HEADING[heading])
    return list(itemgetter(*keys)(_tables(cols, unsigned)))


@cache
def open_tables(cols: int) -> list[Table]:
    """By heading: each sign's steps where no road is closed and no house rule holds."""
    return _tables(cols, "")[-4:]


def start(maze: Maze, stop_at_goal: bool = True) -> Search:
    """The search, not yet run. A state's depth is the number of moves that reach it."""
    tables = _layout(maze.cols, maze.marks, RULE_TURNS[maze.rule]).copy()
    # Leaving the entrance is going forward from it, whatever its sign says.
    here = state_at(maze.entrance, maze.heading)
    first, _ = tables[here][_FORWARD]
    ends = states_at(maze.goal)
    tables[ends.start : ends.stop] = _AT_GOAL if stop_at_goal else _DEAD_ENDS
    return Search(maze.signs, tables, (here + first,) if first else ())


def solve(maze: Maze) -> list[int]:
    """The state after each move of the shortest route; empty if there is none."""
    search = start(maze)
    search.advance()
    return route_of(search)


def route_of(search: Search) -> list[int]:
    return [] if search.goal is None else search.path_to(search.goal)


def lane_from(maze: Maze, cell: int, heading: int) -> int:
    """The state after leaving a cell. The road must be on the board."""
    return state_at(cell + (-maze.cols, 1, maze.cols, -1)[heading], heading)


def origin(maze: Maze, state: int) -> int:
    """The cell that a lane comes from."""
    return (state >> 2) + (maze.cols, -1, -maze.cols, 1)[state & 3]


def lanes(maze: Maze) -> list[int]:
    """Every state whose road is open."""
    sides = roads(maze)
    return [state for state in range(len(maze.signs)) if sides[state >> 2] >> (state & 3 ^ 2) & 1]


def entries(maze: Maze, search: Search, state: int) -> list[int]:
    """The states with an open exit into this lane."""
    first = 4 * origin(maze, state)
    return [back for back in range(first, first + 4) if state - back in search.steps(back)]


def count_routes(maze: Maze, search: Search, enough: int = 0) -> Job[tuple[int, set[int]]]:
    """How many shortest routes a finished search found, and the states they use.

    Counts back from the goal, where every partial count is a lower bound, so it may stop as soon
    as there are more than `enough`.
    """
    if search.goal is None:
        return 0, set()
    depth, route = search.depth, search.path_to(search.goal)
    ways = {end: 1 for end in states_at(maze.goal) if depth[end] == len(route)}
    # `level` is the depth of the states just before those in `ways`.
    used, pause, level = set(ways), SLICE, len(route) - 1
    while level and not (enough and sum(ways.values()) > enough):
        if len(ways) == 1 and (earliest := _unrivalled_from(route, depth, level)) < level:
            used.update(route[earliest:level])
            ways, level = {route[earliest]: ways[route[level]]}, earliest
        else:
            earlier: dict[int, int] = {}
            for state, count in ways.items():
                for back in entries(maze, search, state):
                    if depth[back] == level:
                        earlier[back] = earlier.get(back, 0) + count
            used.update(earlier)
            ways, level = earlier, level - 1
        if len(used) > pause:
            pause += SLICE // 2
            yield None
    return sum(ways.values()), used


def _unrivalled_from(route: list[int], depth: list[int], level: int) -> int:
    """Run back along the route, for a slice at most, while no other state of the same depth
    shares its intersection: there it cannot fork, so there is nothing to count."""
    for earliest in range(level, max(0, level - SLICE), -1):
        first = route[earliest - 1] & ~3
        if depth[first : first + 4].count(earliest) > 1:
            return earliest
    return max(0, level - SLICE)


def moves_to_goal(maze: Maze, search: Search) -> Job[dict[int, int]]:
    """For every lane from which the goal can be reached, the fewest moves that takes."""
    sides = roads(maze)
    left = dict.fromkeys(states_at(maze.goal), 0)
    queue = list(left)
    for done, state in enumerate(queue, 1):
        if sides[state >> 2] >> opposite(state & 3) & 1:
            for back in entries(maze, search, state):
                if back not in left:
                    left[back] = left[state] + 1
                    queue.append(back)
        if not done % (SLICE // 2):
            yield None
    return left
