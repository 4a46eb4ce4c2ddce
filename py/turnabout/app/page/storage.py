"""localStorage and sessionStorage as a `Backend`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from turnabout.app.storage.store import StorageError


class BrowserStorage:
    def __init__(self, name: str) -> None:
        self._name = name

    @contextmanager
    def _storage(self) -> Iterator[Any]:
        """Where storage is blocked, even accessing it throws or returns null."""
        try:
            yield getattr(window, self._name)
        except (JsException, AttributeError) as error:
            raise StorageError from error

    def get(self, key: str) -> str | None:
        with self._storage() as storage:
            value = storage.getItem(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        with self._storage() as storage:
            storage.setItem(key, value)

    def remove(self, key: str) -> None:
        with self._storage() as storage:
            storage.removeItem(key)

    def names(self) -> list[str]:
        with self._storage() as storage:
            return [storage.key(index) for index in range(storage.length)]
