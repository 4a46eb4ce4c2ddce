"""The edits that are made beside the board: by a field or a button."""

from enum import Enum, auto
from functools import partial

from turnabout.app.scheduler import Scheduler
from turnabout.app.workspace import Workspace
from turnabout.core import limits
from turnabout.core.grid import EAST, NORTH, SOUTH, WEST
from turnabout.core.puzzle import Puzzle, credited, renamed
from turnabout.draw.analysis import Analysis
from turnabout.draw.editing import Choice, Conversion, Transform
from turnabout.draw.puzzles import EDITING

_REPAIR, _CONVERSION = "repair", "conversion"
IMPROVEMENT = "improvement"


class _Run(Enum):
    NAME = auto()
    AUTHOR = auto()
    NOTE = auto()
    SIZE = auto()


class PanelEdits:
    def __init__(self, workspace: Workspace, analysis: Analysis, jobs: Scheduler) -> None:
        self._workspace, self._analysis, self._jobs = workspace, analysis, jobs
        self._editing = EDITING[workspace.kind.id]

    def rename(self, name: str) -> None:
        self._workspace.edit(renamed(self._workspace.puzzle, name), _Run.NAME)

    def set_author(self, author: str) -> None:
        puzzle = self._workspace.puzzle
        self._workspace.edit(credited(puzzle, author, puzzle.note), _Run.AUTHOR)

    def set_note(self, note: str) -> None:
        puzzle = self._workspace.puzzle
        self._workspace.edit(credited(puzzle, puzzle.author, note), _Run.NOTE)

    def choose(self, choice: Choice[Puzzle], option: int) -> None:
        self._workspace.edit(choice.write(self._workspace.puzzle, option))

    def transform(self, transform: Transform[Puzzle]) -> None:
        self._workspace.edit(transform.apply(self._workspace.puzzle))

    def resize(self, rows: int, cols: int) -> None:
        """Every size that a spinner passes through is cut from the board that it started on."""
        limits.check_size(rows, cols, self._workspace.kind.largest_side)
        first = self._workspace.before(_Run.SIZE)
        self._workspace.edit(self._editing.resize(first, rows, cols), _Run.SIZE)

    def move_edge(self, side: int, outward: int) -> None:
        """Add lines on the side with this heading, or take them away."""
        puzzle = self._workspace.puzzle
        top, right, bottom, left = (outward * (side == at) for at in (NORTH, EAST, SOUTH, WEST))
        rows, cols = range(-top, puzzle.rows + bottom), range(-left, puzzle.cols + right)
        self._workspace.edit(self._editing.reframe(puzzle, rows, cols))

    def convert(self, conversion: Conversion[Puzzle]) -> None:
        workspace = self._workspace
        job = conversion.convert(workspace.puzzle)
        self._jobs.start(_CONVERSION, job, workspace.open_as_own, wanted=workspace.unchanged())

    # Repairs

    @property
    def repairing(self) -> bool:
        return self._jobs.running(_REPAIR)

    @property
    def improving(self) -> bool:
        return self._jobs.running(IMPROVEMENT)

    def propose_repair(self) -> None:
        workspace, repair = self._workspace, self._analysis.verdict.repair
        if repair and self._analysis.current:
            self._analysis.chosen = None  # it would hide what the repair changes
            offer = partial(workspace.propose, can_apply=True)
            job = repair.propose(workspace.puzzle)
            self._jobs.start(_REPAIR, job, offer, wanted=workspace.unchanged())

    def cancel_work(self) -> None:
        """Cancels a repair, or any other proposal that is shown or being computed."""
        self.withdraw_proposal()
        self._workspace.decline()

    def withdraw_proposal(self) -> None:
        self._jobs.cancel(_REPAIR, IMPROVEMENT)
        self._workspace.dismiss()
