"""Generates mazes with exactly one shortest route."""

from dataclasses import replace
from typing import NamedTuple

from turnabout.core.errors import PuzzleError, quoted
from turnabout.core.jobs import Job
from turnabout.core.messages import _, one_of
from turnabout.core.seeded_names import with_seed
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import measures, solve
from turnabout.maze.edits import without_signs
from turnabout.maze.generate import layouts
from turnabout.maze.generate.levels import LEVELS
from turnabout.maze.generate.signs import aim_with_signs, write_signs
from turnabout.maze.generate.streets import Streets
from turnabout.maze.generate.walls import aim_with_walls, build_walls
from turnabout.maze.model import Maze, Rule, blank
from turnabout.maze.moves import graph_of

SMALLEST, LARGEST = 3, 30
SIGNS, SIGNS_AND_WALLS, NO_LEFT_TURN = "signs", "signs-and-walls", "no-left-turn"
STYLES = {SIGNS: "", SIGNS_AND_WALLS: "W", NO_LEFT_TURN: "N"}  # with any letter in a name
_LONGEST_NAME = 20  # the judge's


class Recipe(NamedTuple):
    rows: int
    cols: int
    seed: int
    level: str = "medium"
    style: str = SIGNS


def generate(recipe: Recipe) -> Job[Maze]:
    """Yields the best maze so far as it goes. Those keep the guarantees, but name no seed."""
    rows, cols, seed, level, style = recipe
    rng = SeededRandom(seed)
    if style not in STYLES:
        message = _("There is no style {name}: use {options}.")
        raise PuzzleError(message.format(name=quoted(style), options=one_of([*STYLES])))
    if not all(SMALLEST <= side <= LARGEST for side in (rows, cols)):
        message = _("Generated mazes can be from 3×3 to 30×30, not {rows}×{cols}.")
        raise PuzzleError(message.format(rows=rows, cols=cols))
    board = replace(blank(rows, cols), name=f"{level.title()}{rows}x{cols}{STYLES[style]}")
    maze = None
    while maze is None:
        layout = layouts.with_random_ends(board, rng)
        if style == NO_LEFT_TURN:
            layout = replace(layout, rule=Rule.NO_LEFT_TURN)
            if route := solve.solve(layout):
                maze = yield from build_walls(
                    layout, route, aim_with_walls(board, level), rng, move_ends=True
                )
            continue
        if style == SIGNS_AND_WALLS:
            layout = yield from layouts.with_obstacles(layout, rng)
        yield from (streets := Streets(layout)).survey()
        if streets.shortest:
            maze = yield from write_signs(streets, aim_with_signs(streets, level), rng)
    return with_seed(maze, seed, _LONGEST_NAME)


def recipe_like(maze: Maze) -> Job[Recipe]:
    """As near in size as can be generated, at the level that is nearest in deep forks and moves."""
    search = yield from solve.search(graph_of(maze))
    route = search.route
    forks = [len(ways) for ways in (yield from measures.deep_forks(maze, search, route))]
    rows, cols = (min(max(side, SMALLEST), LARGEST) for side in (maze.rows, maze.cols))
    board = blank(rows, cols)
    if maze.rule is Rule.NO_LEFT_TURN:
        style, aims = NO_LEFT_TURN, {level: aim_with_walls(board, level) for level in LEVELS}
    else:
        style = SIGNS_AND_WALLS if any(maze.marks) else SIGNS
        same_size = (rows, cols) == (maze.rows, maze.cols)
        yield from (streets := Streets(without_signs(maze) if same_size else board)).survey()
        aims = {level: aim_with_signs(streets, level) for level in LEVELS}

    def gap(level: str) -> int:
        aim = aims[level]
        return abs(aim.moves - len(route)) + sum(abs(aim.forks - count) for count in forks)

    return Recipe(rows, cols, 0, min(LEVELS, key=gap), style)
