"""Mazes whose lines end anywhere, as a solution that reads word by word takes them."""

import textwrap
from random import Random

import pytest

import turnabout
from tests import samples
from tests.samples import LOOP, LOOP_ANSWER
from turnabout import PuzzleError
from turnabout.core.jobs import finish
from turnabout.maze.judge_text import writer

LAYOUTS = {
    "name on the entrance's line": lambda mazes: "".join(m.replace("\n", " ", 1) for m in mazes),
    "a maze a line": lambda mazes: "".join(maze.replace("\n", " ") + "\n" for maze in mazes),
    "one line": lambda mazes: "".join(mazes).replace("\n", "\t"),
    "a word a line": lambda mazes: "".join(mazes).replace(" ", "\n"),
    "wrapped": lambda mazes: textwrap.fill("".join(mazes), 30) + "\n",
    "escaped by Markdown": lambda mazes: "".join(mazes).replace("*", "\\*").replace("\n", "\\\n"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_gives_the_clean_texts_answer(layout):
    rng = Random(layout)
    for _ in range(100):
        mazes = [
            finish(writer.export([samples.random_maze(rng, 4, plain=True)]))
            .text.removesuffix("END\n")
            .replace("Random", rng.choice(["Random", "42", "x", "N", "Maze1", "ENDGAME"]))
            for _ in range(rng.randint(1, 3))
        ]
        given = LAYOUTS[layout](mazes) + "END\n"
        assert turnabout.solve(given) == turnabout.solve("".join(mazes)), given


def test_it_is_found_in_a_post_that_also_quotes_an_entrance():
    post = (
        f"So 2 1 N 2 2 means this.\nExample 2 1 N 2 2\nwhich is where it all begins\nInput:\n{LOOP}"
    )
    assert turnabout.solve(post.replace("Loop\n", "Loop ")) == LOOP_ANSWER


def test_a_fault_further_on_keeps_its_line_number():
    given = "A 1 1\nE\n1 2 0\n" + LOOP.replace("\n", " ", 1).replace("ERF", "EX")
    with pytest.raises(PuzzleError, match="EX") as error:
        turnabout.solve(given)
    assert error.value.line == 6


@pytest.mark.parametrize("slip", ["7 ", "x ", "My maze "])
def test_what_may_be_a_slip_is_not_taken_for_a_name(slip):
    with pytest.raises(PuzzleError, match=f"{slip}2 1 N 2 2"):
        turnabout.solve(LOOP.replace("\n", f"\n{slip}", 1))
