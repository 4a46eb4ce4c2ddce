"""The one reader behind paste, file, drop and shell: tells what a text is, and reads it."""

from itertools import islice
from typing import NamedTuple

from turnabout.core.errors import PuzzleError, quoted, unexpected
from turnabout.core.jobs import Job, Progress
from turnabout.core.judging import Clue, Entry, Judge, Looks
from turnabout.core.kind import Kind, Kinds
from turnabout.core.messages import _, one_of
from turnabout.core.puzzle import Puzzle
from turnabout.core.text import Line, Source


class JudgeText(NamedTuple):
    kind: Kind[Puzzle]
    entries: list[Entry[Puzzle]]
    warnings: list[str]

    @property
    def judge(self) -> Judge[Puzzle]:
        return judge_of(self.kind)

    def errors(self) -> list[PuzzleError]:
        named, title = _("{message} ({kind} {name})"), _(self.kind.words.title)
        return [
            PuzzleError(
                named.format(message=entry.error.message, kind=title, name=quoted(entry.name)),
                entry.error.line,
            )
            for entry in self.entries
            if entry.error
        ]

    def answers(self) -> Job[list[str]]:
        """The judge's output for each entry; nothing for a bad one."""
        found, answer = [], self.judge.answer
        for done, entry in enumerate(self.entries, 1):
            found.append("" if entry.error else (yield from answer(entry)))
            yield Progress(done / len(self.entries))
        return found


def judge_of(kind: Kind[Puzzle]) -> Judge[Puzzle]:
    if kind.judge is None:
        raise PuzzleError(_("This kind of puzzle has no judge text."))
    return kind.judge()


def read(source: Source, kinds: Kinds, expected: str = "") -> Job[JudgeText]:
    """`expected` is the id of the only kind that will do, if there is one."""
    kind = recognise(source, kinds, expected)
    entries = yield from judge_of(kind).read(source)
    warnings = [*source.warnings, *(warning for entry in entries for warning in entry.warnings)]
    return JudgeText(kind, entries, warnings)


def recognise(source: Source, kinds: Kinds, expected: str = "") -> Kind[Puzzle]:
    lines, wanted = _first_lines(source), kinds.get(expected)
    if not lines:
        empty = _("The input is empty. Expected {expected}.")
        raise PuzzleError(empty.format(expected=_anything(kinds)), 1)
    kind, clue = _best_clue(lines, kinds, expected) or (wanted, None)
    if kind is None:
        raise unexpected(lines[0].typed, _anything(kinds), lines[0].number)
    if clue is None or clue.looks is Looks.FAULTY_INPUT:
        return wanted or kind
    judge, found = judge_of(kind), quoted(clue.line.typed)
    if clue.looks is Looks.OUTPUT:
        message = _(
            "Found {found}, which is {answer}, expected its input. "
            'An answer goes under "Check my output", or to "turnabout check".'
        ).format(found=found, answer=_(judge.words.output))
    elif wanted and kind is not wanted:
        message = _(
            "Found {found}, which is {text}, expected {expected}. "
            'Open it under Judge text, or use "turnabout {command}".'
        ).format(
            found=found,
            text=_(judge.words.input),
            expected=_(judge_of(wanted).words.input),
            command=judge.command,
        )
    else:
        return kind
    raise PuzzleError(message, clue.line.number)


def is_output(source: Source, kinds: Kinds) -> bool:
    """Whether a text is a program's answer, and could not be an input."""
    best = _best_clue(_first_lines(source), kinds, "")
    return best is not None and best[1].looks is Looks.OUTPUT


def _first_lines(source: Source) -> list[Line]:
    return [line._replace(plain=line.plain[:300]) for line in islice(source.lines(), 200)]


def _best_clue(lines: list[Line], kinds: Kinds, expected: str) -> tuple[Kind[Puzzle], Clue] | None:
    """The first kind that is sure, or else the first that has a guess."""
    guess = None
    for kind in kinds:
        if kind.judge and (clue := kind.judge().recognise(lines, kind.id == expected)):
            if clue.looks is not Looks.FAULTY_INPUT:
                return kind, clue
            guess = guess or (kind, clue)
    return guess


def _anything(kinds: Kinds) -> str:
    return one_of([*(_(kind.judge().words.puzzle) for kind in kinds if kind.judge), _("a link")])
