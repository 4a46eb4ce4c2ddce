"""Undo and redo, of a document or of a game."""

from typing import Generic, TypeVar

T = TypeVar("T")

# About 25 MB of the largest puzzles.
STEPS_KEPT = 500


class History(Generic[T]):
    """Edits in a row with the same `run`, such as the letters of a name, are one step."""

    def __init__(self, first: T) -> None:
        self._steps = [first]
        self._at = 0
        self._run: object = None

    @property
    def current(self) -> T:
        return self._steps[self._at]

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at < len(self._steps) - 1

    def before(self, run: object) -> T:
        """The step that this run began on, or would begin on."""
        return self._steps[self._at - (run is not None and run == self._run)]

    def push(self, step: T, run: object = None) -> None:
        kept = self._steps[: self._at + (run is None or run != self._run)]
        # A run that has come back to where it began is no step at all.
        changed = step != kept[-1]
        self._steps = [*kept, step][-STEPS_KEPT - 1 :] if changed else kept
        self._at, self._run = len(self._steps) - 1, run if changed else None

    def end_run(self) -> None:
        self._run = None

    def undo(self) -> None:
        self._at, self._run = self._at - self.can_undo, None

    def redo(self) -> None:
        self._at, self._run = self._at + self.can_redo, None
