"""Generates mazes with exactly one shortest route. Budgets count steps, so a seed is portable."""

from dataclasses import replace
from typing import NamedTuple

from turnabout.core.errors import PuzzleError, quoted
from turnabout.core.grid import EAST, HEADINGS, NORTH, opposite
from turnabout.core.jobs import SLICE, Job, Progress
from turnabout.core.messages import _, one_of
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import measures, solve
from turnabout.maze.edit.edits import Draft
from turnabout.maze.generate.signs import SignWriter, Streets, lay_route
from turnabout.maze.model import (
    BLACK,
    Maze,
    Rule,
    blank,
    cell_of,
    heading_of,
)

SMALLEST, LARGEST = 3, 30
_ROOM_FOR_DECOYS = 10  # lanes that the longest route leaves free
STYLES = ("signs", "no-left-turn")


class Recipe(NamedTuple):
    rows: int
    cols: int
    seed: int
    level: str = "medium"
    style: str = "signs"
    layout: Maze | None = None  # a drawn maze to write the signs of


class Level(NamedTuple):
    reach: float  # from 0, a walk across the board, to 1, the longest route aimed for
    decoys: float  # for each move
    forks: float  # the share of lanes off the route with a second arrow
    effort: int


LEVELS = {
    "easy": Level(0.0, 0.16, 0.0, 1),
    "medium": Level(0.3, 0.25, 0.25, 1),
    "hard": Level(0.62, 0.34, 0.5, 2),
    "expert": Level(1.0, 0.75, 0.7, 5),
}


class Aim(NamedTuple):
    moves: int
    decoys: int

    @staticmethod
    def of(level: Level, shortest: int, longest: float) -> "Aim":
        moves = round(shortest + level.reach * max(longest - shortest, 4))
        return Aim(moves, max(1, round(moves * level.decoys)))

    def miss(self, moves: int, decoys: int) -> int:
        """How far off a maze is. A maze with no decoy is a last resort."""
        length = 3 * (self.moves - moves) if moves < self.moves else 2 * (moves - self.moves)
        return length + 3 * abs(decoys - self.decoys) + (0 if decoys else 2 * self.moves)


def generate(recipe: Recipe) -> Job[Maze]:
    """Yields the best maze so far as it goes. Every one of those keeps the guarantees."""
    for message, value, options in (
        (_("There is no level {name}: use {options}."), recipe.level, LEVELS),
        (_("There is no style {name}: use {options}."), recipe.style, STYLES),
    ):
        if value not in options:
            raise PuzzleError(message.format(name=quoted(value), options=one_of([*options])))
    level, rng = LEVELS[recipe.level], SeededRandom(recipe.seed)
    if recipe.layout is not None:
        streets, aim = yield from _survey(recipe.layout, level)
        return (yield from _with_signs(streets, aim, level, rng))
    if not all(SMALLEST <= side <= LARGEST for side in (recipe.rows, recipe.cols)):
        message = _("Generated mazes can be from 3×3 to 30×30, not {rows}×{cols}.")
        raise PuzzleError(message.format(rows=recipe.rows, cols=recipe.cols))
    name = f"{recipe.level.title()}{recipe.rows}x{recipe.cols}"
    name += f"s{recipe.seed}".replace("-", "m")[: 20 - len(name)]
    board = replace(blank(recipe.rows, recipe.cols), name=name)
    if recipe.style == "signs":
        streets, aim = yield from _choose_ends(board, level, rng)
        return (yield from _with_signs(streets, aim, level, rng))
    return (yield from _with_walls(board, level, rng))


def recipe_like(maze: Maze) -> Job[Recipe]:
    """As near in size as can be generated, at the level whose routes are nearest in length."""
    search = solve.start(maze)
    yield from search.run()
    rows, cols = (min(max(side, SMALLEST), LARGEST) for side in (maze.rows, maze.cols))
    board, walled = blank(rows, cols), maze.rule is Rule.NO_LEFT_TURN
    if walled:
        aims = {name: _aim_with_walls(board, level) for name, level in LEVELS.items()}
    else:
        streets = Streets(board)
        yield from streets.survey()
        aims = {name: _aim_with_signs(streets, level) for name, level in LEVELS.items()}
    moves = len(solve.route_of(search))
    nearest = min(aims, key=lambda name: abs(aims[name].moves - moves))
    return Recipe(rows, cols, 0, nearest, "no-left-turn" if walled else "signs")


def _choose_ends(board: Maze, level: Level, rng: SeededRandom) -> Job[tuple[Streets, Aim]]:
    """Enter from the bottom edge; the goal takes a top corner, where it closes the fewest lanes."""
    goal = rng.pick((0, board.cols - 1))
    for col in rng.shuffled(range(board.cols)):
        entrance = (board.rows - 1) * board.cols + col
        streets, aim = yield from _survey(replace(board, entrance=entrance, goal=goal), level)
        # Between two intersections every route is odd, or every route is even.
        if (board.rows - 1 + col + goal + aim.moves) % 2 == 0:
            break
    return streets, aim


def _survey(layout: Maze, level: Level) -> Job[tuple[Streets, Aim]]:
    streets = Streets(layout)
    yield from streets.survey()
    if not streets.exits:
        raise PuzzleError(
            _(
                "No signs could make this layout solvable: the way from the entrance to the goal is "
                "closed. Open a wall or a black cell, or turn the entrance."
            )
        )
    return streets, _aim_with_signs(streets, level)


def _aim_with_signs(streets: Streets, level: Level) -> Aim:
    layout, lanes = streets.layout, len(streets.exits)
    # A route that comes back to an intersection takes about eight moves at the least.
    shortest = max(len(solve.solve(layout)) + 3, layout.rows + layout.cols, 8)
    return Aim.of(level, shortest, min(0.65 * lanes, lanes - _ROOM_FOR_DECOYS))


def _with_signs(streets: Streets, aim: Aim, level: Level, rng: SeededRandom) -> Job[Maze]:
    layout, lanes = streets.layout, len(streets.exits)
    attempts = max(2, min(150 * level.effort, 4000 * level.effort // lanes))
    best, least = None, 0
    # Go on past the budget only while there is nothing to show for it.
    for attempt in range(attempts + 30):
        if best and (attempt >= attempts or not least):
            break
        route = yield from lay_route(streets, aim.moves + max(0, attempt - attempts), rng)
        if measures.revisits(layout, route):
            writer = SignWriter(streets, route, rng)
            yield from writer.add_decoys(aim.decoys)
            yield from writer.sign_the_rest()
            yield from writer.tangle(level.forks)
            maze = yield from writer.maze()
            miss = aim.miss(
                len(route), len(measures.decoys(maze, solve.start(maze), route, set(route)))
            )
            if best is None or miss < least:
                best, least = maze, miss
        yield Progress(min(1, (attempt + 1) / attempts), best)
    if best is None:
        raise PuzzleError(
            _(
                "No route that comes back to an intersection was found in this layout. "
                "Open some walls or black cells, so that it can go round a block."
            )
        )
    return best


def _aim_with_walls(board: Maze, level: Level) -> Aim:
    span = board.rows + board.cols
    longest = min(0.85 * len(board.marks), 9 * span)
    return Aim.of(level._replace(decoys=level.decoys * 0.8), span - 2, longest)


def _with_walls(board: Maze, level: Level, rng: SeededRandom) -> Job[Maze]:
    """A no-left-turn maze, by keeping each small change that is not much for the worse."""
    cells, aim = len(board.marks), _aim_with_walls(board, level)
    steps = min(1500 + 12 * cells, 3000) * (1 + level.effort) // 2
    board = replace(board, rule=Rule.NO_LEFT_TURN)
    best, least = None, 0
    maze, route = board, solve.solve(board)
    cost = 1 << 30
    for step in range(4 * steps):
        if best and (step >= steps or not least):
            break
        trial = _changed(maze, route, rng, move_ends=cells < 50 or step < steps // 10)
        search = solve.start(trial)
        search.advance()
        if found := solve.route_of(search):
            routes, _used = yield from solve.count_routes(trial, search, enough=SLICE)
            miss = aim.miss(len(found), len(measures.decoys(trial, search, found, set(found))))
            total = miss + 5 * (routes - 1).bit_length()
            if total <= cost + rng.below(1 + 12 * max(0, steps - step) // steps):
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
        return replace(maze, entrance=cell, heading=rng.pick((NORTH, EAST)))
    draft = Draft(maze)
    if roll < 14:
        draft.set_black(cell, not maze.marks[cell] & BLACK)
    elif roll < 65:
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
