"""The boards that are measured. Runs both here and in the page."""

from dataclasses import replace

from turnabout.core.jobs import finish
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import edits, model, solve
from turnabout.maze.judge_text import writer
from turnabout.maze.model import Rule
from turnabout.picture.model import Picture


def open_maze(side):
    """Every turn allowed, from corner to corner."""
    return replace(
        model.blank(side, side), signs=bytes([model.SIGN_CODES["FLR"]]) * 4 * side * side
    )


def sparse_maze(side):
    """Each arrow is there with a chance of 45%; the first seed that gives a route."""
    for seed in range(10_000):
        rng = SeededRandom(seed)
        signs = bytes(
            model.SIGN_CODES["".join(turn for turn in "FLR" if rng.below(100) < 45)]
            for _ in range(4 * side * side)
        )
        maze = replace(model.blank(side, side), signs=signs)
        if solve.solve(maze):
            return maze
    raise LookupError


def long_maze(side):
    """One corridor that winds through every intersection."""
    draft = edits.Draft(replace(model.blank(side, side), rule=Rule.ANY_TURN))
    for col in range(side - 1):
        for row in range(side):
            draft.set_wall(row * side + col, 1, row != (side - 1 if col % 2 else 0))
    return replace(draft.result(), goal=side - 1 if side % 2 else side * side - 1)


def busy_maze(side):
    """The most to draw: a sign in every lane, and walls and black cells all over."""
    rng, draft = SeededRandom(1), edits.Draft(open_maze(side))
    for cell in range(2 * side, side * side - 2 * side):
        draft.set_black(cell, rng.below(100) < 8)
        for heading in (1, 2):
            draft.set_wall(cell, heading, rng.below(100) < 20)
    return draft.result()


def noisy_picture():
    rng = SeededRandom(1)
    return Picture(256, 256, bytes(rng.below(100) < 60 for _ in range(256 * 256)))


def solid_picture():
    return Picture(256, 256, b"\1" * 256 * 256)


def judge_file(count):
    return finish(writer.export([sparse_maze(5)])).text.removesuffix("END\n") * count + "END\n"


def random_judge_file(count):
    """Each from 2×2 to 9×9, with each arrow there by a chance of a half."""
    rng, mazes = SeededRandom(1), []
    for number in range(count):
        rows, cols = rng.between(2, 9), rng.between(2, 9)
        signs = bytes(
            model.SIGN_CODES["".join(turn for turn in rng.shuffled("FLR") if rng.below(2))]
            for _ in range(4 * rows * cols)
        )
        entrance, goal = rng.below(rows * cols), rng.below(rows * cols)
        maze = replace(model.blank(rows, cols), signs=signs, entrance=entrance, goal=goal)
        mazes.append(replace(maze, heading=rng.below(4), name=f"Maze{number}"))
    return finish(writer.export(mazes)).text
