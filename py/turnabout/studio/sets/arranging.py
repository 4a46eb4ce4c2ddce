"""Changes to the user's own set. Each starts from what is stored, so two tabs lose nothing."""

from collections.abc import Callable

from turnabout.core import limits
from turnabout.core.jobs import Job, Progress, quietly
from turnabout.core.messages import N_, _
from turnabout.core.puzzle import Puzzle, credited, one_line
from turnabout.core.sets import Member
from turnabout.studio.documents import Document, Documents
from turnabout.studio.notices import Notices
from turnabout.studio.scheduler import Scheduler
from turnabout.studio.screen import Dialog
from turnabout.studio.sets.overview import Overview
from turnabout.studio.storage.sets import SavedSet, SetLibrary, Slot, new_set
from turnabout.studio.storage.store import now
from turnabout.studio.workspace import Workspace

_FILLING = "fill-set"
_FOLLOWS = N_("Your set, in the Library, follows the edits to this puzzle.")


class Arranging:
    def __init__(
        self,
        workspace: Workspace,
        overview: Overview,
        library: SetLibrary,
        documents: Documents,
        jobs: Scheduler,
        notices: Notices,
        grown: Callable[[], None],
    ) -> None:
        self._grown = grown  # told of each puzzle that the generator adds
        self._workspace, self._overview, self._library = workspace, overview, library
        self._documents, self._jobs, self._notices = documents, jobs, notices
        self._steps: list[tuple[SavedSet, SavedSet]] = []  # before and after each change
        self._filling = ""  # the key of the last set that the generator was to fill

    def start_empty(self) -> None:
        """Nothing is stored until it is changed."""
        self._overview.show_own(new_set())

    def _stored(self) -> SavedSet | None:
        self._overview.update()
        return self._overview.own

    def _store(self, saved: SavedSet) -> SavedSet:
        self._library.put(saved := saved._replace(saved=now()))
        self._overview.update()
        return saved

    def _change(self, change: Callable[[list[Slot]], object]) -> None:
        if before := self._stored():
            slots = list(before.slots)
            change(slots)
            after = before._replace(slots=tuple(slots))
            if len(slots) > len(before.slots):
                self._workspace.links.set_url(self._library.opened(after))  # or it is past a limit
            if after != before:
                self._steps.append((before, self._store(after)))

    def _change_at(self, at: int, change: Callable[[list[Slot]], object]) -> None:
        """Not if another tab has moved the puzzles since they were shown."""
        seen, stored = self._overview.own, self._stored()
        if seen and stored and seen.slots[: at + 1] == stored.slots[: at + 1]:
            self._change(change)

    def rename(self, title: str) -> None:
        title = limits.check_name(one_line(title))
        if (saved := self._stored()) and title != saved.title:
            self._store(saved._replace(title=title))

    def add(self, puzzle: Puzzle, source: str = "") -> None:
        slot = Slot(self._workspace.links.fragment(puzzle), source)
        self._change(lambda slots: slots.append(slot))

    def remove(self, at: int) -> None:
        self._change_at(at, lambda slots: slots.pop(at))

    def move(self, at: int, by: int) -> None:
        self._change_at(at, lambda slots: slots.insert(max(0, at + by), slots.pop(at)))

    @property
    def can_undo(self) -> bool:
        """Only while the set is as this tab's last change left it."""
        own, after = self._overview.own, self._steps[-1][1] if self._steps else None
        return bool(own and after and (own.key, own.slots) == (after.key, after.slots))

    def undo(self) -> None:
        if (saved := self._stored()) and self.can_undo:
            self._store(saved._replace(slots=self._steps.pop()[0].slots))

    def edit(self, at: int) -> None:
        member = Member(self._overview.puzzles, at)
        if document := self.document_for(member, self._stored()):
            self._workspace.open(document)
            self._notices.say(_(_FOLLOWS))

    def document_for(self, member: Member, saved: SavedSet | None = None) -> Document | None:
        """Where edits to a puzzle of the user's own set go. It joins the library if it must."""
        saved = saved or self._library.find(member.of)
        if not saved or self._library.opened(saved) != member.of:
            return None
        slots = list(saved.slots)
        document = self._documents.get(slots[member.at].source) or self._documents.own(
            member.puzzle
        )
        slots[member.at] = slots[member.at]._replace(source=document.key)
        self._library.put(saved._replace(slots=tuple(slots)))
        self._notices.say(_(_FOLLOWS))
        return document

    # Filling one from the generator

    def fill(self, makers: list[Job[Puzzle]], author: str = "") -> None:
        """Each puzzle is saved as it comes, and the work goes on whatever the user turns to."""
        self._overview.show_own(saved := new_set())
        self._filling = saved.key
        self._overview.arranging = False
        self._jobs.start(_FILLING, self._fill(saved, makers, author), lambda _none: self._grown())

    def _fill(self, saved: SavedSet, makers: list[Job[Puzzle]], author: str) -> Job[None]:
        links = self._workspace.links
        for done, maker in enumerate(makers):
            yield Progress(done / len(makers))
            puzzle = credited((yield from quietly(maker)), author, "")
            stored = self._library.get(saved.key)
            if done and not stored:
                return  # it has been deleted
            saved = stored or saved
            saved = saved._replace(slots=(*saved.slots, Slot(links.fragment(puzzle))))
            links.set_url(self._library.opened(saved))
            self._library.put(saved._replace(saved=now()))
            if self._workspace.screen.dialog is Dialog.SET:
                self._overview.update()
            self._grown()
        if self._workspace.screen.dialog is not Dialog.SET:
            self._notices.say(_("Your set is ready, in the Library."))

    def is_filling(self, key: str) -> bool:
        return self._jobs.running(_FILLING) and key == self._filling

    @property
    def filled(self) -> float | None:
        """How far the set on screen has got, while it is being filled."""
        if not ((own := self._overview.own) and self.is_filling(own.key)):
            return None
        return self._jobs.progress.get(_FILLING, Progress(0)).fraction

    def stop_filling(self) -> None:
        self._jobs.cancel(_FILLING)
        if not self._overview.entries:
            self._workspace.set_dialog(None)
