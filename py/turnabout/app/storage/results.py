"""Which puzzles have been solved. Unlike progress, this is never forgotten."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from enum import IntEnum
from typing import NamedTuple

from turnabout.app.storage.progress import amount, first_begun, game_id, puzzle_id
from turnabout.app.storage.store import Fields, Store, now
from turnabout.core.kind import Kind
from turnabout.core.links import PLAY
from turnabout.core.puzzle import P

SOLVED, DAILY = "solved:", "daily:"
REQUIRED = {"saved": int}
_DAY = timedelta(1)


class Grade(IntEnum):
    UNSOLVED = 0
    SOLVED = 1
    FLAWLESS = 2


class Result(NamedTuple):
    grade: Grade
    day: date | None  # of the first win
    begun: date | None  # the day on which that game was begun
    milliseconds: int = 0  # 0 unless it was timed, with the answer unseen

    def merged(self, other: "Result") -> "Result":
        first = min(self, other, key=lambda one: (one.day or date.max, one.begun or date.max))
        timed = first.milliseconds or self.milliseconds or other.milliseconds
        return first._replace(grade=max(self.grade, other.grade), milliseconds=timed)


def parsed(fields: Fields) -> Result:
    grade = Grade(bool(fields) + bool(fields.number("flawless")))
    return Result(grade, fields.day("day"), fields.day("begun"), amount(fields, "milliseconds"))


def today() -> date:
    """On the device's own clock."""
    return date.fromtimestamp(now() / 1000)


def seconds_until_tomorrow() -> float:
    return datetime.combine(today() + _DAY, time()).timestamp() - now() / 1000


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store

    def record(self, game: str, result: Result) -> None:
        self.merge(SOLVED + game, result)

    def credit_daily(self, kind: Kind[P], day: date, games: Collection[str]) -> None:
        """These are the ids of that day's daily. It may be begun as one game and won as another."""
        begun = first_begun(self._store, games)
        for won in (self._read(SOLVED + game) for game in games):
            if won.grade:
                self.merge(_daily_key(kind, day), won.merged(won._replace(begun=begun)))

    def begun_on_time(self, day: date, games: Collection[str]) -> bool:
        return (first_begun(self._store, games) or date.max) <= day

    def merge(self, key: str, result: Result) -> bool:
        """Keeps the better grade and the earlier win. True if that changed anything."""
        before = self._read(key)
        if (best := before.merged(result)) == before:
            return False
        days = {name: str(day) for name, day in (("day", best.day), ("begun", best.begun)) if day}
        timed = {"milliseconds": best.milliseconds} if best.milliseconds else {}
        self._store.write(
            key, REQUIRED, saved=now(), flawless=best.grade is Grade.FLAWLESS, **days, **timed
        )
        return True

    def _read(self, key: str) -> Result:
        return parsed(self._store.read(key, REQUIRED))

    def games_won(self, kind: Kind[P]) -> set[str]:
        return {key.removeprefix(SOLVED) for key in self._store.keys(f"{SOLVED}{kind.id}.")}

    def of_game(self, kind: Kind[P], puzzle: P, mode: str) -> Grade:
        return self._read(SOLVED + game_id(kind, puzzle, mode)).grade

    def of_puzzle(self, kind: Kind[P], puzzle: P) -> Grade:
        grades = (self.of_game(kind, puzzle, mode) for mode in kind.games)
        return max(grades, default=Grade.UNSOLVED)

    def has_won(self, kind: Kind[P], puzzle: P) -> bool:
        """In any game, with any of its clues hidden."""
        return puzzle_id(game_id(kind, puzzle, PLAY)) in map(puzzle_id, self.games_won(kind))

    def of_day(self, kind: Kind[P], day: date) -> Grade:
        return self._read(_daily_key(kind, day)).grade

    def on_time(self, kind: Kind[P], day: date) -> bool:
        """Won by its date; or begun by then and won the day after, as over midnight."""
        _grade, won, begun, _time = self._read(_daily_key(kind, day))
        return bool(won and (won <= day or (won - day == _DAY and begun and begun <= day)))

    def adds_to_streak(self, kind: Kind[P], day: date) -> bool:
        return (today() - day).days in (0, 1) and self.on_time(kind, day)

    def day_missing(self, kind: Kind[P]) -> date | None:
        """Yesterday, if its daily is unsolved and a streak ran up to it."""
        day = today() - _DAY
        return day if self.on_time(kind, day - _DAY) and not self.of_day(kind, day) else None

    def streak(self, kind: Kind[P]) -> int:
        """Dailies in a row, each solved on time. Today's may still be to come."""
        return self.on_time(kind, today()) + self._streak_to(kind, today() - _DAY)[0]

    def best_streak(self, kind: Kind[P]) -> int:
        best, before = self.streak(kind), today()
        for day in sorted(self.dailies(kind), reverse=True):
            if day < before:
                count, before = self._streak_to(kind, day)
                best = max(best, count)
        return best

    def _streak_to(self, kind: Kind[P], day: date) -> tuple[int, date]:
        """Its length, and the day before it began."""
        count = 0
        while day > date.min:
            if self.on_time(kind, day):
                count += 1
            # A day spent on the next daily, from a time zone ahead, does not break the streak.
            elif self._read(_daily_key(kind, day + _DAY)).day != day:
                break
            day -= _DAY
        return count, day

    def dailies(self, kind: Kind[P]) -> dict[date, Result]:
        """Each that has been solved."""
        found = ((_day_in(key), self._read(key)) for key in self._store.keys(f"{DAILY}{kind.id}."))
        return {day: result for day, result in found if day and result.grade}


def is_dated(key: str) -> bool:
    """Whether a daily's key names a real date."""
    return _day_in(key) is not None


def _day_in(key: str) -> date | None:
    return Fields({"day": key.partition(".")[2]}).day("day")


def _daily_key(kind: Kind[P], day: date) -> str:
    return f"{DAILY}{kind.id}.{day}"
