"""The mistakes that programs make on Timus 1008, each with its common variants."""

from itertools import permutations

from turnabout.contest.mistakes import BugVariant
from turnabout.core.lesson import Page
from turnabout.core.messages import N_
from turnabout.core.replay import Code, Mistake
from turnabout.core.tracing import Marks, Method
from turnabout.picture.model import NEIGHBOURS
from turnabout.picture.variants import Behaviour, Sorting

_RIGHT = "".join(NEIGHBOURS)


_EITHER = (False, True)
_BY_Y, _FROM_THE_TOP = Sorting(y_first=True), Sorting(y_sign=-1)
_ORDERS = ["".join(order) for order in permutations(_RIGHT)][1:]

_BEHAVIOURS = {
    Mistake(
        "neighbour-order",
        N_(
            "the neighbours are queued or written in the wrong order. "
            "Both must be right, top, left, bottom."
        ),
        Code.EXITS,
        N_("for each neighbour, in the wrong order:"),
        Page.QUEUE,
    ): [
        Behaviour(tried, written)
        for order in _ORDERS
        for tried, written in ((order, order), (order, _RIGHT), (_RIGHT, order))
    ],
    Mistake(
        "start-cell",
        N_("the search starts from the wrong cell. It must be the lowest of the leftmost."),
        Code.START,
        N_("mark and add the wrong cell"),
        Page.QUEUE,
    ): [Behaviour(start=_BY_Y, starts_anywhere=True)],
    Mistake(
        "axes-swapped",
        N_("x and y are swapped. x comes first and grows to the right, so R is x + 1."),
        Code.EXITS,
        N_("for each neighbour, x and y swapped:"),
        Page.READING,
    ): [
        Behaviour(leads_to=leads_to, start=order, listed=order, prints_swapped=prints)
        for leads_to, prints in (("TRBL", True), ("TRBL", False), (_RIGHT, True))
        for order in (Sorting(), _BY_Y)
    ],
    Mistake(
        "y-downwards",
        N_("y is taken to grow downwards, as in an array. It grows upwards, so T is y + 1."),
        Code.EXITS,
        N_("for each neighbour, with T as y − 1:"),
        Page.READING,
    ): [
        Behaviour(leads_to="RBLT", start=order, listed=order)
        for order in (Sorting(), _FROM_THE_TOP)
    ],
    Mistake(
        "depth-first",
        N_(
            "the cells are visited depth-first. The lines must follow a queue, which gives the "
            "oldest cell first."
        ),
        Code.TAKE,
        N_("take the newest from the stack"),
        Page.QUEUE,
    ): [
        Behaviour(tried, method=Method(True, marks), names_only_children=only, lists_once=once)
        for marks, only in (
            (Marks.WHEN_QUEUED, False),
            (Marks.WHEN_FIRST_TAKEN, True),
            (Marks.WHEN_FIRST_TAKEN, False),
        )
        for tried in (_RIGHT, _RIGHT[::-1])
        for once in _EITHER
    ],
    Mistake(
        "marked-late",
        N_(
            "cells are marked when they are taken from the queue, so one can be named twice. "
            "Mark each when it is queued."
        ),
        Code.ADD,
        N_("write its letter and add it, unmarked"),
        Page.QUEUE,
    ): [
        Behaviour(method=Method(marks=Marks.WHEN_TAKEN)),
        Behaviour(method=Method(marks=Marks.WHEN_TAKEN), stops_at_count=True),
        Behaviour(method=Method(marks=Marks.WHEN_FIRST_TAKEN)),
    ],
}

VARIANTS = tuple(
    BugVariant(mistake, number)
    for mistake, behaviours in _BEHAVIOURS.items()
    for number in range(len(behaviours))
)


def behaviour_of(variant: BugVariant | None) -> Behaviour:
    return _BEHAVIOURS[variant.mistake][variant.behaviour] if variant else Behaviour()
