"""What each command does. Each gives its exit status."""

from argparse import Namespace
from random import randrange

from turnabout.core import links
from turnabout.core.errors import PuzzleError
from turnabout.core.generating import Request
from turnabout.core.jobs import finish
from turnabout.core.judging import Export
from turnabout.core.puzzle import tidy_name
from turnabout.judge.reading import export, judge_of
from turnabout.judge.report import explain, tally
from turnabout.kinds import KINDS, LINKS, MAZE, PICTURE
from turnabout.shell import reading, terminal
from turnabout.shell.terminal import Meter


def solve(options: Namespace) -> int:
    return _answer(options, MAZE.id)


def convert(options: Namespace) -> int:
    return _answer(options, PICTURE.id)


def _answer(options: Namespace, expected: str) -> int:
    found = reading.judge_text(options.file, options.encoding, expected)
    terminal.write("".join(Meter("Solving").run(found.answers())))
    return reading.complain(found)


def link(options: Namespace) -> int:
    if options.set is not None:
        return _link_to_set(options)
    found = reading.judge_text(options.file, options.encoding)
    mode = links.PLAY if options.play else links.EDIT
    for entry in found.entries:
        if not entry.error:
            terminal.write(LINKS.url(entry.build(), options.base, mode) + "\n")
    return reading.complain(found)


def _link_to_set(options: Namespace) -> int:
    given, status = reading.text_or_links(options.file, options.encoding)
    if given.puzzles:
        title = tidy_name(options.set)
        terminal.write(LINKS.set_url(given._replace(title=title), options.base) + "\n")
    return status


def sheet(options: Namespace) -> int:
    from turnabout.shell import publishing

    return publishing.sheet(options)


def svg(options: Namespace) -> int:
    from turnabout.shell import publishing

    return publishing.images(options)


def text(options: Namespace) -> int:
    given = terminal.read("-", options.encoding).text if options.link == "-" else options.link
    return _print(finish(export(LINKS.puzzles_in(given), KINDS)))


def _print(written: Export) -> int:
    terminal.write(written.text)
    reading.tell_first_few("note", dict.fromkeys(written.notes))
    return 0


def check(options: Namespace) -> int:
    from turnabout.judge.causes import cause_of

    if options.input == options.output == "-":
        raise PuzzleError("Only one of INPUT and OUTPUT can be standard input.")
    found = reading.judge_text(options.input, options.encoding)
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
    return reading.complain(found) or int(any(finding.is_trouble for finding in findings))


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
