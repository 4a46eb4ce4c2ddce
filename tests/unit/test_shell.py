"""The command line: its output, errors and exit statuses."""

import pytest

from tests import samples
from tests.samples import DESCRIPTION, LIST, LOOP, LOOP_ANSWER, TIE


def test_results_come_from_standard_input_or_a_file(shell, tmp_path):
    (tmp_path / "picture.txt").write_text(LIST, "utf-16")
    assert shell("solve", given=LOOP) == (0, LOOP_ANSWER, "")
    assert shell("convert", "picture.txt") == (0, DESCRIPTION, "")


def test_good_mazes_are_answered_and_bad_ones_named(shell):
    status, output, errors = shell("solve", given=TIE.replace("NLF", "NQ").replace("END\n", LOOP))
    assert (status, output) == (1, LOOP_ANSWER)
    assert errors.startswith('error: Line 3: Found "NQ"')
    assert '"Tie"' in errors


def test_a_warning_leaves_the_result_and_the_status_alone(shell):
    status, output, errors = shell("solve", given=LOOP.removesuffix("0\nEND\n"))
    assert (status, output, errors[:8]) == (0, LOOP_ANSWER, "warning:")


def test_links_go_there_and_back(shell):
    both = LOOP.replace("END\n", "Tie\n3 2 N 1 1\n2 2 NLF *\n0\nEND\n")
    _, urls, _ = shell("link", "--base", "https://example.org/t/", "--play", given=both)
    assert [url[:36] for url in urls.split()] == ["https://example.org/t/#1.maze.play.Y"] * 2
    assert shell("text", urls.split()[0]) == (0, LOOP, "")
    assert shell("text", given=urls) == (0, both, "")


def test_check_sets_the_status_and_keeps_layout_apart(shell, tmp_path):
    (tmp_path / "in").write_text(LOOP)
    assert shell("check", "in", "-", given=LOOP_ANSWER) == (
        0,
        "Accepted: every answer is right.\n",
        "",
    )
    status, report, _ = shell("check", "in", "-", given="Loop\n(2,1) (1,1)\n")
    assert status == 1
    assert report.splitlines() == [
        "Wrong answers:",
        "  Loop: The route ends at (1,1), but the goal is (2,2).",
        "Layout faults:",
        "  Loop: Line 2: the indentation is not two spaces.",
        "Wrong answer: 1 of 1 wrong, 1 with layout faults.",
    ]


@pytest.mark.slow
def test_generate_prints_judge_text(shell):
    _, text, _ = shell(
        "generate", "--size", "4x6", "--style", "no-left-turn", "--seed", 5, "--count", 2
    )
    assert [entry.name for entry in samples.read(text).entries] == ["Medium4x6Ns5", "Medium4x6Ns6"]
    assert text.endswith("0\nEND\n")
    assert "No Solution" not in shell("solve", given=text)[1]
    _, picture, _ = shell("generate", "--picture", "--size", "10x10", "--fill", 30)
    assert samples.puzzle(picture).cells.count(1) == 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", "nowhere.txt"], "Cannot read nowhere.txt"),
        (["solve", "."], "Cannot read ."),
        (["solve"], "empty"),
        (["text", "#1.maze.edit.AAAA"], "damaged"),
        (["generate", "--size", "2x2"], "3×3 to 30×30"),
        (["generate", "--size", "big"], "such as 9x9"),
        (["generate", "--picture", "--fill", "0"], "from 1 to 100"),
        ([], "required"),
    ],
)
def test_errors_go_to_standard_error_with_no_traceback(shell, arguments, message):
    status, output, errors = shell(*arguments)
    assert status != 0
    assert (output, message in errors, "Traceback" in errors) == ("", True, False)
