"""Improves a drawn maze by writing signs: round its route, or anew between its walls."""

from dataclasses import replace

from turnabout.core.errors import PuzzleError
from turnabout.core.grid import heading_name
from turnabout.core.jobs import Job, finish
from turnabout.core.messages import _
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import measures, solve
from turnabout.maze.generate import routes
from turnabout.maze.generate.levels import Aim
from turnabout.maze.generate.network import Network
from turnabout.maze.generate.signs import SignWriter, aim_with_signs, hardness, write_signs
from turnabout.maze.generate.streets import Streets
from turnabout.maze.model import Maze, Rule, cell_of
from turnabout.maze.moves import Search, graph_of


def keep_route(maze: Maze, level: str, seed: int) -> Job[Maze]:
    """Only adds arrows, and none to a pinned sign."""
    drawn = yield from _measure_drawn(maze)
    route, has = drawn.route, min(len(drawn.deep_forks), len(drawn.deep_forks_backwards))
    yield from (streets := Streets(maze, maze.pins)).survey()
    aim = aim_with_signs(streets, level).along(len(route))
    # Forks that a house rule opens would go with it.
    if has >= aim.forks and maze.rule is Rule.DEAD_END:
        raise PuzzleError(
            _(
                "It has enough deep forks for this level. Choose a higher one, or keep the walls instead."
            )
        )
    writer = SignWriter(streets, aim, seed)
    for _start in range(writer.starts):
        yield from writer.start_from(Network(streets, route))
    result = yield from writer.improve()
    if result is None or not _adds_a_way(maze, result, route):
        raise PuzzleError(
            _(
                "No false way can be added: each would be a shortcut or a trap. "
                "Leave more lanes free beside the route, or unpin signs."
            )
        )
    return result


def _adds_a_way(before: Maze, after: Maze, route: list[int]) -> bool:
    """A sign that cannot be reached is not a false way."""
    search = finish(solve.search(graph_of(after, stop_at_goal=False)))
    on_route = set(route)
    changed = [lane for lane in search.order if after.signs[lane] != before.signs[lane]]
    return any(lane not in on_route or len(search.graph.steps(lane)) > 1 for lane in changed)


def _measure_drawn(maze: Maze) -> Job[measures.Measures]:
    """By the signs alone, or failing that with the help of the house rule."""
    for drawn in (replace(maze, rule=Rule.DEAD_END), maze):
        search = yield from solve.search(graph_of(drawn))
        if search.goal is not None:
            break
    else:
        raise PuzzleError(_no_route(maze, search.order))
    found = yield from measures.measure(drawn)
    if found.routes == 1:
        return found
    if not any(maze.signs):
        raise PuzzleError(_no_route(maze, search.order[:1]))
    message = _(
        "There is more than one shortest route, so which is yours is not clear: they part at "
        "{place}. Draw only yours, or use Make it unique."
    )
    raise PuzzleError(message.format(place=maze.label(cell_of(found.second_route[0]))))


def _no_route(maze: Maze, reached: list[int]) -> str:
    if len(reached) > 1:
        message = _("Your route stops at {lane}. Drag on from there to the goal.")
        return message.format(lane=maze.state_label(reached[-1]))
    if not reached:
        return _("The first move is blocked. Turn the entrance, then draw a route.")
    if any(maze.signs):
        message = _(
            "The first move goes {heading}, and finds no arrow there. Draw your route on from it, "
            "or tap the entrance with the Entrance tool to turn it."
        )
        return message.format(heading=heading_name(maze.heading))
    message = _(
        "Draw a route first: with the Sign tool, drag from the entrance to the goal, "
        "setting off {heading}."
    )
    return message.format(heading=heading_name(maze.heading))


def keep_walls(maze: Maze, level: str, seed: int) -> Job[Maze]:
    """Writes the signs that are not pinned. At the top level, it builds on those that are there."""
    pinned = bytes(code if lane in maze.pins else 0 for lane, code in enumerate(maze.signs))
    yield from (streets := Streets(replace(maze, signs=pinned), maze.pins)).survey()
    if not streets.shortest:
        raise PuzzleError(
            _(
                "No signs could make this layout solvable: the way from the entrance to the goal is "
                "closed. Open a wall or a black cell, unpin signs, or turn the entrance."
            )
        )
    aim, search = aim_with_signs(streets, level), (yield from solve.search(graph_of(maze)))
    if aim.or_more and search.route and any(maze.signs):
        return (yield from _harder(maze, search, streets, aim, seed))
    if result := (yield from write_signs(streets, aim, SeededRandom(seed))):
        return result
    raise PuzzleError(
        _(
            "No route that comes back to an intersection was found in this layout. "
            "It needs room to go round a block: add a row, open walls or unpin signs."
        )
    )


def _harder(maze: Maze, search: Search, streets: Streets, aim: Aim, seed: int) -> Job[Maze]:
    route, rng = search.route, SeededRandom(seed)
    forks = yield from measures.deep_forks(maze, search, route)
    aim = aim._replace(moves=max(aim.moves, len(route)))
    writer = SignWriter(streets, aim, seed, suits=bool, to_beat=hardness(*map(len, forks)))
    drawn = Network(streets, route)
    drawn.link((lane, ahead) for lane in streets.lanes for ahead in search.graph.next_states(lane))
    yield from writer.start_from(drawn.copy())
    for _start in range(max(1, writer.starts // 2)):
        longer = yield from routes.lengthened(streets, route, aim.moves, rng)
        (kept := drawn.copy()).reroute(longer)
        yield from writer.start_from(kept)
        # Its false ways may be in the way of better ones, and a short route too little to build on.
        if 2 * len(route) < aim.moves:
            longer = yield from routes.lay_route(streets, aim.moves, rng)
        yield from writer.start_from(Network(streets, longer))
    if result := (yield from writer.improve()):
        return result
    raise PuzzleError(
        _(
            "No harder maze with a single shortest route was found. Try again, "
            "or give it more room: unpin signs, open walls or add a row."
        )
    )
