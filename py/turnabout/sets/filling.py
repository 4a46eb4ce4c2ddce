"""Fills a new set from the generator in the background, saving each puzzle as it comes."""

from collections.abc import Callable

from turnabout.app.notices import Notices
from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Dialog
from turnabout.app.storage.sets import SavedSet, SetLibrary, Slot, new_set
from turnabout.app.storage.store import now
from turnabout.app.workspace import Workspace
from turnabout.core.jobs import Job, Progress, quietly
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle, credited
from turnabout.kinds import LINKS
from turnabout.sets.overview import Overview


class Filling:
    """Each set's job is named by its key, so that a second set does not end the first."""

    def __init__(
        self,
        workspace: Workspace,
        overview: Overview,
        library: SetLibrary,
        jobs: Scheduler,
        notices: Notices,
        grown: Callable[[], None],
    ) -> None:
        self._workspace, self._overview, self._library = workspace, overview, library
        self._jobs, self._notices, self._grown = jobs, notices, grown

    def start(self, makers: list[Job[Puzzle]], author: str = "") -> None:
        self._overview.show_own(saved := new_set())
        self._overview.arranging = False
        self._jobs.start(saved.key, self._fill(saved, makers, author), lambda _none: None)

    def _fill(self, saved: SavedSet, makers: list[Job[Puzzle]], author: str) -> Job[None]:
        for done, maker in enumerate(makers):
            yield Progress(done / len(makers))
            puzzle = credited((yield from quietly(maker)), author, "")
            stored = self._library.get(saved.key)
            if done and not stored:
                return  # it has been deleted
            saved = stored or saved
            saved = saved._replace(slots=(*saved.slots, Slot(LINKS.fragment(puzzle))))
            LINKS.check_set(self._library.opened(saved))
            self._library.put(saved._replace(saved=now()))
            self._grown()
        if self._workspace.screen.dialog is not Dialog.SET:
            self._notices.say(_("Your set is ready, in the Library."))

    @property
    def fraction(self) -> float | None:
        """How far the set on screen has got, while it is being filled."""
        return self._jobs.fraction(own.key) if (own := self._overview.own) else None

    def stop(self) -> None:
        if own := self._overview.own:
            self._jobs.cancel(own.key)
        if not self._overview.entries:
            self._workspace.set_dialog(None)
