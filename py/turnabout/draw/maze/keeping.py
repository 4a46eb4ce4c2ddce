"""What "Improve the maze" can be told to keep."""

from enum import Enum

from turnabout.core.messages import N_, _
from turnabout.maze.model import Maze, Rule


class Keep(Enum):
    """The values are those of the options in the page."""

    ROUTE = "route"
    WALLS = "walls"
    RULE = "rule"
    RULE_AND_ROUTE = "rule-and-route"

    @property
    def meaning(self) -> str:
        return _(_MEANINGS[self])


_MEANINGS = {
    Keep.ROUTE: N_("Adds false ways to your arrows, and keeps your route the only shortest one."),
    Keep.WALLS: N_("Writes new signs. Walls, black cells, both ends and pinned signs stay."),
    Keep.RULE: N_("Moves walls, and uses no signs. Black cells and both ends stay."),
    Keep.RULE_AND_ROUTE: N_("Moves walls round your route, and uses no signs."),
}


def choices(maze: Maze) -> list[Keep]:
    """The first is the one that keeps the maze's sort, and the most of what has been drawn."""
    by_walls = [Keep.RULE, Keep.RULE_AND_ROUTE]
    if maze.is_hedged:
        return [*by_walls, Keep.WALLS]
    by_signs = [Keep.ROUTE, Keep.WALLS] if any(maze.signs) else [Keep.WALLS, Keep.ROUTE]
    return by_signs if maze.rule is Rule.DEAD_END else by_signs + by_walls
