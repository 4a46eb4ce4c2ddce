"""Improves a drawn maze: adds false ways round its route, or makes a harder version."""

from dataclasses import replace

from turnabout.core.drawing import Proposal
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import heading_name
from turnabout.core.jobs import Job, finish
from turnabout.core.messages import _, ngettext, sentences
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import measures, solve
from turnabout.maze.drawing import overlays
from turnabout.maze.generate import routes
from turnabout.maze.generate.network import Network
from turnabout.maze.generate.signs import SignWriter, aim_with_signs, hardness
from turnabout.maze.generate.streets import Streets
from turnabout.maze.model import SIGNS, Maze, Rule, cell_of
from turnabout.maze.moves import graph_of
from turnabout.maze.rules import moves_in_words

_MOST_FORKS_A_MOVE = 0.7


def keep_route(maze: Maze, level: str, seed: int) -> Job[Maze]:
    """Only adds arrows, and none to a pinned sign."""
    drawn = yield from _measure_drawn(maze)
    route, has = drawn.route, min(len(drawn.deep_forks), len(drawn.deep_forks_backwards))
    yield from (streets := Streets(maze, maze.pins)).survey()
    aim = aim_with_signs(streets, level)
    forks = max(1, min(aim.forks, round(aim.share * _MOST_FORKS_A_MOVE * len(route))))
    # Forks that a house rule opens would go with it.
    if has >= forks and maze.rule is Rule.DEAD_END:
        raise PuzzleError(
            _("It has enough deep forks for this level. Choose a higher one, or Make it harder.")
        )
    writer = SignWriter(streets, aim._replace(moves=len(route), forks=forks), seed)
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


def make_harder(maze: Maze, seed: int) -> Job[Maze]:
    """Changes the signs that are not pinned, and perhaps the route with them."""
    search = yield from solve.search(graph_of(maze))
    if not (route := search.route):
        raise PuzzleError(_("This maze has no route yet. Draw one, or use Make it solvable."))
    forks = yield from measures.deep_forks(maze, search, route)
    pinned = bytes(code if lane in maze.pins else 0 for lane, code in enumerate(maze.signs))
    yield from (streets := Streets(replace(maze, signs=pinned), maze.pins)).survey()
    aim, rng = aim_with_signs(streets, "expert"), SeededRandom(seed)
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


def _only_adds(before: Maze, after: Maze) -> bool:
    pairs = set(zip(before.signs, after.signs, strict=True))
    return all(set(SIGNS[old]) <= set(SIGNS[new]) for old, new in pairs)


def compare(before: Maze, after: Maze) -> Job[Proposal[Maze]]:
    """The new maze, with what has changed in its measures."""
    old, new = (yield from measures.measure(before)), (yield from measures.measure(after))
    by_signs = yield from solve.search(graph_of(replace(before, rule=Rule.DEAD_END)))
    kept = new.route in (old.route, by_signs.route)
    route = _("The same route, {moves}.") if kept else _("A new route, {moves}.")
    forks = _("Deep forks: {old} → {new}, and {old_back} → {new_back} backwards.").format(
        old=len(old.deep_forks),
        new=len(new.deep_forks),
        old_back=len(old.deep_forks_backwards),
        new_back=len(new.deep_forks_backwards),
    )
    traps = ngettext(
        "{count:,} lane is a trap, because of an arrow that had to stay.",
        "{count:,} lanes are traps, because of arrows that had to stay.",
        len(new.traps),
    )
    summary = sentences(
        route.format(moves=moves_in_words(len(new.route))),
        forks,
        _("It is the shortest way through your arrows, and the rest stay as false ways.")
        if kept and old.choices and not before.rule and _only_adds(before, after)
        else "",
        traps.format(count=len(new.traps)) if new.traps else "",
        _("The house rule becomes dead end.") if before.rule != after.rule else "",
    )
    return Proposal(after, summary, overlays.route(after, new.route))
