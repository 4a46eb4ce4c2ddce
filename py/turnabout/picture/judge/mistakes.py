"""The mistakes that programs make on Timus 1008, each in the ways that it is commonly made."""

from itertools import permutations
from typing import NamedTuple

from turnabout.core.messages import N_
from turnabout.core.mistakes import Suspect
from turnabout.core.replay import Code, Mistake
from turnabout.core.tracing import Marks, Method
from turnabout.picture.model import NEIGHBOURS, Place

_RIGHT = "".join(NEIGHBOURS)


class Sorting(NamedTuple):
    y_first: bool = False
    y_sign: int = 1

    def key(self, place: Place) -> Place:
        x, y = place[0], place[1] * self.y_sign
        return (y, x) if self.y_first else (x, y)


class Way(NamedTuple):
    """How a program goes about either direction. The defaults are right."""

    tried: str = _RIGHT  # the order in which neighbours are queued
    written: str = _RIGHT  # and named
    leads_to: str = _RIGHT  # the neighbours that it takes R, T, L and B for
    start: Sorting = Sorting()  # the first cell in this order
    starts_anywhere: bool = False  # at whichever cell it prints first, if that is known
    listed: Sorting = Sorting()
    prints_swapped: bool = False
    method: Method = Method()
    names_only_children: bool = False  # and not a neighbour that is then reached another way
    stops_at_count: bool = False  # after as many lines as there are cells
    lists_once: bool = False  # a cell that it has come to twice


_EITHER = (False, True)
_BY_Y, _FROM_THE_TOP = Sorting(y_first=True), Sorting(y_sign=-1)
_ORDERS = ["".join(order) for order in permutations(_RIGHT)][1:]

_WAYS = {
    Mistake(
        "neighbour-order",
        N_(
            "the neighbours are queued or written in the wrong order. "
            "Both must be right, top, left, bottom."
        ),
        Code.EXITS,
        N_("for each neighbour, in the wrong order:"),
    ): [
        Way(tried, written)
        for order in _ORDERS
        for tried, written in ((order, order), (order, _RIGHT), (_RIGHT, order))
    ],
    Mistake(
        "start-cell",
        N_("the search starts from the wrong cell. It must be the lowest of the leftmost."),
        Code.START,
        N_("mark and add the wrong cell"),
    ): [Way(start=_BY_Y, starts_anywhere=True)],
    Mistake(
        "axes-swapped",
        N_("x and y are swapped. x comes first and grows to the right, so R is x + 1."),
        Code.EXITS,
        N_("for each neighbour, x and y swapped:"),
    ): [
        Way(leads_to=leads_to, start=order, listed=order, prints_swapped=prints)
        for leads_to, prints in (("TRBL", True), ("TRBL", False), (_RIGHT, True))
        for order in (Sorting(), _BY_Y)
    ],
    Mistake(
        "y-downwards",
        N_("y is taken to grow downwards, as in an array. It grows upwards, so T is y + 1."),
        Code.EXITS,
        N_("for each neighbour, with T as y − 1:"),
    ): [Way(leads_to="RBLT", start=order, listed=order) for order in (Sorting(), _FROM_THE_TOP)],
    Mistake(
        "depth-first",
        N_(
            "the cells are visited depth-first. The lines must follow a queue, which gives the "
            "oldest cell first."
        ),
        Code.TAKE,
        N_("take the newest from the stack"),
    ): [
        Way(tried, method=Method(True, marks), names_only_children=only, lists_once=once)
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
    ): [
        Way(method=Method(marks=Marks.WHEN_TAKEN)),
        Way(method=Method(marks=Marks.WHEN_TAKEN), stops_at_count=True),
        Way(method=Method(marks=Marks.WHEN_FIRST_TAKEN)),
    ],
}

SUSPECTS = tuple(
    Suspect(mistake, number) for mistake, ways in _WAYS.items() for number in range(len(ways))
)


def way_of(suspect: Suspect | None) -> Way:
    return _WAYS[suspect.mistake][suspect.way] if suspect else Way()
