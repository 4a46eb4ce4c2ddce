"""Transforming, repairing and converting puzzles."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from tests import naive, samples
from tests.naive import Naive
from turnabout import PuzzleError
from turnabout.core.jobs import finish
from turnabout.draw.picture import join
from turnabout.draw.picture.shaped_maze import maze_shaped_like
from turnabout.kinds import LINKS
from turnabout.maze import edits, model, repair, solve
from turnabout.picture import edits as picture_edits
from turnabout.picture.model import from_places


def places(maze):
    return [state[:2] for state in Naive(maze).route()]


def arrows(maze):
    """Those that lead somewhere."""
    board = Naive(maze)
    lanes = [(*place, heading) for place in board.free for heading in "NESW"]
    return {
        (lane, turn)
        for lane in lanes
        for turn in board.drawn.get(lane, board.house_rule)
        if board.turn(lane, turn)
    }


def test_rotating_and_mirroring_carry_the_route_along():
    rng = Random(1)
    for _ in range(500):
        maze = samples.random_maze(rng)
        mirrored, rotated = edits.mirror(maze), edits.rotate(maze)
        assert edits.mirror(mirrored) == edits.rotate(edits.rotate(edits.rotate(rotated))) == maze
        assert places(rotated) == [(col, maze.rows + 1 - row) for row, col in places(maze)]
        assert len(places(mirrored)) == len(places(maze))
        assert Naive(mirrored).count_routes() == Naive(maze).count_routes()


def test_mirroring_swaps_left_and_right_in_signs_and_the_house_rule():
    mirrored = edits.mirror(replace(samples.puzzle(samples.TIE), rule=model.Rule.NO_LEFT_TURN))
    assert Naive(mirrored).drawn == {(2, 1, "N"): "RF", (1, 1, "N"): "R", (2, 2, "E"): "L"}
    assert mirrored.rule == model.Rule.NO_RIGHT_TURN


def test_rows_and_columns_come_and_go_on_any_side():
    rng = Random(2)
    for _ in range(300):
        maze = samples.random_maze(rng)
        grown = edits.reframe(maze, range(-1, maze.rows + 2), range(-2, maze.cols + 1))
        assert Naive(grown).drawn == {
            (r + 1, c + 2, h): s for (r, c, h), s in Naive(maze).drawn.items()
        }
        assert edits.reframe(grown, range(1, maze.rows + 1), range(2, maze.cols + 2)) == maze
        cut = edits.reframe(grown, range(2, maze.rows + 2), range(rng.randint(1, 3)))
        assert LINKS.read(LINKS.fragment(cut)).puzzle == cut


def test_make_it_solvable_adds_no_more_arrows_than_brute_force():
    rng, sizes = Random(3), []
    while len(sizes) < 250:
        maze = samples.random_maze(rng, 3)
        anything = replace(maze, signs=bytes(len(maze.signs)), rule=model.Rule.ANY_TURN)
        if maze.is_hedged or Naive(maze).route() or not Naive(anything).route():
            continue
        fixed = finish(repair.make_solvable(maze)).puzzle
        added = arrows(fixed) - arrows(maze)
        assert Naive(fixed).route()
        assert replace(fixed, signs=maze.signs) == maze
        assert arrows(fixed) >= arrows(maze)
        board = Naive(maze)
        lanes = Naive(anything).reachable(board.first())
        missing = [
            (s, t)
            for s in lanes
            for t in "FLR"
            if board.turn(s, t) and t not in board.drawn.get(s, board.house_rule)
        ]
        signs = board.drawn
        for fewer in combinations(missing, len(added) - 1):
            board.drawn = dict(signs)
            for state, turn in fewer:
                board.drawn[state] = board.drawn.get(state, board.house_rule) + turn
            assert not board.route()
        sizes.append(len(added))
    assert max(sizes) >= 3


def test_make_it_solvable_opens_a_way_only_when_it_must():
    rng, opened = Random(4), 0
    for _ in range(800):
        maze = samples.random_maze(rng, 5)
        if min(maze.rows, maze.cols) > 1 and not (maze.is_hedged or Naive(maze).route()):
            fixed = finish(repair.make_solvable(maze)).puzzle
            by_arrows = Naive(
                replace(maze, signs=bytes(len(maze.signs)), rule=model.Rule.ANY_TURN)
            ).route()
            assert Naive(fixed).route()
            assert bool(by_arrows) == ((fixed.marks, fixed.heading) == (maze.marks, maze.heading))
            opened += fixed.marks != maze.marks
    assert opened > 30
    with pytest.raises(PuzzleError, match="too narrow"):
        finish(repair.make_solvable(model.blank(1, 1)))


def test_make_it_unique_only_removes_arrows_and_keeps_the_route():
    rng, seen = Random(5), 0
    for _ in range(2000):
        maze = samples.random_maze(rng)
        if Naive(maze).count_routes() > 1 and not maze.is_hedged:
            unique = finish(repair.make_unique(maze)).puzzle
            assert (Naive(unique).count_routes(), solve.solve(unique)) == (1, solve.solve(maze))
            assert arrows(unique) < arrows(maze)
            seen += 1
    assert seen > 50


def test_repairs_leave_pinned_signs_alone_and_add_no_arrow_that_leads_nowhere():
    rng, outcomes = Random(6), Counter()
    for _ in range(3000):
        maze = samples.random_maze(rng, 5)
        pins = [lane for lane, code in enumerate(maze.signs) if code and rng.random() < 0.6]
        maze, routes = replace(maze, pins=frozenset(pins)), Naive(maze).count_routes()
        if routes == 1 or not pins:
            continue
        try:
            fixed = finish((repair.make_unique if routes else repair.make_solvable)(maze)).puzzle
        except PuzzleError as error:
            outcomes[routes > 0, "pinned" in str(error)] += 1
            continue
        assert [fixed.signs[lane] for lane in pins] == [maze.signs[lane] for lane in pins]
        assert Naive(fixed).count_routes() == 1 if routes else Naive(fixed).route()
        assert not routes or len(places(fixed)) == len(places(maze))
        assert fixed.marks != maze.marks or Naive(fixed).lost_arrows() <= Naive(maze).lost_arrows()
        outcomes[routes > 0, "fixed"] += 1
    assert set(outcomes) == {(unique, how) for unique in (True, False) for how in (True, "fixed")}


def test_a_sign_made_from_the_house_rule_points_only_along_open_roads():
    maze = replace(model.blank(3, 3), rule=model.Rule.NO_LEFT_TURN)
    top_right_heading_north = model.state_at(2, 0)
    assert Naive(edits.toggle_turn(maze, top_right_heading_north, "L")).drawn == {(1, 3, "N"): "L"}


def test_joining_only_adds_cells_and_leaves_one_piece():
    rng = Random(6)
    for _ in range(400):
        picture = samples.scattered_picture(rng)
        joined = naive.black_places(finish(join.join(picture)).puzzle)
        assert joined >= naive.black_places(picture)
        assert naive.picture_description(joined)


@pytest.mark.parametrize(
    ("cells", "added"),
    [
        ([(1, 1), (2, 2)], 1),
        ([(1, 1), (6, 4)], 7),
        ([(1, 2), (3, 2), (2, 1), (2, 3)], 1),
        ([(1, 1), (5, 1), (9, 1)], 6),
    ],
)
def test_joining_adds_few_cells(cells, added):
    assert finish(join.join(from_places(cells))).puzzle.cells.count(1) == len(cells) + added


def test_pictures_turn_mirror_and_resize():
    picture = picture_edits.resize(from_places([(1, 1), (2, 1), (1, 3)]), 3, 4)
    assert naive.black_places(picture) == {(1, 1), (2, 1), (1, 3)}
    assert naive.black_places(picture_edits.mirror(picture)) == {(4, 1), (3, 1), (4, 3)}
    assert naive.black_places(picture_edits.rotate(picture)) == {(1, 4), (1, 3), (3, 4)}


def test_an_image_keeps_its_way_up():
    greys = bytes([0, 200, 200, 200, 200, 90])
    assert naive.black_places(picture_edits.from_greys(greys, 3, 100, False)) == {(1, 2), (3, 1)}
    assert naive.black_places(picture_edits.from_greys(greys, 3, 50, False)) == {(1, 2)}


def test_any_shape_of_two_cells_or_more_gives_a_solvable_maze():
    rng = Random(1)
    plain_l = {(1, 3), (1, 2), (1, 1), (2, 1), (3, 1), (4, 1)}
    for places in [plain_l, *(samples.random_places(rng, 5) for _ in range(300))]:
        job = maze_shaped_like(from_places(sorted(places)))
        if len(places) == 1:
            with pytest.raises(PuzzleError, match="two intersections"):
                finish(job)
        else:
            board = Naive(finish(job))
            assert board.route()
            assert len(board.free) == len(places)


def test_a_picture_becomes_a_solvable_mazes_streets():
    maze = finish(maze_shaped_like(from_places([(4, 2), (5, 2), (5, 3), (5, 4)])))
    assert Naive(maze).free == {(3, 1), (3, 2), (2, 2), (1, 2)}
    assert len(Naive(maze).route()) == 3
