"""Random layouts: the ends, and any walls and black cells."""

from dataclasses import replace

from turnabout.core.grid import EAST, HEADINGS, SOUTH
from turnabout.core.jobs import Job
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze.edits import Draft
from turnabout.maze.model import BLACK, Maze, state_at
from turnabout.maze.moves import roads

_CELLS_TO_AN_OBSTACLE = 8
_SMALL = 25  # intersections


def with_random_ends(board: Maze, rng: SeededRandom) -> Maze:
    """The entrance faces in from any edge, and the goal is anywhere that is not near it."""
    cells = range(len(board.marks))
    doors = [
        (cell, heading)
        for cell in cells
        for heading in HEADINGS
        if board.comes_from_outside(state_at(cell, heading))
    ]
    entrance, heading = rng.pick(doors)
    apart = (board.rows + board.cols) // 2 - 1
    goals = [cell for cell in cells if board.blocks_between(cell, entrance) >= apart]
    # No way passes through the goal, and a small board cannot spare four roads for it.
    tries = [rng.pick(goals) for _ in range(2 if len(cells) <= _SMALL else 1)]
    goal = min(tries, key=lambda cell: roads(board)[cell].bit_count())
    return replace(board, entrance=entrance, heading=heading, goal=goal)


def with_obstacles(board: Maze, rng: SeededRandom) -> Job[Maze]:
    """Walls and black cells that leave no intersection with only one road, as it could not be used."""
    wanted = max(1, len(board.marks) // _CELLS_TO_AN_OBSTACLE)
    for cell in rng.shuffled(range(len(board.marks))):
        draft = Draft(board)
        if wanted % 3 == 2:
            draft.set_black(cell, True)
        else:
            draft.set_wall(cell, rng.pick((EAST, SOUTH)), True)
        trial = draft.result()
        before, after = roads(board), roads(trial)
        around = [cell, *(board.neighbour(cell, side) for side in HEADINGS)]
        if after != before and all(
            near is None or trial.marks[near] & BLACK or after[near].bit_count() > 1
            for near in around
        ):
            board, wanted = trial, wanted - 1
        if not wanted:
            break
        yield None
    return board
