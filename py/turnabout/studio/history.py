"""Undo and redo, with every step saved to the library."""

from typing import NamedTuple

from turnabout.core.kind import Puzzle
from turnabout.studio.library import Library, Slot

# About 25 MB of the largest mazes.
STEPS_KEPT = 500


class Step(NamedTuple):
    puzzle: Puzzle
    slot: Slot


class History:
    """An edit stays in its puzzle's slot. Opening another puzzle is a step too, in a new slot."""

    def __init__(self, library: Library, first: Step) -> None:
        self._library = library
        self._steps = [first]
        self._at = 0
        self._run = ""

    @property
    def puzzle(self) -> Puzzle:
        return self._steps[self._at].puzzle

    @property
    def slot(self) -> Slot:
        return self._steps[self._at].slot

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._steps) - 1

    def edit(self, puzzle: Puzzle, run: str = "") -> None:
        """Edits in a row with the same `run`, such as the letters of a name, are one step."""
        if puzzle != self.puzzle:
            self._push(Step(puzzle, self.slot), run)
            self.save()

    def open(self, puzzle: Puzzle, slot: Slot | None = None, run: str = "") -> None:
        self._push(Step(puzzle, slot or Slot()), run)

    def end_run(self) -> None:
        self._run = ""

    def save(self) -> None:
        self._library.save(self.slot, self.puzzle)

    def _push(self, step: Step, run: str) -> None:
        keep = self._at if run and run == self._run else self._at + 1
        self._steps = [*self._steps[:keep], step][-STEPS_KEPT - 1 :]
        self._at, self._run = len(self._steps) - 1, run

    def undo(self) -> None:
        if self.can_undo:
            self._go(self._at - 1)

    def redo(self) -> None:
        if self.can_redo:
            self._go(self._at + 1)

    def _go(self, at: int) -> None:
        slot, self._at, self._run = self.slot, at, ""
        if self.slot is slot:
            self.save()
