"""Huge texts, full disks and closed streams get a short, clear answer."""

import os
import subprocess
import sys
import tracemalloc

import pytest

import turnabout
from tests.samples import FORK, LIST, LOOP, LOOP_ANSWER, read
from tests.unit.test_checking import check
from turnabout.contest.report import tally
from turnabout.core.jobs import finish

RING = "Ring\n2 1 N 3 3\n1 1 NR *\n1 2 ER *\n2 2 SR *\n2 1 WR *\n0\nEND\n"
LAP = " (1,1) (1,2) (2,2) (2,1)"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit and /dev/full")


def huge(head, unit, tail=""):
    return head + unit * (16_000_000 // len(unit)) + tail


@pytest.fixture
def in_sh(root, tmp_path):
    """Runs a line of shell, in which `turnabout` may take up to 500 MB."""

    def run(line, given=""):
        command = f'ulimit -v 500000; turnabout() {{ "$0" -m turnabout "$@"; }}; {line}'
        done = subprocess.run(
            ["sh", "-c", command, sys.executable],
            input=given,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(root / "py"), "PYTHONUNBUFFERED": ""},
        )
        return done.returncode, done.stdout + done.stderr

    return run


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize(
    ("puzzle", "text", "said"),
    [
        (LOOP, ("", "x\n"), ["and 992 more", "read only up to line 1001", "Wrong answer"]),
        (LOOP, ("", LOOP_ANSWER), ["there is extra output"]),
        (LOOP, ("Loop\n", "\n"), ["nothing under the name"]),
        (RING, ("Ring\n  (2,1)", LAP), ["move 5 comes back to (1,1) heading north, as on move 1"]),
        (RING, ("Ring\n  (2,1)", f"\n {LAP}"), ["It runs in a circle"]),
        (LIST, ("2 1\n", ",\n"), ['Line 2 is ",", expected "T,"']),
        (None, ("", "A\n1 1 Q 1 2\n0\n"), ["stopped after 1,000 errors", "and 990 more"]),
        (None, ("", "x\n"), ["no maze here", "after 100,000 lines of other text"]),
        (None, ("A\n2 1 N 2 2\n1 1", " NR", " *\n0\n"), ["Line 3: This is longer than any maze"]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_16_megabytes_get_a_short_answer_in_little_memory(in_sh, tmp_path, puzzle, text, said):
    (tmp_path / "in").write_text(puzzle or "")
    status, report = in_sh("turnabout check in -" if puzzle else "turnabout solve", huge(*text))
    assert (status, [words for words in said if words not in report]) == (1, []), report
    assert len(report) < 1500


@pytest.mark.slow
def test_stress_reports_a_flood_in_a_few_lines(shell):
    flood = [sys.executable, "-S", "-c", "print(*range(50_000), sep='\\n')"]
    status, report, _ = shell("stress", "maze", "--time-limit", 20, "--", *flood)
    assert (status, " more\n" in report, len(report) < 4000) == (1, True, True)


def test_answering_and_checking_cost_the_text_and_not_the_area():
    def peak(side):
        text = f"A\n1 1 E {side} {side}\n0\n" * 3
        found = read(text)
        tracemalloc.start()
        answers = finish(found.answers())
        assert tally(check(text, "".join(answers))).startswith("Accepted")
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(3)  # fills the caches
    assert peak(100) < 1.2 * peak(3)


def test_the_largest_maze_may_stand_on_one_line():
    signs = " ".join(
        f"{row} {col} NFLR EFLR SFLR WFLR *" for row in range(1, 101) for col in range(1, 101)
    )
    assert turnabout.solve(f"A\n1 1 E 100 100\n{signs} 0").count("(") == 199


def test_a_bad_maze_is_not_a_wrong_answer():
    bad_first = FORK.replace("3 1 N", "3 I N").replace("END\n", LOOP)
    for theirs in ("", "Fork\n  No Solution Possible\n"):
        verdict = tally(check(bad_first, theirs + LOOP_ANSWER))
        assert verdict == "1 of 2 could not be checked. The rest are right."
    verdict = tally(check(bad_first, "Loop\n  No Solution Possible\n"))
    assert verdict == "Wrong answer: 1 of 2 wrong. 1 of 2 could not be checked."


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("solve >/dev/full", "error: Cannot write the result: No space left on device.\n"),
        ("--help >/dev/full", "error: Cannot write the result: No space left on device.\n"),
        ("solve >&-", "error: Cannot write the result: the stream is closed.\n"),
        ("solve <&-", "error: Cannot read standard input: the stream is closed.\n"),
        ("convert 2>&-", ""),
        ("convert 2>/dev/full", ""),
    ],
)
def test_a_stream_that_fails_gives_a_message(in_sh, line, said):
    assert in_sh(f"turnabout {line}", LOOP) == (1, said)


@pytest.mark.slow
def test_control_characters_do_not_reach_the_terminal(shell, tmp_path):
    name = "A\x1b]0;x\x07\x9b2J\x08B"
    (tmp_path / "in").write_text(LOOP.replace("Loop", name), "utf-8")
    _, answer, _ = shell("solve", "in")
    assert answer == LOOP_ANSWER.replace("Loop", "A ]0;x  2J B")
    assert shell("check", "in", "-", given=answer)[0] == 0
    for arguments in (("check", "in", "-"), ("solve", name)):
        status, output, errors = shell(*arguments)
        assert (status, (output + errors).replace("\n", "").isprintable()) == (1, True)


@pytest.mark.slow
def test_a_bare_clone_runs_the_commands_with_no_node(root, tmp_path):
    """Its `.venv` is the one that runs these tests, so nothing is downloaded."""
    (tmp_path / "in").write_text(LOOP)
    done = subprocess.run(
        [sys.executable, root / "run.py", "solve", "in"],
        capture_output=True,
        text=True,
        cwd=tmp_path,
        env=os.environ | {"PATH": str(tmp_path), "PYTHONPATH": str(root / "py")},
    )
    assert (done.returncode, done.stdout) == (0, LOOP_ANSWER)
