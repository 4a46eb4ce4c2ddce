"""How far each game has got."""

import zlib
from typing import NamedTuple

from turnabout.core.kind import Kind
from turnabout.core.puzzle import P, renamed
from turnabout.studio.storage.store import Fields, Store, now

_GROUP = "progress:"
_REQUIRED = {"state": str, "saved": int}
_GAMES_KEPT = 100


class Effort(NamedTuple):
    milliseconds: int = 0
    hints: int = 0
    answer_seen: bool = False

    def plus(self, other: "Effort") -> "Effort":
        return Effort(
            self.milliseconds + other.milliseconds,
            self.hints + other.hints,
            self.answer_seen or other.answer_seen,
        )


class Attempts(NamedTuple):
    """Each attempt is what the game's `save` gave."""

    current: str = ""
    earlier: tuple[str, ...] = ()  # those that a restart put away, the latest first
    effort: Effort = Effort()
    effort_before: Effort = Effort()  # that of wins which were put away to play again


def game_id(kind: Kind[P], puzzle: P, mode: str, named: bool = False) -> str:
    """A puzzle's name is no part of its game, so renaming it keeps the progress."""
    body = kind.codec.pack(puzzle if named else renamed(puzzle, ""))
    return f"{kind.id}.{mode}.{zlib.crc32(body):08x}"


def _effort(fields: Fields) -> Effort:
    time, hints, seen = (max(0, fields.number(name)) for name in Effort._fields)
    return Effort(time, hints, bool(seen))


class SavedGame:
    def __init__(self, store: Store, kind: Kind[P], puzzle: P, mode: str) -> None:
        self._store = store
        # Progress under the key with the name is read too, and the next move carries it over.
        self._key, self._named_key = (
            _GROUP + game_id(kind, puzzle, mode, named) for named in (False, True)
        )

    def read(self) -> Attempts:
        read = self._store.read
        fields = read(self._named_key, _REQUIRED) or read(self._key, _REQUIRED)
        effort, before = (_effort(fields.fields(name)) for name in ("effort", "effort_before"))
        return Attempts(fields.text("state"), tuple(fields.texts("earlier")), effort, before)

    def write(self, attempts: Attempts) -> None:
        store, (state, earlier, effort, before) = self._store, attempts
        store.write(
            self._key,
            _REQUIRED,
            state=state,
            saved=now(),
            earlier=earlier,
            effort=effort._asdict(),
            effort_before=before._asdict(),
        )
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
