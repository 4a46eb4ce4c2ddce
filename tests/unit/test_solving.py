"""The solvers and the measures, against known answers and naive implementations."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import turnabout
from tests import naive, samples
from tests.naive import Naive
from turnabout.core.jobs import finish
from turnabout.draw.maze import verdict
from turnabout.maze import edits, measures, model, solve
from turnabout.maze.judge_text import writer
from turnabout.maze.moves import graph_of


@pytest.mark.parametrize(
    "case", sorted(Path(__file__).parents[1].glob("cases/*.in")), ids=lambda p: p.stem
)
def test_edge_cases_of_the_rules(case):
    assert turnabout.solve(case.read_bytes()).encode() == case.with_suffix(".out").read_bytes()


def test_public_cases_are_reproduced_byte_for_byte(public_cases):
    for folder, answer in (("maze", turnabout.solve), ("picture", turnabout.convert)):
        cases = list((public_cases / folder).glob("*.in"))
        assert cases
        for case in cases:
            assert answer(case.read_bytes()).encode() == case.with_suffix(".out").read_bytes()


def test_abbotts_atlanta_maze_has_its_published_measures(public_cases):
    atlanta = samples.read((public_cases / "maze/community9.in").read_bytes()).entries[-1].build()
    assert samples.measured(atlanta) == {
        "moves": 19,
        "routes": 1,
        "choices": 11,
        "decoys": 9,
        "deep_forks": 9,
        "deep_forks_backwards": 2,
        "revisits": 6,
        "traps": 0,
    }


def test_the_solver_agrees_with_a_naive_one_ties_included():
    rng, ties = Random(1), 0
    for _ in range(4000):
        maze = samples.random_maze(rng)
        reference = Naive(maze)
        route = [(*maze.place(state >> 2), "NESW"[state & 3]) for state in solve.solve(maze)]
        assert route == reference.route()
        ties += reference.count_routes() > 1
    assert ties > 100


def test_measures_agree_with_naive_ones():
    rng = Random(2)
    for _ in range(1000):
        maze = samples.random_maze(rng)
        assert samples.measured(maze) == Naive(maze).measures()
        lost = Naive(maze).lost_arrows()
        assert (
            measures.count_lost_arrows(maze)
            == sum(map(len, measures.lost_arrows(maze).values()))
            == lost
        )


def test_a_second_route_is_legal_as_short_and_different():
    rng, seen = Random(3), 0
    for _ in range(1000):
        maze = samples.random_maze(rng)
        found = finish(measures.measure(maze))
        if way := found.second_route:
            at, search = found.route.index(way[0]), finish(solve.search(graph_of(maze)))
            other = found.route[:at] + way + found.route[at + len(way) :]
            assert other != found.route
            assert len(other) == len(found.route)
            assert all(
                other[move] in search.graph.next_states(other[move - 1])
                for move in range(1, len(other))
            )
            seen += 1
    assert seen > 20


@pytest.mark.slow
def test_exported_text_has_the_boards_answer():
    rng = Random(4)
    for _ in range(2000):
        maze = samples.random_maze(rng)
        assert turnabout.solve(finish(writer.export([maze])).text) == Naive(maze).answer(maze.name)


def test_export_says_what_the_judge_cannot_take():
    draft = edits.Draft(replace(model.blank(2, 10), goal=0, name="A name"))
    draft.set_wall(0, 2, True)
    export = finish(writer.export([draft.result()]))
    assert turnabout.solve(export.text) == "A name\n  No Solution Possible\n"
    for fact in ("cannot block the first move", "outside the judge's 9×9", "20 letters"):
        assert any(fact in note for note in export.notes)


@pytest.mark.parametrize(
    ("side", "words"),
    [
        (2, "Solvable in 2 moves. One shortest route."),
        (9, "Solvable in 16 moves. 6,435 shortest routes."),
        (100, "Solvable in 198 moves. Over a million shortest routes."),
    ],
)
def test_the_verdict_counts_routes(side, words):
    assert (
        finish(verdict.verdict(replace(model.blank(side, side), rule=model.Rule.ANY_TURN))).summary
        == words
    )


@pytest.mark.slow
def test_pictures_convert_as_a_naive_encoder_does():
    rng = Random(5)
    for _ in range(2000):
        places = samples.random_places(rng, rng.choice([1, 3, 10, 13]))
        listing, description = naive.picture_list(places), naive.picture_description(places)
        assert turnabout.convert(listing) == description
        assert turnabout.convert(description) == listing


def test_the_largest_picture_converts_both_ways():
    listing = naive.picture_list([(x, y) for x in range(1, 257) for y in range(1, 257)])
    assert turnabout.convert(turnabout.convert(listing)) == listing
