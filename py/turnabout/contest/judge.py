"""What it takes to judge programs for one contest problem. maze/ and picture/ each fill it in."""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple

from turnabout.contest.findings import Finding
from turnabout.contest.mistakes import Mistakes
from turnabout.contest.properties import Probing
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Entry, Export, Reader
from turnabout.core.lesson import Page
from turnabout.core.puzzle import P
from turnabout.core.text import Source
from turnabout.kinds.source_code import Language


class Judge(NamedTuple, Generic[P]):
    problem: str  # its name at the judge
    read: Reader[P]
    check: Callable[[list[Entry[P]], Source], Job[list[Finding[P]]]]
    test_inputs: Callable[[int], Job[dict[str, str]]]  # by title, from a seed
    simpler_inputs: Callable[[str], Iterator[str]]
    inputs_for: Callable[[P], Job[list[Export]]]  # each form of judge input for a puzzle
    mistakes: Mistakes[P]
    probing: Probing
    # Given a property's advice, and whether only the layout is wrong.
    lesson_for: Callable[[str, bool], Page]
    solution_pattern: str  # matches words that only a solution to this problem has
    starters: dict[Language, str]  # they only read the input, and are stored, so not translated
