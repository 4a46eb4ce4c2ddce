"""Versioned values in a browser's storage, which may be full, blocked or corrupt."""

import json
import re
import time
import zlib
from collections.abc import Container, Mapping
from contextlib import suppress
from datetime import date
from itertools import accumulate
from typing import NamedTuple, Protocol

from turnabout.core.messages import _

VERSION = 1
PREFIX = "turnabout:"
BACKUP_FORMAT = "turnabout-library"
SET_ASIDE = "unreadable:"
_NOT_WORK = (
    *("place", "lesson-place", "settings", "opened", "seen:", "new-form", "program-languages"),
    *("copied-part", SET_ASIDE),
)
# Far deeper than any format goes. In Pyodide, the parser overflows the stack on deep nesting.
_DEEPEST = 20
# Tabs waiting for room find it together, and each may write before it sees the other's write.
_CROSSING_SECONDS = 5

Required = Mapping[str, type]  # the fields without which a value is unreadable


class StorageError(Exception):
    """The backend refused an operation."""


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
        return all(isinstance(self._value(name), kind) for name, kind in required.items())

    def text(self, name: str) -> str:
        return value if isinstance(value := self._fields.get(name), str) else ""

    def number(self, name: str) -> int:
        return value if isinstance(value := self._value(name), int) else 0

    def _value(self, name: str) -> object:
        """In JSON, 1.0 is the same number as 1."""
        value = self._fields.get(name)
        return int(value) if isinstance(value, float) and value.is_integer() else value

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

    def as_dict(self) -> dict[str, object]:
        return dict(self._fields)


class _Unsaved(NamedTuple):
    text: str
    over: str | None  # what the backend held when it refused


class Store:
    """Storage that never raises. What cannot be written stays in memory until there is room."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._unsaved: dict[str, _Unsaved] = {}
        self._overwritten: dict[str, str] = {}
        self._saved_late: dict[str, tuple[str, float]] = {}  # the text, and when
        self._found_unreadable = False
        self.has_written_work = False
        self.refusals = 0  # how often a piece of work has gone from saved to unsaved

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self._overwritten) or any(map(is_work, self._unsaved))

    @property
    def warning(self) -> str:
        if self.failing:
            return _(
                "This browser's storage is full or blocked, so your work is not being saved. "
                "Back it up before you leave."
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
        stored, held = self._stored(key), self._unsaved.get(key)
        if held and stored not in (None, held.over):
            del self._unsaved[key]  # another tab has written since; do not overwrite it
            if is_work(key):
                self._overwritten[key] = held.text
            return stored
        return held.text if held else stored

    def take_overwritten(self) -> dict[str, str]:
        """Unsaved or just-saved work that another tab overwrote. It must be merged back in."""
        for key in list(self._unsaved):
            self.raw(key)
        for key, (text, when) in list(self._saved_late.items()):
            is_recent = time.monotonic() - when < _CROSSING_SECONDS
            if is_recent and self._stored(key) not in (None, text):
                self._overwritten.setdefault(key, text)
                del self._saved_late[key]
        taken, self._overwritten = self._overwritten, {}
        return taken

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
        self.has_written_work |= is_work(key)
        if old is not None and not parse(old, required):
            self.set_aside(key)
        if text != old or key in self._unsaved:
            self._put(key, text)

    def set_aside(self, key: str) -> None:
        """Keep an unreadable value under another key before its own is used again."""
        self.note_unreadable()
        self.keep_unreadable(key, self.raw(key) or "")

    def keep_unreadable(self, key: str, text: str) -> None:
        self._put(aside_key(key, text), text)

    def _put(self, key: str, text: str) -> None:
        if self._send(key, text):
            self.retry()
        else:
            self.refusals += is_work(key) and key not in self._unsaved
            self._unsaved[key] = _Unsaved(text, self._stored(key))

    def _send(self, key: str, text: str) -> bool:
        if self._must_wait(key):
            return False
        try:
            self._backend.set(PREFIX + key, text)
        except StorageError:
            return False
        self._saved_late.pop(key, None)
        if self._unsaved.pop(key, None) and is_work(key):
            self._saved_late[key] = text, time.monotonic()
        return True

    def _must_wait(self, key: str) -> bool:
        """Unreadable text is not overwritten until its copy is saved."""
        stored = self._stored(key) if self._unsaved else None
        return stored is not None and aside_key(key, stored) in self._unsaved

    def retry(self) -> bool:
        """Save what there is room for now. True if that was anything."""

        def room_needed(key: str) -> int:
            text, over = self._unsaved[key]
            return len(PREFIX + key + text) if over is None else len(text) - len(over)

        count = len(self._unsaved)
        # The smallest first, so that one refusal rules out all the rest.
        waiting = sorted(self._unsaved, key=room_needed)
        for copies in (True, False):
            for key in (key for key in waiting if key.startswith(SET_ASIDE) == copies):
                text = self.raw(key) or ""
                if key in self._unsaved and not (self._must_wait(key) or self._send(key, text)):
                    break
        return len(self._unsaved) < count

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        with suppress(StorageError):
            self._backend.remove(PREFIX + key)
            self.retry()


def is_work(key: str) -> bool:
    """Whether the user would miss it if it were lost."""
    return not key.startswith(_NOT_WORK)


def aside_key(key: str, text: str) -> str:
    return f"{SET_ASIDE}{key}:{zlib.crc32(text.encode(errors='replace')):08x}"


def parse(text: str, required: Required, versions: Container[int] = (VERSION,)) -> Fields:
    """Empty unless the text is a JSON object of such a version with these fields."""
    try:
        fields = Fields(None if _nests_too_deep(text) else json.loads(text))
    except ValueError:
        return Fields()
    return fields if fields.number("version") in versions and fields.has(required) else Fields()


def _nests_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    return any(depth > _DEEPEST for depth in depths)


def now() -> int:
    """Milliseconds since 1970."""
    return int(time.time() * 1000)
