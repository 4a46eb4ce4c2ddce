"""The public library: its documented examples, its values against the naive solvers, and its errors."""

import copy
import doctest
import os
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import turnabout
from tests import naive, samples
from tests.naive import Naive
from turnabout import Maze, Picture, PuzzleError
from turnabout.kinds import LINKS
from turnabout.maze import solve
from turnabout.picture import encoding, forms
from turnabout.picture.judge_text import reader

ENDS = {"entrance": (2, 1), "heading": "N", "goal": (2, 2)}
LOOP, SHAPE = Maze.parse(samples.LOOP), Picture.parse(samples.LIST)
PARTS = "entrance heading goal signs walls black_cells house_rule rows columns name"


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_in_the_docs_work(root, page):
    failed, tried = doctest.testfile(str(root / page), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_every_public_name_is_documented(root):
    manual = (root / "docs/library.md").read_text("utf-8")
    values = Maze, Picture, turnabout.Route, turnabout.Report
    members = [name for value in values for name in dir(value) if not name.startswith("_")]
    assert [name for name in [*turnabout.__all__, *members] if name not in manual] == []


def test_no_public_name_is_also_a_subpackages_which_would_replace_it_when_imported(root):
    assert not {path.stem for path in (root / "py/turnabout").iterdir()} & set(turnabout.__all__)


def test_importing_it_loads_no_feature_and_no_other_package(root):
    code = "import sys, turnabout; print(*sys.modules)"
    variables = os.environ | {"PYTHONPATH": str(root / "py")}
    loaded = subprocess.check_output([sys.executable, "-c", code], env=variables, text=True).split()
    parts = {name.split(".")[1] for name in loaded if name.startswith("turnabout.")}
    assert parts == {"api", "core", "kinds", "maze", "picture"}
    assert not {"chardet", "segno", "babel"}.intersection(loaded)


def test_a_maze_has_the_naive_solvers_route_and_can_be_built_from_its_own_parts():
    rng, solved = Random(1), 0
    for _ in range(300):
        drawn = samples.random_maze(rng)
        maze, expected = Maze.parse(LINKS.url(drawn)), Naive(drawn).route()
        assert Maze(**{part: getattr(maze, part) for part in PARTS.split()}) == maze
        assert maze.measures().routes == Naive(drawn).count_routes()
        if not expected:
            assert maze.solve() is maze.measures().moves is None
            continue
        route, solved = maze.solve(), solved + 1
        assert route.intersections == (maze.entrance, *(state[:2] for state in expected))
        assert route.headings == tuple(state[2] for state in expected)
        assert route.text() == turnabout.solve(maze.text())
    assert 30 < solved < 270


def test_a_changed_maze_keeps_its_board_and_rule_and_grows_if_it_must():
    wide = Maze(**ENDS, rows=3, columns=5, house_rule="any-turn")
    changed = wide.replace(goal=(4, 1), black_cells=iter([(1, 2)]))
    assert (changed.rows, changed.columns, changed.house_rule) == (4, 5, "any-turn")
    assert changed.black_cells == {(1, 2)}
    assert wide.replace() == wide != wide.replace(columns=2)


def test_a_picture_has_the_naive_texts():
    for seed in range(30):
        cells = turnabout.generate_picture(12, 7, seed=seed).cells
        picture = Picture.from_cells(Random(seed).sample(cells, len(cells)))
        assert picture.list() == picture.text() == naive.picture_list(cells)
        assert picture.description() == naive.picture_description(set(cells))
        assert Picture.parse(picture.description()) == Picture.parse(picture.link()) == picture


def test_the_library_and_the_text_functions_use_the_same_solvers(monkeypatch):
    calls = []

    def noted(function):
        return lambda *given: calls.append(function.__name__) or function(*given)

    monkeypatch.setattr(solve, "search", noted(solve.search))
    monkeypatch.setattr(forms, "encode", noted(encoding.encode))
    monkeypatch.setattr(reader, "decode", noted(encoding.decode))
    LOOP.solve(), turnabout.solve(samples.LOOP), SHAPE.description()
    turnabout.convert(samples.DESCRIPTION)
    assert calls == ["search", "search", "encode", "decode"]


@pytest.mark.parametrize("value", [LOOP, LOOP.solve(), SHAPE], ids=repr)
def test_values_are_immutable_hashable_and_show_in_a_notebook(value):
    assert {value, copy.deepcopy(value), pickle.loads(pickle.dumps(value))} == {value}
    with pytest.raises(FrozenInstanceError):
        value.name = "Other"
    assert ElementTree.fromstring(value._repr_svg_()).tag.endswith("svg")


def test_only_a_route_shows_the_answer_and_a_name_stays_text():
    named = LOOP.replace(name="<b>&")
    assert named._repr_svg_() == named.svg() != named.svg(solved=True) == named.solve()._repr_svg_()
    assert "<b>&" in ElementTree.fromstring(named.svg(line_art=True)).itertext()


def test_a_generated_maze_is_the_commands(shell):
    _status, printed, _errors = shell("generate", "--size", "4x5", "--level", "easy", "--seed", 3)
    assert turnabout.generate(4, 5, level="easy", seed=3).text() == printed


def test_a_report_separates_layout_from_wrong_answers():
    report = turnabout.check(samples.LOOP, samples.LOOP_ANSWER.replace("\n  ", "\n"))
    assert not report and [fault.kind for fault in report.faults] == ["layout"]
    assert turnabout.check(samples.LIST.encode(), samples.DESCRIPTION.encode())


def test_a_report_names_a_cause():
    report = turnabout.check(LOOP.replace(goal=(2, 1)).text(), "Loop\n  (2,1)\n")
    assert "taken as solved" in report.cause


def test_a_warning_points_at_the_callers_line():
    for read in (Maze.parse, Maze.parse_all, turnabout.solve, turnabout.link):
        with pytest.warns(UserWarning, match="after END") as warned:
            read(samples.LOOP + samples.FORK)
        assert warned[0].filename == __file__


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Maze.parse(None), "a str or bytes, not None"),
        (lambda: Maze.parse(Path("mazes.txt")), "read_bytes"),
        (lambda: turnabout.solve(LOOP), "mazes must be a str or bytes"),
        (lambda: turnabout.convert([(1, 1)]), "picture must be a str or bytes"),
        (lambda: turnabout.text(1), "url must be a str or bytes"),
        (lambda: turnabout.link(samples.LOOP, None), "base must be a str"),
        (lambda: turnabout.check(samples.LOOP, None), "output must be a str or bytes"),
        (lambda: turnabout.generate("9x9"), "rows must be an int"),
        (lambda: turnabout.generate(seed=1.5), "seed must be an int"),
        (lambda: turnabout.generate_picture(fill=0.4), "fill must be an int"),
        (lambda: LOOP.link(True), "base must be a str"),
        (lambda: LOOP.svg(solved="no"), "solved must be True or False"),
        (lambda: LOOP.replace(entrance="2 1"), r"entrance must be a \(row, column\) pair"),
        (lambda: LOOP.replace(goal={1, 2}), "goal must be a"),
        (lambda: LOOP.replace(goal=(1.0, 2)), "each number of goal must be an int"),
        (lambda: LOOP.replace(heading=0), "heading must be a str"),
        (lambda: LOOP.replace(signs=[(1, 1, "N")]), "signs must be a mapping"),
        (lambda: LOOP.replace(signs={(1, 1): "NR"}), r"\(row, column, heading\)"),
        (lambda: LOOP.replace(signs={(1, 1, "N"): ["R"]}), "must be a str"),
        (lambda: LOOP.replace(walls=[(1, 1)]), "each side of a wall"),
        (lambda: LOOP.replace(name=1), "name must be a str"),
        (lambda: LOOP.replace(colour="red"), "colour"),
        (lambda: Picture([(1, 1)]), "from_cells"),
        (lambda: Picture.from_cells("1 1"), "pairs must be a collection"),
        (lambda: Picture.from_cells([1, 1]), r"a cell must be an \(x, y\) pair"),
        (lambda: Picture.from_cells([(True, 1)]), "must be an int, not bool"),
    ],
)
def test_a_wrong_type_gets_a_type_error_that_names_it(call, message):
    with pytest.raises(TypeError, match=message):
        call()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Maze.parse(samples.LOOP.replace("END\n", samples.FORK)), "parse_all"),
        (lambda: Maze.parse(samples.LIST), "a picture's text"),
        (lambda: Maze.parse(SHAPE.link()), "not a maze"),
        (lambda: Picture.parse(LOOP.link()), "not a picture"),
        (lambda: Maze(**ENDS | {"goal": (0, 1)}), "off the board"),
        (lambda: Maze(**ENDS, rows=1), "as rows is 1"),
        (lambda: Maze(**ENDS, rows=10**9), "to 100×100"),
        (lambda: Maze(**ENDS | {"heading": "up"}), "'N', 'E', 'S' or 'W'"),
        (lambda: Maze(**ENDS, signs={(1, 1, "N"): "RR"}), "at most once"),
        (lambda: Maze(**ENDS, walls=[((1, 1), (2, 2))]), "neighbours"),
        (lambda: Maze(**ENDS, black_cells=[(2, 2)]), "cannot be black"),
        (lambda: Maze(**ENDS, house_rule="left"), "no-left-turn"),
        (lambda: Maze(**ENDS, house_rule="any-turn", rows=3), "Give rows and columns"),
        (lambda: LOOP.replace(rows=1), "as rows is 1"),
        (lambda: turnabout.solve(LOOP.link()), "This is a link"),
        (lambda: turnabout.check(LOOP.link(), ""), "This is a link"),
        (lambda: Maze(**ENDS, name="x" * 201), "the limit is 200"),
        (lambda: Picture.from_cells([(1, 257)]), "from 1 to 256"),
        (lambda: Picture.from_cells([(1, 1), (2, 2)]).description(), "2 separate pieces"),
        (lambda: turnabout.generate(level="impossible"), "no level"),
        (lambda: turnabout.generate(31), "30×30"),
    ],
)
def test_a_wrong_value_gets_a_puzzle_error(call, message):
    with pytest.raises(PuzzleError, match=message):
        call()
