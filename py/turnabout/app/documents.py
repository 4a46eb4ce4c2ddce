"""Documents: the puzzles that the user owns. Nothing else writes a puzzle over a library entry."""

import os
from collections.abc import Iterator

from turnabout.app.history import History
from turnabout.app.notices import Notices
from turnabout.app.storage.library import Item, Library, new_key
from turnabout.app.storage.store import now
from turnabout.core.links import is_of_kind
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle, same_but_for_labels
from turnabout.core.seeded_names import has_generated_name
from turnabout.kinds import KINDS, LINKS

_TABS_COUNTED = 8


def _is_named_like_a_generated_one(edited: Puzzle, old: Puzzle) -> bool:
    is_renamed = edited.name != old.name and same_but_for_labels(edited, old)
    return is_renamed and has_generated_name(edited, KINDS.of(edited).words.generated)


class Document:
    """An identity, a library entry, and an undo history that lasts as long as the tab."""

    def __init__(self, item: Item, puzzle: Puzzle) -> None:
        self.item = item  # the entry as this tab last saw it
        self.history = History(puzzle)

    @property
    def key(self) -> str:
        return self.item.key

    @property
    def puzzle(self) -> Puzzle:
        return self.history.current


class Documents:
    """The open documents, kept in sync with library entries that any tab may write.

    Two versions are in conflict only if neither was made from the other. Then both are kept.
    """

    def __init__(self, library: Library, notices: Notices) -> None:
        self._library, self._notices = library, notices
        self._open: dict[str, Document] = {}
        self._tab = os.urandom(4).hex()

    def get(self, key: str) -> Document | None:
        """The document as it is now; None if it has been deleted or cannot be read."""
        if document := self._open.get(key):
            return document if self.follow(document) else None
        if (item := self._library.item(key)) and (puzzle := self._library.puzzle(item)):
            return self._open.setdefault(key, Document(item, puzzle))
        return None

    def find(self, puzzle: Puzzle) -> Document | None:
        """The latest document that holds exactly this puzzle."""
        for item in self._items(puzzle.kind):
            if (saved := self._library.puzzle(item)) and LINKS.same(saved, puzzle):
                return self.get(item.key)
        return None

    def own(self, puzzle: Puzzle) -> Document:
        return self.find(puzzle) or self.create(puzzle)

    def latest(self, kind_id: str) -> Document | None:
        return next(filter(None, (self.get(item.key) for item in self._items(kind_id))), None)

    def _items(self, kind_id: str) -> Iterator[Item]:
        return (item for item in self._library.items() if is_of_kind(item.link, kind_id))

    def create(self, puzzle: Puzzle) -> Document:
        document = Document(Item(new_key(), "", 0), puzzle)
        self._write(document, document.item)
        return document

    def edit(self, document: Document, puzzle: Puzzle, run: object = None) -> None:
        if puzzle != document.puzzle:
            if _is_named_like_a_generated_one(puzzle, document.puzzle):
                document.item = document.item._replace(typed_name=puzzle.name)
            document.history.push(puzzle, run)
            self._save(document)

    def undo(self, document: Document) -> None:
        if document.history.can_undo:
            document.history.undo()
            self._save(document)

    def redo(self, document: Document) -> None:
        if document.history.can_redo:
            document.history.redo()
            self._save(document)

    def follow_all(self) -> None:
        for document in list(self._open.values()):
            self.follow(document)

    def follow(self, document: Document) -> bool:
        """Loads what other tabs have saved, as one undo step. False if it was deleted."""
        seen, stored = document.item, self._library.item(document.key)
        if stored is None:
            return False
        if stored.content == seen.content:
            document.item = stored
        elif not self._includes(stored, seen.saves.get(self._tab, 0)):
            self._keep_both(document)
        elif puzzle := self._library.puzzle(stored):
            document.item = stored
            document.history.push(puzzle)
        else:
            return False
        return True

    def _includes(self, stored: Item, last_save: int) -> bool:
        """Whether that version was made from this tab's save of this number."""
        if self._tab not in stored.saves and len(stored.saves) >= _TABS_COUNTED:
            # Later saves by as many other tabs have pushed this one off the list.
            return not last_save or min(stored.saves.values()) > last_save
        return stored.saves.get(self._tab, 0) >= last_save

    def _save(self, document: Document) -> None:
        stored = self._library.item(document.key)
        if self._library.store.raw(document.key) is None:
            self._write(document, document.item)
            self._notices.complain(
                _("Another tab had deleted this puzzle. Your edit has put it back in the library.")
            )
        elif stored and stored.content in (document.item.content, self._content(document)):
            self._write(document, stored)
        else:
            self._keep_both(document)

    def _keep_both(self, document: Document) -> None:
        del self._open[document.key]
        self._write(document, Item(new_key(), "", 0, rival=document.key))
        self._notices.complain(
            _("Two tabs changed this puzzle at the same time. The library has both versions.")
        )

    def _write(self, document: Document, over: Item) -> None:
        others = [(tab, number) for tab, number in over.saves.items() if tab != self._tab]
        latest = max(over.saves.values(), default=0)
        saves = dict(others[1 - _TABS_COUNTED :]) | {self._tab: latest + 1}
        link, private = self._content(document)
        item = over._replace(link=link, saved=now(), saves=saves, private=private)
        item = item._replace(typed_name=document.item.typed_name)
        document.item, self._open[item.key] = self._library.put(item), document

    def _content(self, document: Document) -> tuple[str, str]:
        return LINKS.fragment(document.puzzle), LINKS.private(document.puzzle)
