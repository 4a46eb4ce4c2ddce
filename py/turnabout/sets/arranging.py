"""Changes to the user's own set. Each starts from what is stored, so two tabs lose nothing."""

from collections.abc import Callable
from functools import partial

from turnabout.app.documents import Document, Documents
from turnabout.app.notices import Notices
from turnabout.app.spoilers import Spoilers
from turnabout.app.storage.sets import SavedSet, SetLibrary, Slot
from turnabout.app.storage.store import now
from turnabout.app.workspace import Workspace
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle, tidy_name
from turnabout.core.sets import Member
from turnabout.kinds import LINKS
from turnabout.sets.overview import Overview


class Arranging:
    def __init__(
        self,
        workspace: Workspace,
        overview: Overview,
        library: SetLibrary,
        documents: Documents,
        notices: Notices,
        spoilers: Spoilers,
    ) -> None:
        self._workspace, self._overview, self._library = workspace, overview, library
        self._documents, self._notices, self._spoilers = documents, notices, spoilers
        self._steps: list[tuple[SavedSet, SavedSet]] = []  # before and after each change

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
                LINKS.check_set(self._library.opened(after))
            if after != before:
                self._steps.append((before, self._store(after)))

    def _change_at(self, at: int, change: Callable[[list[Slot]], object]) -> None:
        """Does nothing if another tab has moved the puzzles since they were shown."""
        seen, stored = self._overview.own, self._stored()
        if seen and stored and seen.slots[: at + 1] == stored.slots[: at + 1]:
            self._change(change)

    def rename(self, title: str) -> None:
        title = tidy_name(title)
        if (saved := self._stored()) and title != saved.title:
            self._store(saved._replace(title=title))

    def add(self, puzzle: Puzzle, source: str = "") -> None:
        slot = Slot(LINKS.fragment(puzzle), source)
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
        reveals = member.puzzle in self._spoilers.secrets(member.of)
        self._spoilers.ask_if(reveals, partial(self._edit, member))

    def _edit(self, member: Member) -> None:
        if saved := self._stored():
            self._workspace.set_dialog(None)
            if document := self.document_for(member, saved):
                self._workspace.open(document)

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
        self._notices.say(_("Your set, in the Library, follows the edits to this puzzle."))
        return document
