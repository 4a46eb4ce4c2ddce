"""What goes on paper with a maze."""

from turnabout.core.kind import Printout
from turnabout.maze import rules, solve
from turnabout.maze.draw import overlays
from turnabout.maze.judge import writer
from turnabout.maze.model import Maze


def printout(maze: Maze, mode: str) -> Printout[Maze]:
    route = solve.solve(maze)
    answer = writer.answer(maze, route).split("\n", 1)[1]
    return Printout(rules.in_words(maze), answer, overlays.route(maze, route), maze)
