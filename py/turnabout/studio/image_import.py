"""An image on its way to becoming a puzzle."""

from collections.abc import Callable
from functools import lru_cache

from turnabout.core import limits
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle, renamed
from turnabout.studio.workspace import Workspace

# For so many cells on the longer side: the brightness of each, row by row, and the columns.
Sampler = Callable[[int], tuple[bytes, int]]


class ImageImport:
    """It becomes a puzzle of the kind on the board if it can, or else of the first that can."""

    def __init__(self, workspace: Workspace, name: str, sample: Sampler) -> None:
        for kind in (workspace.kind, *workspace.kinds):
            if kind.editing.from_image:
                self._from_image, self.largest = kind.editing.from_image, kind.editing.largest_side
                break
        else:
            raise PuzzleError(_("No kind of puzzle here can be made from an image."))
        self._workspace, self._name = workspace, name[: limits.NAME_LENGTH]
        self._sample = lru_cache(maxsize=1)(sample)
        self.size, self.threshold, self.invert = str(min(32, self.largest)), 128, False
        self.adjust(self.size, self.threshold, self.invert)

    def adjust(self, size: str, threshold: int, invert: bool) -> None:
        self.size, self.threshold, self.invert = size, threshold, invert
        self.puzzle: Puzzle | None = None
        if size.isdecimal() and 1 <= int(size[:4]) <= self.largest:
            self.puzzle = self._from_image.trace(*self._sample(int(size)), threshold, invert)
            self.summary = self._from_image.summary(self.puzzle)
        else:
            refusal = _("The size must be a whole number from 1 to {largest}.")
            self.summary = refusal.format(largest=self.largest)

    def use(self) -> None:
        if self.puzzle:
            self._workspace.open_as_own(renamed(self.puzzle, self._name))
