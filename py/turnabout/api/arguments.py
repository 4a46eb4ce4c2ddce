"""Checks what a caller passes in. A wrong type is a TypeError, and a wrong value a PuzzleError."""

import warnings
from collections.abc import Iterable, Mapping, Set
from operator import index
from os import PathLike
from typing import SupportsIndex, TypeVar

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.messages import one_of
from turnabout.core.puzzle import P, credited, renamed
from turnabout.core.seeded_random import any_seed
from turnabout.core.text import Source, load
from turnabout.kinds import LINKS, reading

T = TypeVar("T")
Pair = tuple[int, int]


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    found = "None" if value is None else type(value).__name__
    if isinstance(value, tuple | list):
        found += f" of length {len(value):,}"
    return TypeError(f"{name} must be {expected}, not {found}")


def string(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a str", value)
    return value


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong_type(name, "True or False", value)
    return value


def integer(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise wrong_type(name, "an int", value)
    return index(value)


def seed(value: object) -> int:
    return any_seed() if value is None else integer("seed", value)


def choice(name: str, value: object, options: Mapping[str, T]) -> T:
    if (chosen := string(name, value)) not in options:
        raise PuzzleError(f"{name} must be {one_of([*map(repr, options)])}, not {chosen!r}.")
    return options[chosen]


def items(name: str, value: object, expected: str, count: int | None = None) -> list[object]:
    """With `count`, their order matters too, so a set will not do."""
    refused = (str, bytes, Mapping, *([Set] if count else []))
    if isinstance(value, Iterable) and not isinstance(value, refused):
        found = list(value)
        if count in (None, len(found)):
            return found
    raise wrong_type(name, expected, value)


def pair(name: str, value: object, shape: str, side: int) -> Pair:
    first, second = (integer(f"each number of {name}", one) for one in items(name, value, shape, 2))
    if not (1 <= first <= side and 1 <= second <= side):
        raise PuzzleError(f"{(first, second)} is off the board: numbers run from 1 to {side}.")
    return first, second


def labelled(puzzle: P, name: object, author: object, note: object) -> P:
    named = renamed(puzzle, string("name", name))
    return credited(named, string("author", author), string("note", note))


def source(name: str, value: object) -> Source:
    if isinstance(value, bytes):
        from turnabout.core.decoding import decode  # only bytes need chardet

        return decode(value)
    if isinstance(value, str):
        return load(value)
    hint = " (for a file, pass what read_bytes() gives)" if isinstance(value, PathLike) else ""
    raise wrong_type(name, f"a str or bytes{hint}", value)


def judge_text(given: Source, kind_id: str = "", callers: int = 1) -> reading.JudgeText:
    """Raises at the first fault. Warnings point at the code that is so many `callers` up."""
    try:
        found = finish(reading.read(given, kind_id))
    except PuzzleError:
        if reading.is_link(given.text):
            raise PuzzleError("This is a link. turnabout.text gives its judge text.") from None
        raise
    if errors := found.errors():
        raise errors[0]
    for warning in found.warnings:
        warnings.warn(warning, stacklevel=2 + callers)
    return found


def puzzles(text: object, model: type[P]) -> list[P]:
    """Those in judge text, or in links."""
    given = source("text", text)
    if reading.is_link(given.text):
        found = LINKS.puzzles_in(given.text)
    else:
        found = list(judge_text(given, model.kind, callers=2).puzzles())
    wanted = [puzzle for puzzle in found if isinstance(puzzle, model)]
    if len(wanted) < len(found):
        raise PuzzleError(f"This link holds a puzzle that is not a {model.kind}.")
    return wanted
