"""Generates no-left-turn mazes, by simulated annealing on the walls."""

from dataclasses import replace

from turnabout.core.errors import PuzzleError
from turnabout.core.grid import HEADINGS, opposite
from turnabout.core.jobs import SLICE, Job, Progress, finish
from turnabout.core.messages import _
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import measures, solve
from turnabout.maze.edits import Draft
from turnabout.maze.generate.levels import Aim, aim_between
from turnabout.maze.model import BLACK, Maze, Rule, cell_of, heading_of
from turnabout.maze.moves import graph_of
from turnabout.maze.routes import count_routes

_HEAT = 5  # how much worse a step may be at first


def aim_with_walls(board: Maze, level: str) -> Aim:
    cells, span = len(board.marks), board.rows + board.cols
    longest = min(0.6 * cells + 4, 3 * span)
    # These are about what the steps allowed can reach.
    return aim_between(level, span - 2, longest, min(1.1 * span - 4.5, 0.3 * cells))


def build_walls(board: Maze, aim: Aim, rng: SeededRandom) -> Job[Maze]:
    cells = len(board.marks)
    steps = min(750 + 32 * cells, 3300)
    maze = replace(board, rule=Rule.NO_LEFT_TURN)
    route, cost = solve.solve(maze), 1 << 30
    best, least = None, 0
    # Go on past the budget only while there is nothing to show for it.
    for step in range(4 * steps):
        if best and (step >= steps or (least <= 1 and not aim.or_more)):
            break
        trial = _changed(maze, route, rng, move_ends=cells < 50 or step < steps // 10)
        if trial == maze and step:
            continue
        search = finish(solve.search(graph_of(trial)))
        if found := search.route:
            routes, _used = yield from count_routes(trial, search, enough=SLICE)
            forwards, backwards = yield from measures.deep_forks(trial, search, found)
            miss = (
                2 * aim.miss(len(forwards), len(backwards)) + 3 * abs(len(found) - aim.moves) // 2
            )
            total = miss + 5 * (routes - 1).bit_length()
            if total <= cost + rng.below(1 + _HEAT * max(0, steps - step) // steps):
                maze, route, cost = trial, found, total
            if routes == 1 and (best is None or miss < least):
                best, least = trial, miss
        yield Progress(min(1, step / steps), best)
    if best is None:
        raise PuzzleError(_("No maze with a single shortest route was found. Try another seed."))
    return best


def _changed(maze: Maze, route: list[int], rng: SeededRandom, move_ends: bool) -> Maze:
    """Close a road of the route, open one anywhere, or both; now and then move the goal or start."""
    cells, roll = len(maze.marks), rng.below(100)
    cell = rng.below(cells)
    if (
        roll < 8
        and move_ends
        and cell not in (maze.entrance, maze.goal)
        and not maze.marks[cell] & BLACK
    ):
        if roll < 5:
            return replace(maze, goal=cell)
        return replace(maze, entrance=cell, heading=rng.pick(HEADINGS))
    draft = Draft(maze)
    if roll < 14:
        draft.set_black(cell, not maze.marks[cell] & BLACK)
    elif roll < 65 and route:
        lane = rng.pick(route)
        draft.set_wall(cell_of(lane), opposite(heading_of(lane)), True)
    if roll >= 45:
        walls = (
            (cell, side)
            for cell in (rng.below(cells) for _ in range(8))
            for side in rng.shuffled(HEADINGS)
            if draft.has_wall(cell, side)
        )
        if wall := next(walls, None):
            draft.set_wall(*wall, False)
    return draft.result()
