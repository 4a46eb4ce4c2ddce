"""A puzzle as a finished image: layers like those on the canvas, with captions, as SVG."""

from base64 import b64encode
from functools import partial
from html import escape
from typing import NamedTuple

from turnabout.core.drawing import TILE, Layer, Overlay, View
from turnabout.core.kind import Kinds
from turnabout.core.links import EDIT
from turnabout.core.messages import language
from turnabout.core.printing import Look, Printout
from turnabout.core.puzzle import Puzzle, byline
from turnabout.core.styles import FONT, STYLES, colour, stacked
from turnabout.studio.export.wrapping import width_of, wrapped

SCALE = 72  # pixels a tile: enough for signs and move numbers
COLOURED = Look()
_RULER_PIXELS, _EDGE_PIXELS = 26, 4
_LEAST_TEXT_WIDTH, _LEADING = 4 * TILE, 1.4


class Caption(NamedTuple):
    """One line, centred."""

    text: str
    y: float  # of its middle
    size: float


class Figure(NamedTuple):
    title: str
    view: View
    layers: list[Layer]
    line_art: bool = False
    captions: tuple[Caption, ...] = ()


def printout_of(kinds: Kinds, puzzle: Puzzle, mode: str, look: Look) -> Printout:
    drawing = kinds.of(puzzle).drawing
    if drawing.printout:
        return drawing.printout(puzzle, mode, look)
    board = partial(drawing.board, puzzle)
    return Printout(board, board, look)


def bare(title: str, puzzle: Puzzle, drawn: Overlay, look: Look, scale: float = SCALE) -> Figure:
    """The board alone, with room for any coordinates."""
    margin = (_RULER_PIXELS if look.coordinates else _EDGE_PIXELS) * TILE / scale
    view = View(-margin, -margin, puzzle.cols * TILE + margin, puzzle.rows * TILE + margin, scale)
    return Figure(title, view, stacked(drawn(view)), look.line_art)


def figure(
    kinds: Kinds, puzzle: Puzzle, mode: str = EDIT, look: Look = COLOURED, solved: bool = False
) -> Figure:
    """With all that one who has only the image needs to know."""
    printout = printout_of(kinds, puzzle, mode, look)
    drawn = printout.solved if solved else printout.unsolved
    board = bare(kinds.title(puzzle), puzzle, drawn, printout.look)
    below = [printout.house_rule, puzzle.note, printout.given, printout.answer * solved]
    return _captioned(board, kinds.name(puzzle), byline(puzzle), below)


def _captioned(board: Figure, name: str, author: str, below: list[str]) -> Figure:
    left, top, right, bottom, scale = board.view
    # Type grows with the board, as the image is mostly seen whole.
    size = max(20, (right - left) / 40)
    longest = size * max(1.3 * width_of(name), *map(width_of, [author, *below]))
    room = max(right - left - size, min(longest, _LEAST_TEXT_WIDTH))

    def lines(text: str, size: float) -> list[tuple[str, float]]:
        return [(line, size) for line in wrapped(text, room / size + 0.01)]

    heading = lines(name, 1.3 * size) + lines(author, size)
    footing = [line for text in below for line in lines(text, size)]
    top -= _LEADING * sum(height for _line, height in heading)
    captions = []
    for y, block in ((top, heading), (bottom, footing)):
        for line, height in block:
            captions.append(Caption(line, y + _LEADING * height / 2, height))
            y += _LEADING * height
    spare, pad = (room + size - (right - left)) / 2, size / 2
    view = View(
        left - spare, top - pad * bool(heading), right + spare, y + pad * bool(footing), scale
    )
    return board._replace(view=view, captions=tuple(captions))


def pixel_size(shown: Figure) -> tuple[int, int]:
    left, top, right, bottom, scale = shown.view
    return round((right - left) * scale / TILE), round((bottom - top) * scale / TILE)


def data_uri(shown: Figure, dark: bool = False) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg(shown, dark).encode()).decode()


def svg(shown: Figure, dark: bool = False) -> str:
    view, (across, down) = shown.view, pixel_size(shown)
    width, height = view.right - view.left, view.bottom - view.top
    frame = f'x="{view.left:g}" y="{view.top:g}" width="{width:g}" height="{height:g}"'
    ground, ink = ("marking", "toner") if shown.line_art else ("ground", "ink")
    captions = (
        f'<text x="{view.left + width / 2:g}" y="{y + 0.35 * size:g}" font-size="{size:.4g}" '
        f'fill="{colour(ink, dark)}" xml:space="preserve" style="unicode-bidi:plaintext">'
        f"{escape(text)}</text>"
        for text, y, size in shown.captions
    )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" lang="{language()}" '
            f'width="{across}" height="{down}" '
            f'viewBox="{view.left:g} {view.top:g} {width:g} {height:g}" '
            f'stroke-linecap="round" stroke-linejoin="round" font-family="{FONT}" '
            'font-weight="600" text-anchor="middle">',
            f"<title>{escape(shown.title)}</title>",
            f'<rect {frame} fill="{colour(ground, dark)}"/>',
            *(_element(layer, view, dark) for layer in shown.layers),
            *captions,
            "</svg>\n",
        ]
    )


def _element(layer: Layer, view: View, dark: bool) -> str:
    style = STYLES[layer.style]
    paint, width = colour(style.colour, dark), style.width_in(view)
    if layer.labels:
        halo = (
            style.halo
            and f' stroke="{colour(style.halo, dark)}" stroke-width="{width / 4:.3g}" paint-order="stroke"'
        )
        texts = (
            f'<text x="{x:g}" y="{y + 0.35 * width:g}">{escape(text)}</text>'
            for x, y, text in layer.labels
        )
        return f'<g fill="{paint}" font-size="{width:.4g}"{halo}>{"".join(texts)}</g>'
    look = (
        f'fill="none" stroke="{paint}" stroke-width="{width:.4g}"' if width else f'fill="{paint}"'
    )
    if style.cap != "round":
        look += f' stroke-linecap="{style.cap}"'
    if style.dash:
        look += f' stroke-dasharray="{" ".join(f"{part * width:.4g}" for part in style.dash)}"'
    if style.alpha < 1:
        look += f' opacity="{style.alpha}"'
    return f'<path {look} d="{layer.path}"/>'
