from dataclasses import replace
from datetime import date
from itertools import pairwise
from random import Random
from statistics import median

import pytest

from tests import naive, samples
from tests.naive import Naive
from turnabout import PuzzleError
from turnabout.core.jobs import finish
from turnabout.kinds import KINDS, LINKS
from turnabout.maze import model
from turnabout.maze.edit import edits
from turnabout.maze.generate.mazes import LEVELS, Recipe, generate
from turnabout.maze.generate.part import GENERATOR
from turnabout.picture.generate import generate as generate_picture
from turnabout.studio import gallery


def checked(maze, signs=True):
    """The measures, by the naive solver, of a maze that keeps every guarantee."""
    board = Naive(maze)
    found = board.measures()
    assert found["routes"] == 1
    assert board.lost_arrows() == 0
    if signs:
        assert found["traps"] == 0
        assert found["revisits"] > 0
    else:
        assert (board.drawn, board.house_rule) == ({}, "FR")
    return found


def medians(rows, cols, level, style, seeds):
    mazes = [finish(generate(Recipe(rows, cols, seed, level, style))) for seed in range(seeds)]
    found = [checked(maze, style == "signs") for maze in mazes]
    assert all(each["decoys"] for each in found)
    return median(each["moves"] for each in found), median(each["decoys"] for each in found)


@pytest.mark.parametrize(("side", "moves", "decoys"), [(4, 28, 10), (5, 48, 22), (9, 150, 85)])
def test_expert_mazes_reach_their_targets(side, moves, decoys):
    found = medians(side, side, "expert", "signs", 20)
    assert found[0] >= moves
    assert found[1] >= decoys


@pytest.mark.parametrize(
    ("rows", "cols", "style", "seeds"),
    [
        (3, 3, "signs", 9),
        (3, 8, "signs", 5),
        (4, 4, "signs", 7),
        (7, 5, "signs", 7),
        (30, 30, "signs", 1),
        (5, 5, "no-left-turn", 5),
        (9, 9, "no-left-turn", 3),
    ],
)
def test_levels_rise_in_moves_and_decoys(rows, cols, style, seeds):
    levels = [medians(rows, cols, level, style, seeds) for level in LEVELS]
    assert all(low[0] < high[0] and low[1] < high[1] for low, high in pairwise(levels)), levels


@pytest.mark.parametrize("style", ["signs", "no-left-turn"])
def test_the_best_so_far_keeps_the_guarantees_too(style):
    found = {step.best for step in generate(Recipe(6, 6, 1, "expert", style)) if step and step.best}
    assert len(found) > 1
    for maze in found:
        checked(maze, style == "signs")


def test_a_layout_is_kept_or_refused_with_a_reason():
    rng, outcomes = Random(1), []
    for seed in range(80):
        layout = samples.random_maze(rng, 6)
        try:
            maze = finish(generate(Recipe(0, 0, seed, "medium", layout=layout)))
        except PuzzleError as error:
            outcomes.append(str(error)[:8])
        else:
            checked(maze)
            assert replace(maze, signs=layout.signs, rule=layout.rule) == layout
            outcomes.append("filled")
    assert set(outcomes) == {"filled", "No signs", "No route"}


@pytest.mark.parametrize(
    ("recipe", "reason"),
    [
        (Recipe(2, 9, 0), "3×3 to 30×30"),
        (Recipe(9, 31, 0), "3×3 to 30×30"),
        (Recipe(5, 5, 0, "brutal"), "no level"),
        (Recipe(0, 0, 0, layout=replace(model.blank(5, 5), heading=2)), "turn the entrance"),
        (Recipe(0, 0, 0, layout=edits.resize(model.blank(9, 1), 9, 1)), "round a block"),
    ],
)
def test_impossible_settings_give_the_reason(recipe, reason):
    with pytest.raises(PuzzleError, match=reason):
        finish(generate(recipe))


def test_a_seed_gives_the_same_maze_on_every_python(root, shell):
    """The browser tests check the same file against Pyodide's Python."""
    expected = (root / "tests/frozen/expert-5x5-seed-7.txt").read_text()
    assert shell("generate", "--size", "5x5", "--level", "expert", "--seed", 7) == (0, expected, "")


def test_seeds_and_days_differ():
    jobs = [generate(Recipe(5, 5, seed)) for seed in (1, -1, 2)]
    jobs += [GENERATOR.generate(GENERATOR.daily.request(date(2027, 1, day))) for day in (1, 2)]
    assert len({finish(job).signs for job in jobs}) == 5


@pytest.mark.parametrize(
    ("rows", "cols", "fill", "cells"),
    [(1, 1, 1, 1), (10, 10, 40, 40), (7, 30, 100, 210), (1, 20, 50, 10)],
)
def test_random_pictures_are_in_one_piece(rows, cols, fill, cells):
    for seed in range(20):
        places = naive.black_places(finish(generate_picture(rows, cols, seed, fill)))
        assert len(places) == cells
        assert naive.picture_description(places)


def test_the_gallery_rises_from_a_three_move_lesson():
    puzzles = list(gallery.puzzles(KINDS, LINKS))
    found = [Naive(puzzle).measures() for puzzle in puzzles if puzzle.kind == "maze"]
    moves = [each["moves"] for each in found]
    assert (len(puzzles), moves[0], moves) == (13, 3, sorted(moves))
    assert all(each["routes"] == 1 for each in found)
    assert all(
        naive.picture_description(naive.black_places(p)) for p in puzzles if p.kind == "picture"
    )
