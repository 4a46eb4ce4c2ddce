"""Makes a maze with no signs, by simulated annealing on its corridors."""

from typing import NamedTuple

from turnabout.core.grid import HEADINGS, opposite
from turnabout.core.jobs import SLICE, Job, Progress, finish
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import grades, measures
from turnabout.maze.generate import layouts
from turnabout.maze.generate.corridors import Corridors
from turnabout.maze.generate.levels import Aim, aim_between
from turnabout.maze.measures import DEEP
from turnabout.maze.model import BLACK, Maze, states_at
from turnabout.maze.moves import roads

# Budgets count steps and not time, so that a seed gives the same maze everywhere.
_LEAST_STEPS, _STEPS_A_CELL, _CELL_STEPS = 2500, 105, 2_400_000
_CRAMPED, _ROOMY = 8, 81  # intersections
_SHOWINGS = 12
_HEAT = 18  # how much worse a step may be at first
# What each costs. An open block is one with a road on all four sides.
_FORK, _MOVE, _SECOND_ROUTE = 4, 1, 8
_OPEN_BLOCK, _OPEN_PAIR, _UNUSED_CELL, _TRAP, _UNREACHABLE_ROAD = 7, 30, 1, 1, 2


def aim_with_walls(board: Maze, level: str) -> Aim:
    cells, span = sum(not mark & BLACK for mark in board.marks), board.rows + board.cols
    # These are about what the steps allowed can reach.
    longest, most_forks = min(0.75 * cells, 5 * span), min(0.25 * cells - 1, 1.2 * span + 10)
    return aim_between(level, span - 2, longest, most_forks)


class _Try(NamedTuple):
    cost: int
    corridors: Corridors
    route: list[int]
    is_unique: bool
    forks: tuple[int, int]  # those that mislead, from each end


def build_walls(
    maze: Maze,
    route: list[int],
    aim: Aim,
    rng: SeededRandom,
    keep_route: bool = False,
    move_ends: bool = False,
) -> Job[Maze | None]:
    """Moves the walls of a maze that has this shortest route.

    The route may be kept, or else the entrance and the goal may be moved too.
    None unless a better maze is found. At the top level, that is never an easier one.
    """
    corridors = Corridors(maze)
    for cell, sides in enumerate(roads(maze)):
        corridors.set_sides(cell, sides)
        if not cell % (SLICE // 4):
            yield None
    wanted = route if keep_route else None
    given = _weighed(corridors, aim, wanted)
    assert given
    current = _weighed((yield from _thinned(corridors, route, rng)), aim, wanted)
    assert current
    current.corridors.keep(wanted or [])
    cells, least = len(maze.marks), min(given.forks) * (aim.or_more and given.is_unique)
    steps = round(
        min(_LEAST_STEPS + _STEPS_A_CELL * cells, _CELL_STEPS / cells) * (0.4 + 0.6 * aim.share)
    )
    best, shown = given if given.is_unique else None, None
    for step in range(steps):
        allowed = current.cost + rng.below(1 + _HEAT * (steps - step) // steps)
        is_move = move_ends and not rng.below(10)
        changed = _with_an_end_moved(current.corridors, rng) if is_move else _changed(current, rng)
        if changed.maze is not current.corridors.maze or changed.sides != current.corridors.sides:
            current = _weighed(changed, aim, wanted, allowed, current.forks) or current
        is_better = best is None or current.cost < best.cost
        if current.is_unique and is_better and min(current.forks) >= least:
            best = current
        if best and best is not given and not step % -(-steps // _SHOWINGS):
            shown = best.corridors.result()
        yield Progress(step / steps, shown)
    return best.corridors.result() if best and best is not given else None


def _thinned(corridors: Corridors, route: list[int], rng: SeededRandom) -> Job[Corridors]:
    """With a wall by each open block, as one step at a time is too slow for a large board."""
    thinned = corridors.copy()
    thinned.keep(route)
    for count, corner in enumerate(rng.shuffled(thinned.open_blocks()), 1):
        around = rng.shuffled(thinned.round_block(corner))
        if all(thinned.is_open(*road) for road in around):
            thinned.close(*max(around, key=thinned.branching))
        if not count % (SLICE // 10):
            yield None
    for cell in range(len(thinned.sides)):
        thinned.prune(cell)
    return thinned


def _changed(current: _Try, rng: SeededRandom) -> Corridors:
    """Close a corridor, often one of the route's; open one or two nearby; or both."""
    corridors, roll = current.corridors.copy(), rng.below(100)
    cells, strides = len(corridors.sides), corridors.strides
    cell, heading = rng.below(cells), rng.pick(HEADINGS)
    if roll < 35 and not corridors.kept:
        cell, heading = corridors.road_of(rng.pick(current.route))
    if roll < 75:
        corridors.close(cell, heading)
    wanted = 0 if 25 <= roll < 45 else rng.between(1, 2)
    for _try in range(6 * wanted):
        near = cell + rng.pick(strides) * rng.below(3) + rng.pick(strides) * rng.below(2)
        if wanted and 0 <= near < cells:
            wanted -= corridors.dig(near, rng.pick(HEADINGS), rng)
    return corridors


def _with_an_end_moved(corridors: Corridors, rng: SeededRandom) -> Corridors:
    """To another place on a corridor."""
    maze, other = corridors.maze, layouts.with_random_ends(corridors.maze, rng)
    entrance, heading, goal = other.entrance, other.heading, maze.goal
    if rng.below(2):
        entrance, heading, goal = maze.entrance, maze.heading, other.goal
    if entrance == goal or not (corridors.is_open(entrance, heading) and corridors.sides[goal]):
        return corridors
    moved = corridors.copy()
    moved.move_ends(entrance, heading, goal)
    return moved


def _weighed(
    corridors: Corridors,
    aim: Aim,
    wanted: list[int] | None,
    allowed: int | None = None,
    forks_before: tuple[int, int] = (0, 0),
) -> _Try | None:
    """None if it has no route, or not the one wanted, or if it costs more than is allowed."""
    route, routes, reached = corridors.search()
    if not route or (wanted and (route, routes) != (wanted, 1)):
        return None
    cost = _clutter(corridors) + _SECOND_ROUTE * (routes - 1).bit_length()
    short = aim.moves - len(route)
    cost += _MOVE * (short + max(short, 0) if aim.or_more else 2 * abs(short))
    # Most steps fail here, before the slow part: few add more than one fork at each end.
    hoped = aim.miss(*(count + 1 for count in forks_before)) if aim.or_more else 0
    if allowed is not None and cost + _FORK * hoped > allowed:
        return None
    avoided = measures.barred(corridors.maze, route)
    most = grades.most_that_mislead(corridors.maze, len(route))
    forwards, backwards = (
        min(most, len(finish(measures.false_ways(lanes, neighbours.__getitem__, avoided, DEEP))))
        for lanes, neighbours in ((route, corridors.exits), (route[1:], corridors.entries))
    )
    cost += _FORK * aim.miss(forwards, backwards)
    if allowed is None or cost <= allowed:
        cost += _waste(corridors, reached)
    if allowed is not None and cost > allowed:
        return None
    return _Try(cost, corridors, route, routes == 1, (forwards, backwards))


def _clutter(corridors: Corridors) -> int:
    """Open blocks make a maze look like a car park, and most of all side by side."""
    blocks, cols = set(corridors.open_blocks()), corridors.maze.cols
    pairs = sum((corner + 1 in blocks) + (corner + cols in blocks) for corner in blocks)
    unused = corridors.sides.count(0)
    # A small board has no room for long loops.
    weight = min(max(len(corridors.sides) - _CRAMPED, _CRAMPED), _ROOMY)
    return (
        weight * (_OPEN_BLOCK * len(blocks) + _OPEN_PAIR * pairs) // _ROOMY + _UNUSED_CELL * unused
    )


def _waste(corridors: Corridors, reached: list[int]) -> int:
    """The lanes that a walker cannot get out of, and the roads that nobody gets into."""
    goal = corridors.maze.goal
    queue = [lane for lane in states_at(goal) if corridors.is_open(goal, opposite(lane & 3))]
    finishing = set(queue)
    for lane in queue:
        for back in corridors.entries[lane]:
            if back not in finishing:
                finishing.add(back)
                queue.append(back)
    traps = len(set(reached) - finishing)
    return _TRAP * traps + _UNREACHABLE_ROAD * corridors.roads_without(reached)
