"""Watch for a lecture: half steps, pseudocode, the tree of parents and depth-first search."""

from random import Random

from tests import samples
from tests.naive import Naive
from tests.unit.tabs import playing
from turnabout.core.drawing import BoardView
from turnabout.core.jobs import finish
from turnabout.kinds import MAZE
from turnabout.learn.puzzles import REPLAYS
from turnabout.learn.watcher import Algorithm

VIEW = BoardView(0, 0, 1000, 1000, 80)
# Forward from (2,2) wins at once, but a stack takes the right turn first, and goes round.
DETOUR = "Detour\n3 2 N 1 2\n2 2 NFR *\n2 3 EL *\n1 3 NL *\n0\nEND\n"


def seen(watcher):
    replay, moment = watcher.replay, (watcher.step, watcher.midway)
    line = replay.pseudocode()[replay.code_at(*moment)]
    return line, [replay.name(item) for item in replay.queue(*moment)]


def test_a_clicker_steps_through_the_pseudocode_and_back():
    tab = playing(DETOUR, "watch")
    tab.mode.present(True)
    forward = [seen(tab.mode), *(seen(tab.press("PageDown").mode) for _ in range(6))]
    assert forward == [
        ("mark and add the first move", ["(2,2)N"]),
        ("take the oldest from the queue", []),
        ("mark it, note its parent, add it", ["(1,2)N", "(2,3)E"]),
        ("take the oldest from the queue", ["(2,3)E"]),
        ("if it is at the goal: stop", ["(2,3)E"]),
        ("follow the parents back", ["(2,3)E"]),
        ("follow the parents back", ["(2,3)E"]),
    ]
    assert [seen(tab.press("PageUp").mode) for _ in range(6)] == forward[-2::-1]
    assert tab.press("PageUp", "Escape", "PageDown").mode.step == 1
    assert (tab.mode.presenting, tab.mode.midway) == (False, False)


def test_keys_pressed_before_the_search_is_ready_are_not_lost():
    tab = playing(DETOUR, "watch")
    tab.mode.choose(Algorithm.DEPTH_FIRST)
    for _ in range(2):
        tab.mode.key("PageDown", False)
    assert (tab.mode.replay, tab.settle().mode.step) == (None, 2)


def test_depth_first_is_compared_with_the_shortest_route():
    tab = playing(DETOUR, "watch")
    tab.mode.choose(Algorithm.DEPTH_FIRST)
    assert seen(tab.settle().press("PageDown").mode)[1] == ["(2,3)E", "(1,2)N"]
    replay = tab.mode.replay
    assert "a route of 4 moves, but there is one of 2" in replay.caption(replay.last)


def test_depth_first_finds_a_route_just_when_there_is_one():
    rng = Random(5)
    for _ in range(300):
        maze = samples.random_maze(rng)
        replay, route = finish(REPLAYS[MAZE.id].depth_first(maze)), Naive(maze).search()[0]
        assert bool(replay.traced) == bool(route)
        assert len(replay.traced) >= len(route)
        for step in range(1, replay.taken + 1):
            assert replay.queue(step - 1)[0] == replay.current(step)
            assert replay.caption(step)


def test_a_pictures_depth_first_description_is_compared_line_by_line():
    tab = playing("4\n1 1\n1 2\n2 1\n3 1\n", "watch")
    tab.mode.choose(Algorithm.DEPTH_FIRST)
    replay = tab.settle().mode.replay
    assert replay.lines == ["1 1", "RT,", ",", "R,", "."]
    assert 'the right line is "R,"' in replay.caption(2)


def test_the_tree_has_a_branch_for_each_state_that_has_a_parent():
    for text, branches in ((samples.FORK, [0, 2, 3]), (samples.LIST, [0, 1, 3])):
        replay = playing(text, "watch").mode.replay
        for step, count in enumerate(branches):
            live = replay.scene(step, VIEW, tree=True).live
            assert sum(one.path.count("M") for one in live if one.style == "tree") == count
        assert "tree" not in {one.style for one in replay.scene(2, VIEW).live}
