"""A maze's measures as the editor lists them, each with its marks on the board."""

from math import log10

from turnabout.core.drawing import no_overlay
from turnabout.core.jobs import Job
from turnabout.core.messages import _
from turnabout.draw.editing import Measure
from turnabout.maze import measures
from turnabout.maze.drawing import overlays
from turnabout.maze.model import Maze, cell_of


def measure_list(maze: Maze) -> Job[list[Measure]]:
    found = yield from measures.measure(maze)
    yield None
    lost = measures.lost_arrows(maze)
    route = overlays.route(maze, found.route)
    second = overlays.branches(maze, [found.second_route]) if found.second_route else no_overlay
    routes = f"{found.routes:,}"
    if found.routes >= 10**9:
        routes = _("over 10^{power}").format(power=int(log10(found.routes)))
    parting = _("how many shortest routes there are")
    if found.second_route:
        place = maze.label(cell_of(found.second_route[0]))
        parting = _("a second one parts at {place}").format(place=place)

    def lanes(name: str, states: list[int], meaning: str) -> Measure:
        marks = overlays.together(route, overlays.marked(maze, states))
        return Measure(name, f"{len(states):,}", meaning, marks)

    def ways(name: str, found: list[list[int]], meaning: str, backwards: bool = False) -> Measure:
        marks = overlays.together(route, overlays.branches(maze, found, backwards, "false-way"))
        return Measure(name, f"{len(found):,}", meaning, marks)

    return [
        Measure(
            _("Moves"),
            # Translators: the number of moves, when there is no route.
            f"{len(found.route):,}" if found.route else _("none"),
            _("the length of a shortest route"),
            route,
        ),
        Measure(_("Routes"), routes, parting, overlays.together(route, second)),
        lanes(_("Choices"), found.choices, _("signs on the route with more than one way on")),
        ways(_("Decoys"), found.decoys, _("places where a wrong turn goes on for three moves")),
        ways(
            _("Deep forks"),
            found.deep_forks,
            _("places where a wrong turn goes on for eight moves"),
        ),
        ways(
            _("Deep forks backwards"),
            found.deep_forks_backwards,
            _("the same, for someone who works back from the goal"),
            backwards=True,
        ),
        lanes(_("Revisits"), found.revisits, _("times the route comes back to an intersection")),
        lanes(_("Traps"), found.traps, _("lanes one can get into but never finish from")),
        lanes(_("Unreachable"), found.unreachable, _("lanes that no walk gets to")),
        Measure(
            _("Lost arrows"),
            f"{measures.count_lost_arrows(maze):,}",
            _("arrows that lead nowhere: off the board or blocked"),
            overlays.arrows(maze, lost),
        ),
    ]
