"""Improving a maze with signs, and pins."""

import json
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import median

import pytest

from tests import samples
from tests.naive import Naive
from tests.unit.tabs import Tab, frozen, restoring
from turnabout import PuzzleError
from turnabout.core.decoding import decode
from turnabout.core.jobs import finish
from turnabout.core.text import load
from turnabout.draw.maze import sign_partner as partner
from turnabout.draw.maze.keeping import Keep
from turnabout.draw.maze.pins import PIN
from turnabout.kinds import KINDS, LINKS
from turnabout.maze import edits, model
from turnabout.maze.generate.levels import LEVELS
from turnabout.saved import backup

WINDING = [(6, 1), (3, 1), (3, 3), (5, 3), (5, 2), (2, 2), (2, 4), (5, 4), (5, 6), (1, 6)]
HARDER, KEEP = (Keep.WALLS, "expert"), (Keep.ROUTE, "medium")


def drawn(*places, side=6):
    tab = Tab(address=LINKS.fragment(model.blank(side, side)))
    tab.stroke(*places)
    return tab


def started(tab, which):
    improving = tab.editor.improving
    improving.start(*which)
    return improving


def pinned_at_random(maze, rng):
    share = rng.choice([0, 0.1, 0.5])
    lanes = [lane for lane, code in enumerate(maze.signs) if code and rng.random() < share]
    return replace(maze, pins=frozenset(lanes))


def assert_kept(before, after):
    """The layout, and every pinned sign."""
    assert replace(after, signs=before.signs, rule=before.rule) == before
    assert all(after.signs[lane] == before.signs[lane] for lane in before.pins)


@pytest.mark.slow
def test_false_ways_rise_with_the_level_round_a_drawn_route():
    maze, forks = drawn(*WINDING).puzzle, []
    for level in LEVELS:
        boards = [Naive(finish(partner.keep_route(maze, level, seed))) for seed in range(5)]
        for board in boards:
            assert board.route() == Naive(maze).route()
            assert (board.count_routes(), board.traps(), board.lost_arrows()) == (1, set(), 0)
        forks.append(median(sum(board.deep_forks()) for board in boards))
    assert all(0 < low < high for low, high in pairwise(forks)), forks


@pytest.mark.slow
def test_any_maze_keeps_its_route_and_its_arrows_or_is_refused():
    rng, outcomes = Random(1), []
    for seed in range(500):
        maze = pinned_at_random(samples.random_maze(rng, 6), rng)
        try:
            result = finish(partner.keep_route(maze, rng.choice(["easy", "hard"]), seed))
        except PuzzleError as error:
            outcomes.append(str(error)[:12])
            continue
        before, after = Naive(maze), Naive(result)
        by_signs = Naive(replace(maze, rule=model.Rule.DEAD_END))
        assert after.route() == (by_signs.route() or before.route())
        assert (after.count_routes(), after.lost_arrows()) == (1, before.lost_arrows())
        assert all(set(turns) <= set(after.drawn[lane]) for lane, turns in before.drawn.items())
        assert_kept(maze, result)
        outcomes.append("kept")
    assert outcomes.count("kept") > 50
    refusals = {"It has enoug", "No false way", "The first mo", "There is mor", "Your route s"}
    assert set(outcomes) == {"kept", *refusals}


@pytest.mark.slow
def test_any_maze_gets_harder_or_is_refused():
    rng, outcomes = Random(2), []
    for seed in range(110):
        maze = pinned_at_random(samples.random_maze(rng, 6), rng)
        if not (any(maze.signs) and Naive(maze).route()):
            continue
        try:
            result = finish(partner.keep_walls(maze, "expert", seed))
        except PuzzleError as error:
            outcomes.append(str(error)[:9])
            continue
        after, old, new = Naive(result), Naive(maze).deep_forks(), Naive(result).deep_forks()
        assert sorted(new) > sorted(old)
        assert after.count_routes() == 1
        assert maze.pins or (after.traps(), after.lost_arrows()) == (set(), 0)
        assert_kept(maze, result)
        outcomes.append("harder")
    assert outcomes.count("harder") > 15
    assert set(outcomes) == {"harder", "No harder"}


@pytest.mark.slow
def test_pins_on_a_sound_maze_bring_no_traps():
    rng, maze = Random(3), finish(partner.keep_route(drawn(*WINDING).puzzle, "easy", 1))
    for seed in range(8):
        improved = finish(partner.keep_walls(pinned_at_random(maze, rng), "expert", seed))
        assert Naive(improved).traps() == set()


@pytest.mark.slow
def test_any_layout_gets_signs_round_its_pins_or_is_refused():
    rng, outcomes = Random(1), []
    for seed in range(160):
        layout = pinned_at_random(samples.random_maze(rng, 6), rng)
        try:
            maze = finish(partner.keep_walls(layout, "medium", seed))
        except PuzzleError as error:
            outcomes.append(str(error)[:8])
            continue
        board = Naive(maze)
        assert (board.count_routes(), board.measures()["revisits"] > 0) == (1, True)
        assert layout.pins or (board.traps(), board.lost_arrows()) == (set(), 0)
        assert_kept(layout, maze)
        outcomes.append("filled")
    assert set(outcomes) == {"filled", "No signs", "No route"}


@pytest.mark.parametrize(
    ("layout", "reason"),
    [
        (replace(model.blank(5, 5), heading=2), "turn the entrance"),
        (model.blank(9, 1), "round a block"),
    ],
)
def test_an_impossible_layout_gets_the_reason(layout, reason):
    with pytest.raises(PuzzleError, match=reason):
        finish(partner.keep_walls(layout, "medium", 0))


@pytest.mark.parametrize(
    ("strokes", "reason"),
    [
        ([[(1, 1)]], "Draw a route first.* setting off north"),
        ([[(3, 1), (3, 3), (1, 3)]], "first move goes north.* turn it"),
        ([[(3, 1), (1, 1), (1, 2)]], r"stops at \(1,2\) heading east"),
        (
            [[(3, 1), (1, 1), (1, 3)], [(3, 1), (2, 1), (2, 3), (1, 3)]],
            r"more than one shortest route.* part at \(2,1\)",
        ),
    ],
)
def test_a_route_that_cannot_be_kept_gets_the_reason(strokes, reason):
    tab = drawn(*strokes[0], side=3)
    before = tab.stroke(*strokes[-1])
    started(tab, KEEP)
    with pytest.raises(PuzzleError, match=reason):
        tab.settle()
    assert (tab.puzzle, tab.workspace.screen.proposal) == (before, None)


def test_a_corridor_has_no_room_for_a_false_way():
    with pytest.raises(PuzzleError, match="No false way"):
        finish(partner.keep_route(replace(model.blank(4, 1), rule=model.Rule.ANY_TURN), "hard", 1))


def test_a_maze_that_is_past_the_level_is_always_reported():
    maze = finish(partner.keep_route(drawn(*WINDING).puzzle, "expert", 1))
    for seed in range(10):
        with pytest.raises(PuzzleError, match="enough deep forks for this level"):
            finish(partner.keep_route(maze, "medium", seed))


def test_the_measures_are_those_of_a_preview_while_it_shows():
    def listed():
        values = {measure.name: measure.value for measure in tab.settle().editor.analysis.measures}
        return int(values["Deep forks"]), int(values["Deep forks backwards"])

    tab = drawn(*WINDING)
    tab.editor.analysis.set_measuring(True)
    started(tab, KEEP)
    assert listed() == tuple(Naive(tab.controller.puzzle).deep_forks()) != (0, 0)
    tab.editor.edits.cancel_work()
    assert listed() == (0, 0)


def test_a_route_that_uses_a_lane_twice_is_said_to_be_cut_short():
    tab = drawn((6, 1), (4, 1), (4, 4), (5, 4), (5, 2), (4, 2), (4, 6), (1, 6))
    started(tab, KEEP)
    assert "the rest stay as false ways" in tab.settle().workspace.screen.proposal.summary


@pytest.mark.parametrize("which", [HARDER, KEEP])
def test_it_is_a_preview_and_then_one_undo_step(which):
    tab = drawn(*WINDING)
    before, stored = tab.puzzle, dict(tab.shared)
    started(tab, which)
    proposed = tab.settle().controller.puzzle
    assert (tab.puzzle, tab.shared, proposed != before) == (before, stored, True)
    tab.workspace.apply()
    assert list(tab.saved().values()) == [proposed]
    tab.undo()
    assert tab.puzzle == before


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.undo(),
        lambda tab: tab.stroke((1, 1)),
        lambda tab: (tab.workspace.play(), tab.workspace.set_mode("edit")),
        lambda tab: [tab.workspace.set_kind(KINDS[kind]) for kind in ("picture", "maze")],
    ],
)
def test_a_dismissed_preview_can_be_reopened_until_the_next_edit(leave):
    tab = drawn(*WINDING)
    before = tab.puzzle
    started(tab, KEEP)
    proposed = tab.settle().controller.puzzle
    leave(tab)
    assert tab.settle().controller.puzzle == before
    tab.workspace.propose_again()
    assert tab.controller.puzzle == proposed
    tab.editor.edits.transform("rotate")
    assert not tab.workspace.has_dismissed_proposal


@pytest.mark.parametrize("label", ["rename", "set_author", "set_note"])
@pytest.mark.parametrize("is_done", [False, True])
def test_typing_a_label_keeps_the_preview_and_applying_keeps_the_label(label, is_done):
    tab = Tab(address=LINKS.fragment(drawn(*WINDING).puzzle))
    started(tab, KEEP)
    if is_done:
        tab.settle()
    for typed in ("A", "An", "Ann"):
        getattr(tab.editor.edits, label)(typed)
        tab.record()
    proposed = tab.settle().workspace.screen.proposal.puzzle
    tab.workspace.apply()
    assert tab.puzzle.signs == proposed.signs != drawn(*WINDING).puzzle.signs
    assert "Ann" in (tab.puzzle.name, tab.puzzle.author, tab.puzzle.note)


def test_a_stop_before_there_is_any_result_says_so():
    tab = drawn(*WINDING)
    with pytest.raises(PuzzleError, match="Stopped before"):
        started(tab, HARDER).stop()
    tab.generating.generate(
        {"rows": "9", "cols": "9", "seed": "", "level": "hard", "style": "signs"}
    )
    tab.generating.stop()
    assert tab.settle().generating.refusal.startswith("Stopped before")


def part_way():
    tab = drawn(*WINDING)
    started(tab, HARDER)
    while not tab.workspace.screen.proposal:
        tab.jobs.run(0)
    assert not tab.workspace.screen.can_apply
    return tab


@pytest.mark.parametrize("presses", [1, 2])
def test_stop_offers_the_best_so_far(presses):
    tab = part_way()
    best = tab.controller.puzzle
    for _ in range(presses):
        tab.editor.improving.stop()
    tab.settle().workspace.apply()
    assert (tab.puzzle, Naive(best).count_routes()) == (best, 1)


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.press("Escape"),
        lambda tab: tab.stroke((1, 1)),
        lambda tab: tab.undo(),
        lambda tab: tab.workspace.play(),
        lambda tab: tab.editor.edits.cancel_work(),
    ],
)
def test_doing_anything_else_cancels_it(leave):
    tab = part_way()
    leave(tab)
    assert tab.settle().workspace.screen.proposal is None
    assert tab.puzzle == drawn(*WINDING).puzzle


def test_the_first_finger_of_a_pinch_leaves_the_preview_there():
    tab = part_way()
    tab.controller.press((50, 50))
    tab.controller.cancel()
    assert tab.settle().workspace.screen.can_apply


def pinning():
    tab = drawn(*WINDING)
    tab.editor.switch(PIN)
    tab.stroke((6, 1), (3, 1), (3, 2))
    return tab


def pins(maze):
    return {(*maze.place(lane // 4), "NESW"[lane % 4]) for lane in maze.pins}


def test_signs_are_pinned_by_a_drag_or_a_tap_and_an_erased_one_is_not():
    tab = pinning()
    assert pins(tab.puzzle) == {(5, 1, "N"), (4, 1, "N"), (3, 1, "N")}
    assert pins(tab.stroke((4.45, 1.15))) == {(5, 1, "N"), (3, 1, "N")}
    assert tab.stroke((1.45, 1.15)) is tab.puzzle
    tab.editor.switch(PIN)
    assert pins(tab.stroke((5.45, 1.15), erase=True)) == {(3, 1, "N")}
    tab.undo()
    assert len(tab.puzzle.pins) == 2


@pytest.mark.parametrize(
    "change", [edits.rotate, edits.mirror, lambda m: edits.reframe(m, range(-1, 4), range(-2, 5))]
)
def test_pins_go_with_their_signs(change):
    rng = Random(4)
    for _ in range(30):
        maze = pinned_at_random(samples.random_maze(rng), rng)
        signs = bytes(code * (lane in maze.pins) for lane, code in enumerate(maze.signs))
        alone = change(replace(maze, signs=signs))
        assert change(maze).pins == {lane for lane, code in enumerate(alone.signs) if code}


def test_pins_are_saved_and_followed_but_not_shared():
    tab = pinning()
    maze, link = tab.puzzle, tab.bar.read().fragment
    assert link == LINKS.fragment(replace(maze, pins=frozenset()))
    other = Tab(tab.shared, link)
    assert tab.reload().puzzle == other.puzzle == maze
    other.editor.switch(PIN)
    other.stroke((4.45, 1.15))
    assert (len(tab.wake().puzzle.pins), len(tab.saved())) == (2, 1)
    elsewhere = Tab()
    finish(restoring(elsewhere.library, load(finish(backup.write(tab.library)))))
    assert list(elsewhere.saved().values()) == [tab.puzzle]


def test_frozen_pins_open_and_damaged_ones_lose_nothing_else(root):
    storage, tab = frozen(root, "storage-1-pins.json"), Tab()
    finish(restoring(tab.library, decode((root / "tests/frozen/backup-1-pins.json").read_bytes())))
    for maze in (Tab(storage).puzzle, *tab.saved().values()):
        assert (maze.name, pins(maze)) == ("Fork", {(1, 1, "N"), (2, 1, "N")})
    key = next(key for key in storage if "puzzle:" in key)
    storage[key] = json.dumps(json.loads(storage[key]) | {"private": "12 x -1 1 ² 99999999"})
    assert pins(Tab(storage).puzzle) == {(2, 1, "N")}
