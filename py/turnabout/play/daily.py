"""The interface to a kind of puzzle's dailies."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from turnabout.core.generating import Request


class Daily(NamedTuple):
    label: str
    # Puzzles with no name, as the codec packs them, so that no change to the generator moves them.
    table: Callable[[], Mapping[date, bytes]]
    request: Callable[[date], Request]  # for a date outside the table
    name: Callable[[date], str]  # it ends with the date
    day: Callable[[str], date | None]  # from such a name, which anyone can give a puzzle
