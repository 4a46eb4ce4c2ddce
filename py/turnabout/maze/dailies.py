"""The daily maze: which maze is a date's, and which date's a maze is.

dailies.txt has a line for each date, with the unnamed maze's packed bytes in hex.
"""

from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path

from turnabout.core.jobs import Job
from turnabout.core.puzzle import renamed
from turnabout.maze import codec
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
    maze = codec.unpack(body) if body else (yield from generated(day))
    return renamed(maze, name_for(day))


def name_for(day: date) -> str:
    return DAILY_NAME.format(date=day)


def unnamed_body(maze: Maze) -> bytes:
    return codec.pack(renamed(maze, ""))


def day_of(maze: Maze) -> Job[date | None]:
    body = unnamed_body(maze)
    if found := next((day for day, daily in table().items() if daily == body), None):
        return found
    # Outside the table there are too many dates to try, so the name says which one.
    try:
        named = date.fromisoformat(maze.name.partition(DAILY_NAME.format(date=""))[2])
    except ValueError:
        return None
    return named if unnamed_body((yield from maze_for(named))) == body else None
