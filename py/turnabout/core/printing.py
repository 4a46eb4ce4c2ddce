"""What a kind of puzzle offers for paper and for images."""

from typing import NamedTuple

from turnabout.core.drawing import Layer, Overlay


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


class Poster(NamedTuple):
    """One page of a kit."""

    layers: list[Layer]  # within one tile
    words: str
    where: str  # for whoever posts it
    detail: str = ""


class Kit(NamedTuple):
    """For building a puzzle large enough to walk through."""

    instructions: list[str]
    plan: Overlay  # it shows each poster's number, from 1
    posters: list[Poster]
