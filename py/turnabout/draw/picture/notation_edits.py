"""The edits that are made by typing or pasting in a notation's box."""

from typing import NamedTuple

from turnabout.app.earlier import Earlier, push
from turnabout.app.scheduler import Scheduler
from turnabout.app.storage.store import Store
from turnabout.app.workspace import Workspace
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import N_, sentences
from turnabout.core.puzzle import Puzzle
from turnabout.draw.analysis import Analysis
from turnabout.draw.picture.unfinished import UnfinishedTexts
from turnabout.picture.model import Picture

NOTATIONS = {"list": N_("List"), "description": N_("Description")}  # with their labels


class Typed(NamedTuple):
    """A notation's text as the user typed it, shown until the puzzle changes."""

    notation: str
    text: str
    puzzle: Puzzle
    message: str = ""
    refused: bool = False


class NotationEdits:
    """Edits in the notation boxes. Unreadable text is not an undo step, so it is kept apart."""

    def __init__(
        self, workspace: Workspace, analysis: Analysis, jobs: Scheduler, tab: Store
    ) -> None:
        self._workspace, self._analysis, self._jobs = workspace, analysis, jobs
        self._unfinished = UnfinishedTexts(tab, workspace.kind.id)
        self._typed: Typed | None = None

    @property
    def typed(self) -> Typed | None:
        typed = self._typed
        return typed if typed and typed.puzzle is self._workspace.puzzle else None

    def text(self, notation: str) -> str:
        """What the notation's box holds."""
        if self.typed and self.typed.notation == notation:
            return self.typed.text
        texts = dict(zip(NOTATIONS, self._analysis.verdict.texts, strict=False))
        return texts.get(notation, "")

    def write(self, notation: str, text: str, pasted: bool = False) -> None:
        """Typing is one undo step, and each paste is another."""
        workspace, unfinished = self._workspace, self._unfinished
        superseded = (text,) if pasted else (text, self.text(notation))
        others = tuple(one for one in unfinished.read(notation) if one not in superseded)
        typed = self._typed = Typed(notation, text, workspace.puzzle)
        run = None if pasted else notation

        def redraw(result: tuple[Picture, list[str]]) -> None:
            workspace.edit(result[0], run)
            self._typed = typed._replace(puzzle=workspace.puzzle, message=sentences(*result[1]))
            unfinished.write(notation, others)

        def refuse(error: PuzzleError) -> None:
            self._typed = typed._replace(message=str(error), refused=True)
            unfinished.write(notation, push(text, others))

        # It needs both readers of judge text, which the first screen should not wait for.
        from turnabout.draw.picture.notation import redrawn

        picture = workspace.before(run)
        assert isinstance(picture, Picture)
        job = redrawn(picture, text)
        self._jobs.start("notation", job, redraw, refuse, workspace.unchanged())

    def reword(self) -> None:
        if (typed := self.typed) and typed.refused:
            self.write(typed.notation, typed.text)
        elif typed:
            self._typed = None

    def leave(self) -> None:
        """Text that was accepted with no message is replaced by the puzzle's own."""
        self._workspace.end_run()
        if self._typed and not self._typed.message:
            self._typed = None

    def out_of_sight(self, notation: str) -> Earlier:
        """The unfinished texts that are not in the box."""
        shown = self.text(notation)
        return tuple(one for one in self._unfinished.read(notation) if one != shown)

    def bring_back(self, notation: str) -> None:
        """First the latest, and then from the far end, so that each has its turn."""
        if texts := self.out_of_sight(notation):
            going_round = texts != self._unfinished.read(notation)
            self.write(notation, texts[-1 if going_round else 0], pasted=True)
