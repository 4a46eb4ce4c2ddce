"""The interface to a kind of puzzle's generator: its form and its actions."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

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
    """Everything that a generated puzzle depends on."""

    rows: int
    cols: int
    seed: int
    fields: Mapping[str, int | str]  # by id


class Completion(NamedTuple, Generic[P]):
    """Finishes the puzzle on the board, instead of starting from nothing."""

    label: str
    meaning: str
    fields: tuple[str, ...]  # the ids of the fields that it reads
    complete: Callable[[P, Request], Job[P]]


class Improvement(NamedTuple, Generic[P]):
    """Changes the puzzle on the board. It is given a level and a seed, and may yield its best so far."""

    label: str
    meaning: str
    improve: Callable[[P, str, int], Job[P]]
    has_levels: bool = False


class Generator(NamedTuple, Generic[P]):
    """Its jobs raise PuzzleError past its limits, and may yield the best puzzle so far."""

    fields: tuple[Field, ...]  # besides the size and the seed
    generate: Callable[[Request], Job[P]]
    like: Callable[[P], Job[Request]]  # a request for others of this size and level
    completion: Completion[P] | None = None
    levels: ChoiceField | None = None  # the field to step through for a rising set
