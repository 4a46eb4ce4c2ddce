"""The rules in words, and why a move is not allowed. The game and the checker share them."""

from turnabout.core.errors import listed
from turnabout.core.grid import HEADING_NAMES
from turnabout.maze import solve
from turnabout.maze.model import BLACK, TURN_NAMES, Maze, Rule, cell_of, turn_between

_RULES = {
    Rule.DEAD_END: "At each intersection, follow one of the arrows painted in your lane",
    Rule.ANY_TURN: "Take any turn but a U-turn",
    Rule.NO_LEFT_TURN: "Never turn left or make a U-turn",
    Rule.NO_RIGHT_TURN: "Never turn right or make a U-turn",
    Rule.MUST_TURN: "Turn left or right at every intersection",
}


def in_words(maze: Maze) -> str:
    rule = _RULES[maze.rule]
    if maze.rule and any(maze.signs):
        rule += ", unless arrows in your lane say otherwise"
    return f"Leave the entrance the way it points and reach the flag. {rule}."


def turns_in_words(turns: str) -> str:
    return listed([TURN_NAMES[turn] for turn in turns], "or") or "dead end"


def objection(maze: Maze, state: int | None, heading: int) -> str:
    """Why a walker in `state` (None at the entrance) may not go this way; empty if it may."""
    cell = maze.entrance if state is None else cell_of(state)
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
