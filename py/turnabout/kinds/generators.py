"""Generating either puzzle. These jobs may yield their best puzzle so far."""

from typing import NamedTuple

from turnabout.core.jobs import Job
from turnabout.core.puzzle import Puzzle
from turnabout.maze.generate import mazes
from turnabout.maze.model import Maze
from turnabout.picture import generate as pictures
from turnabout.picture.model import Picture
from turnabout.picture.smudged.generate import smudged_picture
from turnabout.picture.smudged.solve import difficulty


class Request(NamedTuple):
    """Everything that a generated puzzle depends on."""

    kind: str
    rows: int
    cols: int
    seed: int
    level: str = "medium"
    style: str = mazes.SIGNS
    fill: int = 40  # per cent of a picture
    smudged: str = ""  # a picture's level, if it is to have letters hidden


def generate(request: Request) -> Job[Puzzle]:
    kind, rows, cols, seed, level, style, fill, smudged = request
    if kind == Picture.kind and smudged:
        return smudged_picture(rows, cols, seed, fill, smudged)
    if kind == Picture.kind:
        return pictures.generate(rows, cols, seed, fill)
    return mazes.generate(mazes.Recipe(rows, cols, seed, level, style))


def request_like(puzzle: Puzzle) -> Job[Request]:
    """For others of this size and level."""
    if isinstance(puzzle, Maze):
        return Request(puzzle.kind, *(yield from mazes.recipe_like(puzzle)))
    assert isinstance(puzzle, Picture)
    fill = round(100 * puzzle.cells.count(1) / len(puzzle.cells))
    level = (yield from difficulty(puzzle)).level if puzzle.hidden else ""
    return Request(puzzle.kind, puzzle.rows, puzzle.cols, 0, fill=max(1, fill), smudged=level)
