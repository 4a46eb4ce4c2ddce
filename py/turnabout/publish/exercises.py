"""One numbered puzzle of a worksheet or its key, and the room that it takes."""

import textwrap
from html import escape
from math import ceil
from typing import NamedTuple

from turnabout.core.printing import Printout
from turnabout.core.puzzle import Puzzle, byline
from turnabout.core.sets import numbered
from turnabout.core.svg import svg
from turnabout.kinds import figures
from turnabout.publish.pages import BODY, HEADING, PIXELS_A_MILLIMETRE, tag, text_height

# In millimetres, for the type in pages.py.
_LINE, _FIXED_PITCH = 4.2, 1.95
_RULED_LINE, _BLANK = 6.5, 7.5
# The shares of a cell's height that text, and lines to write on, may take.
_MOST_TEXT, _MOST_RULED = 0.6, 0.4
_LEAST_SCALE = 30  # below it, a board is drawn as from far off


class Cell(NamedTuple):
    """The room for each puzzle on a page, in millimetres."""

    cols: int
    rows: int
    width: float
    height: float
    code: float  # the side of a QR code

    @property
    def is_wide(self) -> bool:
        """Then a QR code goes beside the board, and otherwise beside the name."""
        return self.rows > self.cols


class Exercise(NamedTuple):
    number: int
    name: str
    puzzle: Puzzle
    printout: Printout
    answered: bool
    coded: bool  # whether it is to have a QR code

    def _heading(self) -> str:
        return numbered(self.number, self.name)

    def _details(self) -> list[str]:
        return [byline(self.puzzle), self.puzzle.note * (not self.answered)]

    def _text(self, cell: Cell) -> str:
        printout = self.printout
        if not self.answered:
            return printout.given
        at_length = f"{printout.answer}\n{printout.working}".strip()
        return at_length if _typed_height(at_length, cell) < cell.height / 4 else printout.answer

    def _ruled_lines(self, cell: Cell) -> int:
        wanted = 0 if self.answered else ceil(self.printout.blanks * _BLANK / cell.width)
        return min(wanted, int(_MOST_RULED * cell.height / _RULED_LINE))

    def _text_height(self, cell: Cell) -> float:
        code = cell.code if self.coded and not cell.is_wide else 0
        width, details = cell.width - code, (*self._details(), self.printout.house_rule)
        above = text_height(self._heading(), HEADING, width)
        above += sum(text_height(text, BODY, width) for text in details)
        below = _typed_height(self._text(cell), cell) + _RULED_LINE * self._ruled_lines(cell)
        return max(above, code) + below

    def fits(self, cell: Cell) -> bool:
        code = cell.code if self.coded and cell.is_wide else 0
        return self._text_height(cell) <= min(_MOST_TEXT * cell.height, cell.height - code)

    def tile(self, cell: Cell) -> float:
        """About how many millimetres a tile comes to."""
        width = cell.width - cell.code * (self.coded and cell.is_wide)
        height = cell.height - min(self._text_height(cell), _MOST_TEXT * cell.height)
        return min(width / self.puzzle.cols, height / self.puzzle.rows)

    def is_readable(self, cell: Cell) -> bool:
        return self.tile(cell) >= self.printout.least_tile

    def html(self, cell: Cell, code: str) -> str:
        printout, heading = self.printout, self._heading()
        scale = min(max(self.tile(cell) * PIXELS_A_MILLIMETRE, _LEAST_SCALE), figures.SCALE)
        drawn = printout.solved if self.answered else printout.unsolved
        board = svg(figures.bare(heading, self.puzzle, drawn, printout.look, scale))
        above = tag("h3", heading) + "".join(tag("p", text) for text in self._details())
        below = _typed(self._text(cell)) + '<p class="ruled"></p>' * self._ruled_lines(cell)
        by_name, by_board = ("", " beside") if cell.is_wide else (" beside", "")
        return (
            f'<div class="cell"><div class="name{by_name}">{above}{tag("b", printout.house_rule)}</div>'
            f'<div class="board{by_board}">{board}</div><div>{below}</div>{code}</div>'
        )


def _typed(text: str) -> str:
    """A browser would break a line after a question mark."""
    words = (f"<span>{word}</span>" if "?" in word else word for word in escape(text).split(" "))
    return f"<pre>{' '.join(words)}</pre>" if text else ""


def _typed_height(text: str, cell: Cell) -> float:
    columns = int(cell.width / _FIXED_PITCH)
    return _LINE * sum(len(textwrap.wrap(line, columns)) for line in text.splitlines())
