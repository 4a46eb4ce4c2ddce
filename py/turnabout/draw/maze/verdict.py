"""Whether a maze can be solved, and the repair to offer."""

from turnabout.core.jobs import Job
from turnabout.core.messages import _, ngettext, sentences
from turnabout.draw.editing import Repair, Verdict
from turnabout.maze import measures, solve
from turnabout.maze.drawing import overlays
from turnabout.maze.model import DEAD_END, Maze, states_at
from turnabout.maze.moves import graph_of, is_open_lane
from turnabout.maze.repair import make_solvable, make_unique
from turnabout.maze.routes import count_routes
from turnabout.maze.rules import moves_in_words

# The verdict stops counting here; the measures, which may come a moment later, go on.
_MANY_ROUTES = 1_000_000


def verdict(maze: Maze) -> Job[Verdict[Maze]]:
    search = yield from solve.search(graph_of(maze))
    route = search.route
    lost = measures.count_lost_arrows(maze)
    flag = ngettext("{count:,} arrow leads nowhere.", "{count:,} arrows lead nowhere.", lost)
    flag = sentences(flag.format(count=lost) if lost else "", _dead_end_at_goal(maze))
    if not route:
        reached = search.order
        how_far = _("The first move leaves the board or is blocked.")
        if reached:
            moves = moves_in_words(len(search.path_to(reached[-1])))
            how_far = _("The shaded lanes are as far as one can get: {moves} at most.").format(
                moves=moves
            )
        return Verdict(
            False,
            _("No route to the goal."),
            sentences(how_far, flag),
            lambda view: overlays.visited(maze, reached, "reached", view),
            Repair(_("Make it solvable"), make_solvable),
        )
    routes, _used = yield from count_routes(maze, search, _MANY_ROUTES)
    length = _("Solvable in {moves}.").format(moves=moves_in_words(len(route)))
    repair = Repair(_("Make it unique"), make_unique) if routes > 1 else None
    return Verdict(
        True, sentences(length, _how_many(routes)), flag, overlays.route(maze, route), repair
    )


def _dead_end_at_goal(maze: Maze) -> str:
    arrivals = (lane for lane in states_at(maze.goal) if is_open_lane(maze, lane))
    if all(maze.signs[lane] != DEAD_END for lane in arrivals):
        return ""
    return _(
        "A dead-end sign on a lane into the goal does nothing, as the route ends on arrival. "
        "Close that road with a wall."
    )


def _how_many(routes: int) -> str:
    if routes == 1:
        return _("One shortest route.")
    if routes > _MANY_ROUTES:
        return _("Over a million shortest routes.")
    return ngettext("{count:,} shortest route.", "{count:,} shortest routes.", routes).format(
        count=routes
    )
