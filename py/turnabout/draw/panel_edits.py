"""The edits that are made beside the board: by a field or a button."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from turnabout.app.scheduler import Scheduler
from turnabout.app.workspace import Workspace
from turnabout.core import limits
from turnabout.core.grid import EAST, NORTH, SOUTH, WEST
from turnabout.core.puzzle import credited, renamed
from turnabout.draw.analysis import Analysis
from turnabout.draw.picture.shaped_maze import maze_shaped_like
from turnabout.draw.puzzles import EDITING
from turnabout.maze.model import Maze, Rule
from turnabout.picture.model import Picture

_REPAIR, IMPROVEMENT = "repair", "improvement"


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

    def set_house_rule(self, rule: int) -> None:
        if isinstance(maze := self._workspace.puzzle, Maze):
            self._workspace.edit(replace(maze, rule=Rule(rule)))

    def transform(self, name: str) -> None:
        self._workspace.edit(self._editing.transforms[name](self._workspace.puzzle))

    def use_as_shape(self) -> None:
        workspace = self._workspace
        if isinstance(workspace.puzzle, Picture):
            job = maze_shaped_like(workspace.puzzle)
            self._jobs.start("shape", job, workspace.open_as_own, wanted=workspace.unchanged())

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
            self._jobs.start(_REPAIR, job, offer, wanted=workspace.unchanged(but_for_labels=True))

    def cancel_work(self) -> None:
        """Cancels a repair, or any other proposal that is shown or being computed."""
        self.withdraw_proposal()
        self._workspace.decline()

    def withdraw_proposal(self) -> None:
        self._jobs.cancel(_REPAIR, IMPROVEMENT)
        self._workspace.dismiss()
