"""Small images for lists and legends, as data URIs."""

from collections.abc import Callable

from turnabout.core.drawing import TILE, BoardView, Layer, box
from turnabout.core.puzzle import Puzzle
from turnabout.core.styles import stacked
from turnabout.core.svg import Figure, data_uri
from turnabout.kinds import KINDS

DrawBoard = Callable[[Puzzle, BoardView], list[Layer]]
SHOWS_AS = "encode"  # a thumbnail gives away what this game does: a picture, but no route
_THUMBNAIL_PIXELS = 200


def thumbnail(puzzle: Puzzle, dark: bool, draw: DrawBoard | None = None) -> str:
    """`draw` takes the place of the puzzle's own drawing."""
    side, kind = max(puzzle.rows, puzzle.cols), KINDS.of(puzzle)
    edge = 3 * side
    view = BoardView(
        -edge, -edge, puzzle.cols * TILE + edge, puzzle.rows * TILE + edge, _THUMBNAIL_PIXELS / side
    )
    layers = (draw or kind.draw)(puzzle, view)
    return _data_uri(view, [layer for layer in layers if not layer.labels], dark)


def swatch(styles: tuple[str, ...], dark: bool) -> str:
    """A square in these styles, for a legend."""
    square = box(6, 6, 38, 38)
    return _data_uri(BoardView(0, 0, 50, 50, 40), [Layer(style, square) for style in styles], dark)


def _data_uri(view: BoardView, layers: list[Layer], dark: bool) -> str:
    return data_uri(Figure("", view, stacked(layers)), dark)
