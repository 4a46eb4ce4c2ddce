"""What a kind of puzzle offers for judge text: reading it, answering it and checking answers."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import Generic, NamedTuple

from turnabout.core.drawing import Overlay, no_overlay
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.puzzle import P
from turnabout.core.text import Line, Source


class Looks(Enum):
    """What a text looks like to one kind's judge."""

    INPUT = auto()
    OUTPUT = auto()  # a program's answer, which cannot be an input too
    FAULTY_INPUT = auto()  # only a guess at whose error will help most


class Clue(NamedTuple):
    looks: Looks
    line: Line  # the one that shows it


class Entry(NamedTuple, Generic[P]):
    """One puzzle of a text, or the error in its stead.

    `build` is put off because a line of text can stand for a board of 50 kB.
    """

    name: str
    line: int
    build: Callable[[], P]
    error: PuzzleError | None = None
    warnings: tuple[str, ...] = ()
    form: int = 0  # which way it was written, for a kind that has several


def failed(name: str, line: int, error: PuzzleError) -> Entry[P]:
    def build() -> P:
        raise error

    # A traceback would keep every frame's text alive, once for each bad puzzle.
    return Entry(name, line, build, error.with_traceback(None))


class Export(NamedTuple):
    text: str
    notes: tuple[str, ...] = ()


class Finding(NamedTuple, Generic[P]):
    """How a program did on one puzzle. A layout fault is not a wrong answer."""

    name: str
    wrong: str = ""
    layout: tuple[str, ...] = ()
    entry: Entry[P] | None = None  # the puzzle that was to be answered
    overlay: Overlay = no_overlay
    legend: str = ""
    drawn: P | None = None  # what `overlay` lies on, if not the entry's puzzle
    sketch: str = ""  # the same drawing for a terminal
    extra: bool = False  # output that belongs to no puzzle


class JudgeWords(NamedTuple):
    """Each is marked with `N_`, and is part of a sentence."""

    puzzle: str  # "a maze (UVa 816)"
    input: str  # "a maze's text"
    output: str  # "a maze's answer"
    pack: str  # the button for a test pack


class Judge(NamedTuple, Generic[P]):
    words: JudgeWords
    command: str  # the shell's command that answers it
    # From a text's first lines, and whether the user said that it is this kind.
    recognise: Callable[[list[Line], bool], Clue | None]
    read: Callable[[Source], Job[list[Entry[P]]]]
    summarise: Callable[[list[Entry[P]]], str]  # "2 mazes"
    answer: Callable[[Entry[P]], Job[str]]
    export: Callable[[Iterable[P]], Job[Export]]
    check: Callable[[list[Entry[P]], Source], Job[list[Finding[P]]]]
    test_inputs: Callable[[int], Job[dict[str, str]]]  # by title, from a seed
    simpler_inputs: Callable[[str], Iterator[str]]
    outcome: Callable[[str], str] | None = None  # an answer in a few words, for a list
