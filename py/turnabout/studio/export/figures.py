"""A puzzle as a finished image: the same layers as on the canvas, wrapped as SVG."""

from base64 import b64encode
from html import escape
from textwrap import wrap
from typing import NamedTuple

from turnabout.core.drawing import TILE, Label, Layer, Overlay, View, box, no_overlay
from turnabout.core.kind import Kinds
from turnabout.core.puzzle import Puzzle
from turnabout.core.styles import FONT, STYLES, colour, stacked

_SCALE = 72  # pixels a tile: enough for signs and move numbers
_MARGIN = 60
_THUMBNAIL_PIXELS = 200


class Figure(NamedTuple):
    title: str
    view: View
    layers: list[Layer]


def figure(
    kinds: Kinds,
    puzzle: Puzzle,
    overlay: Overlay = no_overlay,
    captioned: bool = True,
    given: str = "",
) -> Figure:
    width, height = puzzle.cols * TILE, puzzle.rows * TILE
    caption = captioned and bool(puzzle.name)
    view = View(-_MARGIN, -_MARGIN - 40 * caption, width + _MARGIN, height + _MARGIN, _SCALE)
    layers = kinds.of(puzzle).drawing.board(puzzle, view) + overlay(view)
    if caption:
        room = (width + _MARGIN) // 15
        name = puzzle.name if len(puzzle.name) <= room else puzzle.name[: room - 1] + "…"
        layers.append(Layer("title", labels=(Label(width / 2, -_MARGIN - 4, name),)))
    lines = wrap(given, (width + _MARGIN) // 18)
    labels = (Label(width / 2, view.bottom + 10 + 40 * at, line) for at, line in enumerate(lines))
    layers.append(Layer("title", labels=tuple(labels)))
    return Figure(
        kinds.title(puzzle), view._replace(bottom=view.bottom + 40 * len(lines)), stacked(layers)
    )


def thumbnail(kinds: Kinds, puzzle: Puzzle, dark: bool, as_played: bool = False) -> str:
    """A small image as a data URI. `as_played` shows the start of its game, giving nothing away."""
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
    """A square in these styles, as a data URI for a legend."""
    square = box(6, 6, 38, 38)
    return _data_uri(View(0, 0, 50, 50, 40), [Layer(style, square) for style in styles], dark)


def _data_uri(view: View, layers: list[Layer], dark: bool) -> str:
    image = svg(Figure("", view, stacked(layers)), dark)
    return "data:image/svg+xml;base64," + b64encode(image.encode()).decode()


def svg(shown: Figure, dark: bool = False) -> str:
    view = shown.view
    width, height = view.right - view.left, view.bottom - view.top
    frame = f'x="{view.left:g}" y="{view.top:g}" width="{width:g}" height="{height:g}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width * view.scale / TILE:.0f}" '
            f'height="{height * view.scale / TILE:.0f}" '
            f'viewBox="{view.left:g} {view.top:g} {width:g} {height:g}" '
            f'stroke-linecap="round" stroke-linejoin="round" font-family="{FONT}" '
            'font-weight="600" text-anchor="middle">',
            f"<title>{escape(shown.title)}</title>",
            f'<rect {frame} fill="{colour("ground", dark)}"/>',
            *(_element(layer, view, dark) for layer in shown.layers),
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
