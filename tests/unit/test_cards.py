"""The image that Share gives: its rules, its alt text, and the route in its solution."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from tests import samples
from tests.naive import Naive
from tests.unit.test_board import points
from tests.unit.test_paper import captions
from turnabout.core.printing import Look
from turnabout.core.svg import svg
from turnabout.kinds import LINKS, MAZE, PICTURE
from turnabout.maze import model
from turnabout.publish import cards, qr

FORK = replace(samples.puzzle(samples.FORK), author="Ann", note="Mind the step.")
HEDGES = replace(model.blank(4, 4), rule=model.Rule.NO_LEFT_TURN)
OLD_TOWN = LINKS.read(MAZE.examples[6].link).puzzle  # its route crosses START
STAG = LINKS.read(PICTURE.examples[10].link).puzzle
LOOKS = [Look(), Look(line_art=True)]


def text_of(puzzle, mode="play", look=LOOKS[0], solved=False):
    return " ".join(captions(svg(cards.card(puzzle, mode, look, solved))))


@pytest.mark.parametrize("look", LOOKS)
def test_a_card_has_all_that_a_solver_needs(look):
    for part in ("By Ann", "Mind the step.", "no arrow is a dead end", "cross itself, and START"):
        assert part in text_of(FORK, look=look)
    labels = {
        x.text for layer in cards.card(FORK, "play", look, False).layers for x in layer.labels
    }
    assert {"START", "FINISH"} <= labels
    said = text_of(HEDGES, look=look)
    assert ("No left turn" in said, "and bend" in said, "lane" in said) == (True, True, False)


def test_only_something_to_solve_has_rules():
    assert "stands for" in text_of(samples.puzzle(samples.LIST))
    assert text_of(STAG, "edit") == STAG.name
    assert "Leave START" not in text_of(FORK, solved=True)


def test_alt_text_gives_away_no_more_than_the_image():
    assert cards.alt_text(FORK, "play", solved=False) == (
        "Fork. By Ann. A 3×3 maze of streets, whose arrows say which ways you may turn. "
        "As (row, column), START is at (3,1), heading north, and FINISH is at (1,3). Mind the step."
    )
    assert "House rule: No left turn." in cards.alt_text(HEDGES, "play", solved=False)
    assert [STAG.name in cards.alt_text(STAG, "play", solved) for solved in (False, True)] == [0, 1]


def test_the_code_on_a_card_has_every_dot_and_lies_within_it():
    dots = qr.dots(LINKS.url(FORK))
    figure = cards.with_code(cards.card(FORK, "play", Look(), solved=False), dots)
    runs = re.findall(r"h([\d.]+)v([\d.]+)", figure.layers[-1].path)
    assert sum(float(width) / float(dot) for width, dot in runs) == sum(map(sum, dots))
    left, top, right, bottom, _scale = figure.view
    assert all(left <= x <= right and top <= y <= bottom for x, y in points(figure.layers[-2].path))


@pytest.mark.parametrize("look", LOOKS)
def test_a_solution_is_one_line_with_a_mark_in_each_lane_and_numbers_at_start(look):
    layers = cards.card(OLD_TOWN, "play", look, solved=True).layers
    styles = [layer.style.removeprefix("line-") for layer in layers]
    line, heads = (layers[styles.index(style)].path for style in ("key", "key-head"))
    numbers, route = layers[styles.index("key-number")].labels, Naive(OLD_TOWN).route()
    assert (line.count("M"), heads.count("M") + len(numbers)) == (1, len(route))
    tiles = [(int(y // 100) + 1, int(x // 100) + 1) for x, y in points(line)]
    assert [now for before, now in pairwise(tiles) if now != before] == [x[:2] for x in route]
    (back,) = (move for move, lane in enumerate(route, 1) if lane[:2] == Naive(OLD_TOWN).entrance)
    assert {1, back, back + 1} <= {int(label.text) for label in numbers}
