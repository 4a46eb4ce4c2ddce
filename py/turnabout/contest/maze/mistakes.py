"""The mistakes that programs make on UVa 816, each with its common variants."""

from collections.abc import Iterator
from enum import Enum, Flag, auto
from itertools import permutations, product
from typing import NamedTuple

from turnabout.contest.mistakes import BugVariant
from turnabout.core.lesson import Page
from turnabout.core.messages import N_
from turnabout.core.replay import Code, Mistake
from turnabout.core.tracing import Marks, Method
from turnabout.maze.replay import HEADING_FORGOTTEN

AS_WRITTEN, BACKWARDS = "", "backwards"


class Swapped(Flag):
    """Where a program puts the column before the row."""

    NOWHERE = 0
    MOVES = auto()
    OUTPUT = auto()
    SIGNS = auto()
    ENDS = auto()


class Entrance(Enum):
    OPEN = auto()
    MARKED = auto()  # as a state, with the heading of the first move
    MARKED_UNLESS_GOAL = auto()  # as when the goal is tested before the mark
    CLOSED = auto()
    CLOSED_UNLESS_GOAL = auto()


class Signs(Enum):
    """How a maze's signs combine with those left over from earlier mazes."""

    FRESH = auto()
    ADDED = auto()
    REPLACE_LANES = auto()
    REPLACE_INTERSECTIONS = auto()


class Unsigned(NamedTuple):
    """How far a program goes where there is no sign. The maze's own size is always within it."""

    lowest: int
    highest: int
    turns: str
    where_signed: tuple[bool, ...]  # whether the intersection has a sign for another heading

    def span(self, side: int) -> range:
        return range(self.lowest, max(self.highest, side) + 1)


class Behaviour(NamedTuple):
    """How a program searches. The defaults are right."""

    order: str = AS_WRITTEN  # or the turns, or the headings, in the order tried
    method: Method = Method()
    marks_intersections: bool = False
    mirrored: bool = False
    swapped: Swapped = Swapped.NOWHERE
    entrance: Entrance = Entrance.OPEN
    solved_at_start: bool = False
    obeys_entrance_sign: bool = False
    forward_if_unsigned: bool = False  # at the entrance
    signs: Signs = Signs.FRESH
    unsigned: Unsigned | None = None
    turns_read: tuple[int, int | None] = (0, None)  # the slice of each sign that it keeps

    @property
    def depends_on_order(self) -> bool:
        """Otherwise the order of the turns only breaks ties."""
        return self.marks_intersections or self.method.stack


_COMPASS = ("NESW", "NSEW", "NSWE", "NWSE", "NEWS", "ESWN", "EWNS", "EWSN")
_ORDERS = (
    AS_WRITTEN,
    BACKWARDS,
    *map("".join, permutations("FLR")),
    *dict.fromkeys(tried for order in _COMPASS for tried in (order, order[::-1])),
)
_STACKS = (
    Method(stack=True),
    Method(stack=True, marks=Marks.WHEN_FIRST_TAKEN),
    Method(stack=True, stops_on_sight=True),
    Method(stack=True, marks=Marks.WHEN_FIRST_TAKEN, stops_on_sight=True),
    Method(stack=True, marks=Marks.WHEN_TAKEN),
)
_EITHER = (False, True)
# The first and last row or column of a program's board. (1, 0) is the maze's own size.
_BOUNDS = ((1, 0), (1, 9), (0, 9), (1, 10), (0, 10), (0, 11))

_BEHAVIOURS = {
    HEADING_FORGOTTEN: [
        Behaviour(order, Method(marks=marks), marks_intersections=True, entrance=entrance)
        for marks in (Marks.WHEN_QUEUED, Marks.WHEN_TAKEN)
        for entrance in (Entrance.OPEN, Entrance.CLOSED, Entrance.CLOSED_UNLESS_GOAL)
        for order in _ORDERS
    ],
    Mistake(
        "sides-swapped",
        N_("left and right are swapped. Heading north, L leads west and R leads east."),
        Code.EXITS,
        N_("for each exit, with L and R swapped:"),
        Page.TURNING,
    ): [Behaviour(mirrored=True)],
    Mistake(
        "axes-swapped",
        N_(
            "rows and columns are swapped. The row comes first in the input and the output, and "
            "going north takes 1 from the row."
        ),
        Code.EXITS,
        N_("for each exit, with the axes swapped:"),
        Page.TURNING,
    ): [Behaviour(swapped=where) for where in (*Swapped, Swapped.MOVES | Swapped.OUTPUT)],
    Mistake(
        "depth-first",
        N_(
            "the search is depth-first, so the first route that it finds need not be the "
            "shortest. Take the oldest state from a queue, not the newest."
        ),
        Code.TAKE,
        N_("take the newest from the stack"),
        Page.LAYERS,
    ): [Behaviour(order, method) for method in _STACKS for order in _ORDERS],
    Mistake(
        "solved-at-start",
        N_(
            "an entrance that is also the goal is taken as solved. The route must leave it and "
            "come back."
        ),
        Code.START,
        N_("if the entrance is the goal: stop"),
        Page.FIRST_MOVE,
    ): [Behaviour(solved_at_start=True)],
    Mistake(
        "entrance-sign",
        N_(
            "the entrance's sign is applied to the first move. That move goes straight in the "
            "given heading, whatever any sign says."
        ),
        Code.START,
        N_("add the exits on the entrance's sign"),
        Page.FIRST_MOVE,
    ): [
        Behaviour(
            entrance=entrance,
            solved_at_start=solved,
            obeys_entrance_sign=True,
            forward_if_unsigned=forward,
        )
        for solved, forward in product(_EITHER, _EITHER)
        for entrance in (Entrance.OPEN, Entrance.MARKED)
    ],
    Mistake(
        "entrance-closed",
        N_(
            "the entrance counts as visited from the start. A route may come back to it with any "
            "heading, even the first, so do not mark it."
        ),
        Code.START,
        N_("mark the entrance; add the first move"),
        Page.FIRST_MOVE,
    ): [Behaviour(entrance=entrance) for entrance in Entrance if entrance is not Entrance.OPEN],
    Mistake(
        "old-signs",
        N_("signs are left over from the maze before. Clear them before reading each maze."),
        Code.EXITS,
        N_("for each exit, old signs included:"),
        Page.WRITE_MAZE,
    ): [Behaviour(signs=signs) for signs in Signs if signs is not Signs.FRESH],
    Mistake(
        "missing-sign-open",
        N_("a missing sign is taken as open. With no sign for its heading, a lane is a dead end."),
        Code.EXITS,
        N_("for each exit, even with no sign:"),
        Page.DRIVING,
    ): [
        Behaviour(unsigned=Unsigned(*bounds, turns, where))
        for turns in ("FLR", "F")
        for bounds in _BOUNDS
        for where in (_EITHER, (False,), (True,))
    ],
}

# Faults that are never named, but can agree with a listed mistake on maze after maze. To read one
# turn of each sign looks depth-first, and to ignore signs looks like taking missing ones as open.
LOOKALIKES = (
    Behaviour(turns_read=(0, 1)),
    Behaviour(turns_read=(-1, None)),
    *(
        Behaviour(turns_read=(0, 0), unsigned=Unsigned(*bounds, "FLR", _EITHER))
        for bounds in _BOUNDS
    ),
)


def _variants() -> Iterator[BugVariant]:
    for mistake, behaviours in _BEHAVIOURS.items():
        for number, behaviour in enumerate(behaviours):
            yield BugVariant(
                mistake, number, behaviour.obeys_entrance_sign and behaviour.solved_at_start
            )


VARIANTS = tuple(_variants())


def behaviour_of(variant: BugVariant | None) -> Behaviour:
    return _BEHAVIOURS[variant.mistake][variant.behaviour] if variant else Behaviour()
