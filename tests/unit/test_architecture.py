"""What import-linter, which holds the layers, cannot see."""

import ast
import re
from random import Random

import pytest

from tests import samples
from tests.naive import Naive
from tests.unit.tabs import Tab, playing, win
from turnabout.app import incoming
from turnabout.build.page_text import markup
from turnabout.core.text import load
from turnabout.kinds import LINKS, reading
from turnabout.maze.model import cell_of, heading_of
from turnabout.maze.moves import legal_headings, open_lanes


def test_few_imports_are_inside_functions(root):
    inside = {
        f"{path.name}:{node.lineno}"
        for path in (root / "py").rglob("*.py")
        for function in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
        or (isinstance(node, ast.Name) and node.id == "import_module")
    }
    assert 0 < len(inside) <= 20, inside


def test_the_browser_restores_no_field_by_its_position():
    fields = re.findall(r"<(?:input|textarea|select)\b[^>]*>", markup())
    assert len(fields) > 20
    assert [field for field in fields if 'autocomplete="off"' not in field] == []


def test_a_feature_is_loaded_only_when_it_is_used():
    tab = win(playing(samples.FORK))
    assert list(tab.reload().features.loaded) == ["play"]
    tab.workspace.set_mode("watch")
    assert list(tab.features.loaded) == ["play", "learn"]
    assert list(Tab().features.loaded) == ["draw"]


@pytest.mark.parametrize(
    "text",
    [
        samples.LOOP,
        samples.LOOP_ANSWER,
        samples.DESCRIPTION,
        f"See {LINKS.url(samples.puzzle(samples.FORK))} for more\n{samples.LOOP}",
        LINKS.url(samples.puzzle(samples.FORK)),
        "print(input())\n",
        "Nothing at all",
    ],
)
def test_a_pasted_text_is_classified_once(monkeypatch, text):
    tab, looks, split = Tab(), [], reading._lines
    tab.judging.open(load(samples.LIST))
    tab.settle()
    monkeypatch.setattr(reading, "_lines", lambda text: looks.append(text) or split(text))
    incoming.take(tab.app, [("", load(text))], is_checking=True)
    assert looks == [text]


def test_the_legal_moves_are_the_naive_solvers():
    rng = Random(2)
    for _ in range(100):
        maze = samples.random_maze(rng)
        for lane in (lane for lane in open_lanes(maze) if cell_of(lane) != maze.goal):
            exits = Naive(maze).exits((*maze.place(cell_of(lane)), "NESW"[heading_of(lane)]))
            assert legal_headings(maze, lane) == sorted("NESW".index(one[2]) for one in exits)


def test_every_source_file_that_the_docs_name_exists(root):
    files = [
        path.as_posix() for top in ("py", "static", "tests") for path in (root / top).rglob("*")
    ]
    text = (root / "README.md").read_text("utf-8") + (root / "docs/architecture.md").read_text(
        "utf-8"
    )
    named = set(re.findall(r"`([\w/.]+\.(?:py|js|css))`", text))
    assert len(named) > 50
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_no_two_features_use_one_id_in_the_markup():
    ids = re.findall(r' id="(.+?)"', markup())
    assert [one for one in set(ids) if ids.count(one) > 1] == []
