"""The library's list of puzzles. Its rows keep their order for as long as it is open."""

from typing import NamedTuple

from turnabout.app.documents import Documents
from turnabout.app.notices import Notices
from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Subject
from turnabout.app.storage.library import Item, Library
from turnabout.app.storage.sets import SetLibrary
from turnabout.app.workspace import Workspace
from turnabout.core import limits
from turnabout.core.errors import quoted
from turnabout.core.jobs import Job
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle, renamed
from turnabout.kinds import KINDS
from turnabout.saved.set_list import SetListing

_PAGE = 20


class Row(NamedTuple):
    item: Item
    puzzle: Puzzle
    deleted: bool = False
    in_conflict: bool = False


class _Deleted(NamedTuple):
    item: Item
    replacement: Subject | None  # what took its spot, if it was on the board


class LibraryList:
    def __init__(
        self,
        workspace: Workspace,
        jobs: Scheduler,
        library: Library,
        set_library: SetLibrary,
        documents: Documents,
        notices: Notices,
    ) -> None:
        self._workspace, self._jobs = workspace, jobs
        self._library, self._documents, self._notices = library, documents, notices
        self._set_library, self.sets = set_library, SetListing(set_library, notices)
        self._deleted: dict[str, _Deleted] = {}
        self._keys: list[str] = []
        self._puzzles: dict[str, Puzzle | None] = {}  # by link
        self._wanted = _PAGE
        self.rows: list[Row] = []
        self.count = 0

    @property
    def has_more(self) -> bool:
        return len(self._keys) > self._wanted

    @property
    def deleted_earlier(self) -> str:
        """The key of the last puzzle that was deleted, and no longer has a row to say so."""
        return next((key for key in reversed(self._deleted) if key not in self._keys), "")

    def listed(self) -> list[tuple[Puzzle, str]]:
        return [(row.puzzle, row.item.key) for row in self.rows if not row.deleted]

    def start_afresh(self) -> None:
        self._keys, self._puzzles, self.rows, self._wanted = [], {}, [], _PAGE
        self.update()

    def show_more(self) -> None:
        self._wanted += _PAGE
        self.update()

    def update(self) -> None:
        items = {item.key: item for item in self._library.items()}
        self._deleted = {key: gone for key, gone in self._deleted.items() if key not in items}
        kept = [key for key in self._keys if key in items or key in self._deleted]
        self._keys = [*(key for key in items if key not in kept), *kept]
        self.count = len(items)
        self.sets.update()
        self._jobs.start("library", self._read_rows(items), self._take_rows)

    def _read_rows(self, items: dict[str, Item]) -> Job[list[Row]]:
        conflicts = [(item.key, item.rival) for item in items.values() if item.rival in items]
        in_conflict, rows = {key for pair in conflicts for key in pair}, []
        for key in self._keys[: self._wanted]:
            item = items.get(key) or self._deleted[key].item
            if item.link not in self._puzzles:
                self._puzzles[item.link] = self._library.puzzle(item)
                yield None
            if puzzle := self._puzzles[item.link]:
                rows.append(Row(item, puzzle, key not in items, key in in_conflict))
        return rows

    def _take_rows(self, rows: list[Row]) -> None:
        self.rows = rows

    def open(self, key: str) -> None:
        if document := self._documents.get(key):
            self._workspace.open(document)

    def rename(self, key: str, name: str) -> None:
        if document := self._documents.get(key):
            if document is self._workspace.document:
                self._workspace.edit(renamed(document.puzzle, name))
            else:
                self._documents.edit(document, renamed(document.puzzle, name))
            self._notices.say(_("Renamed."))
        self.update()

    def duplicate(self, key: str) -> None:
        if document := self._documents.get(key):
            # It is stored, and so is not translated.
            title = (
                KINDS.name(document.puzzle, translate=str)
                or KINDS.of(document.puzzle).words.untitled
            )
            name = f"{title[: limits.NAME_LENGTH - 20]} (copy)"
            copy = self._documents.create(renamed(document.puzzle, name))
            self._keys.insert(self._keys.index(key) + 1, copy.key)
            self._wanted += 1
            self._notices.say(_("Duplicated."))
        self.update()

    def delete(self, key: str) -> None:
        """If it is on the board it leaves that too, so that no edit brings it back unasked."""
        if document := self._documents.get(key):
            self._set_library.copy_before_delete(document.key)
            self._library.remove(document.key)
            if was_open := document is self._workspace.document:
                self._workspace.swap_subject()
            replacement = self._workspace.screen.subject if was_open else None
            self._deleted[document.key] = _Deleted(document.item, replacement)
            title = quoted(KINDS.title(document.puzzle))
            self._notices.say(_("Deleted {name}.").format(name=title))
        self.update()

    def undelete(self, key: str) -> None:
        if (gone := self._deleted.pop(key, None)) and not self._library.item(key):
            self._library.put(gone.item)
            if gone.replacement is self._workspace.screen.subject:
                self._workspace.swap_subject(self._documents.get(key))
            self._notices.say(_("Put back."))
        self.update()
