"""What each command does. Each gives its exit status."""

import secrets
from argparse import Namespace

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.judging import Export, tally
from turnabout.core.kind import Kind, Recipe
from turnabout.shell import terminal
from turnabout.shell.report import explain
from turnabout.shell.terminal import Meter
from turnabout.studio import intake, links
from turnabout.studio.kinds import KINDS, MAZE, PICTURE, kind_of


def solve(options: Namespace) -> int:
    return _answer(options.file, MAZE)


def convert(options: Namespace) -> int:
    return _answer(options.file, PICTURE)


def _read(path: str, kind: Kind | None) -> intake.Document:
    return Meter("Reading").run(intake.read(terminal.read(path), kind))


def _answer(path: str, kind: Kind) -> int:
    document = _read(path, kind)
    terminal.write("".join(Meter("Solving").run(intake.answers(document))))
    return _complain(document)


def _complain(document: intake.Document) -> int:
    errors = document.errors()
    for level, messages in (("warning", document.warnings), ("error", errors)):
        for message in messages:
            terminal.tell(f"{level}: {message}")
    return int(bool(errors))


def link(options: Namespace) -> int:
    document, mode = _read(options.file, None), links.PLAY if options.play else links.EDIT
    for entry in document.entries:
        if not entry.error:
            terminal.write(links.url(entry.build(), options.base, mode) + "\n")
    return _complain(document)


def text(options: Namespace) -> int:
    given = terminal.read("-").text if options.link == "-" else options.link
    puzzles = [
        links.read(word).puzzle for word in (given.split() if given.count("#") > 1 else [given])
    ]
    if len({puzzle.kind for puzzle in puzzles}) > 1:
        raise PuzzleError("Mazes and pictures cannot share one text. Give their links separately.")
    return _print(finish(kind_of(puzzles[0]).export(puzzles)))


def _print(export: Export) -> int:
    terminal.write(export.text)
    for note in dict.fromkeys(export.notes):
        terminal.tell(f"note: {note}")
    return 0


def check(options: Namespace) -> int:
    if options.input == options.output == "-":
        raise PuzzleError("Only one of INPUT and OUTPUT can be standard input.")
    document = _read(options.input, None)
    findings = finish(document.kind.check(document.entries, terminal.read(options.output)))
    terminal.write(f"{explain(findings)}{tally(findings)}\n")
    return _complain(document) or int(any(finding.wrong or finding.layout for finding in findings))


def generate(options: Namespace) -> int:
    kind, meter = PICTURE if options.picture else MAZE, Meter("Generating")
    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    recipe = Recipe(
        options.size[0], options.size[1], seed, options.level, options.style, options.fill
    )
    puzzles = [
        meter.run(kind.generate(recipe._replace(seed=seed + done)), done, options.count)
        for done in range(options.count)
    ]
    return _print(finish(kind.export(puzzles)))


def stress(options: Namespace) -> int:
    from turnabout.shell.stress import Program, hunt

    if not options.program:
        raise PuzzleError(
            f'Name your program after "--", as in: turnabout stress {options.kind} -- ./a.out'
        )
    seeds = range(options.seed, options.seed + options.rounds)
    return hunt(
        KINDS[options.kind], Program(options.program, options.time_limit), seeds, options.base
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
