"""The user's own sets: one entry each, as for puzzles."""

import os
import re
from typing import NamedTuple

from turnabout.app.storage.library import Library, within_time
from turnabout.app.storage.store import Fields, now
from turnabout.core import limits
from turnabout.core.links import PLAY
from turnabout.core.puzzle import Puzzle, one_line
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import LINKS

GROUP = "set:"
REQUIRED = {"title": str, "puzzles": list, "saved": int}


class Slot(NamedTuple):
    """One puzzle of a set: its own copy, overridden by the library's while that exists."""

    link: str
    source: str = ""  # the key of that puzzle in the library


class SavedSet(NamedTuple):
    key: str
    title: str = ""
    slots: tuple[Slot, ...] = ()
    saved: int = 0
    game: str = PLAY
    authored: bool = False  # made here, and not saved from someone's link or file

    @property
    def content(self) -> tuple[str, list[str], str]:
        return self.title, [slot.link for slot in self.slots], self.game


def new_set() -> SavedSet:
    return SavedSet(GROUP + os.urandom(8).hex(), authored=True)


class SetLibrary:
    def __init__(self, library: Library) -> None:
        self._library, self._store = library, library.store
        self._puzzles: dict[str, Puzzle | None] = {}  # by link

    def get(self, key: str) -> SavedSet | None:
        """The set with its puzzles as they are now. None if it is gone or partly unreadable."""
        if not (key.startswith(GROUP) and (fields := self._store.read(key, REQUIRED))):
            return None
        if not (found := self.parsed(key, fields)):
            self._store.note_unreadable()
            return None
        return found._replace(slots=tuple(map(self._current, found.slots)))

    def parsed(self, key: str, fields: Fields) -> SavedSet | None:
        entries, title = fields.items("puzzles"), one_line(fields.text("title"))
        if not fields.has({"puzzles": list}) or len(entries) > limits.SET_PUZZLES:
            return None
        slots = tuple(Slot(one.text("link"), one.text("source")) for one in map(Fields, entries))
        if len(title) > limits.NAME_LENGTH or not all(self._puzzle(slot.link) for slot in slots):
            return None
        game = fields.text("game") if re.fullmatch("[a-z]{1,20}", fields.text("game")) else PLAY
        saved, authored = within_time(fields.number("saved")), bool(fields.number("authored"))
        return SavedSet(key, title, slots, saved, game, authored)

    def _current(self, slot: Slot) -> Slot:
        item = self._library.item(slot.source)
        return slot._replace(link=item.link) if item and self._puzzle(item.link) else slot

    def _puzzle(self, link: str) -> Puzzle | None:
        if link not in self._puzzles:
            found = LINKS.try_read(link)
            self._puzzles[link] = found and found.puzzle
        return self._puzzles[link]

    def all(self) -> list[SavedSet]:
        """The latest first."""
        found = filter(None, map(self.get, self._store.keys(GROUP)))
        return sorted(found, key=lambda one: -one.saved)

    def opened(self, saved: SavedSet) -> PuzzleSet:
        puzzles = (self._puzzle(slot.link) for slot in saved.slots)
        return PuzzleSet(saved.title, tuple(filter(None, puzzles)), saved.game)

    def find(self, puzzles: PuzzleSet) -> SavedSet | None:
        return next((saved for saved in self.all() if self.opened(saved) == puzzles), None)

    def put(self, saved: SavedSet) -> SavedSet:
        puzzles = [
            {name: value for name, value in s._asdict().items() if value} for s in saved.slots
        ]
        self._store.write(
            saved.key,
            REQUIRED,
            title=saved.title,
            puzzles=puzzles,
            saved=saved.saved,
            game=saved.game,
            authored=saved.authored,
        )
        return saved

    def add(
        self, title: str, links: list[str], game: str, authored: bool, saved: int | None = None
    ) -> SavedSet:
        """Links each puzzle to its library entry, if it has one."""
        keys = {item.link: item.key for item in reversed(self._library.items())}
        slots = tuple(Slot(link, keys.get(link, "")) for link in links)
        saved = now() if saved is None else saved
        return self.put(SavedSet(new_set().key, title, slots, saved, game, authored))

    def authored_links(self) -> set[str]:
        """Of the puzzles in the sets that the user made. It is quick, as it opens none of them."""
        found = (self._store.read(key, REQUIRED) for key in self._store.keys(GROUP))
        slots = (slot for one in found if one.number("authored") for slot in one.items("puzzles"))
        return {Fields(slot).text("link") for slot in slots}

    def remove(self, key: str) -> None:
        self._store.remove(key)

    def copy_before_delete(self, source: str) -> None:
        """Without this, each set would revert to the puzzle as it was when it was added."""
        for saved in self.all():
            if any(slot.source == source for slot in saved.slots):
                self.put(saved)
