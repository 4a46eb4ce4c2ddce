"""How hard a maze is, in words that a player of the daily mazes knows."""

from turnabout.core.jobs import Job
from turnabout.core.messages import N_, _
from turnabout.maze import measures, solve
from turnabout.maze.model import Maze, Rule
from turnabout.maze.moves import graph_of

# Each with the fewest deep forks, from the easier end, that earn it: a little under its dailies'.
_GRADES = (
    (0, N_("Easier than any daily.")),
    (1, N_("Easy, like a Monday daily.")),
    (3, N_("Medium, like a Tuesday daily.")),
    (5, N_("Medium, like a Wednesday daily.")),
    (9, N_("Hard, like a Thursday daily.")),
    (13, N_("Hard, like a Friday daily.")),
    (20, N_("Expert, like a Saturday daily.")),
    (33, N_("Expert, like a Sunday daily.")),
    (50, N_("Harder than any daily.")),
)


def most_that_mislead(maze: Maze, moves: int) -> int:
    """Deep forks mislead nobody if the route heads straight for the goal.

    Where any turn is allowed, the eye follows even a winding route at once.
    """
    detour = moves - maze.blocks_between(maze.entrance, maze.goal)
    return detour // 8 if maze.rule is Rule.ANY_TURN and maze.is_hedged else 3 * detour // 4


def grade(maze: Maze) -> Job[str]:
    """Empty if it has no route."""
    search = yield from solve.search(graph_of(maze))
    if not (route := search.route):
        return ""
    forks = yield from measures.deep_forks(maze, search, route)
    reached = min(most_that_mislead(maze, len(route)), *map(len, forks))
    return _(next(words for least, words in reversed(_GRADES) if reached >= least))
