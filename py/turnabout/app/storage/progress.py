"""Saved progress for each game."""

import zlib
from collections.abc import Collection, Iterable
from datetime import date
from operator import add
from typing import NamedTuple

from turnabout.app.earlier import missing
from turnabout.app.storage.library import within_time
from turnabout.app.storage.store import Fields, Store, now
from turnabout.core.kind import Kind
from turnabout.core.links import PLAY
from turnabout.core.puzzle import P, renamed

GROUP = "progress:"
REQUIRED = {"state": str, "saved": int}
_OPENED, _OPENED_REQUIRED = "opened", {"days": dict}
_GAMES_KEPT = 100
_MOST = 10**12  # a cap, so that a damaged number can still be shown


class Effort(NamedTuple):
    milliseconds: int = 0
    hints: int = 0
    answer_seen: bool = False
    undone: int = 0  # moves that were taken back or, in a picture, mistakes
    again: bool = False  # whether the puzzle had been solved before this win

    def plus(self, other: "Effort") -> "Effort":
        return _effort_of(map(add, self, other))

    def greatest(self, other: "Effort") -> "Effort":
        return _effort_of(map(max, self, other))


def _effort_of(numbers: Iterable[int]) -> Effort:
    milliseconds, hints, answer_seen, undone, again = numbers
    return Effort(milliseconds, hints, bool(answer_seen), undone, bool(again))


class Attempts(NamedTuple):
    """A game's current and earlier attempts, each as its `save` returned it."""

    current: str = ""
    earlier: tuple[str, ...] = ()  # those that a restart replaced, the latest first
    effort: Effort = Effort()
    effort_before: Effort = Effort()  # of games that were won and then restarted
    begun: date | None = None
    arrived: date | None = None  # of a win on the early board, until Python has judged it


def game_id(kind: Kind[P], puzzle: P, mode: str, named: bool = False) -> str:
    """A puzzle's name is no part of its game, so renaming it keeps the progress."""
    if mode == PLAY and (mask := kind.codec.mask(puzzle)):
        mode += f"-{zlib.crc32(mask):08x}"
    return answer_id(kind, puzzle, mode, named)


def answer_id(kind: Kind[P], puzzle: P, mode: str, named: bool = False) -> str:
    """The same for all the games that differ only in which clues are hidden."""
    return packed_game_id(kind, kind.codec.pack(puzzle if named else renamed(puzzle, "")), mode)


def packed_game_id(kind: Kind[P], body: bytes, mode: str) -> str:
    return f"{kind.id}.{mode}.{zlib.crc32(body):08x}"


def puzzle_id(game: str) -> str:
    return f"{game.partition('.')[0]}.{game.rpartition('.')[2]}"


def first_begun(store: Store, games: Collection[str]) -> date | None:
    """The first day on which any of these games is known to have been open."""
    opened = store.read(_OPENED, _OPENED_REQUIRED).fields("days")
    days = [opened.day(puzzle_id(game)) for game in games]
    days += [store.read(GROUP + game, REQUIRED).day("begun") for game in games]
    return min(filter(None, days), default=None)


def amount(fields: Fields, name: str) -> int:
    return min(max(0, fields.number(name)), _MOST)


def _effort(fields: Fields) -> Effort:
    return _effort_of(amount(fields, name) for name in Effort._fields)


def _attempts(fields: Fields) -> Attempts:
    effort, before = (_effort(fields.fields(name)) for name in ("effort", "effort_before"))
    earlier, days = tuple(fields.texts("earlier")), (fields.day("begun"), fields.day("arrived"))
    return Attempts(fields.text("state"), earlier, effort, before, *days)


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
        (new if current == new.current else old).arrived,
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


def record(attempts: Attempts, saved: int) -> dict[str, object]:
    """As it is stored. static/startup/progress.js writes it too."""
    days = {"begun": attempts.begun, "arrived": attempts.arrived}
    return {
        "state": attempts.current,
        "saved": saved,
        "earlier": list(attempts.earlier),
        "effort": attempts.effort._asdict(),
        "effort_before": attempts.effort_before._asdict(),
        **{name: str(day) for name, day in days.items() if day},
    }


def _write(store: Store, key: str, attempts: Attempts, saved: int) -> None:
    store.write(key, REQUIRED, **record(attempts, saved))


class SavedGame:
    """Until there is a move or a hint, only the day and the time are kept, and not as progress.

    So looking through puzzles pushes no game out, and is not work that needs a backup.
    """

    def __init__(self, store: Store, kind: Kind[P], puzzle: P, mode: str) -> None:
        self._store, self.id = store, game_id(kind, puzzle, mode)
        self._key = GROUP + self.id
        # Progress under the key with the name is read too, and the next move carries it over.
        self._named_key = GROUP + game_id(kind, puzzle, mode, named=True)

    def read(self) -> Attempts:
        read = self._store.read
        named = read(self._named_key, REQUIRED) if self._named_key != self._key else Fields()
        attempts = _merged(named, read(self._key, REQUIRED))
        looked = Effort(amount(Fields(self._opened("milliseconds")), self.id))
        return attempts._replace(effort=attempts.effort.plus(looked))

    def write(self, attempts: Attempts) -> None:
        store, looked = self._store, self._opened("milliseconds")
        looked.pop(self.id, None)
        only_time = Attempts(effort=Effort(attempts.effort.milliseconds), begun=attempts.begun)
        if attempts == only_time and not (store.raw(self._key) or store.raw(self._named_key)):
            looked[self.id] = attempts.effort.milliseconds
        else:
            _write(store, self._key, attempts, now())
            if self._named_key != self._key and store.read(self._named_key, REQUIRED):
                store.remove(self._named_key)
        self._write_opened(self._opened("days"), looked)

    def take_in(self, other: Fields, today: date) -> None:
        """Merges progress that was made elsewhere. If that is a win, it has yet to be judged here."""
        if not other.has(REQUIRED):
            return
        here, saved = self.read(), _saved(self._store.read(self._key, REQUIRED))
        merged = _merged(Fields(record(here, saved)), other)
        if merged.current != here.current:
            merged = merged._replace(arrived=merged.arrived or today)
        if merged != here:
            self.write(merged)

    def note_opened(self, day: date) -> None:
        days = self._opened("days")
        days.setdefault(puzzle_id(self.id), str(day))
        self._write_opened(days, self._opened("milliseconds"))

    def _opened(self, name: str) -> dict[str, object]:
        return self._store.read(_OPENED, _OPENED_REQUIRED).fields(name).as_dict()

    def _write_opened(self, *tables: dict[str, object]) -> None:
        days, milliseconds = (dict([*table.items()][-_GAMES_KEPT:]) for table in tables)
        self._store.write(_OPENED, _OPENED_REQUIRED, days=days, milliseconds=milliseconds)

    def forget_oldest_others(self) -> None:
        store, keys = self._store, self._store.keys(GROUP)
        if len(keys) > _GAMES_KEPT:
            found = ((store.read(key, REQUIRED), key) for key in keys)
            dated = sorted((fields.number("saved"), key) for fields, key in found if fields)
            for _saved, key in dated[:-_GAMES_KEPT]:
                if key not in (self._key, self._named_key):
                    store.remove(key)
