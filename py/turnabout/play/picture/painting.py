"""A Decode player's board, and how far through the description its painted cells get."""

import re
import zlib

from turnabout.core.grid import pack_bits, unpack_bits
from turnabout.picture import edits
from turnabout.picture.model import Picture, Place
from turnabout.picture.smudged.decoding import Clues, Decoding

_SAVED = re.compile(r"([0-9a-f]*)(?:\|([0-9: ]*)\|([0-9a-f ]*))?")


class Painting:
    """A line is filled in as soon as the painted cells fit it."""

    def __init__(self, clues: Clues, saved: str = "") -> None:
        count, found = clues.rows * clues.cols, _SAVED.fullmatch(saved)
        cells, marks, failed = found.groups("") if found else ("", "", "")
        is_whole = len(cells) == (count + 7) // 8 * 2
        black = unpack_bits(bytes.fromhex(cells), count) if is_whole else bytes(count)
        self.picture, self.decoding = Picture(clues.rows, clues.cols, black), Decoding(clues)
        # Each cell that is marked white, and the line that the player had reached.
        self.marks = {
            self.picture.place(int(cell)): int(line)
            for cell, line in re.findall(r"(\d{1,5}):(\d{1,5})", marks)
            if int(cell) < count
        }
        self._failed = set(failed.split())
        self.choices: list[tuple[int, list[Place]]] = []  # each fork, and the cells chosen there
        self._advance()

    def save(self) -> str:
        cells = pack_bits(self.picture.cells).hex()
        marks = " ".join(f"{self.picture.cell_at(at)}:{line}" for at, line in self.marks.items())
        failed = " ".join(sorted(self._failed))
        return f"{cells}|{marks}|{failed}" if marks or failed else cells

    def is_black(self, place: Place) -> bool:
        return self.picture.is_black(place)

    @property
    def is_started(self) -> bool:
        return self.is_black(self.decoding.clues.first)

    @property
    def is_done(self) -> bool:
        decoding = self.decoding
        return decoding.is_complete and self.picture.cells.count(1) == len(decoding.queue)

    def unnamed(self) -> list[Place]:
        """The painted cells that no line so far has named."""
        named = set(self.decoding.queue)
        return [
            place for place in map(self.picture.place, self.picture.black()) if place not in named
        ]

    def ahead(self) -> list[Place]:
        """The same, less those that the current line is naming."""
        naming = self.decoding.free().values() if self.is_started and self.open_ways() else ()
        return [place for place in self.unnamed() if place not in naming]

    def wrong_choice(self, answer: list[str]) -> tuple[int, list[Place]] | None:
        filled = self.decoding.filled
        return next((one for one in self.choices if filled[one[0]] != answer[one[0]]), None)

    # The current line

    def painted_letters(self, also: Place | None = None) -> str:
        free = self.decoding.free().items()
        return "".join(letter for letter, place in free if place == also or self.is_black(place))

    def open_ways(self, including: str = "") -> list[str]:
        """Those that have not been ruled out."""
        return [
            way
            for way in self.decoding.ways()
            if set(including) <= set(way) and not (self._failed and self._key(way) in self._failed)
        ]

    @property
    def is_dead_end(self) -> bool:
        return not (self.decoding.is_complete or self.open_ways())

    def ruled_out(self) -> list[Place]:
        """The cells that only failed ways name."""
        decoding = self.decoding
        failed = set("".join(decoding.ways())) - set("".join(self.open_ways()))
        return [decoding.free()[letter] for letter in sorted(failed)]

    def rule_out(self, way: str) -> None:
        self._failed.add(self._key(way))

    def _key(self, way: str) -> str:
        """A way fails only after the same earlier choices."""
        return f"{zlib.crc32(','.join([*self.decoding.filled, way]).encode()):08x}"

    def _advance(self) -> None:
        decoding = self.decoding
        while self.is_started and (ways := self.open_ways()):
            if (way := self.painted_letters()) not in ways:
                break
            decoding.fill(way)
            if ways[1:]:
                self.choices.append((decoding.line - 1, decoding.queue[-len(way) :]))

    # Changes

    def paint(self, places: list[Place], black: bool = True) -> None:
        self.picture = edits.painted(self.picture, [*map(self.picture.cell_at, places)], black)
        for place in places:
            self.marks.pop(place, None)
        if not black:
            self.decoding, self.choices = Decoding(self.decoding.clues), []
        self._advance()

    def mark(self, place: Place, white: bool) -> None:
        self.marks.pop(place, None)
        if white and not self.is_black(place):
            self.marks[place] = self.decoding.line

    def go_back(self, line: int, has_failed: bool) -> None:
        """Takes away a line's cells, and all that has been painted or marked since."""
        way = self.decoding.filled[line]
        self.decoding.rewind(line)
        if has_failed:
            self.rule_out(way)
        self.marks = {place: made for place, made in self.marks.items() if made <= line}
        self.paint(self.unnamed(), black=False)
