"""A change or a finding that is shown on the board, but is not yet the puzzle."""

from typing import Generic, NamedTuple

from turnabout.core.drawing import Overlay, no_overlay
from turnabout.core.puzzle import P


class Proposal(NamedTuple, Generic[P]):
    """A puzzle shown briefly instead of the one on the board, with marks and a message."""

    puzzle: P
    summary: str
    overlay: Overlay = no_overlay
