"""What it takes to judge programs for one contest problem. maze/ and picture/ each fill it in."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple

from turnabout.contest.findings import Finding
from turnabout.contest.mistakes import Mistakes
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Entry, Export, Reader
from turnabout.core.puzzle import P
from turnabout.core.text import Source


class Judge(NamedTuple, Generic[P]):
    pack_label: str  # this and the next are marked with `N_`
    program_title: str
    read: Reader[P]
    check: Callable[[list[Entry[P]], Source], Job[list[Finding[P]]]]
    test_inputs: Callable[[int], Job[dict[str, str]]]  # by title, from a seed
    simpler_inputs: Callable[[str], Iterator[str]]
    inputs_for: Callable[[P], Job[list[Export]]]  # each form of judge input for a puzzle
    mistakes: Mistakes[P]
    solution_pattern: str  # matches words that only a solution to this problem has
    starter: str  # a program that only reads the input. It gets stored, so it is not translated
