"""Merges records into storage. It never deletes, and merging twice adds nothing."""

import re
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from turnabout.app.earlier import storable
from turnabout.app.storage import (
    lesson,
    library as puzzles,
    programs,
    progress,
    results,
    seen,
    sets,
)
from turnabout.app.storage.library import Item, Library
from turnabout.app.storage.store import Fields, Required, parse
from turnabout.kinds import LINKS

_ID = re.compile(r"[\w.-]{1,80}", re.ASCII)


class RecordType(Enum):
    PUZZLE = auto()
    PINS = auto()
    SET = auto()
    PROGRAM = auto()
    EARLIER_PROGRAM = auto()
    WIN = auto()
    DAILY = auto()
    GAME = auto()
    LESSON = auto()
    SEEN = auto()
    UNREADABLE = auto()


class Group(NamedTuple):
    record_type: RecordType
    required: Required


# By the start of their keys. A program comes before its earlier versions, which may include it.
GROUPS = {
    puzzles.GROUP: Group(RecordType.PUZZLE, puzzles.REQUIRED),
    sets.GROUP: Group(RecordType.SET, sets.REQUIRED),
    programs.GROUP: Group(RecordType.PROGRAM, programs.REQUIRED),
    programs.EARLIER_GROUP: Group(RecordType.EARLIER_PROGRAM, programs.EARLIER_REQUIRED),
    results.SOLVED: Group(RecordType.WIN, results.REQUIRED),
    results.DAILY: Group(RecordType.DAILY, results.REQUIRED),
    progress.GROUP: Group(RecordType.GAME, progress.REQUIRED),
    lesson.GROUP: Group(RecordType.LESSON, lesson.REQUIRED),
    seen.GROUP: Group(RecordType.SEEN, seen.REQUIRED),
}


def group_of(key: str) -> Group | None:
    start, colon, name = key.partition(":")
    return GROUPS.get(start + colon) if _ID.fullmatch(name) else None


class Merged(NamedTuple):
    record_type: RecordType
    key: str  # where it is now
    added: int  # 0 if it was there already


class Merger:
    """Merges one batch of records. Each method returns None for a record that it cannot read."""

    def __init__(self, library: Library, own_programs: programs.Programs) -> None:
        self._library, self._store = library, library.store
        self._sets, self._programs = sets.SetLibrary(library), own_programs
        self._results = results.Results(library.store)
        # Taken before the batch, so that two identical puzzles in it stay two.
        self._keys_by_link: dict[str, list[str]] = {}
        for item in library.items():
            self._keys_by_link.setdefault(item.link, []).append(item.key)

    def text(self, key: str, text: str) -> Merged | None:
        return self.record(key, parse(text, {}))

    def record(self, key: str, fields: Fields) -> Merged | None:
        group = group_of(key)
        if not (group and fields.has(group.required)):
            return None
        match group.record_type:
            case RecordType.PUZZLE:
                return self.puzzle(fields)
            case RecordType.SET:
                return self.set(fields)
            case RecordType.PROGRAM | RecordType.EARLIER_PROGRAM:
                return self._program(
                    key, fields, is_current=group.record_type is RecordType.PROGRAM
                )
            case RecordType.GAME:
                return Merged(group.record_type, key, progress.merge(self._store, key, fields))
            case RecordType.LESSON:
                return Merged(group.record_type, key, lesson.merge(self._store, key, fields))
            case RecordType.SEEN:
                return Merged(group.record_type, key, seen.merge(self._store, key, fields))
            case RecordType.DAILY if not results.is_dated(key):
                return None
            case _:
                return Merged(
                    group.record_type, key, self._results.merge(key, results.parsed(fields))
                )

    def puzzle(self, fields: Fields) -> Merged | None:
        library, link, pins = self._library, fields.text("link"), fields.text("private")
        if not (opened := LINKS.try_read(link)):
            return None
        same = list(filter(None, map(library.item, self._keys_by_link.get(link, ()))))
        if not (same := [item for item in same if item.link == link]):
            saved = fields.number("saved") if fields.has({"saved": int}) else None
            added = library.add(link, saved, pins, fields.text("typed_name"))
            return Merged(RecordType.PUZZLE, added.key, 1)

        def united(item: Item, more: str) -> str:
            """Merges the private data, which is a set of words."""
            return LINKS.private(LINKS.with_private(opened.puzzle, f"{item.private} {more}"))

        for item in same:
            if united(item, pins) == united(item, ""):
                return Merged(RecordType.PUZZLE, item.key, 0)
        library.put(same[0]._replace(private=united(same[0], pins)))
        return Merged(RecordType.PINS, same[0].key, 1)

    @cached_property
    def _sets_before(self) -> list[sets.SavedSet]:
        return self._sets.all()

    def set(self, fields: Fields) -> Merged | None:
        if not (found := self._sets.parsed("", fields)):
            return None
        if same := next((one for one in self._sets_before if one.content == found.content), None):
            return Merged(RecordType.SET, same.key, 0)
        return Merged(
            RecordType.SET, self._sets.add(*found.content, found.authored, found.saved).key, 1
        )

    def _program(self, key: str, fields: Fields, is_current: bool) -> Merged | None:
        program = self._programs.with_id(key.partition(":")[2])
        codes = [fields.text("code")] if is_current else fields.texts("texts")
        if not program:
            return None
        if is_current and program.adopt(codes[0]):
            return Merged(RecordType.PROGRAM, key, 1)
        if is_current and codes[0] == program.code:
            return Merged(RecordType.PROGRAM, key, 0)
        if storable(*codes) != codes:
            return None
        added = program.add_earlier(codes, first=is_current)
        return Merged(RecordType.EARLIER_PROGRAM, programs.EARLIER_GROUP + program.id, added)
