"""The puzzle that opens when the user has none of that kind."""

from turnabout.core.kind import Kind
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import LINKS

_BLANK_SIDE = 5


def first_puzzle(kind: Kind[Puzzle]) -> Puzzle:
    return LINKS.read(kind.welcome.link).puzzle


def blank_board(kind: Kind[Puzzle]) -> Puzzle:
    return kind.blank(_BLANK_SIDE, _BLANK_SIDE)
