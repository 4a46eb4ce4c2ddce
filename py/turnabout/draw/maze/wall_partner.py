"""Improves a maze that has a house rule by moving its walls. The result has no signs."""

from dataclasses import replace
from itertools import pairwise

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.messages import _
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import solve
from turnabout.maze.edits import Draft, without_signs, without_walls
from turnabout.maze.generate.walls import aim_with_walls, build_walls
from turnabout.maze.model import Maze, Rule, cell_of, side_entered, turn_between
from turnabout.maze.moves import graph_of, open_lanes, road_of
from turnabout.maze.routes import count_routes


def keep_rule(maze: Maze, level: str, seed: int) -> Job[Maze]:
    """The ends and the black cells stay too."""
    maze, aim = without_signs(maze), aim_with_walls(maze, level)
    if not (route := (yield from _route(maze))):
        maze = yield from _with_a_route(maze)
        route = yield from _route(maze)
    if result := (yield from build_walls(maze, route, aim, SeededRandom(seed))):
        return result
    raise PuzzleError(
        _(
            "No better maze with a single shortest route was found. Try again, "
            "or give it more room: clear black cells or add a row."
        )
    )


def _route(maze: Maze) -> Job[list[int]]:
    return (yield from solve.search(graph_of(maze))).route


def _with_a_route(maze: Maze) -> Job[Maze]:
    if not (route := (yield from _route(without_walls(maze)))):
        raise PuzzleError(
            _(
                "Even with no walls, the house rule allows no route here. "
                "Turn the entrance, move the goal, or clear some black cells."
            )
        )
    draft = Draft(maze)
    for lane in route:
        draft.set_wall(*side_entered(lane), False)
    return draft.result()


def keep_rule_and_route(maze: Maze, level: str, seed: int) -> Job[Maze]:
    """The route is the one along any arrows, or else the shortest."""
    route = (yield from _route(replace(maze, rule=Rule.DEAD_END))) or (yield from _route(maze))
    if not route:
        raise PuzzleError(_("This maze has no route yet. Draw one, or use Make it solvable."))
    maze = without_signs(maze)
    _check_turns(maze, route)
    if not (yield from _is_only_route(maze, route)):
        maze = _only_along(maze, route)
        if not (yield from _is_only_route(maze, route)):
            raise PuzzleError(
                _(
                    "The house rule allows another way along this route's own roads that is as "
                    "short or shorter, so no walls can make it the only shortest route."
                )
            )
    aim = aim_with_walls(maze, level).along(len(route))
    if result := (yield from build_walls(maze, route, aim, SeededRandom(seed), keep_route=True)):
        return result
    raise PuzzleError(
        _("No better maze with this route was found. Try again, or keep only the house rule.")
    )


def _check_turns(maze: Maze, route: list[int]) -> None:
    for lane, ahead in pairwise(route):
        if turn_between(lane, ahead) not in maze.rule.turns:
            message = _("Your route breaks the house rule at {place}.")
            raise PuzzleError(message.format(place=maze.label(cell_of(lane))))


def _is_only_route(maze: Maze, route: list[int]) -> Job[bool]:
    search = yield from solve.search(graph_of(maze))
    return search.route == route and (yield from count_routes(maze, search, enough=1))[0] == 1


def _only_along(maze: Maze, route: list[int]) -> Maze:
    draft, driven = Draft(maze), {road_of(maze, lane) for lane in route}
    for lane in open_lanes(maze):
        if road_of(maze, lane) not in driven:
            draft.set_wall(*side_entered(lane), True)
    return draft.result()
