"""The one reader behind paste, file, drop and shell: tells what a text is, and reads it."""

from collections.abc import Sequence
from typing import NamedTuple

from turnabout.core.errors import PuzzleError, quoted, unexpected
from turnabout.core.jobs import Job, Progress, finish
from turnabout.core.judging import Clue, Entry, Export, Judge, Looks
from turnabout.core.kind import Kind, Kinds
from turnabout.core.lines import Lines
from turnabout.core.links import holds_link
from turnabout.core.messages import _, one_of
from turnabout.core.puzzle import Puzzle, with_safe_name
from turnabout.core.text import Source
from turnabout.core.unwrapping import unwrapped
from turnabout.judge import source_code

# Where a paste belongs is told at once, and so from no more than this.
_GLANCE = 20_000


class JudgeText(NamedTuple):
    kind: Kind[Puzzle]
    entries: list[Entry[Puzzle]]
    warnings: list[str]
    notes: list[str]  # on the other text, which is no fault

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

    def puzzles(self) -> tuple[Puzzle, ...]:
        """The good ones, with names that a link can hold."""
        return tuple(with_safe_name(entry.build()) for entry in self.entries if not entry.error)

    def answers(self) -> Job[list[str]]:
        """The judge's output for each entry; nothing for a bad one."""
        found = []
        for done, entry in enumerate(self.entries, 1):
            found.append("" if entry.error else (yield from entry.answer()))
            if not done % 4:
                yield Progress(done / len(self.entries))
        return found


def judge_of(kind: Kind[Puzzle]) -> Judge[Puzzle]:
    if kind.judge is None:
        raise PuzzleError(_("This kind of puzzle has no judge text."))
    return kind.judge()


def export(puzzles: Sequence[Puzzle], kinds: Kinds) -> Job[Export]:
    if len({puzzle.kind for puzzle in puzzles}) > 1:
        raise PuzzleError(
            _("Mazes and pictures cannot share one text. Give their links separately.")
        )
    return judge_of(kinds.of(puzzles[0])).export(puzzles)


def read(source: Source, kinds: Kinds, expected: str = "") -> Job[JudgeText]:
    """`expected` is the id of the only kind that will do, if there is one."""
    lines, notes = yield from _lines(source.text, kinds)
    if source_code.is_any(source.text[:_GLANCE]):
        best = yield from _best_clue(lines, kinds, expected)
        if not best or best[1].looks is not Looks.INPUT:
            raise PuzzleError(source_code.advice(source.text[:_GLANCE]))
    kind = yield from _kind_of(lines, kinds, expected)
    entries, warnings, gaps = yield from judge_of(kind).read(lines)
    notes += filter(None, [lines.passed_over(gaps)])
    return JudgeText(kind, entries, [*source.warnings, *warnings], notes)


def refuse_other_kinds(source: Source, kinds: Kinds, expected: str) -> Job[None]:
    lines, _notes = yield from _lines(source.text, kinds)
    yield from _kind_of(lines, kinds, expected)


def is_output(source: Source, kinds: Kinds) -> bool:
    """Whether a text is a program's answer, and could not be an input."""
    return _at_a_glance(source, kinds) is Looks.OUTPUT


def could_answer(source: Source, given: JudgeText, kinds: Kinds) -> bool:
    """Whether a text is no input, or else the other form of `given`, as a picture's answer is."""
    lines, _notes = finish(_lines(source.text[:_GLANCE], kinds))
    best, form_of = finish(_best_clue(lines, kinds, "")), given.judge.form_of
    if not best or best[1].looks is not Looks.INPUT:
        return True
    if best[0] is not given.kind or not form_of:
        return False
    return finish(form_of(lines)) != given.entries[0].form


def is_program(source: Source, kinds: Kinds, or_holds_input: bool = True) -> bool:
    """Whether it is a solution in Python. One may quote a sample, which may be what is wanted."""
    start = source.text[:_GLANCE]
    if not source_code.is_python(start):
        return False
    if or_holds_input and source_code.is_whole_solution(start):
        source = Source(source_code.without_literals(start))
    return _at_a_glance(source, kinds) is not Looks.INPUT


def is_link(source: Source, kinds: Kinds) -> bool:
    """Judge text comes first, as a page that has some has links too, and a name may look like one."""
    return holds_link(source.text) and _at_a_glance(source, kinds) is not Looks.INPUT


def _at_a_glance(source: Source, kinds: Kinds) -> Looks | None:
    lines, _notes = finish(_lines(source.text[:_GLANCE], kinds))
    best = finish(_best_clue(lines, kinds, ""))
    return best[1].looks if best else None


def _lines(text: str, kinds: Kinds) -> Job[tuple[Lines, list[str]]]:
    judges = [kind.judge() for kind in kinds if kind.judge]
    text, notes = yield from unwrapped(text, "|".join(judge.telltale for judge in judges))
    for judge in judges:
        if judge.in_lines:
            text = yield from judge.in_lines(text)
    return (yield from Lines.of(text)), notes


def _kind_of(lines: Lines, kinds: Kinds, expected: str) -> Job[Kind[Puzzle]]:
    wanted = kinds.get(expected)
    if not lines:
        empty = _("The input is empty. Expected {expected}.")
        raise PuzzleError(empty.format(expected=_anything(kinds)), 1)
    kind, clue = (yield from _best_clue(lines, kinds, expected)) or (wanted, None)
    if kind is None:
        raise unexpected(lines.typed(0), _anything(kinds), lines.number(0))
    if clue is None or clue.looks is Looks.PERHAPS_INPUT:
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


def _best_clue(lines: Lines, kinds: Kinds, expected: str) -> Job[tuple[Kind[Puzzle], Clue] | None]:
    """The surest. Of equals, the expected kind's, and then the first kind's."""
    best = None
    for kind in sorted(kinds, key=lambda kind: kind.id != expected):
        if kind.judge and (clue := (yield from kind.judge().recognise(lines, kind.id == expected))):
            if clue.looks is Looks.INPUT:
                return kind, clue
            if best is None or clue.looks < best[1].looks:
                best = kind, clue
    return best


def _anything(kinds: Kinds) -> str:
    return one_of([*(_(kind.judge().words.puzzle) for kind in kinds if kind.judge), _("a link")])
