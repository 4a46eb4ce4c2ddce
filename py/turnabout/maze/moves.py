"""Which moves are legal. The solver, the game and the checker all ask these tables.

Walls, black cells and the house rule become a table for each state, and its sign picks a row.
The tables do not depend on the signs, so drawing an arrow does not rebuild them.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from operator import itemgetter
from types import NoneType
from typing import NamedTuple, cast

from turnabout.core.grid import HEADINGS, as_cells, as_number
from turnabout.core.search import Parents, SearchTree
from turnabout.maze.model import (
    RULE_TURNS,
    SIGN_CODES,
    SIGNS,
    Maze,
    heading_of,
    state_at,
    states_at,
    turned,
)

# A state's only step, or 0 if it has none or several; and all its steps, in the order tried.
Exits = tuple[int, Sequence[int]]
ExitsBySign = Sequence[Exits]
# An empty list of steps, known by its identity, at which the search stops.
AT_GOAL: Sequence[int] = []

_FORWARD = SIGN_CODES["F"]
_WITH_HEADING = [
    bytes(4 * sides + heading for sides in range(16)).ljust(256, b"\0") for heading in HEADINGS
]


class Graph(NamedTuple):
    """A maze as the solver sees it: `exits[state][signs[state]]` leads on from a state."""

    signs: bytes | defaultdict[int, int]  # the second, for a maze that is mostly empty
    exits: list[ExitsBySign]
    starts: tuple[int, ...]  # the state after the first move; none if that is blocked

    def no_parents(self) -> Parents:
        is_dense = isinstance(self.signs, bytes)
        return cast("Parents", [None] * len(self.signs) if is_dense else defaultdict(NoneType))

    def steps(self, state: int) -> Sequence[int]:
        return self.exits[state][self.signs[state]][1]

    def next_states(self, state: int) -> list[int]:
        return [state + step for step in self.steps(state)]


class Search(SearchTree):
    """A finished search of a graph."""

    def __init__(self, graph: Graph, order: list[int], parent: Parents, goal: int | None) -> None:
        self.graph, self.order, self.parent, self.goal = graph, order, parent, goal

    @property
    def route(self) -> list[int]:
        return [] if self.goal is None else self.path_to(self.goal)

    @cached_property
    def depth(self) -> list[int]:
        """How many moves reach each state; 0 where the search has not been."""
        # The extra last entry is the depth of START.
        depth, parent = [0] * (len(self.graph.signs) + 1), self.parent
        for state in self.order:
            depth[state] = depth[parent[state]] + 1
        return depth


def graph_of(maze: Maze, stop_at_goal: bool = True) -> Graph:
    """If the search is not to stop at the goal, the goal is a dead end."""
    exits, starts = _with_ends(
        maze.cols, maze.marks, maze.rule, maze.entrance, maze.heading, maze.goal, stop_at_goal
    )
    return Graph(maze.signs, exits, starts)


def legal_headings(maze: Maze, state: int | None) -> list[int]:
    """The ways that a walker may go, clockwise from north. The state None is the entrance."""
    if state is None:
        return [heading_of(first) for first in graph_of(maze).starts]
    _only, steps = _layout(maze.cols, maze.marks, maze.rule)[state][maze.signs[state]]
    return sorted(heading_of(state + step) for step in steps)


def roads(maze: Maze) -> bytes:
    """For each cell, bit `heading` is set if an open road leaves it that way."""
    return _roads(maze.cols, maze.marks)


def lane_from(maze: Maze, cell: int, heading: int) -> int:
    """The state after leaving a cell. The road must be on the board."""
    return state_at(cell + (-maze.cols, 1, maze.cols, -1)[heading], heading)


def origin(maze: Maze, state: int) -> int:
    """The cell that a lane comes from."""
    return (state >> 2) + (maze.cols, -1, -maze.cols, 1)[state & 3]


def road_of(maze: Maze, state: int) -> frozenset[int]:
    """The two ends of a lane, which the opposite lane shares."""
    return frozenset((origin(maze, state), state >> 2))


def is_open_lane(maze: Maze, state: int) -> bool:
    return bool(roads(maze)[state >> 2] >> (state & 3 ^ 2) & 1)


def open_lanes(maze: Maze) -> list[int]:
    """Every state whose road is open."""
    sides = roads(maze)
    return [state for state in range(len(maze.signs)) if sides[state >> 2] >> (state & 3 ^ 2) & 1]


@cache
def exits_on_open_roads(cols: int) -> list[ExitsBySign]:
    """By heading, where no road is closed and no house rule holds."""
    return _exits_by_sides(cols, "")[-4:]


@lru_cache(maxsize=4)
def _with_ends(
    cols: int, marks: bytes, rule: int, entrance: int, heading: int, goal: int, stop_at_goal: bool
) -> tuple[list[ExitsBySign], tuple[int, ...]]:
    exits, start = _layout(cols, marks, rule).copy(), state_at(entrance, heading)
    # Leaving the entrance is going forward from it, whatever its sign says.
    starts = tuple(start + step for step in exits[start][_FORWARD][1])
    for state in states_at(goal):
        exits[state] = [(0, AT_GOAL if stop_at_goal else ())] * len(SIGNS)
    return exits, starts


@lru_cache(maxsize=4)
def _layout(cols: int, marks: bytes, rule: int) -> list[ExitsBySign]:
    """By state."""
    sides, keys = _roads(cols, marks), bytearray(4 * len(marks))
    for heading in HEADINGS:
        keys[heading::4] = sides.translate(_WITH_HEADING[heading])
    return list(itemgetter(*keys)(_exits_by_sides(cols, RULE_TURNS[rule])))


@lru_cache(maxsize=128)
def _exits_by_sides(cols: int, unsigned: str) -> list[ExitsBySign]:
    """By `4 * open sides + heading`. A lane with no sign allows the turns in `unsigned`."""
    strides = (-4 * cols, 4, 4 * cols, -4)

    @cache
    def by_sign(heading: int, open_turns: str) -> ExitsBySign:
        ahead = {turn: turned(heading, turn) for turn in open_turns}
        step = {turn: strides[way] + way - heading for turn, way in ahead.items()}
        allowed = ([step[t] for t in turns if t in step] for turns in (unsigned, *SIGNS[1:]))
        return [(steps[0] if len(steps) == 1 else 0, tuple(steps)) for steps in allowed]

    return [
        by_sign(heading, "".join([turn for turn in "FLR" if sides >> turned(heading, turn) & 1]))
        for sides in range(16)
        for heading in HEADINGS
    ]


@lru_cache(maxsize=4)
def _roads(cols: int, marks: bytes) -> bytes:
    """The board is one integer with a byte for each cell, so each line works on all cells at once."""
    count, bits, cell, row = len(marks), as_number(marks), 8, 8 * cols
    free = as_number(b"\1" * count) & ~bits
    wall_east, wall_south = bits >> 1, bits >> 2
    not_last_column = as_number((b"\1" * (cols - 1) + b"\0") * (count // cols))
    east = free & free >> cell & not_last_column & ~wall_east
    south = free & free >> row & ~wall_south
    north, west = south << row, east << cell
    return as_cells(north | east << 1 | south << 2 | west << 3, count)
