"""Converts an imported image to a picture."""

from functools import lru_cache

from turnabout.app.features import Sampler
from turnabout.app.workspace import Workspace
from turnabout.core import limits
from turnabout.core.messages import _
from turnabout.core.puzzle import renamed
from turnabout.draw.picture.verdict import black_cells
from turnabout.picture.edits import from_greys
from turnabout.picture.model import LARGEST_SIDE, Picture


class ImageImport:
    def __init__(self, workspace: Workspace, name: str, sample: Sampler) -> None:
        self._workspace, self._name = workspace, name[: limits.NAME_LENGTH]
        self._sample = lru_cache(maxsize=1)(sample)
        self.size, self.threshold, self.invert = "32", 128, False
        self.adjust(self.size, self.threshold, self.invert)

    def adjust(self, size: str, threshold: int, invert: bool) -> None:
        self.size, self.threshold, self.invert = size, threshold, invert
        self.puzzle: Picture | None = None
        if size.isdecimal() and 1 <= int(size[:4]) <= LARGEST_SIDE:
            self.puzzle = from_greys(*self._sample(int(size)), threshold, invert)
            self.summary = _("{cols} wide, {rows} high, {cells}.").format(
                cols=self.puzzle.cols, rows=self.puzzle.rows, cells=black_cells(self.puzzle)
            )
        else:
            refusal = _("The size must be a whole number from 1 to {largest}.")
            self.summary = refusal.format(largest=LARGEST_SIDE)

    def use(self) -> None:
        if self.puzzle:
            self._workspace.open_as_own(renamed(self.puzzle, self._name))
