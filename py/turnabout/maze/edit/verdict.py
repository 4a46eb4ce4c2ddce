"""Whether a maze can be solved, and the repair to offer."""

from turnabout.core.editing import Proposal, Repair, Verdict
from turnabout.core.jobs import Job
from turnabout.core.messages import _, ngettext, sentences
from turnabout.maze import measures, solve
from turnabout.maze.draw import overlays
from turnabout.maze.model import Maze
from turnabout.maze.rules import moves_in_words

# The verdict stops counting here; the measures, which may come a moment later, go on.
_MANY_ROUTES = 1_000_000


def verdict(maze: Maze) -> Job[Verdict[Maze]]:
    search = solve.start(maze)
    yield from search.run()
    route = solve.route_of(search)
    lost = measures.count_lost_arrows(maze)
    flag = ngettext("{count:,} arrow leads nowhere.", "{count:,} arrows lead nowhere.", lost)
    flag = flag.format(count=lost) if lost else ""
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
            lambda view: overlays.shade(maze, reached, "reached", view),
            Repair(_("Make it solvable"), _make_solvable),
        )
    routes, _used = yield from solve.count_routes(maze, search, _MANY_ROUTES)
    length = _("Solvable in {moves}.").format(moves=moves_in_words(len(route)))
    repair = Repair(_("Make it unique"), _make_unique) if routes > 1 else None
    return Verdict(
        True, sentences(length, _how_many(routes)), flag, overlays.route(maze, route), repair
    )


def _how_many(routes: int) -> str:
    if routes == 1:
        return _("One shortest route.")
    if routes > _MANY_ROUTES:
        return _("Over a million shortest routes.")
    return ngettext("{count:,} shortest route.", "{count:,} shortest routes.", routes).format(
        count=routes
    )


def _make_solvable(maze: Maze) -> Job[Proposal[Maze]]:
    from turnabout.maze.edit import repair

    return repair.make_solvable(maze)


def _make_unique(maze: Maze) -> Job[Proposal[Maze]]:
    from turnabout.maze.edit import repair

    return repair.make_unique(maze)
