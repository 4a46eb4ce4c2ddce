"""What the editor says about a maze: the verdict, the measures, and the place under the cursor."""

from math import log10

from turnabout.core.drawing import no_overlay
from turnabout.core.editing import Cursor, Measure, Proposal, Repair, Study
from turnabout.core.errors import counted, listed
from turnabout.core.grid import HEADING_NAMES, HEADINGS
from turnabout.core.jobs import Job
from turnabout.core.kind import Sheet
from turnabout.maze import measures, solve
from turnabout.maze.draw import overlays
from turnabout.maze.edit.edits import Draft
from turnabout.maze.judge import writer
from turnabout.maze.model import BLACK, SIGNS, TURN_NAMES, Maze, Rule

# The verdict stops counting here; the measures, which may come a moment later, go on.
_MANY_ROUTES = 1_000_000
_RULES = {
    Rule.DEAD_END: "At each intersection, follow one of the arrows painted in your lane",
    Rule.ANY_TURN: "Take any turn but a U-turn",
    Rule.NO_LEFT_TURN: "Never turn left or make a U-turn",
    Rule.NO_RIGHT_TURN: "Never turn right or make a U-turn",
    Rule.MUST_TURN: "Turn left or right at every intersection",
}


def rules(maze: Maze) -> str:
    rule = _RULES[maze.rule]
    if maze.rule and any(maze.signs):
        rule += ", unless arrows in your lane say otherwise"
    return f"Leave the entrance the way it points and reach the flag. {rule}."


def study(maze: Maze) -> Job[Study]:
    search = solve.start(maze)
    yield from search.run()
    route = solve.route_of(search)
    lost = measures.count_lost_arrows(maze)
    flag = f"{counted(lost, 'arrow')} {'leads' if lost == 1 else 'lead'} nowhere." if lost else ""
    if not route:
        reached = search.order
        how_far = "The first move leaves the board or is blocked."
        if reached:
            moves = counted(len(search.path_to(reached[-1])), "move")
            how_far = f"The shaded lanes are as far as one can get: {moves} at most."
        return Study(
            False,
            "No route to the goal.",
            f"{how_far} {flag}".strip(),
            lambda view: overlays.shade(maze, reached, "reached", view),
            Repair("Make it solvable", _make_solvable),
        )
    routes, _ = yield from solve.count_routes(maze, search, _MANY_ROUTES)
    number = "One shortest route" if routes == 1 else f"{routes:,} shortest routes"
    if routes > _MANY_ROUTES:
        number = "Over a million shortest routes"
    verdict = f"Solvable in {counted(len(route), 'move')}. {number}."
    repair = Repair("Make it unique", _make_unique) if routes > 1 else None
    return Study(True, verdict, flag, overlays.route(maze, route), repair)


def _make_solvable(maze: Maze) -> Job[Proposal]:
    from turnabout.maze.edit import repair

    return repair.make_solvable(maze)


def _make_unique(maze: Maze) -> Job[Proposal]:
    from turnabout.maze.edit import repair

    return repair.make_unique(maze)


def measure(maze: Maze) -> Job[list[Measure]]:
    found = yield from measures.measure(maze)
    yield None
    lost = measures.lost_arrows(maze)
    route = overlays.route(maze, found.route)
    second = overlays.dotted(maze, [found.second_route]) if found.second_route else no_overlay
    routes = f"{found.routes:,}" if found.routes < 10**9 else f"over 10^{int(log10(found.routes))}"
    parting = "how many shortest routes there are"
    if found.second_route:
        parting = f"a second one parts at {maze.label(found.second_route[0] >> 2)}"

    def lanes(name: str, states: list[int], meaning: str) -> Measure:
        marks = overlays.together(route, overlays.marked(maze, states))
        return Measure(name, f"{len(states):,}", meaning, marks)

    decoys = overlays.together(route, overlays.dotted(maze, found.decoys))
    return [
        Measure(
            "Moves",
            f"{len(found.route):,}" if found.route else "none",
            "the length of a shortest route",
            route,
        ),
        Measure("Routes", routes, parting, overlays.together(route, second)),
        lanes("Choices", found.choices, "signs on the route with more than one way on"),
        Measure(
            "Decoys",
            f"{len(found.decoys):,}",
            "places where a wrong turn goes on for three moves",
            decoys,
        ),
        lanes("Revisits", found.revisits, "times the route comes back to an intersection"),
        lanes("Traps", found.traps, "lanes one can get into but never finish from"),
        lanes("Unreachable", found.unreachable, "lanes that no walk gets to"),
        Measure(
            "Lost arrows",
            f"{measures.count_lost_arrows(maze):,}",
            "arrows that lead nowhere: off the board or blocked",
            overlays.arrows(maze, lost),
        ),
    ]


def sheet(maze: Maze, mode: str) -> Sheet:
    route = solve.solve(maze)
    answer = writer.answer(maze, route).split("\n", 1)[1]
    return Sheet(rules(maze), answer, overlays.route(maze, route), maze)


def turns_in_words(turns: str) -> str:
    return listed([TURN_NAMES[turn] for turn in turns], "or") or "dead end"


def describe(maze: Maze, cursor: Cursor) -> str:
    cell, draft = cursor.row * maze.cols + cursor.col, Draft(maze)
    parts = [
        f"Row {cursor.row + 1}, column {cursor.col + 1}, heading {HEADING_NAMES[cursor.heading]}"
    ]
    if cell == maze.entrance:
        parts.append(f"Entrance, facing {HEADING_NAMES[maze.heading]}")
    if cell == maze.goal:
        parts.append("Goal")
    if maze.marks[cell] & BLACK:
        parts.append("Black cell")
    for heading in sorted(HEADINGS, key=lambda heading: heading != cursor.heading):
        code = maze.signs[4 * cell + heading]
        which = "This lane" if heading == cursor.heading else f"Heading {HEADING_NAMES[heading]}"
        if code or heading == cursor.heading:
            parts.append(f"{which}: {turns_in_words(SIGNS[code]) if code else 'no sign'}")
    if walls := [HEADING_NAMES[side] for side in HEADINGS if draft.has_wall(cell, side)]:
        parts.append(f"Wall to the {listed(walls)}")
    return ". ".join(parts) + "."
