"""Whether a maze can be solved, and the repair to offer."""

from turnabout.core.editing import Proposal, Repair, Study
from turnabout.core.errors import counted
from turnabout.core.jobs import Job
from turnabout.maze import measures, solve
from turnabout.maze.draw import overlays
from turnabout.maze.model import Maze

# The verdict stops counting here; the measures, which may come a moment later, go on.
_MANY_ROUTES = 1_000_000


def verdict(maze: Maze) -> Job[Study]:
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
    summary = f"Solvable in {counted(len(route), 'move')}. {number}."
    repair = Repair("Make it unique", _make_unique) if routes > 1 else None
    return Study(True, summary, flag, overlays.route(maze, route), repair)


def _make_solvable(maze: Maze) -> Job[Proposal]:
    from turnabout.maze.edit import repair

    return repair.make_solvable(maze)


def _make_unique(maze: Maze) -> Job[Proposal]:
    from turnabout.maze.edit import repair

    return repair.make_unique(maze)
