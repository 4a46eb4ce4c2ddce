"""The gallery: every kind's examples as a set, recognised however they are opened."""

from datetime import date

from turnabout.app import set_progress
from turnabout.app.notices import Notices
from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Dialog, Origin
from turnabout.app.storage.progress import SavedGame
from turnabout.app.storage.results import Results
from turnabout.app.storage.store import Store
from turnabout.app.workspace import Workspace
from turnabout.core.jobs import Job
from turnabout.core.kind import Kind
from turnabout.core.links import PLAY
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import GALLERY, PuzzleSet
from turnabout.kinds import KINDS, LINKS, MAZE
from turnabout.play import dailies
from turnabout.play.puzzles import new_game

_DAILY = "daily"


def puzzles() -> dict[Puzzle, str]:
    """Each puzzle that can be played, with a word on how hard it is."""
    examples = (example for kind in KINDS for example in kind.examples)
    return {LINKS.read(example.link).puzzle: example.note for example in examples}


def lesson(kind: Kind[Puzzle], puzzle: Puzzle) -> tuple[str, ...]:
    lessons = (example for example in kind.examples if example.lesson)
    return next((one.lesson for one in lessons if LINKS.read(one.link).puzzle == puzzle), ())


class Gallery:
    def __init__(
        self, workspace: Workspace, jobs: Scheduler, store: Store, notices: Notices
    ) -> None:
        self._workspace, self._jobs, self._store, self._notices = workspace, jobs, store, notices
        self._notes = puzzles()
        self.results = Results(store)
        self.as_set = PuzzleSet(GALLERY, tuple(self._notes))
        self.entries: list[set_progress.Card] = []
        self._day_to_finish: date | None = None

    def show(self) -> None:
        self._workspace.set_dialog(Dialog.GALLERY)
        self.update()
        self._jobs.start("old-wins", self._find_unrecorded_wins(), lambda _none: self.update())
        self._jobs.start("missed-dailies", self._credit_dailies(), lambda _none: None)

    def update(self) -> None:
        notes = [_(note) for note in self._notes.values()]
        self.entries = set_progress.graded(self.results, self.as_set, notes)

    def _find_unrecorded_wins(self) -> Job[None]:
        """Storage from before there were results has only each game's progress."""
        for puzzle, _note, grade in self.entries:
            kind = KINDS.of(puzzle)
            for mode in () if grade else kind.games:
                if saved := SavedGame(self._store, kind, puzzle, mode).read().current:
                    game = new_game(puzzle, mode)
                    yield from game.prepare()
                    game.restore(saved)
                    if game.won:
                        self.results.record(kind, puzzle, mode, game.flawless)

    def _credit_dailies(self) -> Job[None]:
        yield from dailies.credit_missed_wins(self.results)
        self._day_to_finish = yield from dailies.day_to_finish(self.results)

    def play_daily(self, day: date) -> None:
        """Past the end of the table it is generated, which takes a moment."""
        workspace = self._workspace
        asked_in, unchanged = workspace.screen.dialog, workspace.unchanged()
        self._jobs.start(
            _DAILY,
            dailies.maze_for(day),
            lambda puzzle: workspace.preview(puzzle, Origin.GENERATOR, PLAY),
            wanted=lambda: unchanged() and workspace.screen.dialog is asked_in,
        )

    @property
    def daily_progress(self) -> float | None:
        return self._jobs.fraction(_DAILY)

    def stop_daily(self) -> None:
        self._jobs.cancel(_DAILY)

    def streak_advice(self) -> str:
        if self._day_to_finish and self._day_to_finish == self.results.day_missing(MAZE):
            return _("Finish yesterday's to keep your streak.")
        return ""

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
        """Goes from a gallery puzzle to the next of that kind, in the same game."""
        if self.is_at_end:
            self.show()
            self._notices.say(_("That was the last one. Here is how you have done."))
        else:
            of_kind, screen = self._of_kind(), self._workspace.screen
            self.play(of_kind[of_kind.index(screen.subject.puzzle) + 1], screen.mode)
