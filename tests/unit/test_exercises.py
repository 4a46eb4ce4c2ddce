"""The lesson's programs: their models, and what each stage says of a student's slips."""

import ast
import shutil
import subprocess
from functools import cache

import pytest

from tests import in_process
from tests.unit.tabs import Tab
from turnabout.build import ready_packs
from turnabout.contest.exercises.exercise import EXERCISES, SOURCES
from turnabout.contest.puzzles import JUDGES
from turnabout.contest.runs import COMPILE, Outcome
from turnabout.core.lesson import Page
from turnabout.kinds.source_code import Language

PYTHON, CPP = Language.PYTHON, Language.CPP
needs_gcc = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
packs = cache(lambda: ready_packs.as_json().decode())
pytestmark = pytest.mark.slow


class Gcc:
    """As UVa compiles."""

    def __init__(self, folder):
        self._program, self._code = folder / "program", None

    def run(self, code, cases):
        yield None
        if code != self._code:
            command = ["g++", "-std=c++11", "-pedantic-errors", "-xc++", "-", "-o", self._program]
            built = subprocess.run(command, input=code, text=True, capture_output=True)
            if built.returncode:
                return [Outcome(COMPILE, errors=built.stderr, is_unbuilt=True)]
            self._code = code
        ran = subprocess.run([self._program], input=cases[0].text, text=True, capture_output=True)
        return [Outcome(output=ran.stdout, errors=ran.stderr).exited(ran.returncode)]


def tried(page, code, language=PYTHON, folder=None):
    tab = Tab(address=page.address)
    runner = in_process.Runner() if language is PYTHON else Gcc(folder)
    attempts = tab.features.contest.attempts({language: runner}, packs())
    tab.programs.choose_for_lesson(language)
    attempts.program.replace(code)
    attempts.run()
    return tab.settle(), attempts.latest


def model(page, *pairs, language=PYTHON):
    code = SOURCES[EXERCISES[page].kind_id][language].model
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in code, old
        code = code.replace(old, new)
    return code


def explanation(attempt):
    return attempt.worst.wrong if attempt.worst else attempt.shown.outcome.detail


@pytest.mark.parametrize("language", [PYTHON, pytest.param(CPP, marks=needs_gcc)])
@pytest.mark.parametrize("page", EXERCISES, ids=lambda page: page.name)
def test_a_stage_fails_until_its_own_function_is_written(page, language, tmp_path):
    exercise = EXERCISES[page]
    source = SOURCES[exercise.kind_id][language]
    code = source.starter
    for name, function in source.functions.items():
        stub = function.opening + function.stub + function.closing
        if name == exercise.function:
            tab, attempt = tried(page, code, language, tmp_path)
            assert (attempt.tested, attempt.has_passed, tab.controller.done) == (page, False, set())
            assert not attempt.shown.outcome.is_unbuilt
            drawn = attempt.worst and attempt.worst.drawn  # the picture that its output describes
            assert tab.controller.puzzle == (drawn or attempt.shown.entries[0].build())
            tab, attempt = tried(page, code.replace(stub, function.solved), language, tmp_path)
        code = code.replace(stub, function.solved)
    assert (code, attempt.has_passed, tab.controller.done) == (source.model, True, {page})
    assert tab.names() == []


def test_the_python_models_suit_uvas_old_version():
    for sources in SOURCES.values():
        tree = ast.parse(sources[PYTHON].model, feature_version=(3, 5))
        assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))


@pytest.mark.parametrize(
    ("language", "line", "is_too_new"),
    [
        (PYTHON, 'print(f"({r},{c})")', True),
        (PYTHON, "while (s := q.pop()):", True),
        (PYTHON, 'if turn == "F" or sign in ("RF", \'f\'):  # f"x"', False),
        (CPP, "auto& [r, c, h] = q.front();", True),
        (CPP, "auto s = a[0];  // auto [r, c]", False),
    ],
)
def test_what_uva_would_refuse_is_pointed_out(language, line, is_too_new):
    exercise, code = EXERCISES[Page.WRITE_MAZE], model(Page.WRITE_MAZE, language=language)
    found = exercise.too_new(code + line, language)
    assert [one.line for one in found] == [code.count("\n") + 1] * is_too_new


@pytest.mark.parametrize(
    ("page", "changes", "words", "lesson"),
    [
        (Page.WRITE_STEP, ("(h + 3) % 4", "h - 1"), "The new heading is (0 + 3) % 4", None),
        (Page.WRITE_STEP, ("DR[h], c + DC[h]", "DC[h], c + DR[h]"), "look at the move", None),
        (Page.WRITE_STEP, ("return (r + DR", "(r + DR"), "got None from step", None),
        (Page.WRITE_SEARCH, ("popleft()\n", "pop()\n"), "the shortest takes", Page.LAYERS),
        (
            Page.WRITE_SEARCH,
            ("not visited[nr][nc][nh]", "not any(visited[nr][nc])"),
            "but there is a route",
            Page.COMPARING,
        ),
        (Page.WRITE_SEARCH, ("parent[nr][nc][nh] = state", "pass"), "which has none", None),
        (Page.WRITE_SEARCH, ("    visited[r][c][h] = True\n", ""), "should have none", None),
        (Page.WRITE_SEARCH, ("[nh] = state", "[nh] = (nr, nc, nh)"), "run in a circle", None),
        (Page.WRITE_SEARCH, ("return state", "return True"), "got True from search", None),
        (Page.WRITE_ROUTE, ("    places.reverse()\n", ""), "but the entrance is", None),
        (Page.WRITE_ROUTE, ("return places", "return places.sort()"), "got None from route", None),
        (Page.WRITE_MAZE, ("[i : i + 10])", '[i : i + 10]) + " "'), "", Page.OUTPUT),
        (Page.WRITE_ENCODE, ("popleft()\n", "pop()\n"), "expected", Page.QUEUE),
        (Page.WRITE_ENCODE, ("append(line)", 'append(line + ",")'), "got [','] from encode", None),
        (Page.WRITE_DECODE, ("    cells.sort()\n", ""), "in the wrong way", None),
    ],
)
def test_a_slip_fails_its_stage_with_its_reason(page, changes, words, lesson):
    _tab, attempt = tried(page, model(page, *changes))
    assert (attempt.tested, attempt.has_passed) == (page, False)
    assert words in explanation(attempt)
    assert lesson in (None, attempt.lesson)


@needs_gcc
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (("parent[n.r][n.c][n.h] = s;", ""), "which has none"),
        (("visited[first.r][first.c][first.h] = true;", ""), "should have none"),
        (("[n.h] = s;", "[n.h] = n;"), "run in a circle"),
    ],
)
def test_bad_parents_are_explained_in_cpp_too(changes, words, tmp_path):
    code = model(Page.WRITE_SEARCH, *changes, language=CPP)
    assert words in explanation(tried(Page.WRITE_SEARCH, code, CPP, tmp_path)[1])


def test_a_fault_in_an_earlier_function_is_blamed_on_that_one():
    _tab, attempt = tried(Page.WRITE_ROUTE, model(Page.WRITE_ROUTE, "(h + 1) % 4", "(h + 2) % 4"))
    assert attempt.tested is Page.WRITE_STEP


@pytest.mark.parametrize(
    "changes",
    [
        ("    queue.append(first)\n", '    queue.append(first)\n    print("first", first)\n'),
        ('if __name__ == "__main__":\n    main()', "main()"),
        ("return (r + DR[h], c + DC[h], h)", "return [r + DR[h], c + DC[h], h]"),
        ("in signs[r][c][h]:", "in signs[r][c][h][::-1]:"),
    ],
)
def test_a_stage_allows_debugging_output_and_other_right_ways(changes):
    assert tried(Page.WRITE_ROUTE, model(Page.WRITE_ROUTE, *changes))[1].has_passed


@pytest.mark.parametrize("kind_id", JUDGES)
def test_every_trigger_and_cause_leads_to_a_page_about_its_own_problem(kind_id):
    judge = JUDGES[kind_id]
    pages = {judge.lesson_for(one.advice, False) for one in judge.probing.properties}
    pages |= {variant.mistake.lesson for variant in judge.mistakes.variants}
    kinds = {
        EXERCISES[page].kind_id if page in EXERCISES else page.chapter
        for page in pages - {Page.LAYERS}
    }
    assert kinds == (
        {"maze", "visited", "states", "route"} if kind_id == "maze" else {"picture", "queue"}
    )


@pytest.mark.parametrize(
    ("page", "changes", "words"),
    [
        (Page.WRITE_SEARCH, ("(r, c) == goal", "state == goal"), "only the row and the column"),
        (
            Page.WRITE_ENCODE,
            ("    visited[x][y] = True\n    queue", "    queue"),
            "the start is marked",
        ),
        (Page.WRITE_DECODE, ("    cells.sort()\n", ""), "the list is sorted"),
        (Page.WRITE_PICTURE, ("print(len(cells))", "pass"), "starts with its count"),
    ],
)
def test_a_slip_with_no_known_cause_gets_advice_on_what_to_check(page, changes, words):
    _tab, attempt = tried(page, model(page, *changes))
    assert (attempt.cause, words in EXERCISES[page].advice(attempt.shown.outcome)) == (None, True)
