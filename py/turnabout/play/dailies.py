"""The daily maze: which maze is a date's, and which date's a maze is.

dailies.txt has a line for each date, with the unnamed maze's packed bytes in hex. The gallery shows
them, and app/storage/results.py counts the streak.
"""

from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path

from turnabout.app.storage.progress import packed_game_id
from turnabout.app.storage.results import Results
from turnabout.core.jobs import Job
from turnabout.core.puzzle import Puzzle, renamed
from turnabout.kinds import MAZE
from turnabout.maze.examples import DAILY_NAME
from turnabout.maze.model import Maze

FILE = Path(__file__).with_name("dailies.txt")
# The daily maze's side, level and style, from Monday to Sunday.
_WEEK = (
    (4, "easy", "signs"),
    (4, "medium", "signs"),
    (5, "medium", "signs-and-walls"),
    (5, "hard", "signs"),
    (6, "hard", "signs-and-walls"),
    (6, "expert", "signs"),
    (7, "expert", "signs"),
)


def parse(text: str) -> dict[date, bytes]:
    lines = map(str.split, text.splitlines())
    return {date.fromisoformat(day): bytes.fromhex(body) for day, body in lines}


@cache
def table() -> Mapping[date, bytes]:
    # In the page the file is inside a zip, which the module's own loader can read.
    data: bytes = __loader__.get_data(str(FILE))  # type: ignore[name-defined]
    return parse(data.decode())


def generated(day: date) -> Job[Maze]:
    # The table lasts for years, and a play link should not wait for the generator.
    from turnabout.maze.generate import mazes

    side, level, style = _WEEK[day.weekday()]
    seed = day.year * 10_000 + day.month * 100 + day.day
    return mazes.generate(mazes.Recipe(side, side, seed, level, style))


def maze_for(day: date) -> Job[Maze]:
    body = table().get(day)
    maze = MAZE.codec.unpack(body) if body else (yield from generated(day))
    return renamed(maze, DAILY_NAME.format(date=day))


def unnamed_body(maze: Maze) -> bytes:
    return MAZE.codec.pack(renamed(maze, ""))


def _day_of(maze: Maze) -> Job[date | None]:
    body = unnamed_body(maze)
    if found := next((day for day, daily in table().items() if daily == body), None):
        return found
    # Outside the table there are too many dates to try, so the name says which one.
    try:
        named = date.fromisoformat(maze.name.partition(DAILY_NAME.format(date=""))[2])
    except ValueError:
        return None
    return named if unnamed_body((yield from maze_for(named))) == body else None


def credit_win(puzzle: Puzzle, results: Results) -> Job[date | None]:
    """Returns the date whose daily the puzzle is, if it is one."""
    if isinstance(puzzle, Maze) and (day := (yield from _day_of(puzzle))):
        results.credit_daily(MAZE, day, _games(unnamed_body(puzzle)))
        return day
    return None


def credit_missed_wins(results: Results) -> Job[None]:
    """Credits the wins that were not looked up because the page closed first."""
    won = results.games_won(MAZE)
    for day, body in table().items() if won else ():
        if won.intersection(games := _games(body)):
            results.credit_daily(MAZE, day, games)
        yield None


def day_to_finish(results: Results) -> Job[date | None]:
    """Yesterday, if a streak hangs on its daily, which was begun in time and is not yet won."""
    if not (day := results.day_missing(MAZE)):
        return None
    body = unnamed_body((yield from maze_for(day)))
    return day if results.begun_on_time(day, _games(body)) else None


def _games(body: bytes) -> list[str]:
    return [packed_game_id(MAZE, body, mode) for mode in MAZE.games]
