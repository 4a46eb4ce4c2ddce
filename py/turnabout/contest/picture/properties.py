"""The properties of a Timus 1008 input."""

from collections import Counter
from collections.abc import Callable

from turnabout.contest.picture.cases import picture_in
from turnabout.contest.properties import Property
from turnabout.core.jobs import finish
from turnabout.core.lesson import Page
from turnabout.core.messages import N_
from turnabout.picture import forms
from turnabout.picture.model import JUDGE_SIDE, NEIGHBOURS, Place

_FORM = N_(
    "Look at your code for this form, and at how you tell the two apart. A list has one number on "
    "its first line, and a description has two."
)
_TEN = N_("Coordinates run from 1 to 10. Look at your bounds, your arrays, and reading two digits.")
_ONE = N_("Look at your bounds: the neighbour of a cell at 1 is at 0.")
_START = N_("The description starts at the lowest of the leftmost cells.")
_DIRECTION = N_(
    "Look at your table of directions: R is x + 1, T is y + 1, L is x − 1 and B is y − 1."
)
_ORDER = N_("Letters are written, and cells queued, in the order R, T, L, B.")
_MARKING = N_("Mark each cell when it is queued, the first one too.")
_SORTING = N_("A list is sorted by x and then by y, as numbers.")
_HUNDRED = N_("Look at your arrays, and at reading the count. There can be 100 cells.")
_QUEUE = N_("Look at your queue: the oldest cell comes first, and there must be room.")
_LINES = N_(
    "A cell with no new neighbour still has a line. Only the last line ends in a full stop."
)


class _Facts:
    def __init__(self, text: str) -> None:
        picture, self.form = picture_in(text)
        encoded = finish(forms.whole(picture))
        self.cells = [picture.place(cell) for cell in encoded.order]
        self.lines, self.letters = encoded.letters, "".join(encoded.letters)
        self.start, self.black = self.cells[0], set(self.cells)
        self.xs, self.ys = (Counter(axis) for axis in zip(*self.cells, strict=True))
        self.joins = sum(self.has(cell, step) for cell in self.cells for step in ((1, 0), (0, 1)))
        queued = [len(line) - 1 for line in self.lines]
        self.longest_queue = max(1 + sum(queued[:done]) for done in range(len(queued)))

    def has(self, cell: Place, *steps: Place) -> bool:
        return all((cell[0] + right, cell[1] + up) in self.black for right, up in steps)

    @property
    def blocks(self) -> int:
        return sum(self.has(cell, (1, 0), (0, 1), (1, 1)) for cell in self.cells)

    @property
    def newest_first(self) -> list[str]:
        """The description's lines, in the order that a stack would give their cells."""
        named, lines = iter(range(1, len(self.cells))), []
        children, stack = [[next(named) for _letter in line] for line in self.lines], [0]
        while stack:
            lines.append(self.lines[cell := stack.pop()])
            stack += children[cell]
        return lines

    @property
    def has_gap(self) -> bool:
        return sum(not self.has(cell, (0, 1)) for cell in self.cells) > len(self.xs)


def _with_letters(
    words: str, advice: str, letters: list[str]
) -> dict[Property, Callable[[_Facts], int]]:
    def test(wanted: str) -> Callable[[_Facts], int]:
        return lambda p: any(set(wanted.split()) <= set(line) for line in p.lines)

    return {Property(words, advice, one.replace(" ", ", ")): test(one) for one in letters}


_TESTS: dict[Property, Callable[[_Facts], int]] = {
    Property(N_("the input is a list"), _FORM, is_form=True): lambda p: p.form == forms.LIST,
    Property(N_("the input is a description"), _FORM, is_form=True): lambda p: (
        p.form == forms.DESCRIPTION
    ),
    Property(
        N_("the picture is one cell"),
        N_("Its description is the cell, and then a line with just a full stop."),
    ): lambda p: len(p.cells) == 1,
    Property(N_("the picture fills the whole board"), _HUNDRED): lambda p: (
        len(p.cells) == JUDGE_SIDE**2
    ),
    Property(N_("the input is a list of 100 cells"), _HUNDRED): lambda p: (
        len(p.cells) == JUDGE_SIDE**2 and p.form == forms.LIST
    ),
    Property(N_("the input is a description of 100 cells"), _HUNDRED): lambda p: (
        len(p.cells) == JUDGE_SIDE**2 and p.form == forms.DESCRIPTION
    ),
    Property(
        N_("the picture has {count} or more cells"),
        _HUNDRED,
    ): lambda p: len(p.cells),
    Property(N_("a cell has x = 10 or y = 10"), _TEN): lambda p: JUDGE_SIDE in p.xs | p.ys,
    Property(N_("a cell has x = 10"), _TEN): lambda p: JUDGE_SIDE in p.xs,
    Property(N_("a cell has y = 10"), _TEN): lambda p: JUDGE_SIDE in p.ys,
    Property(N_("the first cell has a 10 in it"), _TEN): lambda p: JUDGE_SIDE in p.start,
    Property(N_("the first cell has x = 10"), _TEN): lambda p: p.start[0] == JUDGE_SIDE,
    Property(N_("the first cell has y = 10"), _TEN): lambda p: p.start[1] == JUDGE_SIDE,
    Property(N_("a cell has x = 1 or y = 1"), _ONE): lambda p: 1 in p.xs | p.ys,
    Property(N_("a cell has x = 1"), _ONE): lambda p: 1 in p.xs,
    Property(N_("a cell has y = 1"), _ONE): lambda p: 1 in p.ys,
    Property(N_("the picture touches both the bottom and the top edge"), _ONE): lambda p: (
        {1, JUDGE_SIDE} <= p.ys.keys()
    ),
    Property(N_("the picture touches both the left and the right edge"), _ONE): lambda p: (
        {1, JUDGE_SIDE} <= p.xs.keys()
    ),
    Property(N_("a cell lies lower than the first cell"), _START): lambda p: min(p.ys) < p.start[1],
    Property(N_("the leftmost column has several cells"), _START): lambda p: p.xs[p.start[0]] > 1,
    Property(N_("sorting the cells as text puts another first"), _SORTING): lambda p: (
        min(p.cells, key=str) != p.start
    ),
    Property(
        N_("the first cell's x and y differ"), N_("Look for an x and a y that have changed places.")
    ): lambda p: p.start[0] != p.start[1],
    **_with_letters(N_("the description has the letter {detail}"), _DIRECTION, list(NEIGHBOURS)),
    Property(N_("the description has a T or a B"), _DIRECTION): lambda p: len(p.ys) > 1,
    Property(N_("the description has an L or a B"), _DIRECTION): lambda p: (
        "L" in p.letters or "B" in p.letters
    ),
    Property(N_("a line of the description has several letters"), _ORDER): lambda p: (
        p.longest_queue > 1
    ),
    Property(N_("taking the newest cell first would give other lines"), _QUEUE): lambda p: (
        p.lines != p.newest_first
    ),
    Property(N_("a line of the description has {count} or more letters"), _ORDER): lambda p: max(
        map(len, p.lines)
    ),
    **_with_letters(
        N_("a line of the description has the letters {detail}"),
        _ORDER,
        ["R T", "R L", "R B", "T L", "T B", "L B"],
    ),
    Property(N_("a cell can be reached in two ways"), _MARKING): lambda p: p.joins >= len(p.cells),
    Property(N_("the picture has a hole"), _MARKING): lambda p: (
        p.joins - len(p.cells) + 1 > p.blocks
    ),
    Property(N_("a line of the description is just a comma"), _LINES): lambda p: "" in p.lines[:-1],
    Property(N_("a line with just a comma comes before one with letters"), _LINES): lambda p: any(
        p.lines[p.lines.index("") :]
    ),
    Property(
        N_("the queue holds {count} or more cells at once"),
        _QUEUE,
    ): lambda p: p.longest_queue,
    Property(N_("the search does not meet the cells in sorted order"), _SORTING): lambda p: (
        p.cells != sorted(p.cells)
    ),
    Property(N_("sorting the cells by y first gives another order"), _SORTING): lambda p: (
        sorted(p.cells) != sorted(p.cells, key=lambda cell: cell[::-1])
    ),
    Property(
        N_("the search does not meet a column's cells from the bottom up"), _SORTING
    ): lambda p: sorted(p.cells) != sorted(p.cells, key=lambda cell: cell[0]),
    Property(N_("sorting the cells as text gives another order"), _SORTING): lambda p: (
        sorted(p.cells) != sorted(p.cells, key=str)
    ),
    Property(N_("a column has a gap in it")): lambda p: p.has_gap,
    Property(N_("the picture is {count} or more cells wide")): lambda p: len(p.xs),
    Property(N_("the picture is {count} or more cells high")): lambda p: len(p.ys),
    Property(N_("a cell has an x of {count} or more"), _TEN): lambda p: max(p.xs),
    Property(N_("a cell has a y of {count} or more"), _TEN): lambda p: max(p.ys),
    Property(N_("a cell lies further up than any lies to the right"), _TEN): lambda p: (
        max(p.ys) > max(p.xs)
    ),
    Property(N_("a cell lies further to the right than any lies up"), _TEN): lambda p: (
        max(p.xs) > max(p.ys)
    ),
}

PROPERTIES = list(_TESTS)


def measure(text: str) -> list[int]:
    facts = _Facts(text)
    return [test(facts) for test in _TESTS.values()]


def lesson_for(advice: str, is_layout: bool) -> Page:
    pages = dict.fromkeys((_START, _ORDER, _MARKING, _QUEUE, _LINES), Page.QUEUE)
    pages |= dict.fromkeys((_DIRECTION, _SORTING), Page.READING)
    return Page.WRITE_PICTURE if is_layout else pages.get(advice, Page.WRITE_PICTURE)
