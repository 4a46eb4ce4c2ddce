"""Small changes that make a maze solvable, or its shortest route unique."""

import itertools
from dataclasses import replace
from heapq import heappop, heappush

from turnabout.core.drawing import BoardView, Layer, Overlay, Proposal, batched, cross
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import HEADINGS, heading_name
from turnabout.core.jobs import SLICE, Job
from turnabout.core.messages import _, all_of, ngettext
from turnabout.maze import measures, solve
from turnabout.maze.drawing import overlays, shapes
from turnabout.maze.edits import Draft
from turnabout.maze.model import (
    BLACK,
    Maze,
    side_entered,
    turn_between,
    turned,
)
from turnabout.maze.moves import Search, graph_of, road_of, roads
from turnabout.maze.routes import count_routes
from turnabout.maze.rules import moves_in_words

# One opening costs more than any number of arrows.
_OPENING = 1 << 20
_ROUTES_TRIED = 50

Move = tuple[int, int]  # from one lane to the next


def make_solvable(maze: Maze) -> Job[Proposal[Maze]]:
    """Add the fewest arrows. Open a way, or turn the entrance, only if arrows cannot do it.

    A hedge maze gets no arrow, and nor does a pinned sign.
    """
    for heading in sorted(HEADINGS, key=lambda heading: heading != maze.heading):
        draft = Draft(replace(maze, heading=heading))
        if way := (yield from _cheapest_way(draft)):
            break
    else:
        raise PuzzleError(_why_unsolvable(maze))
    crossed = [side_entered(state) for state in way]
    walls = {side for side in crossed if draft.has_wall(*side)}
    cells = {cell for cell, _side in crossed if maze.marks[cell] & BLACK}
    for cell in cells:
        draft.set_black(cell, False)
    opened = []
    for wall in sorted(walls):
        if draft.has_wall(*wall):
            opened.append(wall)
            draft.set_wall(*wall, False)
    if opened or cells:
        # An opening may be used twice for the price of one, so look again for the fewest arrows.
        way = yield from _cheapest_way(draft)
    added = {
        state: turn
        for state, ahead in itertools.pairwise(way)
        if (turn := turn_between(state, ahead)) not in maze.turns(state)
    }
    for state, turn in added.items():
        draft.allow(state, turn)
    changes = _changes(
        heading if heading != maze.heading else None, len(opened), len(cells), len(added)
    )
    fixed = draft.result()
    yield None
    route = solve.solve(fixed)
    # Translators: {changes} is a list such as "Open 1 wall and add 2 arrows".
    summary = _("{changes}: solvable in {moves}.").format(
        changes=changes, moves=moves_in_words(len(route))
    )
    marks = (
        overlays.route(fixed, route),
        overlays.arrows(fixed, added),
        _outlined(maze, opened, cells),
    )
    return Proposal(fixed, summary, overlays.together(*marks))


def _why_unsolvable(maze: Maze) -> str:
    if maze.pins:
        return _("No route gets past the pinned signs. Unpin one, or make the board larger.")
    if maze.is_hedged:
        return _(
            "Even with every road open, the house rule allows no route. "
            "Move the entrance or the goal, or make the board larger."
        )
    return _("This board is too narrow for any route. Add a row or a column.")


def _changes(new_heading: int | None, walls: int, cells: int, arrows: int) -> str:
    """A repair's steps, as a list that begins a sentence."""
    steps = []
    if new_heading is not None:
        steps.append(
            _("turn the entrance to face {heading}").format(heading=heading_name(new_heading))
        )
    for count, step in (
        (walls, ngettext("open {count:,} wall", "open {count:,} walls", walls)),
        (cells, ngettext("clear {count:,} black cell", "clear {count:,} black cells", cells)),
        (arrows, ngettext("add {count:,} arrow", "add {count:,} arrows", arrows)),
    ):
        if count:
            steps.append(step.format(count=count))
    text = all_of(steps)
    return text[:1].upper() + text[1:]


def _cheapest_way(draft: Draft) -> Job[list[int]]:
    """Dijkstra's search, with the moves as the last tie-break."""
    maze = draft.maze
    sides, is_hedged = roads(draft.result()), maze.is_hedged
    parent: dict[int, int] = {}
    heap: list[tuple[int, int, int, int]] = []

    def offer(cost: int, moves: int, cell: int, heading: int, before: int) -> None:
        ahead = maze.neighbour(cell, heading)
        if ahead is not None and 4 * ahead + heading not in parent:
            if not sides[cell] >> heading & 1:
                cost += _OPENING * (draft.has_wall(cell, heading) + (draft.marks[ahead] & BLACK))
            heappush(heap, (cost, moves + 1, 4 * ahead + heading, before))

    offer(0, 0, maze.entrance, maze.heading, -1)
    while heap:
        cost, moves, state, before = heappop(heap)
        if state in parent:
            continue
        parent[state] = before
        if state >> 2 == maze.goal:
            way = [state]
            while parent[way[-1]] >= 0:
                way.append(parent[way[-1]])
            return way[::-1]
        for turn in maze.turns(state) if is_hedged or state in maze.pins else "FLR":
            offer(
                cost + (turn not in maze.turns(state)),
                moves,
                state >> 2,
                turned(state, turn),
                state,
            )
        if not len(parent) % (SLICE // 5):
            yield None
    return []


def _outlined(maze: Maze, walls: list[tuple[int, int]], cells: set[int]) -> Overlay:
    lines = [shapes.stamp(maze, cell, shapes.wall_line(side)) for cell, side in walls]
    lines += [
        shapes.stamp(maze, cell, shapes.wall_line(side)) for cell in cells for side in HEADINGS
    ]
    return lambda view: batched(overlays.visible(maze, "outline"), lines)


def make_unique(maze: Maze) -> Job[Proposal[Maze]]:
    """Cuts every other shortest route: by a wall in a hedge maze, and otherwise by an arrow."""
    search = yield from solve.search(graph_of(maze))
    _routes, shortest = yield from count_routes(maze, search)
    route = search.route
    tried: list[list[int]] = []
    while route not in tried and len(tried) < _ROUTES_TRIED:
        tried.append(route)
        cuts, other = yield from _cuts(maze, search, route, shortest)
        if not other:
            return (_with_walls if maze.is_hedged else _without_arrows)(maze, route, cuts)
        route = other
    if maze.is_hedged:
        raise PuzzleError(
            _(
                "Two shortest routes go opposite ways round the same roads, so no wall parts them. "
                "Move a wall of that loop, or use Improve the maze."
            )
        )
    raise PuzzleError(_("Two shortest routes have only pinned signs between them. Unpin one."))


def _cuts(
    maze: Maze, search: Search, route: list[int], shortest: set[int]
) -> Job[tuple[list[Move], list[int]]]:
    """The first move that may be cut on each way off the route; or else a route with none."""
    is_hedged, depth = maze.is_hedged, search.depth
    on_route, driven = set(route), {road_of(maze, lane) for lane in route}
    ways = [list(move) for move in measures.branch_points(search, route, shortest)]
    cuts, seen = [], set()
    for count, way in enumerate(ways, 1):
        state, ahead = way[-2:]
        if road_of(maze, ahead) not in driven if is_hedged else state not in maze.pins:
            cuts.append((state, ahead))
        elif ahead in on_route or depth[ahead] == len(route):
            return [], [*route[: depth[way[0]] - 1], *way, *route[depth[ahead] :]]
        elif ahead not in seen:
            seen.add(ahead)
            onward = (lane for lane in search.graph.next_states(ahead) if lane in shortest)
            ways += [[*way, lane] for lane in onward if depth[lane] == depth[ahead] + 1]
        if not count % (SLICE // 5):
            yield None
    return cuts, []


def _with_walls(maze: Maze, route: list[int], cuts: list[Move]) -> Proposal[Maze]:
    draft = Draft(maze)
    walls = {road_of(maze, lane): side_entered(lane) for _from, lane in cuts}
    for wall in walls.values():
        draft.set_wall(*wall, True)
    summary = ngettext(
        "Add {count:,} wall: one shortest route, still {moves}.",
        "Add {count:,} walls: one shortest route, still {moves}.",
        len(walls),
    ).format(count=len(walls), moves=moves_in_words(len(route)))
    marks = overlays.together(
        overlays.route(maze, route), _outlined(maze, [*walls.values()], set())
    )
    return Proposal(draft.result(), summary, marks)


def _without_arrows(maze: Maze, route: list[int], cuts: list[Move]) -> Proposal[Maze]:
    draft = Draft(maze)
    removed: dict[int, str] = {}
    for state, ahead in cuts:
        draft.forbid(state, turn_between(state, ahead))
        removed[state] = removed.get(state, "") + turn_between(state, ahead)

    def crosses(view: BoardView) -> list[Layer]:
        return batched(
            "fault", (cross(shapes.spot(maze, ahead, shapes.NUMBER_AT), 6) for _, ahead in cuts)
        )

    summary = ngettext(
        "Remove {count:,} arrow: one shortest route, still {moves}.",
        "Remove {count:,} arrows: one shortest route, still {moves}.",
        len(cuts),
    ).format(count=len(cuts), moves=moves_in_words(len(route)))
    marks = overlays.together(overlays.route(maze, route), overlays.arrows(maze, removed), crosses)
    return Proposal(draft.result(), summary, marks)
