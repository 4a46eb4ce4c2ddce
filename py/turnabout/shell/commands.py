"""What each command does. Each gives its exit status."""

from argparse import Namespace
from random import randrange

from turnabout.core import links
from turnabout.core.errors import PuzzleError
from turnabout.core.generating import Request
from turnabout.core.jobs import finish
from turnabout.core.judging import Export
from turnabout.core.text import Source
from turnabout.judge import reading
from turnabout.judge.reading import JudgeText, judge_of
from turnabout.judge.report import explain, first_few, tally
from turnabout.kinds import KINDS, LINKS, MAZE, PICTURE
from turnabout.shell import terminal
from turnabout.shell.terminal import Meter


def solve(options: Namespace) -> int:
    return _answer(options, MAZE.id)


def convert(options: Namespace) -> int:
    return _answer(options, PICTURE.id)


def _read(path: str, encoding: str | None, expected: str = "") -> JudgeText:
    source = terminal.read(path, encoding)
    advised = tuple(
        f"{warning} To name the encoding, use --encoding." for warning in source.warnings
    )
    try:
        return Meter("Reading").run(reading.read(Source(source.text, advised), KINDS, expected))
    except PuzzleError:
        if reading.is_link(source, KINDS):
            raise PuzzleError('This is a link. "turnabout text" gives its judge text.') from None
        raise


def _answer(options: Namespace, expected: str) -> int:
    found = _read(options.file, options.encoding, expected)
    terminal.write("".join(Meter("Solving").run(found.answers())))
    return _complain(found)


def _complain(found: JudgeText) -> int:
    errors = found.errors()
    for level, messages in (("note", found.notes), ("warning", found.warnings), ("error", errors)):
        for message in first_few(map(str, messages)):
            terminal.tell(f"{level}: {message}")
    return int(bool(errors))


def link(options: Namespace) -> int:
    found = _read(options.file, options.encoding)
    mode = links.PLAY if options.play else links.EDIT
    for entry in found.entries:
        if not entry.error:
            terminal.write(LINKS.url(entry.build(), options.base, mode) + "\n")
    return _complain(found)


def text(options: Namespace) -> int:
    given = terminal.read("-", options.encoding).text if options.link == "-" else options.link
    puzzles = [LINKS.read(part).puzzle for part in links.apart(given)]
    if len({puzzle.kind for puzzle in puzzles}) > 1:
        raise PuzzleError("Mazes and pictures cannot share one text. Give their links separately.")
    return _print(finish(judge_of(KINDS.of(puzzles[0])).export(puzzles)))


def _print(export: Export) -> int:
    terminal.write(export.text)
    for note in first_few(dict.fromkeys(export.notes)):
        terminal.tell(f"note: {note}")
    return 0


def check(options: Namespace) -> int:
    from turnabout.judge.causes import cause_of

    if options.input == options.output == "-":
        raise PuzzleError("Only one of INPUT and OUTPUT can be standard input.")
    found = _read(options.input, options.encoding)
    output = terminal.read(options.output, options.encoding)
    findings = Meter("Checking").run(found.judge.check(found.entries, output))
    terminal.write(explain(findings))
    cause, advice = Meter("Looking for a cause").run(cause_of(found.judge, findings))
    terminal.write(
        "".join(f"{line}\n" for line in (cause and cause.words, tally(findings)) if line)
    )
    if advice:
        terminal.tell(f"note: {advice}")
    for warning in output.warnings:
        terminal.tell(f"warning: In the output: {warning}")
    return _complain(found) or int(any(finding.is_trouble for finding in findings))


def generate(options: Namespace) -> int:
    kind, meter = KINDS[PICTURE.id if options.picture else MAZE.id], Meter("Generating")
    assert kind.generator
    generator, (rows, cols) = kind.generator(), options.size
    seed = randrange(10**6) if options.seed is None else options.seed
    fields = {field.id: getattr(options, field.id) for field in generator.fields}
    puzzles = [
        meter.run(generator.generate(Request(rows, cols, seed + done, fields)), done, options.count)
        for done in range(options.count)
    ]
    return _print(finish(judge_of(kind).export(puzzles)))


def stress(options: Namespace) -> int:
    from turnabout.shell.process_tree import CAN_CAP_MEMORY
    from turnabout.shell.stress import Program, hunt

    if not options.program:
        raise PuzzleError(
            f'Name your program after "--", as in: turnabout stress {options.kind} -- ./a.out'
        )
    megabytes = options.memory_limit if CAN_CAP_MEMORY else None
    if megabytes != options.memory_limit:
        terminal.tell("warning: This system cannot cap memory, so --memory-limit is not applied.")
    seeds = range(options.seed, options.seed + options.rounds)
    return hunt(
        judge_of(KINDS[options.kind]),
        Program(options.program, options.time_limit, megabytes),
        seeds,
        options.base,
    )


def serve(options: Namespace) -> int:
    from turnabout.site.serve import serve

    serve(options.port, open_browser=not options.no_open)
    return 0


def build(options: Namespace) -> int:
    from turnabout.site.build import build

    build(options.directory)
    terminal.tell(f"Wrote the site to {options.directory}")
    return 0
