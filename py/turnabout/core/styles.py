"""How each layer looks, light and dark. The canvas, SVG and print all read this."""

from typing import NamedTuple

from turnabout.core.drawing import Layer, View

FONT = "system-ui, sans-serif"

# name: (light, dark)
COLOURS = {
    "ground": ("#e3ebe2", "#151c1a"),
    "road": ("#ffffff", "#2c353b"),
    "paper": ("#ffffff", "#9da9af"),  # a picture's white, which must stay lighter than its black
    "line": ("#cfd6d4", "#4c575e"),
    "ink": ("#1c2530", "#e9eef2"),
    "solid": ("#1c2530", "#05080a"),
    "rimmed": ("#1c2530", "#a3b1ab"),  # black needs an edge to show on a dark board
    # What lies on a picture's paper is the same in both.
    "seam": ("#55625c", "#55625c"),
    "chalk": ("#ffffff", "#ffffff"),
    "deep-accent": ("#1560c4", "#1560c4"),
    "deep-warm": ("#bf4a08", "#bf4a08"),
    "muted": ("#55625c", "#a3b1ab"),
    "accent": ("#1560c4", "#82b6ff"),
    "tint": ("#bdd7f8", "#2a5590"),
    "warm": ("#bf4a08", "#ffab70"),
    "glow": ("#fbd9a5", "#66451f"),
    "alert": ("#b3193a", "#ff8fa3"),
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

    def width_in(self, view: View) -> float:
        return max(self.width, view.pixels(self.least))


# From the bottom up.
STYLES = {
    "road": Style("road"),
    "paper": Style("paper"),
    "block": Style("ground"),
    "divider": Style("line", 1, 0.9, cap="butt"),
    "frame": Style("muted", 1, 1, alpha=0.45),
    "reached": Style("glow"),
    "route": Style("tint", 20),
    "route-far": Style("accent", 20, 1.6),
    "other-route": Style("warm", 9, 2.5, dash=(0.01, 1.5), alpha=0.75),
    "sign-far": Style("ink", 3, 0.9, alpha=0.45, cap="butt"),
    "sign": Style("ink", 2.8, 1, cap="butt"),
    "sign-head": Style("ink"),
    "closed-road": Style("road", 44, alpha=0.85, cap="butt"),  # fades the signs that a wall crosses
    "black": Style("solid"),
    "black-edge": Style("rimmed", 1.5, 1),
    "cell": Style("solid"),
    "stray": Style("deep-warm"),
    "seam": Style("seam", 1, 0.99, alpha=0.35, cap="butt"),
    "wall": Style("ink", 8, 1),
    "chevron": Style("accent", 2.2, 1),
    "move": Style("accent", 11, 9),
    "visited": Style("accent", alpha=0.28),
    "visited-cell": Style("deep-accent"),
    "marked": Style("warm", alpha=0.3),
    "marked-edge": Style("warm", 2, 1),
    "outline": Style("warm", 6, 2, dash=(1.6, 1.8)),
    "added": Style("warm", 4.5, 2),
    "added-head": Style("warm"),
    "open-edge": Style("accent", 1, 1),
    "exit": Style("accent"),
    "traced": Style("accent", 20, 2, alpha=0.45),
    "distance": Style("ink", 11, 9, halo="road"),
    "order": Style("chalk", 34, 9, halo="solid"),
    "rim": Style("road", 7, 3),
    "goal": Style("warm"),
    "entrance": Style("accent"),
    "emblem": Style("road"),
    "walker-rim": Style("road", 6, 3),
    "walker": Style("ink"),
    "walker-emblem": Style("road"),
    "fault-rim": Style("road", 11, 6),
    "fault": Style("alert", 5, 3),
    "hover": Style("accent", alpha=0.3),
    "hover-edge": Style("accent", 2, 1.5),
    "cursor-rim": Style("road", 4.5, 4.5),
    "cursor": Style("accent", 2.5, 2.5),
    "ring-rim": Style("chalk", 16, 6),
    "ring": Style("deep-accent", 8, 3),
    "ruler": Style("muted", 1, 12, halo="ground"),
    "title": Style("ink", 26),
}
# The lowest styles. They show the size of a board, and nothing that is drawn on it.
BACKDROP = ("road", "paper", "block", "divider")
_HEIGHTS = {name: height for height, name in enumerate(STYLES)}
# At one height, a row's shafts and heads stay together and can be kept as one strip.
_HEIGHTS["sign-head"] = _HEIGHTS["sign"]


def stacked(layers: list[Layer]) -> list[Layer]:
    """The layers that hold something, in painting order."""
    filled = [layer for layer in layers if layer.path or layer.labels]
    return sorted(filled, key=lambda layer: _HEIGHTS[layer.style])


def colour(name: str, dark: bool) -> str:
    return COLOURS[name][dark]
