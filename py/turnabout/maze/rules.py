"""One move at a time, with the reason when it is not allowed. The game and the checker share it."""

from turnabout.core.grid import HEADING_NAMES
from turnabout.maze import solve
from turnabout.maze.edit.verdict import turns_in_words
from turnabout.maze.model import BLACK, Maze, turn_between


def objection(maze: Maze, state: int | None, heading: int) -> str:
    """Why a walker in `state` (None at the entrance) may not go this way; empty if it may."""
    cell = maze.entrance if state is None else state >> 2
    if state is None:
        if heading != maze.heading:
            return f"The first move must go {HEADING_NAMES[maze.heading]}"
    elif not (turn := turn_between(state, heading)):
        return "There are no U-turns"
    elif turn not in (turns := maze.turns(state)):
        if not turns:
            return "This lane is a dead end"
        return f"{'This sign' if maze.signs[state] else 'The house rule'} allows only {turns_in_words(turns)}"
    ahead = maze.neighbour(cell, heading)
    if ahead is None:
        return "That way leaves the board"
    if maze.marks[ahead] & BLACK:
        return "A black cell is in the way"
    return "" if solve.roads(maze)[cell] >> heading & 1 else "A wall is in the way"
