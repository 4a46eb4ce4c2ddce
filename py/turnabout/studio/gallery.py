"""The examples of every kind, as one list to play through."""

from turnabout.core.kind import Kind, Kinds
from turnabout.core.links import Links
from turnabout.core.puzzle import Puzzle

_BLANK_SIDE = 5


def puzzles(kinds: Kinds, links: Links) -> dict[Puzzle, str]:
    """Each puzzle that can be played, with a word on how hard it is."""
    examples = (example for kind in kinds if kind.games for example in kind.examples)
    return {links.read(example.link).puzzle: example.note for example in examples}


def after(puzzle: Puzzle, order: list[Puzzle]) -> Puzzle | None:
    """The gallery's next puzzle; or its first of the same kind, if this one is from elsewhere."""
    if puzzle in order:
        return order[(order.index(puzzle) + 1) % len(order)]
    return next((other for other in order if other.kind == puzzle.kind), None)


def first_example(kind: Kind[Puzzle], links: Links) -> Puzzle:
    link = next((example.link for example in kind.examples if example.first), None)
    return links.read(link).puzzle if link else blank_board(kind)


def blank_board(kind: Kind[Puzzle]) -> Puzzle:
    side = min(_BLANK_SIDE, kind.editing.largest_side)
    return kind.editing.blank(side, side)
