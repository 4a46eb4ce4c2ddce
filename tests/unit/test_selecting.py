"""Selecting a rectangle, and what can be done with it."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from tests import naive, samples
from tests.naive import Naive
from tests.unit.tabs import Tab, frozen
from turnabout import PuzzleError
from turnabout.core.drawing import Point
from turnabout.core.jobs import finish
from turnabout.draw.puzzles import EDITING
from turnabout.kinds import LINKS
from turnabout.maze import edits, model
from turnabout.maze.generate.mazes import Recipe, generate
from turnabout.picture.model import from_places

# On a board of 5×5. The first is at row 1, column 1.
HOOK = from_places([(1, 5), (1, 4), (2, 4), (3, 4), (5, 1)], 5, 5)


def selecting(puzzle, *corners, shared=None):
    tab = Tab(shared, LINKS.fragment(puzzle))
    tab.editor.switch(tab.editor.selection.tool)
    if corners:
        assert tab.stroke(*corners) == puzzle
    return tab


def rows_and_columns(picture):
    return {(picture.rows + 1 - y, x) for x, y in naive.black_places(picture)}


def selected(tab):
    area = tab.editor.selection.area
    return area and ((area.rows[0] + 1, area.cols[0] + 1), (area.rows.stop, area.cols.stop))


def random_puzzles(count):
    rng = Random(1)
    for _ in range(count):
        for puzzle in (samples.random_maze(rng), samples.scattered_picture(rng)):
            corners = [(rng.randint(1, puzzle.rows), rng.randint(1, puzzle.cols)) for _ in range(2)]
            yield puzzle, corners


def test_a_part_is_dragged_and_what_it_covered_comes_back():
    tab = selecting(HOOK, (1, 1), (2, 3))
    assert rows_and_columns(tab.stroke((1, 2), (9, 9))) == {(4, 3), (5, 3), (5, 4), (5, 5)}
    assert selected(tab) == ((4, 3), (5, 5))
    assert rows_and_columns(tab.stroke((4, 4), (2, 3))) == {(2, 2), (3, 2), (3, 3), (3, 4), (5, 5)}
    for corners in (((4, 3), (5, 5)), ((1, 1), (2, 3))):
        tab.undo()
        assert selected(tab) == corners
    assert (tab.puzzle, tab.workspace.can_undo) == (HOOK, False)


@pytest.mark.parametrize(
    ("action", "cells"),
    [
        ("turn", {(1, 1), (1, 2), (2, 1), (3, 1), (5, 5)}),
        ("mirror", {(1, 3), (2, 1), (2, 2), (2, 3), (5, 5)}),
        ("clear", {(5, 5)}),
    ],
)
def test_a_part_is_turned_mirrored_or_cleared(action, cells):
    tab = selecting(HOOK, (2, 3), (1, 1))
    getattr(tab.editor.selection, action)()
    assert rows_and_columns(tab.puzzle) == cells


def test_the_keys_select_extend_move_and_deselect():
    tab = selecting(HOOK)
    tab.press(*["ArrowUp"] * 4)
    for keys in (["ArrowDown"], ["ArrowRight"] * 2):
        for key in keys:
            tab.controller.key(key, True)
        tab.editor.shift_released()
    assert (selected(tab), tab.puzzle) == (((1, 1), (2, 3)), HOOK)
    assert (2, 1) not in rows_and_columns(tab.press("ArrowRight", "ArrowUp").puzzle)
    assert selected(tab) == ((1, 2), (2, 4))
    assert (selected(tab.press("Escape")), tab.editor.selecting) == (None, True)
    assert tab.press("Escape").editor.tool.label == "Paint"


def test_shift_and_an_arrow_resize_a_selection_however_it_was_made():
    def shifted(key):
        tab.controller.key(key, True)
        tab.editor.shift_released()
        return selected(tab)

    tab = selecting(HOOK, (3, 3), (2, 2))
    assert shifted("ArrowDown") == ((2, 2), (4, 3))
    tab.editor.selection.select_all()
    assert shifted("ArrowLeft") == ((1, 1), (5, 4))


def test_a_tap_selects_one_tile_or_deselects_and_a_second_finger_changes_nothing():
    tab = selecting(HOOK, (2, 2))
    tab.controller.press(Point(150, 150))
    tab.controller.drag(Point(350, 350))
    assert tab.controller.puzzle != HOOK
    tab.controller.cancel()
    assert (selected(tab), tab.controller.puzzle) == (((2, 2), (2, 2)), HOOK)
    assert (tab.stroke((2, 2)), selected(tab), tab.saved()) == (HOOK, None, {})


def test_moving_and_turning_back_loses_nothing():
    for puzzle, corners in random_puzzles(100):
        tab = selecting(puzzle, *corners)
        selection = tab.editor.selection
        for heading in range(4):
            if selection.nudge(heading):
                assert LINKS.read(LINKS.fragment(tab.puzzle)).puzzle == tab.puzzle
                selection.nudge(heading ^ 2)
            assert tab.puzzle == puzzle
        for _ in range(2):
            selection.mirror()
        assert tab.puzzle == puzzle
        for _ in range(4 * (len(selection.area.rows) == len(selection.area.cols))):
            selection.turn()
        assert tab.puzzle == puzzle


def test_all_of_a_board_turns_and_mirrors_as_the_board_does():
    for puzzle, _corners in random_puzzles(40):
        editing = EDITING[puzzle.kind]
        square = editing.resize(puzzle, puzzle.rows, puzzle.rows)
        square = replace(square, rule=model.Rule.MUST_TURN) if square.kind == "maze" else square
        for action, whole in zip(("turn", "mirror"), editing.transforms.values(), strict=False):
            tab = selecting(square)
            tab.editor.selection.select_all()
            getattr(tab.editor.selection, action)()
            assert tab.puzzle == whole(square)


def room():
    """FORK in the corner of a larger board, with a wall inside it and one on its outline."""
    draft = edits.Draft(edits.resize(samples.puzzle(samples.FORK), 6, 6))
    draft.set_wall(7, 1, True)
    draft.set_wall(14, 1, True)
    draft.set_black(13, True)
    return draft.result()


def test_a_mazes_signs_walls_black_cells_ends_and_pins_move_together():
    tab = selecting(room(), (1, 1), (3, 3))
    tab.workspace.edit(replace(room(), pins=frozenset([0])))
    tab.stroke((1, 1), (3, 3))
    before, after = Naive(room()), Naive(tab.stroke((1, 1), (3, 2)))
    assert after.route() == [(row + 2, col + 1, way) for row, col, way in before.route()]
    assert after.walls == {frozenset([(4, 3), (4, 4)]), frozenset([(5, 4), (5, 5)])}
    assert ((5, 3) in after.free, len(after.free), tab.puzzle.pins) == (False, 35, {4 * 13})
    tab.editor.selection.turn()
    assert Naive(tab.puzzle).walls == {frozenset([(4, 3), (5, 3)]), frozenset([(5, 2), (6, 2)])}
    assert len(Naive(tab.puzzle).route()) == 4


def test_a_part_at_the_edge_leaves_no_sign_off_the_board():
    def off_the_board(maze):
        edges = {"S": (0, 1), "N": (0, maze.rows), "E": (1, 1), "W": (1, maze.cols)}
        return [lane for lane in Naive(maze).drawn if lane[edges[lane[2]][0]] == edges[lane[2]][1]]

    maze = finish(generate(Recipe(5, 5, 7, "expert")))
    maze = replace(maze, pins=frozenset(lane for lane, code in enumerate(maze.signs) if code))
    for corner in ((0, 0), (0, 9), (9, 0), (9, 9)):
        tab = selecting(replace(maze, pins=frozenset()))
        tab.workspace.edit(maze)
        tab.stroke((2, 2), (3, 4))
        copied, selection = tab.editor.selection.copy(), tab.editor.selection
        for step in (partial(tab.stroke, (2, 2), corner), selection.turn, selection.mirror):
            step()
            assert off_the_board(tab.puzzle) == []
            assert all(tab.puzzle.signs[lane] for lane in tab.puzzle.pins)
        tab.features.draw.paste_part(copied)
        assert off_the_board(tab.puzzle) == []


def test_a_copy_is_pasted_in_any_tab_and_leaves_the_ends_alone():
    copied = selecting(room(), (1, 1), (3, 3)).editor.selection.copy()
    tab = Tab(address=LINKS.fragment(model.blank(4, 4)))
    assert tab.features.draw.paste_part(copied)
    board = Naive(tab.puzzle)
    assert (board.drawn, board.walls) == (Naive(room()).drawn, Naive(room()).walls)
    assert (board.entrance, board.goal, selected(tab)) == ((4, 1), (1, 4), ((1, 1), (3, 3)))
    tab.undo()
    assert tab.puzzle == model.blank(4, 4)


def test_a_copy_dragged_off_its_original_leaves_that_in_place():
    tab = selecting(HOOK, (1, 1), (2, 1))
    tab.features.draw.paste_part(tab.editor.selection.copy())
    assert rows_and_columns(tab.stroke((1, 1), (4, 1))) == rows_and_columns(HOOK) | {(4, 1), (5, 1)}


def test_a_paste_lands_on_a_tapped_tile_or_where_it_was_cut():
    tab = selecting(HOOK, (2, 2), (2, 3))
    copied = tab.editor.selection.copy()
    tab.editor.selection.clear()
    tab.features.draw.paste_part(copied)
    assert tab.puzzle == HOOK
    tab.stroke((4, 1))
    tab.features.draw.paste_part(copied)
    assert rows_and_columns(tab.puzzle) == rows_and_columns(HOOK) | {(4, 1), (4, 2)}


def test_a_part_is_pasted_only_while_drawing_its_own_kind():
    tab, link = selecting(HOOK), LINKS.fragment(HOOK)
    for text in (link, f"{link}&part=0,6,0,1", f"{link}&part=2,2,0,1", "#x&part=0,1,0,1"):
        assert not tab.features.draw.paste_part(text)
    with pytest.raises(PuzzleError, match="choose Maze and Draw"):
        tab.features.draw.paste_part(selecting(room(), (1, 1)).editor.selection.copy())
    tab.workspace.play()
    with pytest.raises(PuzzleError, match="choose Picture and Draw"):
        tab.features.draw.paste_part(f"{link}&part=0,1,0,1")
    assert tab.puzzle == HOOK


def test_a_part_that_would_not_fit_is_refused():
    wide = from_places([(1, 1), (5, 2)], 2, 5)
    tab = selecting(wide, (1, 1), (2, 5))
    with pytest.raises(PuzzleError, match="5×2 part does not fit"):
        tab.editor.selection.turn()
    with pytest.raises(PuzzleError, match="3×3 part does not fit"):
        tab.features.draw.paste_part(selecting(HOOK, (1, 1), (3, 3)).editor.selection.copy())
    assert tab.puzzle == wide


def test_another_tabs_edit_deselects_so_that_a_move_cannot_take_it_back():
    tab = selecting(HOOK, (1, 1), (2, 3))
    tab.press("ArrowDown")
    other = Tab(tab.shared, tab.bar.read().fragment)
    other.stroke((5, 1))
    assert selected(tab.wake()) is None
    assert tab.press("ArrowDown").puzzle == other.puzzle


def test_paste_takes_the_latest_copy_of_any_tab():
    one = selecting(HOOK, (1, 1), (2, 3))
    other = selecting(HOOK, (5, 5), (5, 5), shared=one.shared)
    older = other.editor.selection.copy()
    assert one.editor.selection.copy() == other.editor.selection.copied != older
    assert Tab(one.shared).back_up() is None


def test_flipping_the_whole_of_any_maze_is_the_boards_own_flip():
    rng = Random(7)
    for _ in range(100):
        maze = samples.random_maze(rng)
        tab = selecting(maze)
        tab.editor.selection.select_all()
        tab.editor.selection.mirror()
        assert tab.puzzle == edits.mirror(maze)


@pytest.mark.parametrize("change", ["turn", "mirror", "nudge"])
def test_deleting_a_changed_part_leaves_the_ends_where_they_are(change):
    maze = replace(model.blank(5, 5), entrance=5, goal=1, heading=1)
    tab = selecting(maze, (1, 1), (2, 2))
    getattr(tab.editor.selection, change)(*[1] * (change == "nudge"))
    moved = tab.puzzle
    tab.editor.selection.clear()
    assert tab.puzzle == moved != maze


def test_a_frozen_copy_can_be_pasted(root):
    tab = selecting(from_places([(5, 1)], 5, 5), shared=frozen(root, "storage-1-copied-part.json"))
    assert tab.features.draw.paste_part(tab.editor.selection.copied)
    assert tab.puzzle == HOOK
