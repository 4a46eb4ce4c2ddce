"""The types for putting a puzzle on paper or in an image."""

from typing import NamedTuple

from turnabout.core.drawing import Overlay


class Look(NamedTuple):
    line_art: bool = False  # black on white, with no greys
    coordinates: bool = True


class Printout(NamedTuple):
    """A puzzle as an exercise."""

    unsolved: Overlay  # the whole board, as the solver is handed it
    solved: Overlay
    look: Look  # as it is drawn, which may have coordinates that were not asked for
    rules: tuple[str, ...] = ()  # a page says each once, however many of its puzzles have it
    house_rule: str = ""
    given: str = ""  # text that the solver is handed
    blanks: int = 0  # how many short things they are to write down
    answer: str = ""
    working: str = ""  # the answer at length, for where there is room
    solvable: bool = True
    least_tile: float = 0  # millimetres, below which the board is hard to use
