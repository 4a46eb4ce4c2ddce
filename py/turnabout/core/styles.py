"""How each layer looks, light and dark. The canvas, SVG and print all read this."""

from typing import NamedTuple

from turnabout.core.drawing import BoardView, Layer

FONT = "system-ui, sans-serif"

# name: (light, dark). tests/unit/test_board.py checks their contrasts.
COLOURS = {
    "ground": ("#eef2ec", "#12181b"),
    "ink": ("#1c2530", "#e9eef2"),
    "muted": ("#55625c", "#a3b1ab"),
    "pavement": ("#dde5d8", "#74877e"),
    "lawn": ("#bcd9ac", "#5f906f"),
    "road": ("#39424e", "#1f262e"),
    "crossing": ("#4a5563", "#2e3843"),
    "hedge": ("#2f7040", "#2a6339"),
    "hedge-side": ("#1d4d2b", "#173f23"),
    "gravel": ("#f4ead0", "#e2d8be"),
    "paper": ("#ffffff", "#d3dadd"),  # a picture's white
    # Streets are dark and paper is light in both, so what lies on them does not change.
    **{
        name: (shade, shade)
        for name, shade in {
            "marking": "#ffffff",
            "toner": "#000000",
            "solid": "#10151b",
            "window": "#56657a",
            "seam": "#55625c",
            "centre-line": "#d9b64c",
            "barrier": "#d8232f",
            "route": "#1a6cea",
            "shadow": "#08142b",
            "sky": "#9ccaff",
            "visited": "#17787a",
            "reached": "#87591a",
            "marked": "#a84a0c",
            "tried": "#7a4260",
            "mint": "#8ff0bd",
            "warm": "#ffb066",
            "entrance": "#1560c4",
            "goal": "#d4490a",
            "car": "#ffd23f",
            "alert": "#e0143c",
        }.items()
    },
}


class Style(NamedTuple):
    """A fill if `width` is 0, else a stroke. For labels, `width` is the font size."""

    colour: str
    width: float = 0
    least: float = 0  # the width never falls below this many pixels
    dash: tuple[float, ...] = ()  # in widths
    alpha: float = 1
    halo: str = ""
    cap: str = "round"  # "butt" paints about twice as fast, for the styles used by the thousand

    def width_in(self, view: BoardView) -> float:
        return max(self.width, view.pixels(self.least))


# From the bottom up.
STYLES = {
    "verge": Style("pavement"),
    "road": Style("road"),
    "hedge": Style("hedge"),
    "hedge-side": Style("hedge-side"),
    "tree-top": Style("hedge-side"),
    "path": Style("gravel"),
    "paper": Style("paper"),
    "paper-margin": Style("paper", 1, 8),  # or black cells at the edge would run into a dark page
    "crossing": Style("crossing"),
    "block": Style("pavement"),
    "lawn": Style("lawn"),
    "divider": Style("centre-line", 1.6, 0.9, cap="butt"),
    "frame": Style("muted", 1, 1, alpha=0.45),
    "driveway": Style("road"),
    "reached": Style("reached"),
    "reached-on-path": Style("reached"),
    "tried": Style("tried"),
    "visited": Style("visited"),
    "visited-far": Style("visited", alpha=0.7),
    "marked": Style("marked"),
    "pencil": Style("marked"),
    "parapet": Style("shadow", 21, cap="butt"),
    "route": Style("route", 14),
    "route-far": Style("sky", 22, 1.6),
    "route-far-on-path": Style("route", 22, 1.6),
    "other-route": Style("warm", 8, 2.5, dash=(0.01, 1.6)),
    "other-route-on-path": Style("marked", 8, 2.5, dash=(0.01, 1.6)),
    "false-way": Style("goal", 6, 1.5),
    "sign-far": Style("marking", 4, 0.9, cap="butt"),
    "sign": Style("marking", 3.8, 1, cap="butt"),
    "sign-head": Style("marking"),
    "chevron": Style("marking", 2.4, 1),
    "closed-road": Style("road"),
    "wall-far": Style("marking", 13, 0.99, cap="butt"),  # a hairline is much quicker to paint
    "wall": Style("marking", 13, cap="butt"),
    "wall-stripes": Style("barrier", 10, dash=(0.95, 0.95), cap="butt"),
    "plot": Style("pavement"),
    "black": Style("solid"),
    "windows": Style("window", 9, dash=(1, 0.9), cap="butt"),
    "cell": Style("solid"),
    "stray": Style("marked"),
    "visited-cell": Style("visited"),
    "out-of-play": Style("seam", alpha=0.14),
    "unnamed": Style("window"),
    "supposed": Style("sky"),
    "seam": Style("seam", 1, 0.99, alpha=0.35, cap="butt"),
    "start": Style("goal", 9, 1.5),
    "white-mark": Style("seam"),
    "proved-white": Style("visited"),
    "chosen": Style("sky", 5, 1.5),
    "hinted-cell": Style("visited", 10, 3),
    "ruled-out": Style("alert", 7, 2),
    "move": Style("marking", 12, 9, halo="shadow"),
    "marked-edge": Style("warm", 1.6, 1),
    "tree-rim": Style("shadow", 9.5, 3),
    "tree": Style("mint", 6, 1.5),
    "pencil-edge": Style("warm", 1.8, 1, dash=(2, 2.2)),
    "pinned": Style("mint", 2, 1.2),
    "pin-rim": Style("shadow", 3, 2),
    "pin": Style("mint"),
    "outline": Style("warm", 6, 2, dash=(1.6, 1.8)),
    "outline-on-path": Style("goal", 7, 2, dash=(1.6, 1.8)),
    "added": Style("car", 4.5, 2),
    "added-head": Style("car"),
    "distance": Style("marking", 13, 9, halo="shadow"),
    "order": Style("marking", 34, 9, halo="solid"),
    "veil": Style("ground", alpha=0.35),
    "node-group": Style("muted", 0.8, 1, alpha=0.6),
    "edge": Style("ink", 2.4, 1.5),
    "edge-head": Style("ink"),
    "stressed-edge": Style("alert", 3.6, 2),
    "stressed-edge-head": Style("alert"),
    "lone-node": Style("pavement"),
    "lone-node-label": Style("ink", 11, 8),
    "node": Style("route"),
    "taken-node": Style("visited"),
    "queued-node": Style("marked"),
    "node-label": Style("marking", 13, 9),
    "key": Style("car", 6),
    "key-gap": Style("crossing", 14, cap="butt"),
    "key-head": Style("car"),
    "key-on-path": Style("alert", 6),
    "key-gap-on-path": Style("gravel", 14, cap="butt"),
    "key-head-on-path": Style("alert"),
    "beacon": Style("marking"),
    "rim": Style("marking", 5, 3),
    "goal": Style("goal"),
    "entrance": Style("entrance"),
    "emblem": Style("marking"),
    "exit-edge": Style("shadow", 10, cap="butt"),
    "exit-rim": Style("shadow", 4),
    "exit": Style("car", 6, 1.5, cap="butt"),
    "exit-head": Style("car"),
    "hinted": Style("mint", 9, 2, cap="butt"),
    "hinted-head": Style("mint"),
    "walker-rim": Style("shadow", 4, 2),
    "walker": Style("car"),
    "walker-sign": Style("solid", 3.6, 1, cap="butt"),
    "walker-emblem": Style("solid"),
    "fault-rim": Style("marking", 11, 6),
    "fault": Style("alert", 5, 3),
    "hover": Style("sky", alpha=0.3),
    "hover-edge": Style("sky", 2, 1.5),
    "cursor-rim": Style("shadow", 5, 5),
    "cursor": Style("sky", 2.5, 2.5),
    "selected": Style("sky", alpha=0.2),
    "selection-rim": Style("shadow", 1, 4),
    "selection": Style("car", 1, 2, dash=(3, 3), cap="butt"),
    "current": Style("car", 3.5, 2.5),
    "ring-rim": Style("shadow", 16, 6),
    "ring": Style("car", 8, 3),
    "cell-number": Style("marking", 36, 10),
    "small-cell-number": Style("marking", 30, 9),
    "supposed-number": Style("solid", 36, 10),
    "small-supposed-number": Style("solid", 30, 9),
    "ruler": Style("muted", 1, 12, halo="ground"),
    "large-ruler": Style("ink", 1, 22, halo="ground"),
    # Line art: black and white only, and no line so thin that a copier drops it.
    "line-hedge": Style("toner", 1.6, 0.6, cap="butt"),
    "line-path-edge": Style("toner"),
    "line-path": Style("marking"),
    "line-kerb": Style("toner", 2.4),
    "line-divider": Style("toner", 1.2, 0.6, cap="butt"),
    "line-block-edge": Style("toner", 4),
    "line-block": Style("marking"),
    "line-hatch": Style("toner", 1, 0.6, cap="butt"),
    "line-grid": Style("toner", 1, 0.8, cap="butt"),
    "line-solid": Style("toner"),
    "line-seam": Style("marking", 1, 1.2, cap="butt"),
    "line-wall": Style("toner", 11, cap="butt"),
    "line-sign": Style("toner", 3.6, cap="butt"),
    "line-sign-head": Style("toner"),
    "line-key": Style("toner", 6),
    "line-key-gap": Style("marking", 14, cap="butt"),
    "line-key-head": Style("toner"),
    "line-order": Style("marking", 44),
    "line-end": Style("marking"),
    "line-end-edge": Style("toner", 3),
    "line-emblem": Style("toner"),
    "line-word": Style("toner", 13.5),
    "word": Style("marking", 13.5),
    "key-disc": Style("marking"),
    "key-disc-edge": Style("toner", 2),
    "key-number": Style("toner", 15),
    "small-key-number": Style("toner", 11.5),
    "line-number": Style("toner", 15),
    "line-ruler": Style("toner", 1, 14),
    "line-poster": Style("toner", 14, cap="butt"),
}
# The lowest styles. They show the size of a board, and nothing that is drawn on it.
BACKDROP = (
    "verge",
    "road",
    "hedge",
    "paper",
    "paper-margin",
    "crossing",
    "block",
    "lawn",
    "divider",
)
_HEIGHTS = {name: height for height, name in enumerate(STYLES)}
# At one height, a row's shafts and heads stay together and can be kept as one strip.
_HEIGHTS["sign-head"] = _HEIGHTS["sign"]
# Likewise a later pass of a route, with its parapets, stays above an earlier one.
_HEIGHTS["route"] = _HEIGHTS["parapet"]
for _key in ("key", "key-on-path", "line-key"):
    _HEIGHTS[_key.replace("key", "key-gap")] = _HEIGHTS[_key]
_HEIGHTS["tree"] = _HEIGHTS["tree-rim"]


def stacked(layers: list[Layer]) -> list[Layer]:
    """The layers that hold something, in painting order."""
    filled = [layer for layer in layers if layer.path or layer.labels]
    return sorted(filled, key=lambda layer: _HEIGHTS[layer.style])


def colour(name: str, dark: bool) -> str:
    return COLOURS[name][dark]
