"""A smudged description, and its rules: the ways in which each line can be filled in.

Lines are counted from 0 here, without the one for the first cell's x and y. So line n is that of
the nth cell in the queue.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from turnabout.picture import forms
from turnabout.picture.encoding import Encoded
from turnabout.picture.model import NEIGHBOURS, Picture, Place

HIDDEN = "?"


class Clues(NamedTuple):
    first: Place
    lines: Sequence[str]  # each cell's letters, with no comma
    rows: int
    cols: int

    def written(self) -> list[str]:
        return forms.punctuated(self.first, self.lines)

    def has_room_for(self, place: Place) -> bool:
        """On the board, and after the first cell, which is the lowest of the leftmost."""
        return place > self.first and place[0] <= self.cols and 1 <= place[1] <= self.rows


def clues_of(picture: Picture, walk: Encoded) -> Clues:
    lines, named = walk.letters, iter(walk.order[1:])
    if hidden := picture.hidden:
        lines = ["".join(HIDDEN if next(named) in hidden else x for x in line) for line in lines]
    return Clues(picture.place(walk.order[0]), lines, picture.rows, picture.cols)


def hidden_cells(picture: Picture, lines: Sequence[str], queue: Sequence[Place]) -> frozenset[int]:
    """Each letter names one cell of the queue, after the first."""
    named = zip("".join(lines), queue[1:], strict=True)
    return frozenset(picture.cell_at(place) for letter, place in named if letter == HIDDEN)


@lru_cache(maxsize=4096)
def ways_to_fill(line: str, free: str) -> tuple[str, ...]:
    """Both are in the order R, T, L, B."""
    return tuple(
        "".join(way)
        for way in combinations(free, len(line))
        if all(shown in (HIDDEN, letter) for shown, letter in zip(line, way, strict=True))
    )


def neighbours(place: Place) -> dict[str, Place]:
    x, y = place
    return {letter: (x + right, y + up) for letter, (right, up) in NEIGHBOURS.items()}


class Decoding:
    """A description with its first lines filled in."""

    def __init__(self, clues: Clues) -> None:
        self.clues, self.queue = clues, [clues.first]
        self.filled: list[str] = []
        # A line settles each of its cell's free neighbours: black if it names it, or else white.
        self.settled_by: dict[Place, int] = {}
        self._settled: list[list[Place]] = []

    @property
    def line(self) -> int:
        """The next to fill in."""
        return len(self.filled)

    @property
    def is_complete(self) -> bool:
        return len(self.filled) == len(self.clues.lines)

    def free(self) -> dict[str, Place]:
        """The neighbours that the next line may name."""
        return {
            letter: place
            for letter, place in neighbours(self.queue[self.line]).items()
            if place not in self.settled_by and self.clues.has_room_for(place)
        }

    def whites(self) -> list[Place]:
        """Its neighbours that are neither free nor named. Some may be off the board."""
        taken = {*self.queue, *self.free().values()}
        return [place for place in neighbours(self.queue[self.line]).values() if place not in taken]

    def ways(self) -> tuple[str, ...]:
        """With more than one, the next line is a fork."""
        if self.is_complete:
            return ()
        return ways_to_fill(self.clues.lines[self.line], "".join(self.free()))

    def fill(self, way: str) -> None:
        free = self.free()
        self.settled_by.update(dict.fromkeys(free.values(), self.line))
        self._settled.append([*free.values()])
        self.queue += [free[letter] for letter in way]
        self.filled.append(way)

    def rewind(self, line: int) -> None:
        """Empties the lines from this one on."""
        while len(self.filled) > line:
            del self.queue[len(self.queue) - len(self.filled.pop()) :]
            for place in self._settled.pop():
                del self.settled_by[place]
