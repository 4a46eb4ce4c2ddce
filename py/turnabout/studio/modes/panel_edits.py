"""The edits that are made beside the board: by a field, a button or a typed text."""

from __future__ import annotations

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from turnabout.core import limits
from turnabout.core.editing import Choice, Conversion, Notation, Transform
from turnabout.core.errors import PuzzleError
from turnabout.core.grid import EAST, NORTH, SOUTH, WEST
from turnabout.core.messages import sentences
from turnabout.core.puzzle import Puzzle, renamed
from turnabout.studio.modes.analysis import Analysis
from turnabout.studio.scheduler import Scheduler
from turnabout.studio.workspace import Workspace

if TYPE_CHECKING:
    from turnabout.core.jobs import Job

_REPAIR, _CONVERSION, _NOTATION = "repair", "conversion", "notation"


class _Run(Enum):
    NAME = auto()
    SIZE = auto()


class Typed(NamedTuple):
    """A notation as the user left it. It is shown so for as long as the puzzle stays this one."""

    notation: Notation[Puzzle]
    text: str
    puzzle: Puzzle
    message: str = ""
    refused: bool = False


class PanelEdits:
    def __init__(self, workspace: Workspace, analysis: Analysis, jobs: Scheduler) -> None:
        self._workspace, self._analysis, self._jobs = workspace, analysis, jobs
        self._editing = workspace.kind.editing
        self._typed: Typed | None = None

    def rename(self, name: str) -> None:
        self._workspace.edit(renamed(self._workspace.puzzle, name), _Run.NAME)

    def choose(self, choice: Choice[Puzzle], option: int) -> None:
        self._workspace.edit(choice.write(self._workspace.puzzle, option))

    def transform(self, transform: Transform[Puzzle]) -> None:
        self._workspace.edit(transform.apply(self._workspace.puzzle))

    def resize(self, rows: int, cols: int) -> None:
        """Every size that a spinner passes through is cut from the board that it started on."""
        limits.check_size(rows, cols, self._editing.largest_side)
        if resizing := self._editing.resizing:
            first = self._workspace.before(_Run.SIZE)
            self._workspace.edit(resizing.resize(first, rows, cols), _Run.SIZE)

    def move_edge(self, side: int, outward: int) -> None:
        """Add lines on the side with this heading, or take them away."""
        if resizing := self._editing.resizing:
            puzzle = self._workspace.puzzle
            top, right, bottom, left = (outward * (side == at) for at in (NORTH, EAST, SOUTH, WEST))
            rows, cols = range(-top, puzzle.rows + bottom), range(-left, puzzle.cols + right)
            self._workspace.edit(resizing.reframe(puzzle, rows, cols))

    def convert(self, conversion: Conversion[Puzzle]) -> None:
        workspace = self._workspace
        job = conversion.convert(workspace.puzzle)
        self._jobs.start(_CONVERSION, job, workspace.open_as_own, wanted=workspace.unchanged())

    # Repairs

    @property
    def repairing(self) -> bool:
        return self._jobs.running(_REPAIR)

    def propose_repair(self) -> None:
        workspace, repair = self._workspace, self._analysis.verdict.repair
        if repair and self._analysis.current:
            offer = partial(workspace.propose, can_apply=True)
            job = repair.propose(workspace.puzzle)
            self._jobs.start(_REPAIR, job, offer, wanted=workspace.unchanged())

    def cancel_repair(self) -> None:
        self._jobs.cancel(_REPAIR)
        self._workspace.dismiss()

    # Notations

    @property
    def typed(self) -> Typed | None:
        typed = self._typed
        return typed if typed and typed.puzzle is self._workspace.puzzle else None

    def text(self, notation: Notation[Puzzle]) -> str:
        """What the notation's box holds."""
        if self.typed and self.typed.notation is notation:
            return self.typed.text
        texts = dict(zip(self._editing.notations, self._analysis.verdict.texts, strict=False))
        return texts.get(notation, "")

    def write(self, notation: Notation[Puzzle], text: str, pasted: bool = False) -> None:
        """Typing is one undo step, and each paste is another."""
        workspace = self._workspace
        typed = self._typed = Typed(notation, text, workspace.puzzle)
        run = None if pasted else notation.id

        def redraw(result: tuple[Puzzle, list[str]]) -> None:
            workspace.edit(result[0], run)
            self._typed = typed._replace(puzzle=workspace.puzzle, message=sentences(*result[1]))

        def refuse(error: PuzzleError) -> None:
            self._typed = typed._replace(message=str(error), refused=True)

        job = self._read(notation, workspace.before(run), text)
        self._jobs.start(_NOTATION, job, redraw, refuse, workspace.unchanged())

    def _read(
        self, notation: Notation[Puzzle], puzzle: Puzzle, text: str
    ) -> Job[tuple[Puzzle, list[str]]]:
        from turnabout.core.text import load
        from turnabout.judge.reading import recognise

        source = load(text)
        try:
            return (yield from notation.read(puzzle, source))
        except PuzzleError:
            # If it is another kind's text, that is the more useful thing to say.
            if self._workspace.kind.judge:
                recognise(source, self._workspace.kinds, puzzle.kind)
            raise
