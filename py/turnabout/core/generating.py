"""What a kind of puzzle offers for making new ones: its form, and what to do with it."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Generic, NamedTuple

from turnabout.core.editing import Proposal, Tool
from turnabout.core.jobs import Job
from turnabout.core.puzzle import P


class NumberField(NamedTuple):
    id: str
    label: str
    default: int
    limits: range


class ChoiceField(NamedTuple):
    id: str
    label: str
    default: str
    options: Mapping[str, str]  # labels by value


Field = NumberField | ChoiceField


class Request(NamedTuple):
    """All that a generated puzzle depends on."""

    rows: int
    cols: int
    seed: int
    fields: Mapping[str, int | str]  # by id


class Completion(NamedTuple, Generic[P]):
    """Finishes the puzzle on the board, instead of starting from nothing."""

    label: str
    meaning: str
    fields: tuple[str, ...]  # the ids of those that it reads
    complete: Callable[[P, Request], Job[P]]


class Improvement(NamedTuple, Generic[P]):
    """Changes the puzzle on the board. It is given a level and a seed, and may yield its best so far."""

    label: str
    meaning: str
    improve: Callable[[P, str, int], Job[P]]
    has_levels: bool = False


class Partner(NamedTuple, Generic[P]):
    """Works on a puzzle with its setter."""

    improvements: tuple[Improvement[P], ...]
    levels: ChoiceField
    compare: Callable[[P, P], Job[Proposal[P]]]  # before and after
    pin: Tool[P]  # marks what must not change


class Daily(NamedTuple):
    label: str
    # Puzzles with no name, as the codec packs them, so that no change to the generator moves them.
    table: Callable[[], Job[Mapping[date, bytes]]]
    request: Callable[[date], Request]  # for a date outside the table
    name: Callable[[date], str]  # it ends with the date
    day: Callable[[str], date | None]  # from such a name, which anyone can give a puzzle


class Generator(NamedTuple, Generic[P]):
    """Its jobs raise PuzzleError past its limits, and may yield the best puzzle so far."""

    fields: tuple[Field, ...]  # besides the size and the seed
    generate: Callable[[Request], Job[P]]
    completion: Completion[P] | None = None
    levels: ChoiceField | None = None  # the field whose options rise, for a set that does
    daily: Daily | None = None
    partner: Partner[P] | None = None
    like: Callable[[P], Job[Request]] | None = (
        None  # what gives others of a puzzle's size and level
    )
