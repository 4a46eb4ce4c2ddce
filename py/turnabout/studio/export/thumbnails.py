"""Small images for lists and legends, as data URIs."""

from turnabout.core.drawing import TILE, Layer, View, box
from turnabout.core.kind import Kinds
from turnabout.core.puzzle import Puzzle
from turnabout.core.styles import stacked
from turnabout.studio.export.figures import Figure, data_uri

_THUMBNAIL_PIXELS = 200


def thumbnail(kinds: Kinds, puzzle: Puzzle, dark: bool, as_played: bool = False) -> str:
    """`as_played` shows the start of its game, giving nothing away."""
    side, kind = max(puzzle.rows, puzzle.cols), kinds.of(puzzle)
    edge = 3 * side
    view = View(
        -edge, -edge, puzzle.cols * TILE + edge, puzzle.rows * TILE + edge, _THUMBNAIL_PIXELS / side
    )
    game = next(iter(kind.games.values()), None) if as_played else None
    if game:
        still, live = game.start(puzzle).scene(view)
        layers = still + live
    else:
        layers = kind.drawing.board(puzzle, view)
    return _data_uri(view, [layer for layer in layers if not layer.labels], dark)


def swatch(styles: tuple[str, ...], dark: bool) -> str:
    """A square in these styles, for a legend."""
    square = box(6, 6, 38, 38)
    return _data_uri(View(0, 0, 50, 50, 40), [Layer(style, square) for style in styles], dark)


def _data_uri(view: View, layers: list[Layer], dark: bool) -> str:
    return data_uri(Figure("", view, stacked(layers)), dark)
