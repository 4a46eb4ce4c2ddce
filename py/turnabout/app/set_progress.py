"""Progress through a set: its puzzles in order, and which are solved."""

from typing import NamedTuple

from turnabout.app.storage.results import Grade, Results
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import KINDS
from turnabout.kinds.names import unsolved_title


class Card(NamedTuple):
    puzzle: Puzzle
    note: str
    grade: Grade
    name: str


def graded(results: Results, puzzles: PuzzleSet, notes: list[str]) -> list[Card]:
    cards = []
    for puzzle, note in zip(puzzles.puzzles, notes, strict=True):
        grade = results.of_puzzle(KINDS.of(puzzle), puzzle)
        name = KINDS.title(puzzle) if grade else unsolved_title(puzzle, puzzles.game)
        cards.append(Card(puzzle, note, grade, name))
    return cards


def tally(entries: list[Card]) -> str:
    solved = sum(bool(entry.grade) for entry in entries)
    return _("{solved} of {count} solved.").format(solved=solved, count=len(entries))


def first_unsolved(entries: list[Card]) -> int | None:
    return next((at for at, entry in enumerate(entries) if not entry.grade), None)
