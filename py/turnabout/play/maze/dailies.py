"""The daily mazes as data: a line for each date, with the unnamed maze's packed bytes in hex."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path

from turnabout.core.generating import Request
from turnabout.core.messages import N_
from turnabout.maze.examples import DAILY_NAME
from turnabout.play.daily import Daily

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


def _request(day: date) -> Request:
    side, level, style = _WEEK[day.weekday()]
    seed = day.year * 10_000 + day.month * 100 + day.day
    return Request(side, side, seed, {"level": level, "style": style})


def _day(name: str) -> date | None:
    try:
        return date.fromisoformat(name.partition(DAILY_NAME.format(date=""))[2])
    except ValueError:
        return None


DAILY = Daily(N_("Daily maze"), table, _request, lambda day: DAILY_NAME.format(date=day), _day)
