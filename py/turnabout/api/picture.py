"""A picture. A cell is (x, y), counted from 1, with y upward."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from turnabout.api import arguments
from turnabout.api.arguments import Pair
from turnabout.api.puzzle import Puzzle
from turnabout.core.jobs import finish
from turnabout.picture import forms, model


@dataclass(frozen=True, init=False, repr=False)
class Picture(Puzzle[model.Picture]):
    """Black cells on a board."""

    _model: model.Picture

    def __init__(self, *_given: object, **_named: object) -> None:
        raise TypeError("Use Picture.from_cells(pairs) or Picture.parse(text) to make a picture")

    @classmethod
    def parse(cls, text: str | bytes) -> Self:
        """From a Timus 1008 list or description, or from a link."""
        return cls._only(arguments.puzzles(text, model.Picture), "Give one picture's link.")

    @classmethod
    def from_cells(
        cls, pairs: Iterable[Pair], *, name: str = "", author: str = "", note: str = ""
    ) -> Self:
        """From the (x, y) of each black cell, in any order."""
        places = [
            arguments.pair("a cell", one, "an (x, y) pair", model.LARGEST_SIDE)
            for one in arguments.items("pairs", pairs, "a collection of (x, y) pairs")
        ]
        return cls._of(arguments.labelled(model.from_places(places), name, author, note))

    @property
    def cells(self) -> tuple[Pair, ...]:
        """The black ones, by x and then by y."""
        return tuple(map(self._model.place, self._model.black()))

    @property
    def width(self) -> int:
        return self._model.cols

    @property
    def height(self) -> int:
        return self._model.rows

    def list(self) -> str:
        """The count of black cells, and then each on a line."""
        return finish(forms.as_list(self._model))

    def description(self) -> str:
        """The breadth-first form. Raises PuzzleError unless the picture is in one piece."""
        return finish(forms.as_description(self._model))

    def __repr__(self) -> str:
        black = self._model.cells.count(1)
        return f"<Picture {self.name!r}, {self.width} wide, {self.height} high, {black:,} black>"
