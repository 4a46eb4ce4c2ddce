"""The interface to a kind of puzzle's judge text: finding it, reading it and writing it."""

import re
from collections.abc import Callable, Iterable
from enum import IntEnum, auto
from typing import Generic, NamedTuple, NoReturn

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.lines import Line, Lines
from turnabout.core.puzzle import P


class Looks(IntEnum):
    """What a text looks like to one kind's judge, the surest first."""

    INPUT = auto()
    OUTPUT = auto()  # a program's answer, which cannot be an input too
    PERHAPS_INPUT = auto()  # a guess at which kind's reader, or error, will help most


class Match(NamedTuple):
    looks: Looks
    line: Line  # the one that shows it


def first_match(lines: Lines, patterns: dict[Looks, re.Pattern[str]]) -> Job[Match | None]:
    for looks, pattern in patterns.items():
        if (at := (yield from lines.search(pattern))) is not None:
            return Match(looks, lines[at])
    return None


class Entry(NamedTuple, Generic[P]):
    """One puzzle of a text, or the error in its place.

    `build` is lazy because a line of text can stand for a board of 50 kB.
    """

    name: str
    line: int
    build: Callable[[], P]
    answer: Callable[[], Job[str]]  # the judge's output
    error: PuzzleError | None = None
    form: int = 0  # which way it was written, for a kind that has several


def failed(name: str, line: int, error: PuzzleError) -> Entry[P]:
    def refuse() -> NoReturn:
        raise error

    # A traceback would keep every frame's text alive, once for each bad puzzle.
    return Entry(name, line, refuse, refuse, error.with_traceback(None))


class Reading(NamedTuple, Generic[P]):
    entries: list[Entry[P]]
    warnings: list[str]
    gaps: list[range]  # the lines that belong to no puzzle


Reader = Callable[[Lines], Job[Reading[P]]]


def entries_in(text: str, read: Reader[P]) -> Job[list[Entry[P]]]:
    """For text that Turnabout wrote itself."""
    return (yield from read((yield from Lines.of(text)))).entries


class Export(NamedTuple):
    text: str
    notes: tuple[str, ...] = ()


class TextWords(NamedTuple):
    """Each is marked with `N_`, and is part of a sentence."""

    puzzle: str  # "a maze (UVa 816)"
    input: str  # "a maze's text"
    output: str  # "a maze's answer"


class TextFormat(NamedTuple, Generic[P]):
    words: TextWords
    command: str  # the subcommand that solves it
    signature_pattern: str  # matches a line that is plainly this kind's; see core/unwrapping.py
    recognise: Callable[[Lines, bool], Job[Match | None]]  # the flag: the user said it is this kind
    read: Reader[P]
    summarise: Callable[[list[Entry[P]]], str]  # "2 mazes"
    export: Callable[[Iterable[P]], Job[Export]]
    outcome: Callable[[str], str] | None = None  # an answer in a few words, for a list
    in_lines: Callable[[str], Job[str]] | None = None  # fixes line breaks, which `read` needs
    # For a kind whose answer is an input too: `Entry.form`, even of a faulty text.
    form_of: Callable[[Lines], Job[int]] | None = None
