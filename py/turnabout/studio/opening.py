"""What a kind opens on when the user has no puzzle of it."""

from turnabout.core.kind import Kind
from turnabout.core.links import Links
from turnabout.core.puzzle import Puzzle

_BLANK_SIDE = 5


def first_puzzle(kind: Kind[Puzzle], links: Links) -> Puzzle:
    return links.read(kind.welcome.link).puzzle if kind.welcome else blank_board(kind)


def blank_board(kind: Kind[Puzzle]) -> Puzzle:
    side = min(_BLANK_SIDE, kind.editing.largest_side)
    return kind.editing.blank(side, side)
