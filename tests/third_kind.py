"""The smallest kind there can be, with one game: a grid of lamps to switch off.

It is the template for a new kind, so it imports only the core. It also runs in the page.
"""

from dataclasses import dataclass, replace
from typing import ClassVar

from turnabout.core import limits
from turnabout.core.drawing import Layer, Scene, centre, disc, nearest_tile
from turnabout.core.editing import Editing, Tool, Verdict
from turnabout.core.kind import Codec, Drawing, GameMaker, Kind, Words
from turnabout.core.playing import Action, Game
from turnabout.core.styles import stacked

LARGEST_SIDE = 8


@dataclass(frozen=True)
class Lamps:
    kind: ClassVar[str] = "lamps"

    rows: int
    cols: int
    lit: frozenset = frozenset()  # of rows and columns
    name: str = ""
    author: str = ""
    note: str = ""


def blank(rows, cols):
    limits.check_size(rows, cols, LARGEST_SIDE)
    return Lamps(rows, cols)


def tiles(lamps):
    return [(row, col) for row in range(lamps.rows) for col in range(lamps.cols)]


def pack(lamps):
    flags = (tile in lamps.lit for tile in tiles(lamps))
    return bytes([lamps.rows, lamps.cols, *flags]) + lamps.name.encode()


def unpack(body):
    rows, cols = body[:2]
    lamps, flags, name = blank(rows, cols), body[2 : 2 + rows * cols], body[2 + rows * cols :]
    lit = frozenset(tile for tile, flag in zip(tiles(lamps), flags, strict=True) if flag)
    return replace(lamps, lit=lit, name=limits.check_name(name.decode()))


def draw(lamps, view):
    return [
        Layer("goal" if tile in lamps.lit else "road", disc(centre(*tile), 40))
        for tile in tiles(lamps)
    ]


def switched(lamps, point):
    return replace(lamps, lit=lamps.lit ^ {nearest_tile(point, lamps.rows, lamps.cols)})


class Switch:
    def __init__(self, lamps, start, erase):
        self.lamps = switched(lamps, start)

    def reach(self, point):
        """Only the press counts."""

    def result(self):
        return self.lamps


def verdict(lamps):
    yield None
    return Verdict(bool(lamps.lit), f"{len(lamps.lit)} lit.")


class LightsOut(Game):
    rules = "Switch every lamp off."

    def __init__(self, lamps):
        self.start = lamps
        self.restore("")

    def counter(self):
        return f"{len(self.lamps.lit)} to go"

    def actions(self):
        return [Action("Restart", "R", lambda: self.restore(""), discards=True)]

    def scene(self, view):
        return Scene(stacked(draw(self.lamps, view)), [])

    def touch(self, point, first):
        if first:
            self._show(switched(self.lamps, point))

    def save(self):
        return pack(self.lamps).hex()

    def restore(self, saved):
        self._show(unpack(bytes.fromhex(saved)) if saved else self.start)

    def _show(self, lamps):
        self.lamps, self.won = lamps, not lamps.lit
        self.message = "All dark." if self.won else "Tap a lamp."


LAMPS = Kind(
    id=Lamps.kind,
    words=Words("Lamps", "Untitled lamps", "{rows}×{cols} lamps"),
    codec=Codec(pack, unpack),
    drawing=Drawing(draw),
    editing=Editing(
        blank=blank,
        largest_side=LARGEST_SIDE,
        size_labels=("Rows", "Columns"),
        tools=(Tool("paint", "Switch", "Click a lamp.", Switch, lambda lamps, point: []),),
        verdict=verdict,
        describe=lambda lamps, cursor: "On." if cursor[:2] in lamps.lit else "Off.",
    ),
    games={"play": GameMaker("Lights out", LightsOut)},
)
