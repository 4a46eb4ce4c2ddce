"""Mazes with a house rule and no signs: repairing, improving, generating and drawing them."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random
from statistics import median

import pytest

from tests import samples
from tests.naive import Naive
from tests.unit.tabs import Tab
from tests.unit.test_generating import generated, medians
from turnabout import PuzzleError
from turnabout.core.drawing import BoardView
from turnabout.core.jobs import finish
from turnabout.core.printing import Look
from turnabout.draw.maze import partner, wall_partner
from turnabout.draw.maze.keeping import Keep
from turnabout.kinds import LINKS, MAZE
from turnabout.maze import edits, model, repair, solve
from turnabout.maze.drawing.printout import printout
from turnabout.maze.model import Rule

OPEN = replace(model.blank(6, 6), rule=Rule.NO_LEFT_TURN)


def random_hedges(rng, largest):
    maze = edits.without_signs(samples.random_maze(rng, largest))
    return replace(maze, rule=Rule(rng.randint(1, 4)))


def ways_from(board, place):
    return sum(bool(board.go(*place, heading)) for heading in "NESW")


def open_blocks(maze):
    """Those with a road on all four sides."""
    board = Naive(maze)
    return {
        (r, c)
        for r, c in board.free
        if board.go(r, c, "E") and board.go(r, c, "S") and (r + 1, c + 1) in board.free
        if board.go(r + 1, c + 1, "N") and board.go(r + 1, c + 1, "W")
    }


def test_repairs_only_open_or_close_roads():
    rng, outcomes = Random(1), Counter()
    for _ in range(5000):
        maze = random_hedges(rng, 6)
        before = Naive(maze)
        if (routes := before.count_routes()) == 1:
            continue
        try:
            fixed = finish((repair.make_unique if routes else repair.make_solvable)(maze)).puzzle
        except PuzzleError as error:
            outcomes[str(error)[:12]] += 1
            continue
        after = Naive(fixed)
        assert replace(fixed, marks=maze.marks, heading=maze.heading) == maze
        if routes:
            assert (after.count_routes(), len(after.route())) == (1, len(before.route()))
            assert (after.walls > before.walls, after.free) == (True, before.free)
        else:
            assert after.route()
            assert (after.walls <= before.walls, after.free >= before.free) == (True, True)
        outcomes["unique" if routes else "solvable"] += 1
    assert min(outcomes["unique"], outcomes["solvable"]) > 200
    assert outcomes["Two shortest"] < outcomes["unique"] / 10
    assert set(outcomes) == {"unique", "solvable", "Even with ev", "Two shortest"}


@pytest.mark.slow
@pytest.mark.parametrize("improve", [wall_partner.keep_rule, wall_partner.keep_rule_and_route])
def test_improving_any_of_them_moves_only_walls_or_is_refused(improve):
    rng, done = Random(2), 0
    for seed in range(150):
        maze = random_hedges(rng, 6)
        try:
            result = finish(improve(maze, rng.choice(["easy", "hard", "expert"]), seed))
        except PuzzleError:
            continue
        before, after = Naive(maze), Naive(result)
        assert (replace(result, marks=maze.marks), after.free) == (maze, before.free)
        assert (after.count_routes(), LINKS.read(LINKS.fragment(result)).puzzle) == (1, result)
        assert improve is wall_partner.keep_rule or after.route() == before.route()
        done += 1
    assert done > 30


def test_a_route_drawn_in_arrows_becomes_one_between_hedges_if_it_keeps_the_rule():
    def dragged(*places):
        return Tab(address=LINKS.fragment(OPEN)).press("1").stroke(*places)

    drawn = dragged((6, 1), (3, 1), (3, 4), (5, 4), (5, 2), (1, 2), (1, 6))
    result = finish(wall_partner.keep_rule_and_route(drawn, "easy", 1))
    assert (result.is_hedged, result.rule) == (True, Rule.NO_LEFT_TURN)
    assert solve.solve(result) == solve.solve(replace(drawn, rule=Rule.DEAD_END))
    with pytest.raises(PuzzleError, match=r"breaks the house rule at \(3,6\)"):
        finish(wall_partner.keep_rule_and_route(dragged((6, 1), (3, 1), (3, 6), (1, 6)), "easy", 1))


def test_the_tool_and_what_to_keep_follow_the_sort_of_maze_until_they_are_chosen():
    tab = Tab(address=LINKS.fragment(model.blank(6, 6)))
    draw = tab.features.draw
    assert (tab.editor.tool.label, draw.keep) == ("Sign", Keep.WALLS)
    tab.editor.edits.set_house_rule(Rule.NO_LEFT_TURN)
    assert (tab.editor.tool.label, draw.keep) == ("Wall", Keep.RULE)
    draw.choose_keep(Keep.WALLS)
    draw.improve()
    tab.press("3").settle().workspace.apply()
    assert (tab.editor.tool.label, draw.keep) == ("Black cell", Keep.ROUTE)


@pytest.mark.slow
def test_expert_mazes_are_as_hard_from_both_ends_as_open_ones_were():
    moves, forwards, backwards = medians(9, 9, "expert", "no-left-turn", 10)
    assert (moves > 50, min(forwards, backwards) >= 17) == (True, True)


@pytest.mark.slow
@pytest.mark.parametrize(("side", "seeds"), [(5, 5), (9, 3), (20, 1)])
@pytest.mark.parametrize("level", ["easy", "expert"])
def test_generated_mazes_are_corridors_with_loops_and_no_dead_end(side, seeds, level):
    mazes = generated(side, side, level, "no-left-turn", seeds)
    assert median(len(open_blocks(maze)) for maze in mazes) <= max(4, (side - 1) ** 2 / 7)
    for board in map(Naive, mazes):
        ways = {place: count for place in board.free if (count := ways_from(board, place))}
        assert {place for place in ways if ways[place] == 1} <= {board.entrance, board.goal}
        assert sum(ways.values()) / 2 - len(ways) + 1 >= side / 2  # how many loops it has


@pytest.mark.parametrize("look", [None, Look(), Look(line_art=True)])
def test_only_a_maze_with_a_rule_and_no_signs_has_hedges(look):
    view = BoardView(-50, -50, 650, 650, 72)
    for rule, signs in product(Rule, (OPEN.signs, b"\1" * len(OPEN.signs))):
        maze = replace(OPEN, rule=rule, signs=signs)
        layers = printout(maze, look).unsolved(view) if look else MAZE.draw(maze, view)
        styles = {layer.style.removeprefix("line-") for layer in layers if layer.path}
        is_hedged = rule is not Rule.DEAD_END and not any(signs)
        assert ("hedge" in styles, "divider" in styles) == (is_hedged, not is_hedged)


def test_generate_prints_links_that_keep_the_house_rule(shell):
    asked = "generate", "--size", "4", "--style", "no-left-turn", "--seed", 1, "--count", 2
    assert "--links keeps it" in shell(*asked)[2]
    for flag, mode in (("--links", "edit"), ("--play", "play")):
        status, output, errors = shell(*asked, flag, "--base", "https://example.org/")
        links = [LINKS.read(line) for line in output.splitlines()]
        assert (status, errors, output.startswith("https://example.org/#")) == (0, "", True)
        assert [(link.puzzle.is_hedged, link.mode) for link in links] == [(True, mode)] * 2


def test_a_result_that_falls_short_of_its_level_says_so():
    for maze, level, is_short in (
        (replace(OPEN, rule=Rule.MUST_TURN), "expert", True),
        (OPEN, "medium", False),
    ):
        summary = finish(
            partner.compare(
                maze, finish(wall_partner.keep_rule(maze, "easy" if is_short else level, 1)), level
            )
        ).summary
        assert ("falls short" in summary, "→" in summary) == (is_short, False)


def test_learn_shows_the_streets_and_searches_by_the_rule():
    tab = Tab(address=LINKS.fragment(OPEN, "watch"))
    styles = {layer.style for layer in tab.controller.scene(BoardView(0, 0, 600, 600, 72)).still}
    assert ("road" in styles, "hedge" in styles, tab.controller.puzzle) == (True, False, OPEN)
