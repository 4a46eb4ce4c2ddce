"""The daily mazes as data: a line for each date, with the unnamed maze's packed bytes in hex."""

from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("dailies.txt")


def parse(text: str) -> dict[date, bytes]:
    lines = map(str.split, text.splitlines())
    return {date.fromisoformat(day): bytes.fromhex(body) for day, body in lines}


@cache
def table() -> Mapping[date, bytes]:
    # In the page the file is inside a zip, which the module's own loader can read.
    data: bytes = __loader__.get_data(str(FILE))  # type: ignore[name-defined]
    return parse(data.decode())
