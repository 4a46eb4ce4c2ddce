"""A search in a lecture: half steps, pseudocode, the tree, depth-first search and links to a step."""

import json
from random import Random

import pytest

from tests import samples
from tests.naive import Naive
from tests.unit.tabs import Tab, playing
from turnabout.app import incoming
from turnabout.core.drawing import BoardView
from turnabout.core.jobs import finish
from turnabout.core.text import load
from turnabout.kinds import LINKS, MAZE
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


def caption(tab):
    return tab.mode.replay.caption(tab.mode.step, tab.mode.midway)


def test_only_the_right_search_calls_its_numbers_distances():
    tab, words = playing(DETOUR, "watch"), {}
    for algorithm in (Algorithm.BREADTH_FIRST, Algorithm.SWITCHED, Algorithm.DEPTH_FIRST):
        tab.mode.choose(algorithm)
        words[algorithm] = caption(tab.settle().press("ArrowRight")).split()[2]
    assert list(words.values()) == ["distance", "depth", "depth"]


def test_frozen_links_open_at_their_search_and_step(root):
    for link, words in json.loads((root / "tests/frozen/link-steps-1.json").read_text()).items():
        pasted = Tab()
        incoming.take(pasted.app, [("", load(f"See https://example.org/{link}."))])
        for tab in (Tab(address=link), Tab().follow_link(link), pasted.settle()):
            assert caption(tab).startswith(words)
            assert tab.bar.read().fragment == link


@pytest.mark.parametrize("text", [DETOUR, samples.LIST])
@pytest.mark.parametrize("algorithm", list(Algorithm)[:3])
def test_share_a_reload_and_back_keep_the_search_and_the_step(text, algorithm):
    def moment(tab):
        return tab.puzzle, tab.mode.algorithm, caption(tab), tab.mode.shows_tree

    tab = playing(text, "watch")
    tab.mode.choose(algorithm)
    tab.mode.present(True)
    before = moment(tab.settle().press(*["PageDown"] * 3))
    tab.features.publish.share()
    assert moment(Tab(address=tab.sharing.url(""))) == before
    assert moment(tab.follow_link(LINKS.fragment(samples.puzzle(samples.FORK))).go(-1)) == before
    tab.bar.throttled = True
    later = moment(tab.press("PageDown"))
    assert moment(tab.reload()) == later != before


@pytest.mark.parametrize(
    ("parameters", "step"),
    [
        ("&step=999", 4),
        ("&step=99.5", 4),
        ("&step=-1", 0),
        ("&step=x&search=best", 0),
        ("&step=" + "9" * 5000, 0),
    ],
)
def test_a_step_that_the_search_lacks_opens_the_nearest(parameters, step):
    tab = Tab(address=LINKS.fragment(samples.puzzle(DETOUR), "watch") + parameters)
    assert (tab.mode.algorithm, tab.mode.step, tab.mode.midway) == (
        Algorithm.BREADTH_FIRST,
        step,
        False,
    )


def test_share_pauses_the_search_at_the_step_that_it_names():
    tab = playing(DETOUR, "watch").press("ArrowRight", " ")
    tab.features.publish.share()
    tab.mode.tick(5, True)
    assert (tab.mode.step, tab.sharing.url("")[-7:]) == (1, "&step=1")
