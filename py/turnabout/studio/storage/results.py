"""Which puzzles have been solved. Unlike progress, this is never forgotten."""

from datetime import date, timedelta
from enum import IntEnum

from turnabout.core.kind import Kind
from turnabout.core.puzzle import P
from turnabout.studio.storage.progress import game_id
from turnabout.studio.storage.store import Store, now

_REQUIRED = {"saved": int}


class Grade(IntEnum):
    UNSOLVED = 0
    SOLVED = 1
    FLAWLESS = 2


def today() -> date:
    """On the device's own clock."""
    return date.fromtimestamp(now() / 1000)


def day_of(kind: Kind[P], puzzle: P) -> date | None:
    """The day whose daily this is."""
    daily = kind.generator().daily if kind.generator else None
    return daily.day(puzzle.name) if daily else None


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, kind: Kind[P], puzzle: P, mode: str, flawless: bool) -> None:
        grade = Grade.FLAWLESS if flawless else Grade.SOLVED
        self._improve(f"solved:{game_id(kind, puzzle, mode)}", grade)
        if day := day_of(kind, puzzle):
            self._improve(_daily_key(kind, day), grade)

    def _improve(self, key: str, grade: Grade) -> None:
        if grade > self._grade(key):
            first = self._store.read(key, _REQUIRED).text("day") or today().isoformat()
            flawless = grade is Grade.FLAWLESS
            self._store.write(key, _REQUIRED, saved=now(), day=first, flawless=flawless)

    def _grade(self, key: str) -> Grade:
        fields = self._store.read(key, _REQUIRED)
        return Grade(bool(fields) + bool(fields.number("flawless")))

    def of_game(self, kind: Kind[P], puzzle: P, mode: str) -> Grade:
        return self._grade(f"solved:{game_id(kind, puzzle, mode)}")

    def of_puzzle(self, kind: Kind[P], puzzle: P) -> Grade:
        grades = (self.of_game(kind, puzzle, mode) for mode in kind.games)
        return max(grades, default=Grade.UNSOLVED)

    def of_day(self, kind: Kind[P], day: date) -> Grade:
        return self._grade(_daily_key(kind, day))

    def streak(self, kind: Kind[P]) -> int:
        """Dailies in a row, each solved on its own day. Today's may still be to come."""

        def on_time(day: date) -> bool:
            return self._store.read(_daily_key(kind, day), _REQUIRED).text("day") == str(day)

        last = today() if on_time(today()) else today() - timedelta(1)
        count = 0
        while on_time(last - timedelta(count)):
            count += 1
        return count


def _daily_key(kind: Kind[P], day: date) -> str:
    return f"daily:{kind.id}.{day}"
