"""How far each game has got."""

import zlib
from typing import NamedTuple

from turnabout.core.kind import Kind
from turnabout.core.puzzle import P, renamed
from turnabout.studio.storage.store import Store, now

_GROUP = "progress:"
_REQUIRED = {"state": str, "saved": int}
_GAMES_KEPT = 100


class Attempts(NamedTuple):
    """Each is what the game's `save` gave."""

    current: str = ""
    earlier: tuple[str, ...] = ()  # those that a restart put away, the latest first


class SavedGame:
    """A puzzle's name is no part of its game, so renaming it keeps the progress."""

    def __init__(self, store: Store, kind: Kind[P], puzzle: P, mode: str) -> None:
        self._store = store
        # Progress under the key with the name is read too, and the next move carries it over.
        self._key, self._named_key = (
            f"{_GROUP}{kind.id}.{mode}.{zlib.crc32(kind.codec.pack(one)):08x}"
            for one in (renamed(puzzle, ""), puzzle)
        )

    def read(self) -> Attempts:
        read = self._store.read
        fields = read(self._named_key, _REQUIRED) or read(self._key, _REQUIRED)
        return Attempts(fields.text("state"), tuple(fields.texts("earlier")))

    def write(self, attempts: Attempts) -> None:
        store, (state, earlier) = self._store, attempts
        store.write(self._key, _REQUIRED, state=state, saved=now(), earlier=earlier)
        if self._named_key != self._key and store.read(self._named_key, _REQUIRED):
            store.remove(self._named_key)

    def forget_oldest_others(self) -> None:
        store, keys = self._store, self._store.keys(_GROUP)
        if len(keys) > _GAMES_KEPT:
            found = ((store.read(key, _REQUIRED), key) for key in keys)
            dated = sorted((fields.number("saved"), key) for fields, key in found if fields)
            for _saved, key in dated[:-_GAMES_KEPT]:
                if key not in (self._key, self._named_key):
                    store.remove(key)
