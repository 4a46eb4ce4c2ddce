"""Layers like those on the canvas, with captions, as SVG."""

from base64 import b64encode
from html import escape
from typing import NamedTuple

from turnabout.core.drawing import TILE, BoardView, Layer
from turnabout.core.messages import language
from turnabout.core.styles import FONT, STYLES, colour


class Caption(NamedTuple):
    """One centred line of text."""

    text: str
    y: float  # of its middle
    size: float


class Figure(NamedTuple):
    title: str
    view: BoardView
    layers: list[Layer]
    line_art: bool = False
    captions: tuple[Caption, ...] = ()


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


def _element(layer: Layer, view: BoardView, dark: bool) -> str:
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
