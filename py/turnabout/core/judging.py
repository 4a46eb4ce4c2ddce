"""What a kind of puzzle offers for judge text: reading it, answering it and checking answers."""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Generic, NamedTuple, NoReturn

from turnabout.core.drawing import Overlay, no_overlay
from turnabout.core.editing import Proposal
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.lines import Line, Lines
from turnabout.core.puzzle import P
from turnabout.core.text import Source

if TYPE_CHECKING:
    from turnabout.core.mistakes import Mistakes


class Looks(IntEnum):
    """What a text looks like to one kind's judge, the surest first."""

    INPUT = auto()
    OUTPUT = auto()  # a program's answer, which cannot be an input too
    PERHAPS_INPUT = auto()  # only a guess at whose reading, or error, will help most


class Clue(NamedTuple):
    looks: Looks
    line: Line  # the one that shows it


def first_clue(lines: Lines, patterns: dict[Looks, re.Pattern[str]]) -> Job[Clue | None]:
    for looks, pattern in patterns.items():
        if (at := (yield from lines.search(pattern))) is not None:
            return Clue(looks, lines[at])
    return None


class Entry(NamedTuple, Generic[P]):
    """One puzzle of a text, or the error in its stead.

    `build` is put off because a line of text can stand for a board of 50 kB.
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
    gaps: list[range]  # the lines that are no puzzle's


Reader = Callable[[Lines], Job[Reading[P]]]


def entries_in(text: str, read: Reader[P]) -> Job[list[Entry[P]]]:
    """For text that Turnabout wrote itself."""
    return (yield from read((yield from Lines.of(text)))).entries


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
    unchecked: str = ""  # why the answer was neither right nor wrong
    printed: str = ""  # the answer itself

    @property
    def is_trouble(self) -> bool:
        return bool(self.wrong or self.layout or self.unchecked)

    def proposal(self) -> Proposal[P] | None:
        """The answer, drawn over its puzzle."""
        if not (self.entry and self.legend):
            return None
        return Proposal(self.drawn or self.entry.build(), self.legend, self.overlay)


def first_wrong(findings: list[Finding[P]]) -> Finding[P] | None:
    return next((one for one in findings if one.wrong and one.entry), None)


class JudgeWords(NamedTuple):
    """Each is marked with `N_`, and is part of a sentence."""

    puzzle: str  # "a maze (UVa 816)"
    input: str  # "a maze's text"
    output: str  # "a maze's answer"
    pack: str  # the button for a test pack
    program: str  # the title of its editor


class Programs(NamedTuple, Generic[P]):
    """What it takes to run a user's Python program in the page."""

    telltale: str  # a pattern for words that only a solution to this problem has
    starter: str  # a program that only reads the input. It gets stored, so it is not translated
    inputs: Callable[[P], Job[list[Export]]]  # each way that the judge could give a puzzle


class Judge(NamedTuple, Generic[P]):
    words: JudgeWords
    command: str  # the shell's command that answers it
    telltale: str  # a pattern for a line that is plainly this kind's; see core/unwrapping.py
    recognise: Callable[[Lines, bool], Job[Clue | None]]  # told if the user said it is this kind
    read: Reader[P]
    summarise: Callable[[list[Entry[P]]], str]  # "2 mazes"
    export: Callable[[Iterable[P]], Job[Export]]
    check: Callable[[list[Entry[P]], Source], Job[list[Finding[P]]]]
    test_inputs: Callable[[int], Job[dict[str, str]]]  # by title, from a seed
    simpler_inputs: Callable[[str], Iterator[str]]
    mistakes: Callable[[], "Mistakes[P]"]
    programs: Programs[P]
    outcome: Callable[[str], str] | None = None  # an answer in a few words, for a list
    in_lines: Callable[[str], Job[str]] | None = None  # mends line ends, which `read` goes by
    # For a kind whose answer is an input too: `Entry.form`, even of a faulty text.
    form_of: Callable[[Lines], Job[int]] | None = None
