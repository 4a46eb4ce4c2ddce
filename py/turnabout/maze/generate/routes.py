"""Lays routes through a layout. No route uses a lane twice."""

from collections.abc import Container

from turnabout.core.jobs import Job
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import solve
from turnabout.maze.generate.streets import Streets
from turnabout.maze.moves import graph_of

_PAUSE = 100  # attempts between two yields
_LONGEST_DETOUR = 12
_LONGEST_SKIP = 6
_LEGS = 24


def lay_route(streets: Streets, moves: int, rng: SeededRandom) -> Job[list[int]]:
    """A route of up to about `moves` moves that is spread over the board."""
    route = yield from _wander(streets, moves // 3, rng)
    return (yield from lengthened(streets, route, moves, rng))


def _wander(streets: Streets, moves: int, rng: SeededRandom) -> Job[list[int]]:
    """Visit random lanes for about `moves` moves, then make for the goal."""
    graph = graph_of(streets.widest, stop_at_goal=False)
    route = before = streets.shortest[:1]
    whole: list[int] = []
    for _ in range(_LEGS + moves // 30):
        search = yield from solve.search(graph._replace(starts=(route[-1],)), avoided=route)
        end = next((lane for lane in search.order if streets.at_goal(lane)), None)
        if end is None:
            route = before  # the last leg has cut it off from the goal
            continue
        whole = route + search.path_to(end)[1:]
        if len(whole) >= moves:
            break
        if not streets.at_goal(stop := rng.pick(search.order)):
            before, route = route, route + search.path_to(stop)[1:]
    return whole


def lengthened(streets: Streets, route: list[int], moves: int, rng: SeededRandom) -> Job[list[int]]:
    route, used = route.copy(), set(route)
    for attempt in range(40 * moves):
        if len(route) >= moves or len(route) < 2:
            break
        if attempt % _PAUSE == _PAUSE - 1:
            yield None
        # Of two lanes, branch at the quieter: a full crossing has no room for a fork.
        at = min(
            rng.below(len(route) - 1),
            rng.below(len(route) - 1),
            key=lambda index: sum(lane in used for lane in streets.exits[route[index]]),
        )
        lanes, skipped = _detour(streets, route, at, used, range(1, moves + 2 - len(route)), rng)
        used.difference_update(route[at + 1 : at + 1 + skipped])
        used.update(lanes)
        route[at + 1 : at + 1 + skipped] = lanes
    return route


def varied(
    streets: Streets, route: list[int], lengths: range, rng: SeededRandom
) -> tuple[list[int], int]:
    """The route with one stretch laid another way if it can be, and a lane of that stretch."""
    used = set(route)
    gains = range(min(0, lengths.start - len(route)), max(1, lengths.stop - len(route)))
    for _ in range(20 * (len(route) > 1)):
        at = rng.below(len(route) - 1)
        lanes, skipped = _detour(streets, route, at, used, gains, rng)
        if lanes:
            return route[: at + 1] + lanes + route[at + 1 + skipped :], rng.pick(lanes)
    return route, rng.pick(route)


def _detour(
    streets: Streets,
    route: list[int],
    at: int,
    used: Container[int],
    gains: range,
    rng: SeededRandom,
) -> tuple[list[int], int]:
    """A random way round from `route[at]`, and how many of the route's lanes it skips."""
    exits, ahead, lane = streets.exits, route[at + 1 : at + 2 + _LONGEST_SKIP], route[at]
    lanes: list[int] = []
    while len(lanes) < _LONGEST_DETOUR:
        if not (free := [s for s in exits[lane] if s not in used and s not in lanes and exits[s]]):
            break
        lanes.append(lane := rng.pick(free))
        for skipped, later in enumerate(ahead):
            if later in exits[lane] and len(lanes) - skipped in gains:
                return lanes, skipped
    return [], 0
