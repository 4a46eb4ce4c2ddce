"""Which puzzle is a date's daily, and which date's daily a puzzle is."""

from collections.abc import Mapping
from datetime import date

from turnabout.app.storage.progress import packed_game_id
from turnabout.app.storage.results import Results
from turnabout.core.jobs import Job
from turnabout.core.kind import Kind
from turnabout.core.puzzle import Puzzle, renamed
from turnabout.play.puzzles import DAILIES


def puzzle_for(kind: Kind[Puzzle], day: date) -> Job[Puzzle]:
    """The kind must have a daily."""
    daily = DAILIES[kind.id]
    if body := daily.table().get(day):
        puzzle = kind.codec.unpack(body)
    else:
        # The table lasts for years, and a play link should not wait for the generator.
        from turnabout.kinds.generators import GENERATORS

        puzzle = yield from GENERATORS[kind.id].generate(daily.request(day))
    return renamed(puzzle, daily.name(day))


def _day_of(kind: Kind[Puzzle], puzzle: Puzzle) -> Job[date | None]:
    if not (daily := DAILIES.get(kind.id)):
        return None
    body, table = _body(kind, puzzle), daily.table()
    if found := next((day for day in table if table[day] == body), None):
        return found
    # Outside the table there are too many dates to try, so the name says which one.
    named = daily.day(puzzle.name)
    return named if named and _body(kind, (yield from puzzle_for(kind, named))) == body else None


def _body(kind: Kind[Puzzle], puzzle: Puzzle) -> bytes:
    return kind.codec.pack(renamed(puzzle, ""))


def credit_win(kind: Kind[Puzzle], puzzle: Puzzle, results: Results) -> Job[date | None]:
    """Returns the date whose daily the puzzle is, if it is one."""
    if day := (yield from _day_of(kind, puzzle)):
        results.credit_daily(kind, day, _games(kind, _body(kind, puzzle)))
    return day


def credit_missed_wins(kind: Kind[Puzzle], results: Results) -> Job[None]:
    """Credits the wins that were not looked up because the page closed first."""
    daily, won = DAILIES.get(kind.id), results.games_won(kind)
    table: Mapping[date, bytes] = daily.table() if daily and won else {}
    for day, body in table.items():
        if won.intersection(games := _games(kind, body)):
            results.credit_daily(kind, day, games)
        yield None


def day_to_finish(kind: Kind[Puzzle], results: Results) -> Job[date | None]:
    """Yesterday, if a streak hangs on its daily, which was begun in time and is not yet won."""
    if not (day := results.day_missing(kind)):
        return None
    body = _body(kind, (yield from puzzle_for(kind, day)))
    return day if results.begun_on_time(day, _games(kind, body)) else None


def _games(kind: Kind[Puzzle], body: bytes) -> list[str]:
    return [packed_game_id(kind, body, mode) for mode in kind.games]
