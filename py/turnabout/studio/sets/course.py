"""A set as it is played: in order, with what is solved."""

from typing import NamedTuple

from turnabout.core.kind import Kinds
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import PuzzleSet
from turnabout.studio.storage.results import Grade, Results


class Entry(NamedTuple):
    puzzle: Puzzle
    note: str
    grade: Grade


def graded(kinds: Kinds, results: Results, puzzles: PuzzleSet, notes: list[str]) -> list[Entry]:
    return [
        Entry(puzzle, note, results.of_puzzle(kinds.of(puzzle), puzzle))
        for puzzle, note in zip(puzzles.puzzles, notes, strict=True)
    ]


def tally(entries: list[Entry]) -> str:
    solved = sum(bool(entry.grade) for entry in entries)
    return _("{solved} of {count} solved.").format(solved=solved, count=len(entries))


def first_unsolved(entries: list[Entry]) -> int | None:
    return next((at for at, entry in enumerate(entries) if not entry.grade), None)
