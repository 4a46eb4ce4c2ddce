import sys
from pathlib import Path
from random import Random

import pytest

from tests import samples
from turnabout.core.jobs import finish
from turnabout.judge.hunting import attempt
from turnabout.judge.runs import Case, one_at_a_time
from turnabout.kinds import LINKS, MAZE
from turnabout.maze.judge import writer
from turnabout.shell.stress import Program


def program(kind, quirk):
    return [sys.executable, "-S", str(Path(__file__).parents[1] / "programs" / f"{kind}.py"), quirk]


@pytest.mark.parametrize(
    ("kind", "quirk", "fault", "diagnosis", "most_lines"),
    [
        ("maze", "forgets-heading", "Wrong answer", "but there is a route", 11),
        ("maze", "no-move", "Wrong answer", "must leave the entrance", 4),
        ("maze", "misses-first-move", "Wrong answer", "route of 1 move", 4),
        ("maze", "depth-first", "Wrong answer", "legal but takes", 14),
        ("maze", "keeps-old-signs", "Wrong answer", "illegal", 14),
        ("maze", "blank-after-ten", "Layout fault", "blank line after exactly ten", 12),
        ("maze", "small-array", "Crash", "IndexError", 15),
        ("maze", "hangs", "Time limit exceeded", "still running", 4),
        ("maze", "floods", "Output limit exceeded", "over 1 MB", 4),
        ("picture", "unsorted", "Wrong answer", "the right picture", 4),
        ("picture", "lowest-first", "Wrong answer", "Line 1 is", 4),
    ],
)
def test_a_wrong_solution_is_caught_and_shrunk(shell, kind, quirk, fault, diagnosis, most_lines):
    limit = 1.5 if quirk == "hangs" else 20
    status, report, _ = shell("stress", kind, "--time-limit", limit, "--", *program(kind, quirk))
    title, *parts = report.split("\n--- ")
    sections = dict(part.split("\n", 1) for part in parts)
    assert (status, title.strip()) == (1, fault)
    assert diagnosis in sections["Diagnosis"]
    assert sections["Input"].count("\n") <= most_lines
    assert LINKS.read(sections["On the board"].split()[0]).puzzle == samples.puzzle(
        sections["Input"]
    )


@pytest.mark.parametrize(
    ("kind", "quirk"), [("maze", "FLR"), ("maze", "RLF"), ("picture", "right")]
)
def test_a_right_solution_passes(shell, kind, quirk):
    status, report, _ = shell(
        "stress", kind, "--rounds", 1, "--time-limit", 20, "--", *program(kind, quirk)
    )
    assert (status, report[:10]) == (0, "Passed all")


def test_right_solutions_pass_on_ties_although_their_outputs_differ():
    rng = Random(1)
    text = finish(writer.export(samples.random_maze(rng, plain=True) for _ in range(300))).text
    outcomes = [
        finish(
            attempt(
                MAZE.judge(), one_at_a_time(Program(program("maze", order), 20).run), Case(text)
            )
        ).outcome
        for order in ("FLR", "RLF", "LFR")
    ]
    assert [outcome.fault for outcome in outcomes] == [""] * 3
    assert len({outcome.output for outcome in outcomes}) == 3


def test_a_program_that_is_missing_is_an_error_not_a_finding(shell):
    assert shell("stress", "picture", "--", "./a.out") == (
        1,
        "",
        "error: Cannot run ./a.out: No such file or directory.\n",
    )
    assert 'after "--"' in shell("stress", "maze")[2]
