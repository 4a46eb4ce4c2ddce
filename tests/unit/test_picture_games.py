"""Decode, plain and smudged, and Encode."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests import naive, samples
from tests.unit.tabs import Tab, frozen, playing
from turnabout.core.drawing import BoardView
from turnabout.core.jobs import finish
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import LINKS
from turnabout.picture import board
from turnabout.picture.smudged.generate import smudged_picture
from turnabout.play import gallery

GALLERY = {one.name: one for one in gallery.puzzles()}
HORSESHOE, CHAIR, STAG = (GALLERY[name] for name in ("Horseshoe", "Little chair", "Stag"))
VIEW = BoardView(0, 0, 1000, 1000, 80)


@pytest.fixture(autouse=True)
def _stopped_clock(clock):
    pass


def tap(tab, *places, erase=False):
    for x, y in places:
        tab.stroke((tab.puzzle.rows + 1 - y, x), erase=erase)
    return tab


def painted(tab):
    return naive.black_places(tab.mode.game.painting.picture)


def says(tab):
    return tab.mode.game.message


def claim(tab):
    return tab.features.play.result("").split("\n")[1]


def numbers(tab):
    """On the board, by place."""
    labels = (
        label
        for layer in tab.mode.scene(VIEW).live
        for label in layer.labels
        if label.text.isdigit()
    )
    return {tab.puzzle.place(board.cell_at(tab.puzzle, one)): int(one.text) for one in labels}


def test_the_line_the_numbers_and_the_queue_follow_the_painting_and_the_last_cell_wins():
    tab = tap(playing(samples.LIST), (2, 1), (2, 2), (3, 2))
    assert tab.mode.game.lines()[1:3] == (2, range(2, 3))
    assert (numbers(tab), tab.mode.game.counter()) == (
        {(2, 1): 1, (2, 2): 2},
        "3 of 4 cells · queue: 2",
    )
    assert claim(tap(tab, (2, 3))) == "★ Solved. No hints."


@pytest.mark.parametrize(
    ("puzzle", "places", "reason"),
    [
        (HORSESHOE, [(1, 1), (2, 1), (1, 2), (3, 1), (2, 2)], "(2,2) is white, or line 2 would"),
        (HORSESHOE, [(1, 1), (2, 1), (1, 2), (2, 2)], "Line 2 says R, which cannot name T."),
        (STAG, [(1, 7), (1, 6)], "(1,6) is white, as cell 1 is the lowest of the leftmost."),
    ],
)
def test_a_cell_that_the_lines_rule_out_is_refused_with_the_reason(puzzle, places, reason):
    tab = tap(playing(puzzle), *places)
    assert says(tab).startswith(reason)
    assert (painted(tab), tab.mode.game.mistakes()) == (set(places[:-1]), 1)


def test_a_branch_is_tried_and_stepped_back_from_with_its_marks_and_stays_ruled_out():
    tab = tap(tap(playing(replace(CHAIR, name="No lesson")), (1, 1)), (2, 3), erase=True)
    tap(tap(tab, (2, 1)).press("w"), (1, 2)).press("w")
    assert says(tap(tab, (2, 2), (3, 1))).startswith("Line 3 cannot be filled in. Step back")
    tab.reload().press("Backspace").reload()
    assert (painted(tab), [*tab.mode.game.painting.marks]) == ({(1, 1)}, [(2, 3)])
    assert says(tab).startswith("Line 1 cannot be R")
    assert claim(tab.press(*"TRTRB")) == "✓ Solved. 1 mistake. No hints."


def test_stepping_back_before_a_dead_end_rules_nothing_out():
    tab = playing(CHAIR).press("T", "Backspace")
    assert says(tab).startswith("You are back at the fork on line 1.")
    assert claim(tab.press(*"TRTRB")) == "★ Solved. No hints."


def test_cells_that_step_back_takes_before_a_dead_end_can_be_had_back_after_a_reload():
    tab = playing(CHAIR).press(*"TRTR")
    before = painted(tab)
    assert painted(tab.press("Backspace").reload().press("u")) == before != {(1, 1)}


def test_a_solved_picture_keeps_its_name_after_a_restart():
    assert playing(HORSESHOE).press(*"RTRTTTn").mode.name == "Horseshoe"


def test_the_wrong_choice_that_a_lesson_asks_for_is_no_mistake():
    assert claim(playing(CHAIR).press(*"RRT", "Backspace", *"TRTRB")) == "★ Solved. No hints."


@pytest.mark.parametrize("in_a_set", [False, True])
def test_next_puzzle_after_encode_does_not_give_the_next_picture_away(in_a_set):
    link = LINKS.set_url(PuzzleSet("", (HORSESHOE, CHAIR)), "")
    tab = Tab(address=link) if in_a_set else playing(HORSESHOE)
    tab.press(*"RTRTTT").workspace.set_mode("encode")
    tab.settle().press("g").features.play.next_puzzle()
    assert (tab.settle().puzzle, tab.workspace.screen.mode, tab.mode.name) == (
        CHAIR,
        "play",
        "Picture 2",
    )


def test_trying_each_branch_in_turn_solves_any_puzzle():
    rng = Random(1)
    for seed in range(6):
        tab = playing(finish(smudged_picture(8, 8, seed, 45, "hard")))
        game = tap(tab, min(naive.black_places(tab.puzzle))).mode.game
        while not game.won:
            ways = game.painting.open_ways()
            tab.press(*(rng.choice(ways) if ways else ["Backspace"]))
        assert painted(tab) == naive.black_places(tab.puzzle)


@pytest.mark.slow
def test_hints_alone_finish_from_anywhere_and_say_only_what_is_true():
    rng, refuted = Random(2), 0
    for seed in range(40):
        picture = finish(smudged_picture(8, 8, seed, 45, rng.choice(["easy", "medium", "hard"])))
        tab, solver = playing(picture), naive.smudged(picture)
        answer = naive.Smudged(naive.picture_description(naive.black_places(picture))).lines
        for _ in range(rng.randrange(40)):
            tap(tab.press(rng.choice("RTLB")), (rng.randint(1, 8), rng.randint(1, 8)))
        for _ in range(300):
            said = says(tab.press("h"))
            assert tab.mode.scene(VIEW).still
            if found := re.match(r"Line (\d+) must be (\w+)", said):
                assert answer[int(found[1]) - 1] == found[2]
            elif found := re.search(r"[Ll]ine (\d+).* With (\w+),.* line (\d+)", said):
                fork, way, state = int(found[1]), found[2], solver.start
                for letters in [*answer[: fork - 1], way]:
                    x, y = state[0][state[2]]
                    new = [(x + naive.SIDES[one][0], y + naive.SIDES[one][1]) for one in letters]
                    (state,) = (one for one in solver.after(state) if one[0] == state[0] + new)
                assert fork + solver.lasts(state) == int(found[3])
                refuted += 1
            if tab.mode.game.won:
                break
        assert painted(tab) == naive.black_places(picture)
    assert refuted > 60


def test_undo_and_redo_go_by_strokes_and_never_back_to_a_win():
    tab = playing(samples.LIST)
    tab.stroke((10, 2), (8, 2))
    tab.press("n", "z")
    assert len(painted(tab)) == 3
    tab.undo()
    assert (painted(tab), tab.can_undo) == (set(), False)
    tab.redo()
    assert len(painted(Tab(tab.shared, LINKS.fragment(tab.puzzle, "play")))) == 3
    assert not tap(tab, (3, 2)).can_undo
    assert not tab.press("n").can_undo


def test_undo_does_not_overwrite_another_tabs_move():
    one = playing(HORSESHOE).press("R")
    other = Tab(one.shared, LINKS.fragment(HORSESHOE, "play")).press("T")
    one.undo()
    assert painted(one) == painted(other.wake()) == {(1, 1), (2, 1), (1, 2)}


def test_the_first_finger_of_a_pinch_is_no_mistake():
    tab = playing(STAG)
    tab.controller.press(board.middle(STAG, 0))
    tab.controller.cancel()
    assert tap(tab, (1, 7)).mode.game.mistakes() == 0


def test_each_choice_of_hidden_letters_is_a_game_of_its_own_with_one_answer():
    tab = playing(HORSESHOE).press(*"RTRTTT")
    tab.follow_link(LINKS.fragment(replace(HORSESHOE, hidden=frozenset()), "play"))
    assert painted(tab) == set()
    assert claim(tab.press(*"RTRTTT")) == "★ Solved again. No hints."
    tab.follow_link(LINKS.fragment(replace(CHAIR, hidden=frozenset()), "play")).press("g")
    tab.follow_link(LINKS.fragment(CHAIR, "play"))
    assert claim(tab.press(*"TRTRB")) == "✓ Solved. I had seen the answer."


def test_a_link_with_several_pictures_is_not_played():
    tab = playing(replace(CHAIR, hidden=frozenset(CHAIR.black()[1:])))
    assert "several pictures" in tab.mode.obstacle


def test_stored_cells_that_no_line_allows_are_kept_and_pointed_out():
    game = playing(HORSESHOE).mode.game
    game.restore("d800")
    assert naive.black_places(game.painting.picture) == {(1, 1), (1, 2), (2, 1), (2, 2)}
    assert game.message.startswith("Line 2 cannot name all that is painted")


def test_frozen_storage_of_a_smudged_game_still_opens(root):
    tab = Tab(frozen(root, "storage-1-smudged.json"))
    assert (painted(tab), [*tab.mode.game.painting.marks]) == ({(1, 1)}, [(2, 3)])
    assert (says(tab)[:18], tab.mode.game.mistakes()) == ("Line 1 cannot be R", 1)
    assert list(tab.saved().values()) == [replace(STAG, name="Deer")]
    assert tab.follow_link(LINKS.fragment(HORSESHOE, "play")).press("n").mode.name == "Horseshoe"


# Encode


def test_encode_is_won_with_a_tap_and_the_buttons_alone():
    tab = tap(playing(samples.LIST, "encode").press("T"), (2, 2), (2, 1)).press(*"T,RL")
    assert numbers(tab) == {(2, 1): 1, (2, 2): 2, (3, 2): 3, (1, 2): 4}
    assert tab.press("Backspace", *"T,").mode.game.lines()[1:3] == (3, range(3, 5))
    assert tab.press(*",,", "z", ".").mode.game.typed + "\n" == samples.DESCRIPTION
    assert claim(tab) == "★ Solved. No hints."


@pytest.mark.parametrize(
    ("typed", "selected", "message"),
    [
        ("2 2", "[2 2]", "The first line should be the x and y of the lowest"),
        ("2 1\nT,", "2 1\nT,[]", "Right so far. Keep going."),
        ("2 1\nT,\nR", "2 1\nT,\nR[]", "Right so far. Keep going."),
        ("2 1\n\nT,\nTR,\nX", "2 1\n\nT,\n[TR],\nX", "The line for cell 2 is out of order"),
        ("2 1 t, r, , .", "2 1 t, [r], , .", "The line for cell 2 has the wrong letters."),
        (
            "２ １\u200b Ｔ， ， ， 。",
            "２ １\u200b Ｔ， []， ， 。",
            "The line for cell 2 has the wrong",
        ),
        ("2 1\nT.", "2 1\nT[.]", "The line for cell 1 ends wrongly"),
        ("2 1\nT\nRT,", "2 1\nT[]\nRT,", "The line for cell 1 ends wrongly"),
        ("2 1 T, RT, , . R,", "2 1 T, RT, , . [R,]", "Nothing may come after the full stop."),
    ],
)
def test_check_selects_only_the_first_fault(typed, selected, message):
    tab = playing(samples.LIST, "encode")
    tab.mode.write(typed)
    start, stop = tab.press("c", "c").mode.game.selection
    assert (f"{typed[:start]}[{typed[start:stop]}]{typed[stop:]}", says(tab)[: len(message)]) == (
        selected,
        message,
    )
    assert tab.mode.game.effort.hints == (not message.startswith("Right"))


def test_the_next_button_replaces_the_fault():
    tab = playing(samples.LIST, "encode")
    tab.mode.write("2 1 t, b, , .")
    assert says(tab.press(*"cRT")) == "Solved! That is the description."


def test_a_corrected_line_keeps_one_comma_and_erase_can_clear_everything():
    tab = tap(playing(samples.LIST, "encode"), (2, 1)).press(*"R,B,cT,")
    assert tab.mode.game.typed == "2 1\nT,\nB,\n"
    tab.mode.write("2 1\nR,\n")
    assert tab.press("c", *["Backspace"] * 2).mode.game.typed.strip() == "2 1"
    assert tab.press("Backspace").mode.game.typed == ""


def test_encode_takes_any_text():
    rng, tab = Random(3), playing(samples.LIST, "encode")
    for _ in range(1500):
        tab.mode.write("".join(rng.choices(["2 1", "99 0", *"RTLB,,.x7 \n😀"], k=rng.randrange(9))))
        length = len(tab.mode.game.typed)
        tab.mode.game.select(*sorted(rng.randint(0, length) for _ in range(2)))
        tap(tab.press(rng.choice([*"cR,.z", "Backspace"])), *[(2, 2)] * rng.randrange(2))
        start, stop = tab.mode.game.selection
        assert 0 <= start <= stop <= len(tab.mode.game.typed)
        assert tab.mode.scene(VIEW).still
        assert says(tab)
