"""The command that checks a program's output."""

from argparse import Namespace

from turnabout.cli import reading, terminal
from turnabout.cli.terminal import Meter
from turnabout.contest.causes import cause_of
from turnabout.contest.puzzles import JUDGES
from turnabout.contest.report import explain, tally
from turnabout.core.errors import PuzzleError


def check(options: Namespace) -> int:
    if options.input == options.output == "-":
        raise PuzzleError("Only one of INPUT and OUTPUT can be standard input.")
    found = reading.judge_text(options.input, options.encoding)
    output = terminal.read(options.output, options.encoding)
    judge = JUDGES[found.kind.id]
    findings = Meter("Checking").run(judge.check(found.entries, output))
    terminal.write(explain(findings))
    cause, advice = Meter("Looking for a cause").run(cause_of(judge, findings))
    terminal.write(
        "".join(f"{line}\n" for line in (cause and cause.words, tally(findings)) if line)
    )
    if advice:
        terminal.report(f"note: {advice}")
    for warning in output.warnings:
        terminal.report(f"warning: In the output: {warning}")
    return reading.complain(found) or int(any(finding.is_trouble for finding in findings))
