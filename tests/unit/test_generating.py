"""The generators: their guarantees, levels and seeds."""

from dataclasses import replace
from datetime import date
from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from tests import naive, samples
from tests.bench import wanderers
from tests.naive import Naive
from tests.unit.tabs import Tab, frozen
from turnabout import PuzzleError
from turnabout.core.jobs import finish
from turnabout.kinds import LINKS
from turnabout.maze import dailies, model, solve
from turnabout.maze.generate.levels import LEVELS
from turnabout.maze.generate.mazes import STYLES, Recipe, generate
from turnabout.picture.generate import generate as generate_picture
from turnabout.play import gallery


def checked(maze, signs=True):
    """The measures, by the naive solver, of a maze that keeps every guarantee."""
    board = Naive(maze)
    found = board.measures()
    assert found == samples.measured(maze)
    assert found["routes"] == 1
    assert board.lost_arrows() == 0
    if signs:
        assert found["traps"] == 0
        assert found["revisits"] > 0
    else:
        assert (board.drawn, board.house_rule) == ({}, "FR")
    return found


@cache
def generated(rows, cols, level, style, seeds):
    return [finish(generate(Recipe(rows, cols, seed, level, style))) for seed in range(seeds)]


def medians(rows, cols, level, style, seeds):
    """Of the moves, the deep forks, and those backwards."""
    mazes = generated(rows, cols, level, style, seeds)
    found = [checked(maze, style != "no-left-turn") for maze in mazes]
    measures = ("moves", "deep_forks", "deep_forks_backwards")
    return [median(each[measure] for each in found) for measure in measures]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("side", "fewest", "most", "forks"), [(4, 16, 24, 8), (5, 26, 36, 14), (9, 85, 120, 45)]
)
def test_expert_mazes_reach_their_targets(side, fewest, most, forks):
    moves, forwards, backwards = medians(side, side, "expert", "signs", 20)
    assert fewest <= moves <= most
    assert min(forwards, backwards) >= forks


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rows", "cols", "style", "seeds"),
    [
        (3, 8, "signs", 5),
        (4, 4, "signs", 7),
        (7, 5, "signs", 7),
        (30, 30, "signs", 1),
        (7, 7, "signs-and-walls", 5),
        (5, 5, "no-left-turn", 5),
        (9, 9, "no-left-turn", 3),
    ],
)
def test_levels_rise_in_moves_and_evenly_in_deep_forks(rows, cols, style, seeds):
    levels = [medians(rows, cols, level, style, seeds) for level in LEVELS]
    moves, forwards, backwards = (
        [high - low for low, high in pairwise(each)] for each in zip(*levels, strict=True)
    )
    assert min(moves + forwards + backwards) > 0, levels
    both = [one + other for one, other in zip(forwards, backwards, strict=True)]
    assert max(both) <= 2 * min(both), levels


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("rows", "cols"), [(3, 3), (4, 3)])
def test_the_smallest_boards_keep_the_guarantees_and_expert_is_longer(rows, cols, style):
    moves = [medians(rows, cols, level, style, 9)[0] for level in LEVELS]
    assert moves[0] < moves[-1]


@pytest.mark.slow
def test_a_large_mazes_route_is_spread_out_so_that_it_has_room_for_forks():
    for maze in generated(30, 30, "expert", "signs", 3):
        found = samples.measured(maze)
        assert min(found["deep_forks"], found["deep_forks_backwards"]) > 0.4 * found["moves"]


@pytest.mark.slow
def test_the_route_is_the_only_way_through():
    """Whichever of its lanes is closed, the goal cannot be reached."""
    for maze in generated(5, 5, "expert", "signs", 20):
        for lane in Naive(maze).route()[:-1]:
            board = Naive(maze)
            del board.drawn[lane]
            assert board.route() == []


@pytest.mark.slow
@pytest.mark.parametrize("solver", [wanderers.from_the_entrance, wanderers.from_the_goal])
def test_a_solver_who_steers_by_eye_goes_wrong_often_and_for_long(solver):
    easy, expert = (
        [*map(median, zip(*map(solver, generated(9, 9, level, "signs", 20)), strict=True))]
        for level in ("easy", "expert")
    )
    assert expert[0] >= max(20, 4 * easy[0])
    assert expert[1] >= max(100, 2 * easy[1])


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_no_bare_lane_shows_where_not_to_go(level):
    for board in map(Naive, generated(9, 9, level, "signs", 20)):
        assert {lane[:2] for lane in board.entries().keys() - board.drawn.keys()} == {board.goal}


def test_ends_vary_and_a_layout_may_have_walls_and_black_cells():
    boards = [Naive(maze) for maze in generated(9, 9, "easy", "signs", 20)]
    assert {board.heading for board in boards} == set("NESW")
    assert min(len({board.entrance for board in boards}), len({b.goal for b in boards})) >= 12
    for maze in generated(7, 7, "easy", "signs-and-walls", 5):
        assert Naive(maze).walls
        assert len(Naive(maze).free) < 49


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
def test_the_best_so_far_keeps_the_guarantees_too_and_names_no_seed(style):
    found = {step.best for step in generate(Recipe(6, 6, 1, "expert", style)) if step and step.best}
    assert len(found) > 1
    for maze in found:
        checked(maze, style != "no-left-turn")
        assert maze.name == "Expert6x6" + STYLES[style]


def test_each_style_of_one_seed_has_a_name_of_its_own():
    mazes = [finish(generate(Recipe(4, 4, 7, "easy", style))) for style in STYLES]
    assert [maze.name for maze in mazes] == ["Easy4x4s7", "Easy4x4Ws7", "Easy4x4Ns7"]


@pytest.mark.parametrize(
    ("seed", "name"),
    [(-7, "Easy3x3sm7"), (10**12 - 1, "Easy3x3s999999999999"), (10**12, "Easy3x3")],
)
def test_a_name_has_the_whole_seed_or_none_of_it(seed, name):
    assert finish(generate(Recipe(3, 3, seed, "easy"))).name == name


def test_a_pictures_name_has_the_whole_seed_or_none_of_it():
    assert finish(generate_picture(3, 3, 10**40, 50)).name == "Picture3x3"
    steps = generate_picture(50, 50, 1, 90)
    assert {step.best.name for step in steps if step.best} == {"Picture50x50"}


def test_a_changed_puzzle_loses_its_generated_name():
    maze = generated(9, 9, "easy", "signs", 20)[4]
    tab = Tab(address=LINKS.fragment(maze))
    tab.workspace.edit(replace(maze, pins=frozenset(solve.solve(maze)[:1])))
    assert tab.puzzle.name == "Easy9x9s4"
    for cols in (10, 11):
        tab.editor.edits.resize(9, cols)
        assert tab.puzzle.name == ""
    tab.undo()
    assert tab.puzzle.name == "Easy9x9s4"
    assert tab.name("Easy9x9s5").puzzle.name == "Easy9x9s5"


@pytest.mark.parametrize("name", ["Room4x4s2", "Hall4x4sm3", "Easy5x5s2", "Easy4x4"])
def test_a_typed_name_that_ends_like_a_seed_stays_whole(name):
    tab = Tab(address=LINKS.fragment(model.blank(4, 4))).name(name)
    assert tab.stroke((4, 1), (2, 1), (2, 2)).name == name
    assert tab.reload().stroke((4, 2), (3, 2), (3, 3)).name == name


def test_a_typed_name_stays_even_if_the_generator_could_have_given_it():
    tab = Tab(address=LINKS.fragment(model.blank(4, 4))).name("Easy4x4s2")
    assert tab.stroke((4, 1), (2, 1), (2, 2)).name == "Easy4x4s2"
    assert tab.reload().stroke((4, 2), (3, 2), (3, 3)).name == "Easy4x4s2"
    restored = Tab()
    restored.restore(tab.back_up())
    restored.follow_link(LINKS.fragment(tab.puzzle))
    assert restored.stroke((4, 3), (4, 4), (3, 4)).name == "Easy4x4s2"


def test_a_name_typed_in_the_library_stays_too():
    tab = Tab(address=LINKS.fragment(model.blank(4, 4))).name("Mine")
    key = tab.workspace.document.key
    tab.follow_link(LINKS.fragment(model.blank(5, 5))).library_list.rename(key, "Easy4x4s2")
    tab.library_list.open(key)
    assert tab.settle().stroke((4, 1), (2, 1), (2, 2)).name == "Easy4x4s2"


def test_a_typed_name_belongs_to_its_own_puzzle():
    maze = generated(9, 9, "easy", "signs", 20)[4]
    tab = Tab(address=LINKS.fragment(model.blank(9, 9))).name(maze.name)
    typed = tab.puzzle
    tab.follow_link(LINKS.fragment(maze)).editor.edits.transform("rotate")
    assert tab.puzzle.name == ""
    tab.follow_link(LINKS.fragment(typed)).editor.edits.transform("rotate")
    assert tab.puzzle.name == maze.name


def test_a_frozen_typed_name_stays(root):
    stored, restored = Tab(frozen(root, "storage-1-typed-name.json")), Tab()
    restored.restore((root / "tests/frozen/backup-2-typed-name.json").read_text("utf-8"))
    for tab in (stored, restored):
        tab.follow_link(LINKS.fragment(*tab.saved().values()))
        assert tab.stroke((4, 1), (2, 1), (2, 2)).name == "Easy4x4s2"


@pytest.mark.parametrize(
    ("recipe", "reason"),
    [
        (Recipe(2, 9, 0), "3×3 to 30×30"),
        (Recipe(9, 31, 0), "3×3 to 30×30"),
        (Recipe(5, 5, 0, "brutal"), "no level"),
    ],
)
def test_impossible_settings_give_the_reason(recipe, reason):
    with pytest.raises(PuzzleError, match=reason):
        finish(generate(recipe))


def test_a_seed_gives_the_same_maze_on_every_python(root, shell):
    """The browser tests check the same file against Pyodide's Python."""
    expected = (root / "tests/frozen/expert-5x5-seed-7.txt").read_text()
    assert shell("generate", "--size", "5x5", "--level", "expert", "--seed", 7) == (0, expected, "")


@pytest.mark.slow
def test_seeds_and_days_differ():
    jobs = [generate(Recipe(5, 5, seed)) for seed in (1, -1, 2)]
    jobs += [dailies.generated(date(2027, 1, day)) for day in (1, 2)]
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
    puzzles = list(gallery.puzzles())
    found = [Naive(puzzle).measures() for puzzle in puzzles if puzzle.kind == "maze"]
    forks = [each["deep_forks"] + each["deep_forks_backwards"] for each in found]
    assert (len(puzzles), len(found), found[0]["moves"], forks) == (39, 24, 3, sorted(forks))
    assert all(each["routes"] == 1 for each in found)
    assert all(
        naive.picture_description(naive.black_places(p)) for p in puzzles if p.kind == "picture"
    )


def test_the_gallery_still_has_every_puzzle_that_progress_may_be_stored_for(root):
    links = (root / "tests/frozen/gallery-links.txt").read_text().split()
    assert len(links) == 13
    assert {LINKS.read(link).puzzle for link in links} <= gallery.puzzles().keys()
