"""Measures of a maze's difficulty: choices, decoys, deep forks and traps."""

import itertools
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from turnabout.core.grid import HEADINGS, as_cells, as_number
from turnabout.core.jobs import SLICE, Job
from turnabout.maze import solve
from turnabout.maze.model import DEAD_END, SIGNS, Maze, states_at, turned
from turnabout.maze.moves import Search, graph_of, lane_from, open_lanes, roads
from turnabout.maze.routes import count_routes, lanes_into, moves_to_goal

# States in a row that a false way has, for a decoy and for a deep fork.
SHALLOW, DEEP = 3, 8
Neighbours = Callable[[int], Iterable[int]]  # a state's exits, or its entries

_POINTS_TO = [
    bytes(sum(1 << turned(heading, turn) for turn in turns) for turns in SIGNS[:DEAD_END]).ljust(
        256, b"\0"
    )
    for heading in HEADINGS
]


class Measures(NamedTuple):
    route: list[int]
    routes: int
    second_route: list[int]  # from the state where it leaves the first
    choices: list[int]
    decoys: list[list[int]]  # a state on the route, then three off it
    deep_forks: list[list[int]]  # likewise, then eight
    deep_forks_backwards: list[list[int]]  # a state on the route, then eight that lead to it
    revisits: list[int]
    traps: list[int]
    unreachable: list[int]


def measure(maze: Maze) -> Job[Measures]:
    search = yield from solve.search(graph_of(maze))
    route = search.route
    routes, shortest = yield from count_routes(maze, search)
    choices = [state for state in route if len(search.graph.steps(state)) > 1]
    decoys = yield from false_ways(route, search.graph.next_states, barred(maze, route), SHALLOW)
    forwards, backwards = yield from deep_forks(maze, search, route)
    everywhere = yield from solve.search(graph_of(maze, stop_at_goal=False))
    escapes = yield from moves_to_goal(maze, search)
    traps = [state for state in everywhere.order if state not in escapes]
    yield None
    lanes = open_lanes(maze)
    yield None
    unseen = [state for state in lanes if everywhere.parent[state] is None]
    yield None
    leaving_goal = {
        lane_from(maze, maze.goal, heading)
        for heading in HEADINGS
        if maze.neighbour(maze.goal, heading) is not None
    }
    unreachable = [state for state in unseen if state not in leaving_goal]
    second = _second_route(search, route, shortest) if routes > 1 else []
    yield None
    again = revisits(maze, route)
    return Measures(
        route, routes, second, choices, decoys, forwards, backwards, again, traps, unreachable
    )


def deep_forks(
    maze: Maze, search: Search, route: list[int]
) -> Job[tuple[list[list[int]], list[list[int]]]]:
    """The ways that lead far off the route, and those that lead onto it from far."""
    sides, avoided = roads(maze), barred(maze, route)

    def entries(state: int) -> list[int]:
        """A house rule gives exits even to a lane whose own road is closed."""
        found = lanes_into(maze, search, state)
        return [back for back in found if sides[back >> 2] >> (back & 3 ^ 2) & 1]

    forwards = yield from false_ways(route, search.graph.next_states, avoided, DEEP)
    return forwards, (yield from false_ways(route[1:], entries, avoided, DEEP))


def barred(maze: Maze, route: list[int]) -> set[int]:
    """The states that a false way may not use."""
    return {*route, *states_at(maze.goal)}


def false_ways(
    states: list[int], neighbours: Neighbours, avoided: Container[int], depth: int
) -> Job[list[list[int]]]:
    """For each of these states that has one, a way on through `depth` different states."""
    ways = []
    for done, state in enumerate(states, 1):
        if leads_on(way := [state], neighbours, avoided, depth):
            ways.append(way)
        if not done % (SLICE // 10):
            yield None
    return ways


def leads_on(way: list[int], neighbours: Neighbours, avoided: Container[int], more: int) -> bool:
    """Whether the way can go on through `more` states. If so, they are added to it."""
    for state in neighbours(way[-1]):
        if state not in avoided and state not in way:
            way.append(state)
            if more == 1 or leads_on(way, neighbours, avoided, more - 1):
                return True
            way.pop()
    return False


def revisits(maze: Maze, route: list[int]) -> list[int]:
    """The route's states at an intersection it has already been to."""
    seen, again = {maze.entrance}, []
    for state in route:
        if state >> 2 in seen:
            again.append(state)
        seen.add(state >> 2)
    return again


def branch_points(search: Search, route: list[int], shortest: set[int]) -> list[tuple[int, int]]:
    """Each (state, exit) by which another shortest route leaves this one."""
    return [
        (state, other)
        for state, following in itertools.pairwise(route)
        for other in search.graph.next_states(state)
        if other != following
        and other in shortest
        and search.depth[other] == search.depth[following]
    ]


def _second_route(search: Search, route: list[int], shortest: set[int]) -> list[int]:
    way, on_route, depth = list(branch_points(search, route, shortest)[0]), set(route), search.depth
    while way[-1] not in on_route and depth[way[-1]] < len(route):
        exits = search.graph.next_states(way[-1])
        way.append(next(s for s in exits if s in shortest and depth[s] == depth[way[-1]] + 1))
    return way


def _pointing_nowhere(maze: Maze) -> list[int]:
    """For each heading, a number with a byte a cell: the closed sides that its arrows point to."""
    sides = as_number(roads(maze))
    unblack = (as_number(b"\1" * len(maze.marks)) & ~as_number(maze.marks)) * 15
    return [
        as_number(maze.signs[heading::4].translate(_POINTS_TO[heading])) & unblack & ~sides
        for heading in HEADINGS
    ]


def count_lost_arrows(maze: Maze) -> int:
    return sum(closed.bit_count() for closed in _pointing_nowhere(maze))


def lost_arrows(maze: Maze) -> dict[int, str]:
    """By state, the turns of each sign that point off the board, at a wall or at a black cell."""
    lost: dict[int, str] = {}
    for heading, closed in enumerate(_pointing_nowhere(maze)):
        turns = [
            "".join(t for t in "FLR" if sides >> turned(heading, t) & 1) for sides in range(16)
        ]
        cells = enumerate(as_cells(closed, len(maze.marks)))
        lost |= {4 * cell + heading: turns[sides] for cell, sides in cells if sides}
    return lost
