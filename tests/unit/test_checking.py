"""Checking a program's output, and what the test packs cover."""

import io
import zipfile
from random import Random

import pytest

from tests import naive, samples
from tests.naive import Naive
from tests.samples import DESCRIPTION, FORK, LIST, LOOP, LOOP_ANSWER, TIE
from turnabout.contest import packs
from turnabout.contest.puzzles import JUDGES
from turnabout.contest.report import tally
from turnabout.core.jobs import finish
from turnabout.core.text import load
from turnabout.kinds import MAZE, PICTURE
from turnabout.maze.judge_text import writer

LONGER = "Long\n3 1 N 2 2\n2 1 NFR *\n1 1 NR *\n1 2 ER *\n2 2 EF *\n0\nEND\n"
CLOSED = "Shut\n2 1 N 2 2\n0\nEND\n"


def check(text, output):
    found = samples.read(text)
    return finish(JUDGES[found.kind.id].check(found.entries, load(output)))


def corridor(places):
    signs = "".join(f"1 {col} EF *\n" for col in range(2, places))
    return f"C\n1 1 E 1 {places}\n{signs}0\nEND\n", [f"(1,{col})" for col in range(1, places + 1)]


@pytest.mark.slow
def test_any_shortest_route_is_accepted():
    rng, differing = Random(1), 0
    for _ in range(1500):
        maze = samples.random_maze(rng, plain=True)
        other = Naive(maze)
        other.drawn = {state: turns[::-1] for state, turns in other.drawn.items()}
        (finding,) = check(finish(writer.export([maze])).text, other.answer(maze.name))
        assert (finding.wrong, finding.layout) == ("", ())
        differing += other.route() != Naive(maze).route()
    assert differing > 30


@pytest.mark.parametrize(
    ("text", "route", "diagnosis"),
    [
        (
            FORK,
            "(3,1) (2,1) (2,2) (1,2) (1,3)",
            "Move 3, from (2,2) to (1,2), is illegal. This sign allows only forward: "
            "(2,2) heading east has the sign EF.",
        ),
        (FORK, "(3,1) (3,2)", "The first move must go north"),
        (FORK, "(3,1) (2,1) (3,1)", "no U-turns"),
        (FORK, "(3,1) (1,3)", "not neighbours"),
        (LOOP, "(2,1) (1,1) (1,2) (1,3)", "leads to (1,3), which has no signs and is not the goal"),
        (LOOP.replace("NR", "NRF"), "(2,1) (1,1) (0,1)", "leaves the board"),
        (LONGER, "(3,1) (2,1) (1,1) (1,2) (2,2)", "legal but takes 4 moves; the shortest takes 2"),
        (LONGER, "(3,1) (2,1) (2,2) (2,3)", "reaches the goal on move 2 but goes on"),
        (FORK, "(2,1) (1,1) (1,2) (1,3)", "starts at (2,1), but the entrance is (3,1)"),
        (FORK, "(3,1) (2,1) (1,1)", "ends at (1,1), but the goal is (1,3)"),
        (FORK, "No Solution Possible", "there is a route of 4 moves"),
        (
            CLOSED,
            "(2,1) (1,1) (1,2) (2,2)",
            'has no sign. The right answer is "No Solution Possible"',
        ),
        (CLOSED, "No solution possible", 'expected "No Solution Possible"'),
        (CLOSED.replace("N 2 2", "N 2 1"), "(2,1)", "must leave the entrance and come back"),
        (FORK, "[3,1] [2,1]", 'Found "[3,1] [2,1]"'),
        (FORK, "(3,1) -> (2,1)", 'Found "->"'),
    ],
)
def test_a_wrong_route_is_explained(text, route, diagnosis):
    (finding,) = check(text, f"{text.split()[0]}\n  {route}\n")
    assert diagnosis in finding.wrong
    assert not finding.layout


def test_missing_renamed_and_extra_mazes_do_not_upset_the_rest():
    three = LOOP.replace("END\n", CLOSED).replace("END\n", TIE)
    shut, tie = "Shut\n  No Solution Possible\n", "Tie\n  (3,2) (2,2) (1,2) (1,1)\n"

    def wrong(output):
        return [
            (finding.name, finding.wrong[:20]) for finding in check(three, output) if finding.wrong
        ]

    assert wrong(LOOP_ANSWER + tie) == [("Shut", "This maze is missing")]
    assert wrong(LOOP_ANSWER + shut) == [("Tie", "This maze is missing")]
    assert wrong(LOOP_ANSWER + shut.replace("Shut", "Case 2") + tie) == [
        ("Shut", 'The name is "Case 2"')
    ]
    assert wrong(LOOP_ANSWER + "debug\n" + shut + tie) == [("Extra output", '"debug" on line 3 is')]
    assert len(wrong("")) == 3
    assert wrong("  (2,1) (1,1) (1,2) (2,2)\n" + shut + tie) == [("Loop", "Line 1 should be the")]
    assert (
        tally(check(three, LOOP_ANSWER + shut + tie + "END\n"))
        == "Wrong answer: there is extra output."
    )
    assert check(LOOP, "\n" + LOOP_ANSWER)[0].layout == ("Line 1: a blank line.",)


@pytest.mark.parametrize(
    ("places", "lay_out", "fault"),
    [
        (3, lambda p: " ".join(p), "Line 2: the indentation is not two spaces."),
        (3, lambda p: "  " + " ".join(p) + " ", "Line 2: trailing space."),
        (12, lambda p: "  " + " ".join(p), "Line 2: not ten intersections a line."),
        (
            12,
            lambda p: f"  {' '.join(p[:9])}\n  {' '.join(p[9:])}",
            "Line 2: not ten intersections a line.",
        ),
        (
            10,
            lambda p: "  " + " ".join(p) + "\n",
            "Line 3: a blank line after exactly ten intersections.",
        ),
        (
            10,
            lambda p: "  " + " ".join(p) + "\n  ",
            "Line 3: a blank line after exactly ten intersections.",
        ),
        (3, lambda p: "  " + " ".join(p) + "\n", "Line 3: a blank line."),
        (
            3,
            lambda p: "  " + "".join(p),
            "Line 2: intersections are not written like (1,2) with one space between.",
        ),
    ],
)
def test_layout_faults_are_not_wrong_answers(places, lay_out, fault):
    text, route = corridor(places)
    (finding,) = check(text, f"C\n{lay_out(route)}\n")
    assert (finding.wrong, finding.layout) == ("", (fault,))


@pytest.mark.parametrize(
    ("text", "output", "diagnosis", "described"),
    [
        (
            LIST,
            "2 1\nT,\nTR,\n,\n.\n",
            'Line 3 is "TR,", expected "RT,". It describes the right picture',
            LIST,
        ),
        (LIST, "2 1\nT,\nLT,\n,\n.\n", "1 missing and 1 extra", "4\n1 2\n2 1\n2 2\n2 3\n"),
        (LIST, "2 1\nT,\n", 'ends before line 3, which should be "RT,"', "2\n2 1\n2 2\n"),
        (LIST, DESCRIPTION + ".\n", 'Line 6 is ".", expected nothing', LIST),
        (DESCRIPTION, "4\n2 1\n2 2\n3 2\n2 3\n", 'Line 4 is "3 2", expected "2 3"', LIST),
    ],
)
def test_a_wrong_picture_gives_its_first_wrong_line_and_what_it_describes(
    text, output, diagnosis, described
):
    (finding,) = check(text, output)
    assert diagnosis in finding.wrong
    assert naive.picture_list(naive.black_places(finding.drawn)) == described


def test_a_pictures_layout_is_reported_apart():
    assert check(LIST, DESCRIPTION.replace("\n", "\r\n"))[0][1:3] == ("", ())
    assert check(LIST, DESCRIPTION.replace("RT,", "RT, "))[0][1:3] == (
        "",
        ("Line 3: trailing space.",),
    )


def unpacked(kind, seed):
    with zipfile.ZipFile(io.BytesIO(finish(packs.build(JUDGES[kind.id], seed)))) as archive:
        names = [name for name in archive.namelist() if name.endswith(".in")]
        return [
            (archive.read(name).decode(), archive.read(name[:-2] + "out").decode())
            for name in names
        ]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_the_maze_pack_is_within_limits_unique_and_covers_the_pitfalls(seed):
    boards = []
    for text, expected in unpacked(MAZE, seed):
        mazes = [entry.build() for entry in samples.read(text).entries]
        assert "".join(Naive(maze).answer(maze.name) for maze in mazes) == expected
        assert all(
            max(m.rows, m.cols) <= 9 and m.name.isalnum() and len(m.name) <= 20 for m in mazes
        )
        boards += [Naive(maze) for maze in mazes]
    assert {board.count_routes() for board in boards} == {0, 1}
    lengths = {len(board.route()) + 1 for board in boards}
    assert lengths >= {1, 2, 10, 20}
    assert max(lengths) > 150
    assert any(board.entrance == board.goal and board.route() for board in boards)
    assert any(board.entrance in [state[:2] for state in board.route()[:-1]] for board in boards)


def test_the_picture_pack_covers_the_pitfalls_in_both_directions():
    pack = unpacked(PICTURE, 1)
    assert pack == unpacked(PICTURE, 1) != unpacked(PICTURE, 2)
    assert set(pack) == {(output, text) for text, output in pack}
    shapes = [naive.black_places(samples.puzzle(text)) for text, _ in pack]
    for places, pair in zip(shapes, pack, strict=True):
        assert set(pair) == {naive.picture_list(places), naive.picture_description(places)}
    assert {len(places) for places in shapes} >= {1, 8, 36, 100}
    assert max(max(place) for places in shapes for place in places) == 10
    assert any(min(places)[1] > min(y for _, y in places) for places in shapes)


@pytest.mark.parametrize(
    ("first_line", "layout"),
    [
        ("(2, 1)", ()),
        ("(2, 1) ", ("Line 1: trailing space.",)),
        ("2  2", ("Line 1: extra spaces.",)),
    ],
)
def test_spaces_are_called_extra_only_in_a_line_of_the_right_form(first_line, layout):
    (finding,) = check(LIST, DESCRIPTION.replace("2 1", first_line))
    assert (bool(finding.wrong), finding.layout) == (True, layout)


@pytest.mark.parametrize(
    ("route", "legend"),
    [
        ("No Solution Possible", "This maze has no route."),
        ("(2,1) (1,1) (1,2)", "This maze has no route. Dotted: yours. Cross: the fault."),
    ],
)
def test_the_legend_names_no_right_route_where_there_is_none(route, legend):
    assert check(CLOSED, f"Shut\n  {route}\n")[0].legend == legend
