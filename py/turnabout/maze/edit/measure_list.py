"""A maze's measures as the editor lists them, each with its marks on the board."""

from math import log10

from turnabout.core.drawing import no_overlay
from turnabout.core.editing import Measure
from turnabout.core.jobs import Job
from turnabout.maze import measures
from turnabout.maze.draw import overlays
from turnabout.maze.model import Maze, cell_of


def measure_list(maze: Maze) -> Job[list[Measure]]:
    found = yield from measures.measure(maze)
    yield None
    lost = measures.lost_arrows(maze)
    route = overlays.route(maze, found.route)
    second = overlays.dotted(maze, [found.second_route]) if found.second_route else no_overlay
    routes = f"{found.routes:,}" if found.routes < 10**9 else f"over 10^{int(log10(found.routes))}"
    parting = "how many shortest routes there are"
    if found.second_route:
        parting = f"a second one parts at {maze.label(cell_of(found.second_route[0]))}"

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
