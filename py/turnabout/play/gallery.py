"""The gallery: every kind's examples as a set, recognised however they are opened."""

from turnabout.app import set_progress
from turnabout.app.notices import Notices
from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Dialog, Origin
from turnabout.app.workspace import Workspace
from turnabout.core.jobs import Job
from turnabout.core.kind import Kind
from turnabout.core.links import PLAY
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import GALLERY, Member, PuzzleSet
from turnabout.kinds import KINDS, LINKS
from turnabout.play.wins import Wins


def puzzles() -> dict[Puzzle, str]:
    """Each puzzle that can be played, with a word on how hard it is."""
    examples = (example for kind in KINDS for example in kind.examples)
    return {LINKS.read(example.link).puzzle: example.note for example in examples}


def lesson(kind: Kind[Puzzle], puzzle: Puzzle) -> tuple[str, ...]:
    lessons = (example for example in kind.examples if example.lesson)
    return next((one.lesson for one in lessons if LINKS.read(one.link).puzzle == puzzle), ())


class Gallery:
    def __init__(self, workspace: Workspace, jobs: Scheduler, wins: Wins, notices: Notices) -> None:
        self._workspace, self._jobs, self._wins, self._notices = workspace, jobs, wins, notices
        self._notes = puzzles()
        self.as_set = PuzzleSet(GALLERY, tuple(self._notes))
        self.entries: list[set_progress.Card] = []
        self.kind = workspace.kind  # whose puzzles are listed

    def show(self) -> None:
        self.kind = self._workspace.kind
        self._workspace.set_dialog(Dialog.GALLERY)
        self.update()
        self._jobs.start("old-wins", self._record_missed_wins(), lambda _none: self.update())

    def update(self) -> None:
        notes = [_(note) for note in self._notes.values()]
        self.entries = set_progress.graded(self._wins.results, self.as_set, notes)

    def choose(self, kind: Kind[Puzzle]) -> None:
        self.kind = kind

    @property
    def listed(self) -> list[set_progress.Card]:
        return [entry for entry in self.entries if entry.puzzle.kind == self.kind.id]

    def _record_missed_wins(self) -> Job[None]:
        for entry in self.entries:
            if not entry.grade:
                yield from self._wins.record_missed(entry.puzzle)

    @property
    def summary(self) -> str:
        if set_progress.first_unsolved(self.entries) is None:
            return _("You have solved the whole gallery. The daily goes on, and New makes more.")
        return set_progress.tally(self.entries)

    def play(self, puzzle: Puzzle, mode: str = PLAY) -> None:
        self._workspace.preview(puzzle, Origin.EXAMPLE, mode)

    def _of_kind(self) -> list[Puzzle]:
        return [puzzle for puzzle in self._notes if puzzle.kind == self._workspace.puzzle.kind]

    def play_first(self) -> None:
        self.play(self._of_kind()[0])

    @property
    def is_on_board(self) -> bool:
        return self._workspace.puzzle in self._notes

    @property
    def is_at_end(self) -> bool:
        return self._of_kind()[-1:] == [self._workspace.puzzle]

    def go_on(self) -> None:
        """Goes from a gallery puzzle to the next of that kind."""
        if self.is_at_end:
            self.show()
            self._notices.say(_("That was the last one. Here is how you have done."))
        else:
            following = Member(self.as_set, self.as_set.puzzles.index(self._workspace.puzzle) + 1)
            self.play(following.puzzle, self._wins.spoilers.game_for(following))
