"""The editor's tools, notation boxes and undo history."""

from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

from tests import naive, samples
from tests.naive import Naive
from tests.unit.tabs import Tab
from turnabout import PuzzleError
from turnabout.app import history
from turnabout.core.file_names import file_name
from turnabout.core.svg import svg
from turnabout.draw.puzzles import EDITING
from turnabout.kinds import KINDS, LINKS, PICTURE, figures
from turnabout.maze import model


def editing(puzzle, tool):
    tab = Tab(address=LINKS.fragment(puzzle))
    tab.editor.choose(
        next(one for one in EDITING[tab.workspace.kind.id].tools if one.label == tool)
    )
    return tab


@pytest.mark.slow
@pytest.mark.parametrize("kind", list(KINDS), ids=lambda kind: kind.id)
@pytest.mark.parametrize("seed", range(4))
def test_random_edits_undos_and_redos_always_give_the_right_puzzle(kind, seed):
    rng, tab = Random(seed), Tab(address=LINKS.fragment(kind.blank(4, 5)))
    past, at, seen = [tab.puzzle], 0, set()
    for _ in range(400):
        puzzle, roll = tab.puzzle, rng.random()
        if roll < 0.4:
            forward = roll < 0.15
            (tab.redo if forward else tab.undo)()
            at = min(at + 1, len(past) - 1) if forward else max(at - 1, 0)
        elif roll > 0.96:
            tab.workspace.open_blank(3, 3)
            past, at = [tab.puzzle], 0
        else:
            if roll < 0.8:
                tab.editor.choose(rng.choice(EDITING[kind.id].tools))
                places = [(rng.uniform(0, 6), rng.uniform(0, 6)) for _ in range(rng.randint(1, 4))]
                tab.stroke(*places, erase=rng.random() < 0.2)
            elif roll < 0.9:
                tab.editor.edits.transform(rng.choice(["rotate", "mirror", "clear"]))
            else:
                tab.editor.edits.resize(rng.randint(1, 6), rng.randint(1, 6))
                tab.workspace.end_run()
            if tab.puzzle != puzzle:
                past, at = [*past[: at + 1], tab.puzzle], at + 1
        assert tab.settle().puzzle == past[at] == LINKS.read(tab.bar.read().fragment).puzzle
        if document := tab.workspace.document:
            assert tab.saved()[document.key] == past[at]
        seen.add(tab.puzzle)
    assert len(seen) > 10


def test_history_is_capped():
    tab = Tab()
    for number in range(history.STEPS_KEPT + 50):
        tab.name(str(number))
    while tab.workspace.can_undo:
        tab.undo()
    assert tab.puzzle.name == "49"


@pytest.mark.parametrize("kind", list(KINDS), ids=lambda kind: kind.id)
def test_a_size_past_the_limit_is_refused_by_name(kind):
    tab = Tab(address=LINKS.fragment(kind.blank(3, 3)))
    with pytest.raises(PuzzleError, match=f"not {10**30}×3"):
        tab.editor.edits.resize(10**30, 3)
    assert (tab.puzzle.rows, tab.saved()) == (3, {})


def small_picture():
    tab = Tab(address=LINKS.fragment(replace(PICTURE.blank(4, 5), name="Mine")))
    return tab, "list"


@pytest.mark.parametrize("pasted", [False, True])
def test_a_list_is_an_edit_that_keeps_the_name_and_the_size(pasted):
    tab, listing = small_picture()
    tab.editor.notations.write(listing, samples.LIST, pasted)
    (saved,) = tab.settle().saved().values()
    assert (saved.name, saved.rows, saved.cols, saved.cells.count(1)) == ("Mine", 4, 5, 4)
    tab.undo()
    assert (tab.puzzle.name, tab.puzzle.cells.count(1)) == ("Mine", 0)


def test_a_typed_list_may_be_in_pieces_and_a_slip_does_not_enlarge_the_board_for_good():
    tab, listing = small_picture()
    for text, size in (("2\n1 1\n3 33", (33, 5)), ("2\n1 1\n3 3", (4, 5))):
        tab.editor.notations.write(listing, text)
        assert (tab.settle().puzzle.rows, tab.puzzle.cols) == size
    assert naive.black_places(tab.puzzle) == {(1, 1), (3, 3)}
    assert [tab.editor.notations.text(one) for one in ("list", "description")] == [text, ""]


@pytest.mark.parametrize(
    "lose",
    [
        lambda tab, listing: tab.reload(),
        lambda tab, listing: tab.stroke((1, 1)),
        lambda tab, listing: tab.editor.notations.write(listing, samples.LIST, pasted=True),
        lambda tab, listing: tab.editor.notations.write("description", "2"),
    ],
)
def test_an_unfinished_text_can_be_brought_back_until_it_is_finished(lose):
    tab, listing = small_picture()
    for text in ("2", "2\n1 1"):
        tab.editor.notations.write(listing, text)
        assert tab.settle().editor.notations.out_of_sight(listing) == ()
    lose(tab, listing)
    notations = tab.settle().editor.notations
    assert notations.out_of_sight(listing) == ("2\n1 1",)
    notations.bring_back(listing)
    assert tab.settle().editor.notations.text(listing) == "2\n1 1"
    notations.write(listing, "2\n1 1\n1 2")
    assert tab.settle().reload().editor.notations.out_of_sight(listing) == ()


def test_each_unfinished_text_has_its_turn():
    tab, listing = small_picture()
    notations, seen = tab.editor.notations, []
    for text in "345":
        notations.write(listing, text, pasted=True)
        tab.settle()
    for _turn in range(3):
        notations.bring_back(listing)
        seen.append(tab.settle().editor.notations.text(listing))
    assert seen == ["3", "4", "5"]


def test_a_description_left_in_the_list_is_replaced_by_the_list():
    tab, listing = small_picture()
    tab.editor.notations.write(listing, samples.DESCRIPTION, pasted=True)
    tab.settle().editor.notations.leave()
    assert tab.editor.notations.text(listing) == samples.LIST


def test_a_mazes_text_in_the_list_is_named_and_changes_nothing():
    tab, listing = small_picture()
    tab.editor.notations.write(listing, samples.LOOP, pasted=True)
    assert "a maze's text" in tab.settle().editor.notations.typed.message
    assert tab.saved() == {}


def test_driving_paints_each_turn_and_the_right_button_erases_it():
    tab = editing(model.blank(3, 3), "Sign")
    assert Naive(tab.stroke((3, 1), (1, 1), (1, 3))).drawn == {
        (2, 1, "N"): "F",
        (1, 1, "N"): "R",
        (1, 2, "E"): "F",
    }
    assert Naive(tab.stroke((3, 1), (2, 1), (2, 2))).drawn[2, 1, "N"] == "FR"
    assert Naive(tab.stroke((3, 1), (1, 1), erase=True)).drawn[2, 1, "N"] == "R"


def test_erasing_the_last_turn_under_a_house_rule_leaves_a_dead_end():
    tab = editing(replace(model.blank(3, 3), rule=model.Rule.NO_LEFT_TURN), "Sign")
    tab.stroke((3, 1), (1, 1), erase=True)
    assert Naive(tab.stroke((3, 1), (2, 1), (2, 2), erase=True)).drawn == {(2, 1, "N"): ""}


def test_the_first_wall_touched_decides_the_stroke():
    tab = editing(model.blank(3, 3), "Wall")
    tab.stroke((1.5, 2))
    assert len(Naive(tab.stroke((1.5, 1), (1.5, 3))).walls) == 3
    assert Naive(tab.stroke((1.5, 2), (1.5, 3), (2.5, 3))).walls == {frozenset([(1, 1), (2, 1)])}


def test_a_wall_drag_only_ever_adds_walls_that_lie_along_it():
    rng = Random(1)
    for _ in range(200):
        tab = editing(model.blank(5, 5), "Wall")
        # From anywhere in a block, to three blocks on, by an unsteady hand.
        places = [
            (2.5 + rng.uniform(-0.28, 0.28), 1.5 + on + rng.uniform(-0.2, 0.2)) for on in range(4)
        ]
        walls = {frozenset([(2, col), (3, col)]) for col in (2, 3, 4)}
        if rng.random() < 0.5:
            places = [place[::-1] for place in places]
            walls = {frozenset(place[::-1] for place in wall) for wall in walls}
        assert Naive(tab.stroke(*places)).walls == walls
    assert Naive(editing(model.blank(3, 3), "Wall").stroke((2, 1), (2, 3))).walls == set()


def test_with_the_keys_a_wall_drag_closes_the_roads_driven():
    tab = editing(model.blank(3, 3), "Wall")
    for _ in range(2):
        tab.controller.key("ArrowUp", True)
    tab.editor.shift_released()
    assert Naive(tab.puzzle).walls == {frozenset([(row, 1), (row + 1, 1)]) for row in (1, 2)}


@pytest.mark.parametrize(
    ("text", "tool"), [(samples.FORK, "Entrance"), (samples.FORK, "Goal"), (samples.LIST, "Move")]
)
def test_the_right_button_moves_nothing(text, tool):
    puzzle = samples.puzzle(text)
    tab = editing(puzzle, tool)
    for places in ([(3, 1)], [(2, 2)], [(3, 2), (2, 3)]):
        assert tab.stroke(*places, erase=True) == puzzle
    assert tab.press("ArrowUp", "Delete").puzzle == puzzle


def test_the_ends_are_never_black():
    tab = editing(model.blank(1, 3), "Black cell")
    assert tab.stroke((1, 1), (1, 3)).marks == b"\0\1\0"
    tab.editor.choose(EDITING[tab.workspace.kind.id].tools[4])
    assert tab.stroke((1, 2)).marks == bytes(3)


def test_lines_are_in_one_piece_and_fill_stops_at_them():
    rng = Random(1)
    for _ in range(100):
        tab = editing(PICTURE.blank(9, 9), "Line")
        line = naive.black_places(tab.stroke((1, rng.randint(2, 8)), (9, rng.randint(2, 8))))
        assert naive.picture_description(line)
        tab.editor.choose(EDITING[tab.workspace.kind.id].tools[3])
        left = {
            (x, y)
            for x in range(1, 10)
            for y in range(1, 10)
            if x < min(a for a, b in line if b == y)
        }
        assert naive.black_places(tab.stroke((5, 1))) == line | left


def test_moving_a_picture_stops_at_the_edge():
    tab = editing(samples.puzzle(samples.LIST), "Move")
    assert naive.black_places(tab.stroke((9, 2), (1, 1))) == {(1, 8), (1, 9), (1, 10), (2, 9)}


def test_a_name_stays_text_in_svg_and_file_names():
    maze = replace(model.blank(9, 9), name='../<script>alert("&")</script>')
    image = ElementTree.fromstring(svg(figures.figure(maze)))
    assert [element.tag[-5:] for element in image.iter() if element.text == maze.name] == [
        "title",
        "}text",
    ]
    assert file_name(maze, ".svg") == "maze-script-alert-script.svg"
