"""Versioned records in a browser's storage, which may be full, blocked or corrupt."""

import json
import zlib
from typing import Any, Protocol

VERSION = 1
PREFIX = "turnabout:"
SET_ASIDE = "unreadable:"
Record = dict[str, Any]

_CANNOT_SAVE = (
    "This browser's storage is full or blocked, so your work is not being saved. "
    "The address bar still holds this puzzle, and the Library can back up the rest to a file."
)
_UNREADABLE = (
    "Some saved data could not be read. It has been kept as it is, and goes into your backups."
)


class StorageError(Exception):
    """The store refused."""


class Store(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Records:
    """Never raises. What cannot be written is held in memory, and `warning` says so."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, str] = {}
        self._found_unreadable = False

    @property
    def warning(self) -> str:
        return _CANNOT_SAVE if self._unsaved else _UNREADABLE if self._found_unreadable else ""

    def keys(self, group: str) -> list[str]:
        try:
            stored = [
                name.removeprefix(PREFIX) for name in self._store.names() if name.startswith(PREFIX)
            ]
        except StorageError:
            stored = []
        return sorted(key for key in {*stored, *self._unsaved} if key.startswith(group))

    def raw(self, key: str) -> str | None:
        try:
            return self._unsaved.get(key) or self._store.get(PREFIX + key)
        except StorageError:
            return None

    def read(self, key: str, **fields: type) -> Record | None:
        """The record, if there is one of this version with these fields."""
        text = self.raw(key)
        record = None if text is None else parse(text, fields)
        if text is not None and record is None:
            self.note_unreadable()
        return record

    def note_unreadable(self) -> None:
        self._found_unreadable = True

    def write(self, key: str, **fields: str | float) -> None:
        text, old = json.dumps({"version": VERSION, **fields}), self.raw(key)
        types = {name: type(value) for name, value in fields.items()}
        if old is not None and parse(old, types) is None and not self.set_aside(key, old):
            self._unsaved[key] = text
        elif text != old or key in self._unsaved:
            self._put(key, text)

    def set_aside(self, key: str, text: str) -> bool:
        """Keep unreadable text under another key before its own is used again."""
        self.note_unreadable()
        return self._put(f"{SET_ASIDE}{key}:{zlib.crc32(text.encode(errors='replace')):08x}", text)

    def _put(self, key: str, text: str) -> bool:
        try:
            self._store.set(PREFIX + key, text)
        except StorageError:
            self._unsaved[key] = text
            return False
        self._unsaved.pop(key, None)
        return True

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        try:
            self._store.remove(PREFIX + key)
        except StorageError:
            return
        # There may be room now. Unreadable text goes first, as other writes wait on its being safe.
        for waiting in sorted(self._unsaved, key=lambda name: not name.startswith(SET_ASIDE)):
            if not self._put(waiting, self._unsaved[waiting]):
                break


def parse(text: str, fields: dict[str, type]) -> Record | None:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if not isinstance(record, dict) or record.get("version") != VERSION:
        return None
    return (
        record if all(isinstance(record.get(name), kind) for name, kind in fields.items()) else None
    )
