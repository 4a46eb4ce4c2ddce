"""Hides letters of the picture on the board, at a level that the user chooses."""

from dataclasses import replace
from functools import partial

from turnabout.app.scheduler import Scheduler
from turnabout.app.workspace import Workspace
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _, ngettext, sentences
from turnabout.core.puzzle import Puzzle, labelled_like
from turnabout.picture.model import Picture
from turnabout.picture.smudged.generate import smudge
from turnabout.picture.smudged.solve import LEVELS, Difficulty, difficulty

_JOB, _GRADING = "smudge", "smudge-level"


class Smudging:
    def __init__(self, workspace: Workspace, jobs: Scheduler) -> None:
        self._workspace, self._jobs = workspace, jobs
        self._graded: tuple[Puzzle, Difficulty | None] | None = None
        self._refused: tuple[Puzzle, str] | None = None
        self._wanted = ""

    @property
    def _picture(self) -> Picture:
        picture = self._workspace.puzzle
        assert isinstance(picture, Picture)
        return picture

    @property
    def is_working(self) -> bool:
        return self._jobs.running(_JOB)

    def labels(self) -> dict[str, str]:
        return {"": _("None"), **{name: _(level.label) for name, level in LEVELS.items()}}

    @property
    def _difficulty(self) -> Difficulty | None:
        return self._graded[1] if self._graded and self._graded[0] == self._picture else None

    @property
    def level(self) -> str | None:
        """Empty if no letter is hidden, and None until it is known."""
        if self.is_working:
            return self._wanted
        return (self._difficulty and self._difficulty.level) if self._picture.hidden else ""

    def follow(self) -> None:
        """Grades the picture on the board, if that is still to do."""
        picture = self._workspace.puzzle
        is_graded = self._graded and self._graded[0] == picture
        if isinstance(picture, Picture) and picture.hidden and not is_graded:
            self._graded, done = (picture, None), partial(self._learn, picture)
            self._jobs.start(_GRADING, difficulty(picture), done, lambda _error: None)

    def _learn(self, picture: Picture, found: Difficulty) -> None:
        self._graded = picture, found

    def choose(self, level: str) -> None:
        """A picture and a level always give the same puzzle, as it may have been handed out."""
        workspace, picture = self._workspace, self._picture
        self._refused = None
        if level == self.level:
            return
        self.stop()
        self._wanted = level
        if not level:
            workspace.edit(replace(picture, hidden=frozenset()))
            return

        def refuse(error: PuzzleError) -> None:
            self._refused = picture, str(error)

        def done(smudged: Picture) -> None:
            workspace.edit(labelled_like(smudged, workspace.puzzle))

        job = smudge(picture, level, seed=0)
        self._jobs.start(_JOB, job, done, refuse, workspace.unchanged(but_for_labels=True))

    def stop(self) -> None:
        self._jobs.cancel(_JOB)

    def reword(self) -> None:
        self._refused = None

    @property
    def refusal(self) -> str:
        return self._refused[1] if self._refused and self._refused[0] is self._picture else ""

    @property
    def status(self) -> str:
        picture, found = self._picture, self._difficulty
        if self.is_working:
            return _("Choosing letters to hide…")
        if not picture.hidden:
            return _(
                "A level makes a logic puzzle: some letters become ?, and only this picture fits."
            )
        hidden = _("{hidden:,} of {count:,} letters are hidden.").format(
            hidden=len(picture.hidden), count=picture.cells.count(1) - 1
        )
        if not found:
            return hidden
        forks = ngettext(
            "{count:,} line can be filled in more than one way.",
            "{count:,} lines can be filled in more than one way.",
            found.forks,
        )
        return sentences(
            hidden, forks.format(count=found.forks) if found.forks else _("Each line has one way.")
        )
