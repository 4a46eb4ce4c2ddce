"""What each command does. Each gives its exit status."""

import secrets
from argparse import Namespace

from turnabout.core import links
from turnabout.core.errors import PuzzleError
from turnabout.core.generating import Request
from turnabout.core.jobs import finish
from turnabout.core.judging import Export
from turnabout.judge import reading
from turnabout.judge.reading import JudgeText, judge_of
from turnabout.judge.report import explain, tally
from turnabout.kinds import KINDS, LINKS, MAZE, PICTURE
from turnabout.shell import terminal
from turnabout.shell.terminal import Meter


def solve(options: Namespace) -> int:
    return _answer(options.file, MAZE.id)


def convert(options: Namespace) -> int:
    return _answer(options.file, PICTURE.id)


def _read(path: str, expected: str = "") -> JudgeText:
    return Meter("Reading").run(reading.read(terminal.read(path), KINDS, expected))


def _answer(path: str, expected: str) -> int:
    found = _read(path, expected)
    terminal.write("".join(Meter("Solving").run(found.answers())))
    return _complain(found)


def _complain(found: JudgeText) -> int:
    errors = found.errors()
    for level, messages in (("warning", found.warnings), ("error", errors)):
        for message in messages:
            terminal.tell(f"{level}: {message}")
    return int(bool(errors))


def link(options: Namespace) -> int:
    found, mode = _read(options.file), links.PLAY if options.play else links.EDIT
    for entry in found.entries:
        if not entry.error:
            terminal.write(LINKS.url(entry.build(), options.base, mode) + "\n")
    return _complain(found)


def text(options: Namespace) -> int:
    given = terminal.read("-").text if options.link == "-" else options.link
    puzzles = [
        LINKS.read(word).puzzle for word in (given.split() if given.count("#") > 1 else [given])
    ]
    if len({puzzle.kind for puzzle in puzzles}) > 1:
        raise PuzzleError("Mazes and pictures cannot share one text. Give their links separately.")
    return _print(finish(judge_of(KINDS.of(puzzles[0])).export(puzzles)))


def _print(export: Export) -> int:
    terminal.write(export.text)
    for note in dict.fromkeys(export.notes):
        terminal.tell(f"note: {note}")
    return 0


def check(options: Namespace) -> int:
    if options.input == options.output == "-":
        raise PuzzleError("Only one of INPUT and OUTPUT can be standard input.")
    found = _read(options.input)
    findings = finish(found.judge.check(found.entries, terminal.read(options.output)))
    terminal.write(f"{explain(findings)}{tally(findings)}\n")
    return _complain(found) or int(any(finding.wrong or finding.layout for finding in findings))


def generate(options: Namespace) -> int:
    kind, meter = KINDS[PICTURE.id if options.picture else MAZE.id], Meter("Generating")
    assert kind.generator
    generator, (rows, cols) = kind.generator(), options.size
    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    fields = {field.id: getattr(options, field.id) for field in generator.fields}
    puzzles = [
        meter.run(generator.generate(Request(rows, cols, seed + done, fields)), done, options.count)
        for done in range(options.count)
    ]
    return _print(finish(judge_of(kind).export(puzzles)))


def stress(options: Namespace) -> int:
    from turnabout.shell.stress import Program, hunt

    if not options.program:
        raise PuzzleError(
            f'Name your program after "--", as in: turnabout stress {options.kind} -- ./a.out'
        )
    seeds = range(options.seed, options.seed + options.rounds)
    return hunt(
        judge_of(KINDS[options.kind]),
        Program(options.program, options.time_limit),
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
