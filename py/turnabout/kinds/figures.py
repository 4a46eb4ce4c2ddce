"""A puzzle as a finished image, with its name, its rules and perhaps its answer."""

from turnabout.core.drawing import TILE, BoardView, Overlay
from turnabout.core.links import EDIT
from turnabout.core.messages import sentences
from turnabout.core.printing import Look, Printout
from turnabout.core.puzzle import Puzzle, byline
from turnabout.core.styles import stacked
from turnabout.core.svg import Caption, Figure
from turnabout.core.wrapping import width_of, wrapped
from turnabout.kinds import KINDS
from turnabout.kinds.names import unsolved_name
from turnabout.maze.drawing.printout import printout as maze_printout
from turnabout.maze.model import Maze
from turnabout.picture.model import Picture
from turnabout.picture.printout import printout as picture_printout

SCALE = 72  # pixels per tile: enough for signs and move numbers
COLOURED = Look()
_RULER_PIXELS, _EDGE_PIXELS = 26, 4
_LEAST_TEXT_WIDTH, _LEADING, _SMALL_PRINT = 4 * TILE, 1.4, 0.8


def printout_of(puzzle: Puzzle, mode: str, look: Look) -> Printout:
    if isinstance(puzzle, Maze):
        return maze_printout(puzzle, look)
    assert isinstance(puzzle, Picture)
    return picture_printout(puzzle, mode, look)


def bare(title: str, puzzle: Puzzle, drawn: Overlay, look: Look, scale: float = SCALE) -> Figure:
    """The board alone, with room for any coordinates."""
    margin = (_RULER_PIXELS if look.coordinates else _EDGE_PIXELS) * TILE / scale
    view = BoardView(
        -margin, -margin, puzzle.cols * TILE + margin, puzzle.rows * TILE + margin, scale
    )
    return Figure(title, view, stacked(drawn(view)), look.line_art)


def figure(
    puzzle: Puzzle,
    mode: str = EDIT,
    look: Look = COLOURED,
    solved: bool = False,
    with_rules: bool = False,
) -> Figure:
    """The board with its name, its credit and whatever else is particular to it."""
    printout = printout_of(puzzle, mode, look)
    drawn = printout.solved if solved else printout.unsolved
    name = KINDS.name(puzzle) if solved else unsolved_name(puzzle, mode)
    board = bare(name or KINDS.title(puzzle), puzzle, drawn, printout.look)
    below = [printout.house_rule, puzzle.note, printout.given, printout.answer * solved]
    rules = sentences(*printout.rules) if with_rules else ""
    return _captioned(board, name, byline(puzzle), below, rules)


def _captioned(board: Figure, name: str, author: str, below: list[str], rules: str) -> Figure:
    left, top, right, bottom, scale = board.view
    # Type grows with the board, as the image is mostly seen whole.
    size = max(20, (right - left) / 40)
    longest = size * max(1.3 * width_of(name), *map(width_of, [author, *below, rules]))
    room = max(right - left - size, min(longest, _LEAST_TEXT_WIDTH))

    def lines(text: str, size: float) -> list[tuple[str, float]]:
        return [(line, size) for line in wrapped(text, room / size + 0.01)]

    heading = lines(name, 1.3 * size) + lines(author, size)
    footing = [line for text in below for line in lines(text, size)]
    footing += [("", size / 3)] * bool(footing and rules) + lines(rules, _SMALL_PRINT * size)
    top -= _LEADING * sum(height for _line, height in heading)
    captions = []
    for y, block in ((top, heading), (bottom, footing)):
        for line, height in block:
            captions += [Caption(line, y + _LEADING * height / 2, height)] * bool(line)
            y += _LEADING * height
    spare, pad = (room + size - (right - left)) / 2, size / 2
    view = BoardView(
        left - spare, top - pad * bool(heading), right + spare, y + pad * bool(footing), scale
    )
    return board._replace(view=view, captions=tuple(captions))
