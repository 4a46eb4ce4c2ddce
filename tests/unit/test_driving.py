"""A maze is driven by drag, tap and key, and the view keeps up."""

from dataclasses import replace
from random import Random

import pytest

from tests import samples
from tests.naive import Naive
from tests.unit.tabs import KEYS, Tab, playing
from turnabout.core.drawing import Point
from turnabout.draw.puzzles import EDITING
from turnabout.kinds import KINDS, LINKS
from turnabout.maze import model
from turnabout.maze.drawing import shapes
from turnabout.play import gallery
from turnabout.play.maze.trip import Trip

GALLERY = {puzzle.name: puzzle for puzzle in gallery.puzzles()}
OPEN = replace(model.blank(5, 5), rule=model.Rule.ANY_TURN)


def lane(tab, row, col, heading):
    return model.state_at((row - 1) * tab.puzzle.cols + col - 1, "NESW".index(heading))


def on_lane(tab, *where):
    """As a row and a column."""
    x, y = shapes.spot(tab.puzzle, lane(tab, *where), -50)
    return y / 100 + 0.5, x / 100 + 0.5


def layers(tab, style):
    still, live = tab.controller.scene(tab.viewport.view)
    return [layer for layer in still + live if layer.style == style]


def at_rest(tab):
    while tab.controller.tick(0.05, True):
        pass
    return tab


def test_one_drag_drives_a_whole_route_however_roughly_it_is_made():
    rng = Random(1)
    for maze in [puzzle for puzzle in GALLERY.values() if puzzle.kind == "maze"]:
        board, tab = Naive(maze), playing(maze)
        places = [board.entrance, *(state[:2] for state in board.route())]
        tab.stroke(*((r + rng.uniform(-0.3, 0.3), c + rng.uniform(-0.3, 0.3)) for r, c in places))
        assert tab.walked == "".join(state[2] for state in board.route())


def test_a_drag_may_cut_a_corner_or_overshoot_one():
    tab = playing(OPEN).move_by_move()
    tab.stroke((5, 1), (3.5, 1), (3.4, 1.4), (3, 2))
    assert tab.walked == "NNE"
    tab = playing(samples.FORK).move_by_move()
    tab.stroke((3, 1), (0.6, 1), (1, 2), (2, 2), (1, 3))
    assert tab.walked == "NNEE"


def test_dragging_back_rewinds_and_the_lanes_tried_stay_marked():
    tab = playing(OPEN)
    tab.stroke((5, 1), (3, 1), (3, 3), (3, 1), (4, 1), (4, 2))
    assert tab.reload().walked == "NE"
    tried = {lane(tab, 3, 1, "N"), lane(tab, 3, 2, "E"), lane(tab, 3, 3, "E")}
    assert tab.mode.game.trip.abandoned == tried
    assert layers(tab, "tried")[0].path.count("M") == 3
    assert layers(tab.press("r"), "tried")[0].path.count("M") == 5
    assert layers(tab.press("c"), "tried") == []


def test_a_drag_from_elsewhere_is_a_swipe_and_a_second_finger_cancels_one():
    tab = playing(OPEN)
    tab.stroke((3, 4), (1, 4))
    assert tab.walked == "N"
    tab.controller.press(Point(50, 350))
    tab.controller.drag(Point(50, 50))
    assert tab.walked == "NNNN"
    tab.controller.cancel()
    assert tab.walked == tab.reload().walked == "N"


def test_a_tap_on_the_trail_rewinds_to_it_and_can_be_taken_back(clock):
    tab = playing(OPEN).press(*map(KEYS.get, "NNNEE"))
    tab.stroke(on_lane(tab, 3, 1, "N"))
    assert tab.walked == "NN"
    assert tab.press("u").walked == "NNNEE"
    clock.wait(1)
    tab.stroke((2, 2))
    assert tab.walked == "NNNE"


def test_the_second_tap_of_two_does_not_rewind_what_the_first_drove(clock):
    tab = playing(samples.ROUND)
    for _ in range(2):
        tab.stroke(on_lane(tab, 2, 2, "N"))
    assert tab.walked == "NNESWW"
    tab = playing(samples.FORK).press("ArrowUp")
    for _ in range(2):
        tab.stroke(on_lane(tab, 2, 2, "E"))
    assert tab.walked == "NEES"


@pytest.mark.parametrize("slip", [(8, 0), (0, 8), (-8, 8)])
def test_a_tap_that_slips_is_still_a_tap(slip):
    def slipping(tab, point):
        tab.controller.press(point)
        x, y = tab.viewport.to_screen(point)
        tab.controller.drag(tab.viewport.to_board(x + slip[0], y + slip[1]))
        tab.controller.release()
        return tab.settle()

    assert slipping(playing(OPEN), Point(50, 350)).walked == "N"
    assert slipping(playing(samples.LIST), Point(195, 195)).mode.game.counter() == "1 of 4 cells"
    assert slipping(playing(OPEN, "edit").press("1"), Point(65, 300)).editor.menu


def test_lanes_with_one_exit_are_driven_unless_that_is_turned_off():
    maze = GALLERY["Gridlock"]
    board, tab, inputs = Naive(maze), playing(maze), 0
    route = board.route()
    while not tab.mode.game.won:
        tab.press(KEYS[route[len(tab.walked)][2]])
        inputs += 1
    assert inputs == 1 + sum(len(board.exits(state)) > 1 for state in route[:-1]) < len(route) - 70
    assert playing(samples.FORK).move_by_move().reload().press("ArrowUp", "ArrowUp").walked == "NN"


def test_step_back_undoes_one_choice_with_the_moves_that_it_forced():
    tab = playing(samples.FORK).press("ArrowUp", "ArrowRight")
    assert (tab.walked, tab.mode.game.message) == ("NEES", "A dead end. Step back or restart.")
    assert tab.press("h").mode.game.message == "You are trapped. Step back 1 time."
    assert [tab.press("Backspace").walked for _ in range(2)] == ["N", ""]


def test_a_loop_with_no_way_out_is_driven_once():
    tab = playing("Loop\n2 1 N 3 3\n1 1 NR *\n1 2 ER *\n2 2 SR *\n2 1 WR *\n0\nEND\n")
    assert tab.press("ArrowUp").walked == "NESW"


def test_the_exits_run_through_the_intersection_and_the_walker_shows_its_sign():
    tab = at_rest(playing(samples.FORK).press("ArrowUp"))
    assert [layer.path[:7] for layer in layers(tab, "exit")] == ["M65 180", "M65 180"]
    assert layers(tab, "walker-sign")[0].path == "M50 150" + shapes.arrow_shafts(0, "FR")
    assert (len(layers(tab.press("h"), "exit")), len(layers(tab, "hinted"))) == (1, 1)


def test_lanes_are_pencilled_by_tap_drag_and_key_and_never_move_the_walker():
    tab = playing(OPEN).press("p", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowRight")
    from_the_goal = {lane(tab, 1, 5, "N"), lane(tab, 2, 5, "E")}
    assert tab.mode.game.trip.pencilled == from_the_goal
    tab.stroke((4.15, 2), (3.9, 2.55), (4.15, 3), (4.15, 4))
    tab.stroke(on_lane(tab, 1, 5, "N"))
    tab.press("p").stroke(on_lane(tab, 1, 1, "W"), erase=True)
    wanted = {lane(tab, *at) for at in [(2, 5, "E"), (4, 4, "E"), (1, 1, "W")]}
    marks = tab.reload().mode.game.trip.pencilled
    assert len(marks & {lane(tab, 4, 3, "E"), lane(tab, 4, 2, "W")}) == 1
    assert (tab.walked, wanted <= marks, len(marks)) == ("", True, 4)
    assert tab.press("c", "u").mode.game.trip.pencilled == marks


@pytest.mark.parametrize("saved", ["|||", "N|999999 7 x|-1 40000", "NQ?S|١٢", "|" + "9" * 5000])
def test_damaged_progress_gives_a_game_that_can_be_drawn(saved):
    trip = Trip(OPEN, saved)
    assert all(map(trip.is_open, trip.tried | trip.pencilled))
    assert Trip(OPEN, trip.save()).save() == trip.save()


def on_a_phone(puzzle, mode="play"):
    tab = playing(puzzle, mode)
    tab.viewport.set_size(390, 450)
    return at_rest(tab)


def test_the_view_follows_the_walker_close_up_and_shows_it_all_on_request():
    maze = GALLERY["Gridlock"]
    tab, route = on_a_phone(maze), Naive(maze).route()
    assert layers(tab, "beacon")
    while len(tab.walked) < 170:
        x, y = tab.viewport.to_screen(tab.mode.game.focus())
        assert (tab.viewport.scale, 20 < x < 370, 20 < y < 430) == (pytest.approx(80), True, True)
        at_rest(tab.press(KEYS[route[len(tab.walked)][2]]))
    tab.press("r").mode.camera.switch()
    assert at_rest(tab.press("ArrowUp")).viewport.fitted
    assert layers(tab, "beacon") == []
    tab.mode.camera.switch()
    assert not at_rest(tab).viewport.fitted
    assert at_rest(tab.press("g")).viewport.fitted


def test_a_small_maze_is_seen_whole_except_on_foot():
    assert on_a_phone(OPEN).viewport.fitted
    tab = on_a_phone(OPEN, "foot")
    assert tab.viewport.scale > 130
    assert "only your own lane's arrows" in tab.mode.game.message
    tab.workspace.set_mode("edit")
    assert tab.viewport.fitted


def test_in_a_close_up_a_slow_drag_looks_around_and_a_quick_one_is_a_swipe(clock):
    tab = on_a_phone(replace(model.blank(20, 20), rule=model.Rule.ANY_TURN))
    for seconds, walked in ((0.1, "N"), (0.5, "N")):
        left = at_rest(tab).viewport.view.left
        tab.controller.press(Point(400, 1700))
        clock.wait(seconds)
        tab.controller.drag(Point(350, 1600))
        tab.controller.release()
        assert tab.walked == walked
    assert at_rest(tab).viewport.view.left == pytest.approx(left + 50)


def test_a_restart_that_is_taken_back_leaves_nothing_more_to_take_back():
    tab = playing(samples.FORK).press("ArrowUp", "ArrowRight", "r", "u")
    assert (tab.walked, tab.mode.can_take_back) == ("NEES", False)


def test_the_trail_keeps_up_with_a_gliding_walker():
    tab = playing(OPEN).press("ArrowUp", "ArrowRight")
    tab.controller.tick(0.1, True)
    x, y = tab.mode.game.focus()
    assert layers(tab, "route")[-1].path.endswith(f"L{x:.1f} {y:.1f}")


def test_a_wall_drag_from_a_block_closes_only_the_roads_that_it_crosses():
    tab = Tab(address=LINKS.fragment(OPEN))
    tab.editor.choose(EDITING[tab.workspace.kind.id].tools[1])
    assert len(Naive(tab.stroke((1.55, 1.45), (3.5, 1.45))).walls) == 2


def test_the_board_holds_still_under_a_finger():
    tab = on_a_phone(replace(model.blank(20, 20), rule=model.Rule.ANY_TURN))
    view = tab.viewport.view
    tab.controller.press(Point(50, 1950))
    tab.controller.drag(Point(50, 1550))
    assert at_rest(tab).viewport.view == view
    tab.controller.release()
    assert at_rest(tab).viewport.view.top < view.top


@pytest.mark.parametrize("number", range(3))
def test_a_lesson_has_a_message_for_each_move_and_leaves_each_to_the_player(number):
    example = KINDS["maze"].examples[number]
    tab, said = playing(LINKS.read(example.link).puzzle), []
    for state in Naive(tab.puzzle).route():
        said.append(tab.mode.game.message)
        tab.press(KEYS[state[2]])
    assert (tuple(said), tab.mode.game.won) == (example.lesson, True)
