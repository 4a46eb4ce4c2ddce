"""How far each game has got."""

import zlib
from typing import NamedTuple

from turnabout.core.kind import Kind
from turnabout.core.puzzle import P
from turnabout.studio.storage.store import Store, now

_GROUP = "progress:"
_REQUIRED = {"state": str, "saved": int}
_GAMES_KEPT = 100


class Attempts(NamedTuple):
    """Each is what the game's `save` gave."""

    current: str = ""
    earlier: tuple[str, ...] = ()  # those that a restart put away, the latest first


class SavedGame:
    def __init__(self, store: Store, kind: Kind[P], puzzle: P, mode: str) -> None:
        self._store = store
        self._key = f"{_GROUP}{kind.id}.{mode}.{zlib.crc32(kind.codec.pack(puzzle)):08x}"

    def read(self) -> Attempts:
        fields = self._store.read(self._key, _REQUIRED)
        return Attempts(fields.text("state"), tuple(fields.texts("earlier")))

    def write(self, attempts: Attempts) -> None:
        state, earlier = attempts
        self._store.write(self._key, _REQUIRED, state=state, saved=now(), earlier=earlier)

    def forget_oldest_others(self) -> None:
        store, keys = self._store, self._store.keys(_GROUP)
        if len(keys) > _GAMES_KEPT:
            found = ((store.read(key, _REQUIRED), key) for key in keys)
            dated = sorted((fields.number("saved"), key) for fields, key in found if fields)
            for _saved, key in dated[:-_GAMES_KEPT]:
                if key != self._key:
                    store.remove(key)
