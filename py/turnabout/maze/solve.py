"""Solving: signs, walls and the house rule folded into one byte a state, then searched."""

from functools import lru_cache

from turnabout.core.grid import HEADINGS, as_cells, as_number, opposite
from turnabout.core.jobs import SLICE, Job
from turnabout.core.search import Search, Steps
from turnabout.maze.model import DEAD_END, SIGN_CODES, SIGNS, Maze, Rule, turned

# A state's code is `16 * heading + sign`, with closed exits taken off the sign; or this.
_AT_GOAL = 64

_UNDER_RULE = [
    bytes([SIGN_CODES[rule.turns], *range(1, DEAD_END)]).ljust(256, b"\0") for rule in Rule
]


def _code(heading: int, open_sides: int, sign: int) -> int:
    kept = [turn for turn in SIGNS[sign] if open_sides >> turned(heading, turn) & 1]
    return 16 * heading + SIGN_CODES["".join(kept)]


_FOLD = [bytes(_code(heading, *divmod(byte, 16)) for byte in range(256)) for heading in HEADINGS]


def roads(maze: Maze) -> bytes:
    """For each cell, bit `heading` is set if an open road leaves it that way."""
    return _roads(maze.cols, maze.marks)[0]


@lru_cache(maxsize=4)
def _roads(cols: int, marks: bytes) -> tuple[bytes, int]:
    count = len(marks)
    bits, line = as_number(marks), 8 * cols
    free = as_number(b"\1" * count) & ~bits
    inner = as_number((b"\1" * (cols - 1) + b"\0") * (count // cols))
    east = free & free >> 8 & inner & ~(bits >> 1)
    south = free & free >> line & ~(bits >> 2)
    sides = as_cells(south << line | east << 1 | south << 2 | east << 11, count)
    by_state = bytearray(4 * count)
    for heading in HEADINGS:
        by_state[heading::4] = sides
    return sides, as_number(by_state) << 4


@lru_cache(maxsize=8)
def _steps(cols: int) -> Steps:
    strides = (-4 * cols, 4, 4 * cols, -4)
    moves = [
        tuple(strides[turned(heading, turn)] + turned(heading, turn) - heading for turn in turns)
        for heading in HEADINGS
        for turns in SIGNS[:DEAD_END]
    ]
    return (*moves, None)


def start(maze: Maze, stop_at_goal: bool = True) -> Search:
    """The search, not yet run. A state's depth is the number of moves that reach it."""
    sides, open_sides = _roads(maze.cols, maze.marks)
    signs = (
        maze.signs.translate(_UNDER_RULE[maze.rule])
        if maze.rule or DEAD_END in maze.signs
        else maze.signs
    )
    codes = bytearray(as_cells(as_number(signs) | open_sides, len(signs)))
    for heading in HEADINGS:
        codes[heading::4] = codes[heading::4].translate(_FOLD[heading])
    codes[4 * maze.goal : 4 * maze.goal + 4] = bytes([_AT_GOAL if stop_at_goal else 0]) * 4
    heading = maze.heading
    first = [lane_from(maze, maze.entrance, heading)] if sides[maze.entrance] >> heading & 1 else []
    return Search(codes, _steps(maze.cols), first)


def solve(maze: Maze) -> list[int]:
    """The state after each move of the shortest route; empty if there is none."""
    search = start(maze)
    search.advance()
    return route_of(search)


def route_of(search: Search) -> list[int]:
    return [] if search.goal is None else search.path_to(search.goal)


def lane_from(maze: Maze, cell: int, heading: int) -> int:
    """The state after leaving a cell. The road must be on the board."""
    return 4 * (cell + (-maze.cols, 1, maze.cols, -1)[heading]) + heading


def origin(maze: Maze, state: int) -> int:
    """The cell that a lane comes from."""
    return lane_from(maze, state >> 2, opposite(state & 3)) >> 2


def lanes(maze: Maze) -> list[int]:
    """Every state whose road is open."""
    sides = roads(maze)
    return [state for state in range(len(maze.signs)) if sides[state >> 2] >> (state & 3 ^ 2) & 1]


def entries(maze: Maze, search: Search, state: int) -> list[int]:
    """The states with an open exit into this lane."""
    first = 4 * origin(maze, state)
    steps, codes = search.steps, search.codes
    return [back for back in range(first, first + 4) if state - back in (steps[codes[back]] or ())]


def count_routes(maze: Maze, search: Search, enough: int = 0) -> Job[tuple[int, set[int]]]:
    """How many shortest routes a finished search found, and the states they use.

    Counts back from the goal, where every partial count is a lower bound, so it may stop as soon
    as there are more than `enough`.
    """
    if search.goal is None:
        return 0, set()
    depth, steps, codes = search.depth, search.steps, search.codes
    behind = (4 * maze.cols, -4, -4 * maze.cols, 4)
    moves = depth[search.goal]
    ways = {end: 1 for end in range(4 * maze.goal, 4 * maze.goal + 4) if depth[end] == moves}
    used, pause = set(ways), SLICE
    for level in range(moves - 1, 0, -1):
        earlier: dict[int, int] = {}
        for state, count in ways.items():
            first = (state & ~3) + behind[state & 3]
            for back in (first, first + 1, first + 2, first + 3):
                if depth[back] == level and state - back in (steps[codes[back]] or ()):
                    earlier[back] = earlier.get(back, 0) + count
        ways = earlier
        used.update(ways)
        if enough and len(ways) > 1 and sum(ways.values()) > enough:
            break
        if len(used) > pause:
            pause += SLICE
            yield None
    return sum(ways.values()), used


def moves_to_goal(maze: Maze, search: Search) -> Job[dict[int, int]]:
    """For every lane from which the goal can be reached, the fewest moves that takes."""
    sides = roads(maze)
    left = dict.fromkeys(range(4 * maze.goal, 4 * maze.goal + 4), 0)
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
