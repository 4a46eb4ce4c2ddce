"""The games' rules and hints, and replays of the search."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests import samples
from tests.naive import Naive
from turnabout.core.drawing import BoardView
from turnabout.core.jobs import finish
from turnabout.kinds import MAZE
from turnabout.learn.puzzles import REPLAYS
from turnabout.maze import model
from turnabout.play.puzzles import new_game

VIEW = BoardView(0, 0, 1000, 1000, 80)


def game(puzzle, mode="play"):
    started = new_game(puzzle, mode)
    finish(started.prepare())
    return started


def test_hints_alone_finish_any_solvable_maze_from_anywhere():
    rng, trapped = Random(1), 0
    for _ in range(600):
        maze = samples.random_maze(rng)
        walk = game(maze)
        walk.assisted = rng.random() < 0.5
        if not Naive(maze).route():
            walk.hint()
            assert "no route" in walk.message
            continue
        for _ in range(12):
            walk.step(rng.randrange(4))
        for _ in range(200):
            if walk.won:
                break
            walk.hint()
            if back := re.search(r"Step back (\d+)", walk.message):
                trapped += 1
                for _ in range(int(back[1])):
                    walk.back()
                walk.hint()
            walk.step("nesw".index(walk.message.removeprefix("Hint: go ")[0]))
            assert walk.scene(VIEW).live
        assert walk.won
    assert trapped > 10


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("E", "The first move must go north."),
        ("NS", "There are no U-turns."),
        ("NW", "This sign allows only forward or right."),
        ("NEESW", "This lane is a dead end."),
    ],
)
def test_a_forbidden_move_says_why(moves, reason):
    walk = game(samples.puzzle(samples.FORK))
    for letter in moves:
        walk.step("NESW".index(letter))
    assert (walk.message, len(walk.trail)) == (reason, len(moves) - 1)


def test_the_finish_compares_with_the_shortest():
    walk = game(replace(model.blank(2, 2), goal=3, heading=0, rule=model.Rule.ANY_TURN))
    walk.restore("NES")
    assert walk.message == "You reached the goal in 3 moves. That is the shortest!"
    walk = game(replace(model.blank(3, 2), goal=3, rule=model.Rule.ANY_TURN))
    walk.restore("NNES")
    assert walk.message == "You reached the goal in 4 moves. The shortest takes 2."


def test_a_replays_queue_is_the_naive_searchs_at_every_step():
    rng = Random(2)
    for _ in range(400):
        maze = samples.random_maze(rng)
        replay, (route, queues) = (
            finish(REPLAYS[MAZE.id].breadth_first(maze, False)),
            Naive(maze).search(),
        )
        assert replay.last == len(queues) - 1 + len(route)
        for step, queue in enumerate(queues):
            assert list(map(replay.name, replay.queue(step))) == [
                "({},{}){}".format(*state) for state in queue
            ]
        for shown in (replay, finish(REPLAYS[MAZE.id].breadth_first(maze, True))):
            assert all(shown.caption(step) for step in range(shown.last + 1))
            assert shown.scene(shown.last, VIEW).still


def test_a_layer_is_all_the_states_at_one_distance():
    replay = finish(REPLAYS[MAZE.id].breadth_first(samples.puzzle(samples.FORK), False))
    assert [replay.next_layer(step) for step in (0, 1, 2, 3, 5)] == [1, 3, 3, 5, 6]
    assert [replay.previous_layer(step) for step in (1, 3, 4)] == [0, 1, 3]


def test_forgetting_the_heading_shows_where_it_fails():
    wrong = finish(REPLAYS[MAZE.id].breadth_first(samples.puzzle(samples.ROUND), True))
    assert (
        "finds no route, but there is one of 6. It would not enter (2,2) a second time"
        in wrong.caption(wrong.last)
    )
    lucky = finish(REPLAYS[MAZE.id].breadth_first(samples.puzzle(samples.FORK), True))
    assert "happens to be right" in lucky.caption(lucky.last)
