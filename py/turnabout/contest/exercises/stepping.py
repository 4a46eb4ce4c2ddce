"""Judges `step`, the one function whose result is no answer to a judge's input."""

import re
from dataclasses import replace

from turnabout.contest.findings import Finding
from turnabout.contest.maze.judge import JUDGE as MAZE_JUDGE
from turnabout.contest.runs import RunInput
from turnabout.core.drawing import BoardView, Layer, centre, cross, fault_mark
from turnabout.core.grid import HEADINGS, heading_name
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Entry, Reading
from turnabout.core.lines import Lines
from turnabout.core.messages import _, sentences
from turnabout.core.text import Source
from turnabout.maze.drawing import overlays
from turnabout.maze.model import TURN_ANGLES, Maze, blank, cell_of, heading_of, state_at, turned
from turnabout.maze.moves import lane_from

# Its row and column differ, so that swapping them shows.
_BOARD, _ROW, _COL = blank(3, 4), 2, 3
_CELL = (_ROW - 1) * _BOARD.cols + _COL - 1


def _lanes(call: str) -> tuple[int, int]:
    """Before and after the step that an input asks for."""
    _row, _col, heading, turn = call.split()
    return state_at(_CELL, int(heading)), lane_from(_BOARD, _CELL, turned(int(heading), turn))


def _numbers(state: int) -> tuple[int, int, int]:
    return (*_BOARD.place(cell_of(state)), heading_of(state))


def _answer(call: str) -> str:
    return "{} {} {}\n".format(*_numbers(_lanes(call)[1]))


_CALLS = [f"{_ROW} {_COL} {heading} {turn}\n" for turn in "FRL" for heading in HEADINGS]
CASES = [RunInput(call, answer=_answer(call)) for call in _CALLS]


def _read(lines: Lines) -> Job[Reading[Maze]]:
    yield None
    call = lines[0].plain
    before, after = _lanes(call)
    maze = replace(_BOARD, entrance=_CELL, heading=heading_of(before), goal=cell_of(after))

    def answer() -> Job[str]:
        yield None
        return _answer(call)

    return Reading([Entry(call, 1, lambda: maze, answer)], [], [])


def _check(entries: list[Entry[Maze]], printed: Source) -> Job[list[Finding[Maze]]]:
    yield None
    entry = entries[0]
    (before, after), turn = _lanes(entry.name), entry.name.split()[-1]
    name, right = f"step({_numbers(before)}, {turn})", _numbers(after)
    found = tuple(map(int, re.findall(r"-?\d{1,10}", printed.text)[-3:]))
    if found == right:
        return [Finding(name, entry=entry)]

    def overlay(view: BoardView) -> list[Layer]:
        mark = fault_mark(cross(centre(found[0] - 1, found[1] - 1), 15)) if found[2:] else []
        return overlays.route(entry.build(), [before, after], numbered=False)(view) + mark

    wrong = _("It returns {found}, expected {expected}.").format(found=found, expected=right)
    if found[2:] == right[2:]:
        why = _(
            "The heading is right, so look at the move {heading}: after turning, add DR[h] to the "
            "row and DC[h] to the column."
        )
    else:
        why = _("The new heading is ({before} + {angle}) % 4, which is {heading}.")
    why = why.format(
        before=heading_of(before), angle=TURN_ANGLES[turn], heading=heading_name(heading_of(after))
    )
    legend = _("Solid: the right step. Cross: where yours ends.")
    return [Finding(name, sentences(wrong, why), (), entry, overlay, legend)]


JUDGE = MAZE_JUDGE._replace(read=_read, check=_check)
