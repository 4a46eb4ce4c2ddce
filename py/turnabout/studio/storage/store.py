"""Versioned values in a browser's storage, which may be full, blocked or corrupt."""

import json
import re
import time
import zlib
from collections.abc import Mapping
from datetime import date
from itertools import accumulate
from typing import NamedTuple, Protocol

from turnabout.core.messages import _

VERSION = 1
PREFIX = "turnabout:"
SET_ASIDE = "unreadable:"
# Far deeper than any format goes. In Pyodide, the parser overflows the stack on deep nesting.
_DEEPEST = 20

Required = Mapping[str, type]  # the fields without which a value is unreadable


class StorageError(Exception):
    """The backend refused."""


class Backend(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Fields:
    """A JSON object. A field that is missing, or of another type, reads as empty."""

    def __init__(self, found: object = None) -> None:
        self._fields: dict[str, object] = found if isinstance(found, dict) else {}

    def __bool__(self) -> bool:
        return bool(self._fields)

    def has(self, required: Required) -> bool:
        return all(isinstance(self._fields.get(name), kind) for name, kind in required.items())

    def text(self, name: str) -> str:
        return value if isinstance(value := self._fields.get(name), str) else ""

    def number(self, name: str) -> int:
        value = self._fields.get(name)
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return value if isinstance(value, int) else 0

    def day(self, name: str) -> date | None:
        try:
            return date.fromisoformat(self.text(name))
        except ValueError:
            return None

    def items(self, name: str) -> list[object]:
        return value if isinstance(value := self._fields.get(name), list) else []

    def texts(self, name: str) -> list[str]:
        return [item for item in self.items(name) if isinstance(item, str)]

    def fields(self, name: str) -> "Fields":
        return Fields(self._fields.get(name))

    def names(self) -> list[str]:
        return list(self._fields)


class _Unsaved(NamedTuple):
    text: str
    over: str | None  # what the backend held when it refused


class Store:
    """Never raises. What cannot be written is held in memory, and `warning` says so."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._unsaved: dict[str, _Unsaved] = {}
        self._found_unreadable = False

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    @property
    def warning(self) -> str:
        if self.failing:
            return _(
                "This browser's storage is full or blocked, so your work is not being saved. "
                "The address bar still holds this puzzle, and the Library can back up the rest "
                "to a file."
            )
        if self._found_unreadable:
            return _(
                "Some saved data could not be read. It has been kept as it is, "
                "and goes into your backups."
            )
        return ""

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    def keys(self, group: str) -> list[str]:
        try:
            names = self._backend.names()
        except StorageError:
            names = []
        stored = (name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX))
        return sorted(key for key in {*stored, *self._unsaved} if key.startswith(group))

    def raw(self, key: str) -> str | None:
        stored = self._stored(key)
        if key in self._unsaved and self._unsaved[key].over != stored:
            del self._unsaved[key]  # another tab has written since, and is not to be written over
        return self._unsaved[key].text if key in self._unsaved else stored

    def _stored(self, key: str) -> str | None:
        try:
            return self._backend.get(PREFIX + key)
        except StorageError:
            return None

    def read(self, key: str, required: Required) -> Fields:
        """Empty unless there is a value of this version with these fields."""
        text = self.raw(key)
        fields = Fields() if text is None else parse(text, required)
        if text is not None and not fields:
            self.note_unreadable()
        return fields

    def note_unreadable(self) -> None:
        self._found_unreadable = True

    def write(self, key: str, required: Required, **fields: object) -> None:
        text, old = json.dumps({"version": VERSION, **fields}), self.raw(key)
        if old is not None and not parse(old, required) and not self.set_aside(key):
            self._hold(key, text)
        elif text != old or key in self._unsaved:
            self._put(key, text)

    def set_aside(self, key: str) -> bool:
        """Keep an unreadable value under another key before its own is used again."""
        self.note_unreadable()
        text = self.raw(key) or ""
        return self._put(f"{SET_ASIDE}{key}:{zlib.crc32(text.encode(errors='replace')):08x}", text)

    def _put(self, key: str, text: str) -> bool:
        try:
            self._backend.set(PREFIX + key, text)
        except StorageError:
            self._hold(key, text)
            return False
        self._unsaved.pop(key, None)
        return True

    def _hold(self, key: str, text: str) -> None:
        self._unsaved[key] = _Unsaved(text, self._stored(key))

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        try:
            self._backend.remove(PREFIX + key)
        except StorageError:
            return
        # There may be room now. Unreadable text goes first, as other writes wait on its being safe.
        for waiting in sorted(self._unsaved, key=lambda name: not name.startswith(SET_ASIDE)):
            text = self.raw(waiting)
            if text is not None and waiting in self._unsaved and not self._put(waiting, text):
                break


def parse(text: str, required: Required) -> Fields:
    """Empty unless the text is a JSON object of this version with these fields."""
    try:
        fields = Fields(None if _nests_too_deep(text) else json.loads(text))
    except ValueError:
        return Fields()
    return fields if fields.number("version") == VERSION and fields.has(required) else Fields()


def _nests_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return any(depth > _DEEPEST for depth in depths)


def now() -> int:
    """Milliseconds since 1970."""
    return int(time.time() * 1000)
