"""Adds records from elsewhere to storage. It takes nothing away, and a second time adds nothing."""

import re
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from turnabout.studio.earlier import storable
from turnabout.studio.storage import library as puzzles, programs, progress, results, sets
from turnabout.studio.storage.library import Item, Library
from turnabout.studio.storage.store import Fields, Required, parse

_ID = re.compile(r"[\w.-]{1,80}", re.ASCII)


class Sort(Enum):
    PUZZLE = auto()
    PINS = auto()
    SET = auto()
    PROGRAM = auto()
    EARLIER_PROGRAM = auto()
    WIN = auto()
    DAILY = auto()
    GAME = auto()
    UNREADABLE = auto()


class Group(NamedTuple):
    sort: Sort
    required: Required


# By the start of their keys. A program comes before its earlier versions, which may include it.
GROUPS = {
    puzzles.GROUP: Group(Sort.PUZZLE, puzzles.REQUIRED),
    sets.GROUP: Group(Sort.SET, sets.REQUIRED),
    programs.GROUP: Group(Sort.PROGRAM, programs.REQUIRED),
    programs.EARLIER_GROUP: Group(Sort.EARLIER_PROGRAM, programs.EARLIER_REQUIRED),
    results.SOLVED: Group(Sort.WIN, results.REQUIRED),
    results.DAILY: Group(Sort.DAILY, results.REQUIRED),
    progress.GROUP: Group(Sort.GAME, progress.REQUIRED),
}


def group_of(key: str) -> Group | None:
    start, colon, name = key.partition(":")
    return GROUPS.get(start + colon) if _ID.fullmatch(name) else None


class Merged(NamedTuple):
    sort: Sort
    key: str  # where it is now
    added: int  # 0 if it was there already


class Merger:
    """For one batch of records. Each method gives None for a record that it cannot read."""

    def __init__(self, library: Library) -> None:
        self._library, self._store, self._kinds = library, library.store, library.kinds
        self._sets, self._programs = sets.SetLibrary(library), programs.Programs(library.store)
        self._results = results.Results(library.store)
        # Taken before the batch, so that two like puzzles in it stay two.
        self._keys_by_link: dict[str, list[str]] = {}
        for item in library.items():
            self._keys_by_link.setdefault(item.link, []).append(item.key)

    def text(self, key: str, text: str) -> Merged | None:
        return self.record(key, parse(text, {}))

    def record(self, key: str, fields: Fields) -> Merged | None:
        group = group_of(key)
        if not (group and fields.has(group.required)):
            return None
        match group.sort:
            case Sort.PUZZLE:
                return self.puzzle(fields)
            case Sort.SET:
                return self.set(fields)
            case Sort.PROGRAM | Sort.EARLIER_PROGRAM:
                return self._program(key, fields, is_current=group.sort is Sort.PROGRAM)
            case Sort.GAME:
                return Merged(group.sort, key, progress.merge(self._store, key, fields))
            case Sort.DAILY if not results.is_dated(key):
                return None
            case _:
                return Merged(group.sort, key, self._results.merge(key, results.parsed(fields)))

    def puzzle(self, fields: Fields) -> Merged | None:
        library, link, pins = self._library, fields.text("link"), fields.text("private")
        if not (opened := library.links.try_read(link)):
            return None
        same = list(filter(None, map(library.item, self._keys_by_link.get(link, ()))))
        if not (same := [item for item in same if item.link == link]):
            saved = fields.number("saved") if fields.has({"saved": int}) else None
            return Merged(Sort.PUZZLE, library.add(link, saved, pins).key, 1)

        def united(item: Item, more: str) -> str:
            """What a link leaves out is a set of words."""
            links = library.links
            return links.private(links.with_private(opened.puzzle, f"{item.private} {more}"))

        for item in same:
            if united(item, pins) == united(item, ""):
                return Merged(Sort.PUZZLE, item.key, 0)
        library.put(same[0]._replace(private=united(same[0], pins)))
        return Merged(Sort.PINS, same[0].key, 1)

    @cached_property
    def _sets_before(self) -> list[sets.SavedSet]:
        return self._sets.all()

    def set(self, fields: Fields) -> Merged | None:
        if not (found := self._sets.parsed("", fields)):
            return None
        if same := next((one for one in self._sets_before if one.content == found.content), None):
            return Merged(Sort.SET, same.key, 0)
        return Merged(Sort.SET, self._sets.add(*found.content, found.saved).key, 1)

    def _program(self, key: str, fields: Fields, is_current: bool) -> Merged | None:
        kind = self._kinds.get(key.partition(":")[2])
        codes = [fields.text("code")] if is_current else fields.texts("texts")
        if not (kind and kind.judge):
            return None
        if is_current and self._programs.adopt(kind, codes[0]):
            return Merged(Sort.PROGRAM, key, 1)
        if is_current and codes[0] == self._programs.code(kind):
            return Merged(Sort.PROGRAM, key, 0)
        if storable(*codes) != codes:
            return None
        added = self._programs.add_earlier(kind, codes, first=is_current)
        return Merged(Sort.EARLIER_PROGRAM, programs.EARLIER_GROUP + kind.id, added)
