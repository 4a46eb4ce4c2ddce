"""The smallest changes that make a maze solvable, or its shortest route unique."""

import itertools
from dataclasses import replace
from heapq import heappop, heappush

from turnabout.core.drawing import BoardView, Layer, Overlay, Proposal, batched, cross
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import HEADINGS, heading_name, opposite
from turnabout.core.jobs import SLICE, Job
from turnabout.core.messages import _, all_of, ngettext
from turnabout.maze import measures, solve
from turnabout.maze.drawing import overlays, shapes
from turnabout.maze.edits import Draft
from turnabout.maze.model import (
    BLACK,
    Maze,
    cell_of,
    heading_of,
    turn_between,
    turned,
)
from turnabout.maze.moves import graph_of, roads
from turnabout.maze.routes import count_routes
from turnabout.maze.rules import moves_in_words

# One opening costs more than any number of arrows.
_OPENING = 1 << 20


def make_solvable(maze: Maze) -> Job[Proposal[Maze]]:
    """Add the fewest arrows. Open a way, or turn the entrance, only if arrows cannot do it."""
    for heading in sorted(HEADINGS, key=lambda heading: heading != maze.heading):
        draft = Draft(replace(maze, heading=heading))
        if way := (yield from _cheapest_way(draft)):
            break
    else:
        raise PuzzleError(_("This board is too narrow for any route. Add a row or a column."))
    crossed = [(cell_of(state), opposite(heading_of(state))) for state in way]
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
        _openings(maze, opened, cells),
    )
    return Proposal(fixed, summary, overlays.together(*marks))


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
    sides = roads(draft.result())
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
        for turn in "FLR":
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


def _openings(maze: Maze, walls: list[tuple[int, int]], cells: set[int]) -> Overlay:
    lines = [shapes.stamp(maze, cell, shapes.wall_line(side)) for cell, side in walls]
    lines += [
        shapes.stamp(maze, cell, shapes.wall_line(side)) for cell in cells for side in HEADINGS
    ]
    return lambda view: batched("outline", lines)


def make_unique(maze: Maze) -> Job[Proposal[Maze]]:
    """Remove each arrow by which another shortest route leaves the judge's."""
    search = yield from solve.search(graph_of(maze))
    route = search.route
    _routes, shortest = yield from count_routes(maze, search)
    draft, cuts = Draft(maze), measures.branch_points(search, route, shortest)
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
