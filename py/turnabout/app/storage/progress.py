"""Saved progress for each game."""

import zlib
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from turnabout.app.earlier import missing
from turnabout.app.storage.library import within_time
from turnabout.app.storage.store import Fields, Store, now
from turnabout.core.kind import Kind
from turnabout.core.puzzle import P, renamed

GROUP = "progress:"
REQUIRED = {"state": str, "saved": int}
_OPENED, _OPENED_REQUIRED = "opened", {"days": dict}
_GAMES_KEPT, _OPENED_KEPT = 100, 20
_MOST = 10**12  # milliseconds or hints; a cap, so that a damaged number can still be shown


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

    def greatest(self, other: "Effort") -> "Effort":
        return Effort(
            max(self.milliseconds, other.milliseconds),
            max(self.hints, other.hints),
            self.answer_seen or other.answer_seen,
        )


class Attempts(NamedTuple):
    """A game's current and earlier attempts, each as its `save` returned it."""

    current: str = ""
    earlier: tuple[str, ...] = ()  # those that a restart replaced, the latest first
    effort: Effort = Effort()
    effort_before: Effort = Effort()  # of games that were won and then restarted
    begun: date | None = None


def game_id(kind: Kind[P], puzzle: P, mode: str, named: bool = False) -> str:
    """A puzzle's name is no part of its game, so renaming it keeps the progress."""
    return packed_game_id(kind, kind.codec.pack(puzzle if named else renamed(puzzle, "")), mode)


def packed_game_id(kind: Kind[P], body: bytes, mode: str) -> str:
    return f"{kind.id}.{mode}.{zlib.crc32(body):08x}"


def _puzzle_id(game: str) -> str:
    kind, _mode, checksum = game.split(".")
    return f"{kind}.{checksum}"


def first_begun(store: Store, games: Collection[str]) -> date | None:
    """The first day on which any of these games is known to have been open."""
    opened = store.read(_OPENED, _OPENED_REQUIRED).fields("days")
    days = [opened.day(_puzzle_id(game)) for game in games]
    days += [store.read(GROUP + game, REQUIRED).day("begun") for game in games]
    return min(filter(None, days), default=None)


def _effort(fields: Fields) -> Effort:
    time, hints, seen = (min(max(0, fields.number(name)), _MOST) for name in Effort._fields)
    return Effort(time, hints, bool(seen))


def _attempts(fields: Fields) -> Attempts:
    effort, before = (_effort(fields.fields(name)) for name in ("effort", "effort_before"))
    earlier = tuple(fields.texts("earlier"))
    return Attempts(fields.text("state"), earlier, effort, before, fields.day("begun"))


def _merged(one: Fields, other: Fields) -> Attempts:
    """The later game continues (the first, in a tie), and the other can be brought back."""
    if not (one and other):
        return _attempts(one or other)
    new, old = map(_attempts, sorted((one, other), key=lambda fields: -_saved(fields)))
    # Prefer moves to an empty board, unless a restart discarded those very moves.
    current = new.current or ("" if old.current in new.earlier else old.current)
    return Attempts(
        current,
        new.earlier + missing((old.current, *old.earlier), current, new.earlier),
        new.effort.greatest(old.effort),
        new.effort_before.greatest(old.effort_before),
        min(filter(None, (new.begun, old.begun)), default=None),
    )


def _saved(fields: Fields) -> int:
    return within_time(fields.number("saved"))


def merge(store: Store, key: str, other: Fields) -> bool:
    """Add another copy of a game's progress to the stored one. True if that changed anything."""
    stored = store.read(key, REQUIRED)
    merged = _merged(stored, other)
    if changed := not stored or merged != _attempts(stored):
        _write(store, key, merged, max(_saved(stored), _saved(other)))
    return changed


def _write(store: Store, key: str, attempts: Attempts, saved: int) -> None:
    store.write(
        key,
        REQUIRED,
        state=attempts.current,
        saved=saved,
        earlier=attempts.earlier,
        effort=attempts.effort._asdict(),
        effort_before=attempts.effort_before._asdict(),
        **({"begun": str(attempts.begun)} if attempts.begun else {}),
    )


class SavedGame:
    def __init__(self, store: Store, kind: Kind[P], puzzle: P, mode: str) -> None:
        self._store, self.id = store, game_id(kind, puzzle, mode)
        self._key = GROUP + self.id
        # Progress under the key with the name is read too, and the next move carries it over.
        self._named_key = GROUP + game_id(kind, puzzle, mode, named=True)

    def read(self) -> Attempts:
        read = self._store.read
        named = read(self._named_key, REQUIRED) if self._named_key != self._key else Fields()
        return _merged(named, read(self._key, REQUIRED))

    def write(self, attempts: Attempts) -> None:
        store = self._store
        _write(store, self._key, attempts, now())
        if self._named_key != self._key and store.read(self._named_key, REQUIRED):
            store.remove(self._named_key)

    def note_opened(self, day: date) -> None:
        """Stored apart from the progress, as a game with no moves is not yet work to keep."""
        days = self._store.read(_OPENED, _OPENED_REQUIRED).fields("days").as_dict()
        days.setdefault(_puzzle_id(self.id), str(day))
        self._store.write(_OPENED, _OPENED_REQUIRED, days=dict([*days.items()][-_OPENED_KEPT:]))

    def forget_oldest_others(self) -> None:
        store, keys = self._store, self._store.keys(GROUP)
        if len(keys) > _GAMES_KEPT:
            found = ((store.read(key, REQUIRED), key) for key in keys)
            dated = sorted((fields.number("saved"), key) for fields, key in found if fields)
            for _saved, key in dated[:-_GAMES_KEPT]:
                if key not in (self._key, self._named_key):
                    store.remove(key)
