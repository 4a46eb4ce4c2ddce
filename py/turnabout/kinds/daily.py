"""The puzzle of the day, which is a maze."""

from datetime import date

from turnabout.core.jobs import finish
from turnabout.core.puzzle import Puzzle
from turnabout.maze import dailies


def puzzle_for(day: date) -> Puzzle:
    return finish(dailies.maze_for(day))


def is_named_for(puzzle: Puzzle, day: date) -> bool:
    return puzzle.name == dailies.name_for(day)
