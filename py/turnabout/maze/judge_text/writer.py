"""Writes UVa 816 text: the judge's output, and its input for a drawn maze."""

import re
from collections.abc import Iterable

from turnabout.core.grid import HEADINGS, opposite
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Export
from turnabout.core.messages import _
from turnabout.core.text import FENCE, plain
from turnabout.maze.model import (
    BLACK,
    HEADING_LETTERS,
    NO_SIGN,
    Maze,
    state_at,
    states_at,
    turned,
)
from turnabout.maze.moves import roads

NO_ROUTE = "No Solution Possible"
PER_LINE = 10
JUDGE_SIDE = 9


def answer_through(name: str, places: list[str]) -> str:
    lines = [" ".join(places[at : at + PER_LINE]) for at in range(0, len(places), PER_LINE)]
    return "\n  ".join([name, *(lines or [NO_ROUTE])]) + "\n"


def moves_in(answer: str) -> int:
    """0 if it says that there is no route."""
    return max(0, answer.partition("\n")[2].count("(") - 1)


def export(mazes: Iterable[Maze]) -> Job[Export]:
    """Judge input with the same answers: walls, black cells and house rules become plain signs."""
    lines: list[str] = []
    notes: list[str] = []
    for maze in mazes:
        name = judge_name(maze.name)
        heading, cut = _start(maze, notes)
        entrance, goal = ("{} {}".format(*maze.place(cell)) for cell in (maze.entrance, maze.goal))
        lines += [name, f"{entrance} {HEADING_LETTERS[heading]} {goal}"]
        sides = roads(maze)
        for cell in range(len(maze.marks)):
            states = (state for state in states_at(cell) if state != cut)
            signs = [sign for state in states if (sign := _plain_sign(maze, state, sides[cell]))]
            if signs:
                lines.append("{} {} {} *".format(*maze.place(cell), " ".join(signs)))
            if cell % 200 == 199:
                yield None
        lines.append("0")
        if max(maze.rows, maze.cols) > JUDGE_SIDE:
            note = _("At {rows}×{cols}, this maze is outside the judge's 9×9.")
            notes.append(note.format(rows=maze.rows, cols=maze.cols))
        if not re.fullmatch("[A-Za-z0-9]{1,20}", name):
            notes.append(
                _("The judge takes only names of up to 20 letters and digits, with no spaces.")
            )
    return Export("\n".join([*lines, "END\n"]), tuple(notes))


def judge_name(name: str) -> str:
    """The name, unless a reader would take it for something else."""
    if name == "END":
        return "TheEND"
    return name if plain(name) and not FENCE.fullmatch(plain(name)) else "Untitled"


def _start(maze: Maze, notes: list[str]) -> tuple[int, int | None]:
    """The heading to write, and a sign to leave out so that a blocked first move stays a dead end."""
    heading = maze.heading
    ahead = maze.neighbour(maze.entrance, heading)
    if ahead is None or roads(maze)[maze.entrance] >> heading & 1:
        return heading, None
    note = _("Judge text cannot block the first move, so it leads into a dead end instead.")
    if ahead == maze.goal:
        heading = opposite(heading)
        ahead = maze.neighbour(maze.entrance, heading)
        note = _(
            "Judge text cannot block the first move, so it leads into a dead end instead, "
            "with the entrance turned round."
        )
    notes.append(note)
    return heading, None if ahead is None else state_at(ahead, heading)


def _plain_sign(maze: Maze, state: int, sides: int) -> str:
    cell, heading = divmod(state, 4)
    drawn = maze.signs[state] != NO_SIGN
    if maze.marks[cell] & BLACK or not (drawn or sides >> opposite(heading) & 1):
        return ""
    if drawn:
        # An arrow off the board means the same in judge text, so it is kept.
        sides |= sum(1 << side for side in HEADINGS if maze.neighbour(cell, side) is None)
    turns = "".join(turn for turn in maze.turns(state) if sides >> turned(heading, turn) & 1)
    return turns and HEADING_LETTERS[heading] + turns
