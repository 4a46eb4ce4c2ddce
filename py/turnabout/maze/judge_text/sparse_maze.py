"""A maze as its text gives it: only the intersections that are named, on a board with no edge.

Answering it costs as much as its text is long, whatever the area that it spans.
"""

from array import array
from collections import defaultdict
from functools import cache

from turnabout.core.jobs import Job
from turnabout.maze import solve
from turnabout.maze.judge_text.writer import answer_through
from turnabout.maze.model import LARGEST_SIDE, SIGN_CODES, SIGNS, Maze
from turnabout.maze.moves import AT_GOAL, ExitsBySign, Graph, exits_on_open_roads

# A *corner* is an intersection's first state. The board has a rim, where lost arrows end.
_SIDE = LARGEST_SIDE + 2
_GOAL_CODE = len(SIGNS)
_FORWARD = SIGN_CODES["F"]


def corner_at(row: int, col: int) -> int:
    return 4 * (row * _SIDE + col)


def _place(state: int) -> tuple[int, int]:
    return divmod(state >> 2, _SIDE)


@cache
def _label(state: int) -> str:
    return "({},{})".format(*_place(state))


@cache
def _exits() -> list[ExitsBySign]:
    by_heading: list[ExitsBySign] = [[*one, (0, AT_GOAL)] for one in exits_on_open_roads(_SIDE)]
    return by_heading * _SIDE * _SIDE


class SparseMaze:
    """`start` is a state and `goal` a corner. The signs are packed, as a text may hold millions."""

    __slots__ = ("_codes", "_goal", "_name", "_start", "_states")

    def __init__(self, name: str, start: int, goal: int, signs: dict[int, int]) -> None:
        self._name, self._start, self._goal = name, start, goal
        self._states, self._codes = array("H", list(signs)), bytes(signs.values())

    def build(self) -> Maze:
        places = [_place(state) for state in (self._start, self._goal, *self._states)]
        rows, cols = map(max, zip(*places, strict=True))
        entrance, goal, *cells = ((row - 1) * cols + col - 1 for row, col in places)
        signs, marks = bytearray(4 * rows * cols), bytes(rows * cols)
        for cell, state, code in zip(cells, self._states, self._codes, strict=True):
            signs[4 * cell + (state & 3)] = code
        heading = self._start & 3
        return Maze(rows, cols, bytes(signs), marks, entrance, heading, goal, name=self._name)

    def answer(self) -> Job[str]:
        exits, start, goal = _exits(), self._start, self._goal
        first = start + exits[start][_FORWARD][0]
        codes = defaultdict(int, zip(self._states, self._codes, strict=True))
        codes[goal] = codes[goal + 1] = codes[goal + 2] = codes[goal + 3] = _GOAL_CODE
        route = (yield from solve.search(Graph(codes, exits, (first,)))).route
        return answer_through(self._name, list(map(_label, route and [start, *route])))
