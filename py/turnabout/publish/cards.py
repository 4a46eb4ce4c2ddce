"""A puzzle as an image to publish, which can be solved with nothing else; and its alt text."""

import re
from collections.abc import Sequence
from math import ceil

from turnabout.core.drawing import Layer, box
from turnabout.core.grid import heading_name
from turnabout.core.links import EDIT
from turnabout.core.messages import _, sentences
from turnabout.core.printing import Look
from turnabout.core.puzzle import Puzzle, byline
from turnabout.core.svg import Caption, Figure
from turnabout.kinds import KINDS, figures
from turnabout.kinds.names import unsolved_name
from turnabout.maze.model import Maze

_LONGEST = 1000  # of a description in alt text, in characters
_LEAST_DOT, _CODE_SHARE = 2.5, 0.24  # board units, and the code's share of the card's width


def card(puzzle: Puzzle, mode: str, look: Look, solved: bool) -> Figure:
    """A solution has no rules, and nor has a picture that is shown for its own sake."""
    with_rules = not solved and (isinstance(puzzle, Maze) or mode != EDIT)
    return figures.figure(puzzle, mode, look, solved, with_rules)


def with_code(figure: Figure, dots: Sequence[bytes]) -> Figure:
    """With a QR code at its foot. `dots` are its rows, with their quiet margin."""
    left, _top, right, bottom, _scale = figure.view
    dot = max(_LEAST_DOT, ceil(_CODE_SHARE * (right - left) / len(dots)))
    side, size = dot * len(dots), max(16, (right - left) / 50)
    x, spare = (left + right - side) / 2, max(0, side - (right - left)) / 2
    dark = (
        box(x + run.start() * dot, bottom + at * dot, len(run[0]) * dot, dot)
        for at, row in enumerate(dots)
        for run in re.finditer(b"\1+", row)
    )
    code = [Layer("line-end", box(x, bottom, side, side)), Layer("line-emblem", "".join(dark))]
    caption = Caption(_("Scan to play"), bottom + side + size, size)
    return figure._replace(
        view=figure.view._replace(left=left - spare, right=right + spare, bottom=caption.y + size),
        layers=figure.layers + code,
        captions=(*figure.captions, caption),
    )


def alt_text(puzzle: Puzzle, mode: str, solved: bool) -> str:
    """It gives away no more than the image does."""
    printout = figures.printout_of(puzzle, mode, figures.COLOURED)
    name = KINDS.name(puzzle) if solved else unsolved_name(puzzle, mode)
    credit = (
        _("{text}.").format(text=text.rstrip(".。")) for text in (name, byline(puzzle)) if text
    )
    if isinstance(puzzle, Maze):
        shown = _maze_in_words(puzzle)
        rule = printout.house_rule and _("{text}.").format(text=printout.house_rule)
        answer = _("The solution is drawn on it.") if solved and printout.solvable else ""
        return sentences(*credit, shown, rule, answer, puzzle.note)
    if printout.given and not solved:
        shown = _("An empty {rows}×{cols} grid, and the description of a picture to paint on it.")
    else:
        shown = _("A picture in black cells, on a {rows}×{cols} grid.")
    given = " ".join(printout.given.split()) if not solved else ""
    size = {"rows": puzzle.rows, "cols": puzzle.cols}
    return sentences(*credit, shown.format(**size), puzzle.note, given * (len(given) <= _LONGEST))


def _maze_in_words(maze: Maze) -> str:
    sort = (
        _("A {rows}×{cols} maze of paths between hedges.")
        if maze.is_hedged
        else _("A {rows}×{cols} maze of streets, whose arrows say which ways you may turn.")
    )
    ends = _("As (row, column), START is at {start}, heading {heading}, and FINISH is at {goal}.")
    return sentences(
        sort.format(rows=maze.rows, cols=maze.cols),
        ends.format(
            start=maze.label(maze.entrance),
            heading=heading_name(maze.heading),
            goal=maze.label(maze.goal),
        ),
    )
