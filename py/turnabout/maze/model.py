"""A maze as an immutable value.

A *cell* numbers an intersection, row by row from 0. A *state* is `4 * cell + heading`: the walker
at that intersection, or equally the lane by which it came.

Use `cell_of`, `heading_of`, `state_at` and `states_at` to go between them. Only code that runs once
for each state or move of a large board spells out the arithmetic, as a call there costs too much.
"""

from dataclasses import dataclass
from enum import IntEnum
from itertools import permutations
from typing import ClassVar

from turnabout.core import limits
from turnabout.core.grid import NORTH, OFFSETS, heading_name, opposite
from turnabout.core.messages import N_, _

LARGEST_SIDE = 100
HEADING_LETTERS = "NESW"
# Translators: a turn, as in "This sign allows only left or right".
TURN_NAMES = {"F": N_("forward"), "L": N_("left"), "R": N_("right")}
TURN_ANGLES = {"F": 0, "L": 3, "R": 1}
TURN_BY_ANGLE = {angle: turn for turn, angle in TURN_ANGLES.items()}

# A sign's code is its index here. Links store these codes, so the order is fixed.
SIGNS = ("", *("".join(turns) for count in (1, 2, 3) for turns in permutations("FLR", count)), "")
NO_SIGN = 0
DEAD_END = 16
SIGN_CODES = {turns: code for code, turns in enumerate(SIGNS[:DEAD_END])}

# Bits of a cell's mark.
BLACK, WALL_EAST, WALL_SOUTH = 1, 2, 4

# By house rule.
RULE_TURNS = ("", "FLR", "FR", "FL", "LR")
_RULE_LABELS = (
    N_("Dead end"),
    N_("Any turn"),
    N_("No left turn"),
    N_("No right turn"),
    N_("Must turn"),
)


class Rule(IntEnum):
    """The house rule: what a lane with no sign allows."""

    DEAD_END = 0
    ANY_TURN = 1
    NO_LEFT_TURN = 2
    NO_RIGHT_TURN = 3
    MUST_TURN = 4

    @property
    def turns(self) -> str:
        return RULE_TURNS[self]

    @property
    def label(self) -> str:
        """In English: it goes through `_` where it is shown."""
        return _RULE_LABELS[self]


@dataclass(frozen=True, slots=True)
class Maze:
    """The entrance and the goal are never black, no wall stands on the board's edge, and only a
    lane with a sign is pinned."""

    kind: ClassVar[str] = "maze"

    rows: int
    cols: int
    signs: bytes  # a code for each state
    marks: bytes  # bits for each cell
    entrance: int
    heading: int
    goal: int
    rule: Rule = Rule.DEAD_END
    name: str = ""
    pins: frozenset[int] = frozenset()  # the lanes whose signs only the setter may change
    author: str = ""
    note: str = ""

    def neighbour(self, cell: int, heading: int) -> int | None:
        across, down = OFFSETS[heading]
        row, col = cell // self.cols + down, cell % self.cols + across
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else None

    def blocks_between(self, cell: int, other: int) -> int:
        """The distance between two intersections, if nothing were in the way."""
        cols = self.cols
        return abs(cell // cols - other // cols) + abs(cell % cols - other % cols)

    @property
    def is_hedged(self) -> bool:
        """Whether it is a hedge maze: one with a house rule and no signs, so that walls make it."""
        return self.rule is not Rule.DEAD_END and self.signs.count(NO_SIGN) == len(self.signs)

    def comes_from_outside(self, state: int) -> bool:
        return self.neighbour(*side_entered(state)) is None

    def turns(self, state: int) -> str:
        """The turns that the sign, or else the house rule, allows here, in the order tried."""
        code = self.signs[state]
        return SIGNS[code] if code else self.rule.turns

    def place(self, cell: int) -> tuple[int, int]:
        """Row and column as people count them, from 1."""
        return cell // self.cols + 1, cell % self.cols + 1

    def label(self, cell: int) -> str:
        return f"({cell // self.cols + 1},{cell % self.cols + 1})"

    def state_name(self, state: int) -> str:
        """As in "(3,1)N"."""
        return self.label(cell_of(state)) + HEADING_LETTERS[heading_of(state)]

    def state_label(self, state: int) -> str:
        # Translators: names a lane, as in "(3,1) heading north".
        return _("{place} heading {heading}").format(
            place=self.label(cell_of(state)), heading=heading_name(heading_of(state))
        )


def blank(rows: int, cols: int) -> Maze:
    limits.check_size(rows, cols, LARGEST_SIDE)
    cells = rows * cols
    return Maze(rows, cols, bytes(4 * cells), bytes(cells), cells - cols, NORTH, cols - 1)


def cell_of(state: int) -> int:
    return state >> 2


def heading_of(state: int) -> int:
    return state & 3


def state_at(cell: int, heading: int) -> int:
    return 4 * cell + heading


def side_entered(state: int) -> tuple[int, int]:
    """A lane's cell, and the heading that leads back along the lane."""
    return cell_of(state), opposite(heading_of(state))


def states_at(cell: int) -> range:
    return range(4 * cell, 4 * cell + 4)


def turned(heading: int, turn: str) -> int:
    return (heading + TURN_ANGLES[turn]) & 3


def turn_between(before: int, after: int) -> str:
    """The turn from one heading or state to the next; empty for a U-turn."""
    return TURN_BY_ANGLE.get((after - before) & 3, "")
