"""Counts the shortest routes of a finished search, and finds each lane's distance to the goal."""

from turnabout.core.grid import opposite
from turnabout.core.jobs import SLICE, Job
from turnabout.maze.model import Maze, states_at
from turnabout.maze.moves import Search, origin, roads


def lanes_into(maze: Maze, search: Search, state: int) -> list[int]:
    """The states with an open exit into this lane."""
    first = 4 * origin(maze, state)
    return [back for back in range(first, first + 4) if state - back in search.graph.steps(back)]


def count_routes(maze: Maze, search: Search, enough: int = 0) -> Job[tuple[int, set[int]]]:
    """How many shortest routes a finished search found, and the states they use.

    Counts back from the goal, where every partial count is a lower bound, so it may stop as soon
    as there are more than `enough`.
    """
    if search.goal is None:
        return 0, set()
    depth, route = search.depth, search.route
    ways = {end: 1 for end in states_at(maze.goal) if depth[end] == len(route)}
    # `level` is the depth of the states just before those in `ways`.
    used, pause, level = set(ways), SLICE, len(route) - 1
    while level and not (enough and sum(ways.values()) > enough):
        if len(ways) == 1 and (earliest := _unforked_from(route, depth, level)) < level:
            used.update(route[earliest:level])
            ways, level = {route[earliest]: ways[route[level]]}, earliest
        else:
            earlier: dict[int, int] = {}
            for state, count in ways.items():
                for back in lanes_into(maze, search, state):
                    if depth[back] == level:
                        earlier[back] = earlier.get(back, 0) + count
            used.update(earlier)
            ways, level = earlier, level - 1
        if len(used) > pause:
            pause += SLICE // 2
            yield None
    return sum(ways.values()), used


def _unforked_from(route: list[int], depth: list[int], level: int) -> int:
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
            for back in lanes_into(maze, search, state):
                if back not in left:
                    left[back] = left[state] + 1
                    queue.append(back)
        if not done % (SLICE // 2):
            yield None
    return left
