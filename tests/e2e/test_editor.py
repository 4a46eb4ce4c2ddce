"""Improving a maze, selecting, and strokes with no side effects."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests import naive, samples
from tests.e2e.driver import PHONE
from tests.naive import Naive
from turnabout.draw.puzzles import EDITING
from turnabout.kinds import MAZE
from turnabout.maze import model
from turnabout.picture.model import from_places

WINDING = [(5, 1), (3, 1), (3, 3), (5, 3), (5, 2), (2, 2), (2, 4), (4, 4), (4, 5), (1, 5)]
OPEN_BOARD = replace(model.blank(30, 30), rule=model.Rule.ANY_TURN)
HOOK = from_places([(1, 5), (1, 4), (2, 4), (3, 4)], 5, 5)


def improve(app, keep, level="Hard"):
    app.page.get_by_role("combobox", name="Keep").select_option(label=keep)
    app.page.get_by_role("combobox", name="Level").select_option(level)
    app.click("Improve")


def test_a_drawn_route_is_kept_through_the_tool_and_then_made_harder(visit):
    app = visit(model.blank(5, 5))
    app.unfold("Improve the maze")
    improve(app, "My route")
    app.alerts("Draw a route first")
    app.drag(*WINDING)
    app.says("Solvable in 18 moves")
    drawn = app.puzzle
    app.click("Improve")
    app.says(re.compile(r"The same route, 18 moves\. \w+, like a \w+ daily\. Deep forks: 0 → "))
    assert app.puzzle == drawn
    app.click("Apply")
    kept = Naive(app.puzzle)
    assert (kept.route(), kept.count_routes(), kept.traps()) == (Naive(drawn).route(), 1, set())
    forwards, backwards = kept.deep_forks()
    assert min(forwards, backwards) >= 5
    flag = app.count("goal")
    app.unfold("Measures")
    expect(app.button(re.compile(f"^Deep forks {forwards} "))).to_be_visible()
    app.click(re.compile(f"^Deep forks backwards {backwards} "))
    assert app.count("goal") > 2 * flag

    app.click("Undo")
    assert app.puzzle == drawn
    app.click("Pin signs")
    app.drag(*WINDING[:3])
    app.reload().says("Solvable")
    assert app.count("mint") > 100
    app.unfold("Improve the maze")
    improve(app, "The walls", "Expert")
    app.says("A new route")
    app.click("Try again", "Apply")
    harder = Naive(app.puzzle)
    assert min(harder.deep_forks()) >= 8
    assert [harder.drawn[lane] for lane in kept.route()[:3]] == ["F", "R", "F"]
    app.click("Play")
    assert app.count("mint") == 0


def test_a_previews_forks_can_be_looked_at_before_it_is_applied(visit):
    app = visit(model.blank(5, 5))
    app.drag(*WINDING)
    app.unfold("Improve the maze")
    app.click("Improve")
    app.says("The same route")
    flag = app.count("goal")
    app.unfold("Measures")
    app.click(re.compile("^Deep forks [1-9]"))
    assert app.count("goal") > 2 * flag
    app.click("Apply")
    assert min(Naive(app.puzzle).deep_forks()) > 0


def test_the_second_half_of_a_double_click_does_not_enter_a_field(visit):
    app = visit(samples.FORK)
    app.unfold("Improve the maze")
    app.field("Name")
    box = app.button("Pin signs").bounding_box()
    # A panel that scrolls does this, but where things land depends on the fonts.
    app.field("Name").evaluate(
        """(field, { x, y, width, height }) => document.addEventListener("click", () => {
            field.style.cssText = `position: fixed; z-index: 9; left: ${x}px; top: ${y}px;
                width: ${width}px; height: ${height}px`;
        }, { once: true })""",
        box,
    )
    app.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(app.button("Pin signs")).to_have_attribute("aria-pressed", "true")
    expect(app.field("Name")).not_to_be_focused()


def part_way(visit):
    app = visit(OPEN_BOARD).hold_jobs("The best so far")
    app.unfold("Improve the maze")
    improve(app, "The walls", "Expert")
    expect(app.page.get_by_text("The best so far")).to_be_visible(timeout=60_000)
    return app


def test_a_long_run_is_stopped_and_its_best_applied(visit):
    app = part_way(visit)
    app.button("Stop and keep the best").dblclick()
    app.release_jobs()
    app.says("The house rule becomes dead end")
    app.click("Apply")
    assert Naive(app.puzzle).count_routes() == 1


@pytest.mark.parametrize("button", ["Stop and keep the best", "Cancel"])
def test_a_press_that_comes_as_the_run_ends_does_not_go_to_the_next_button(visit, button):
    app = part_way(visit)
    app.button(button).focus()
    app.release_jobs()
    app.says("The house rule becomes dead end")
    app.press("Enter", "Tab")
    expect(app.button("Apply")).to_be_focused()
    assert app.puzzle == OPEN_BOARD


def test_a_second_enter_on_improve_leaves_the_board_and_the_preview_alone(visit):
    app = visit(model.blank(5, 5))
    app.drag(*WINDING)
    app.unfold("Improve the maze")
    app.button("Improve").press("Enter")
    app.says("The same route")
    app.press("Enter", "Tab")
    expect(app.button("Apply")).to_be_focused()


def test_a_preview_outlasts_a_name_and_a_game(visit):
    app = visit(model.blank(5, 5))
    app.drag(*WINDING)
    app.unfold("Improve the maze")
    app.click("Improve")
    app.says("The same route")
    app.field("Name").press_sequentially("Mine")
    expect(app.button("Apply")).to_be_visible()
    app.click("Share")
    app.alerts("without the preview")
    app.click("Close", "Play", "Draw", "Show the preview again", "Cancel")
    expect(app.button("Show the preview again")).to_be_hidden()


def test_a_part_is_moved_by_mouse_and_keys_and_pasted_in_another_tab(visit):
    context = visit.context()
    app = visit(HOOK, context=context)
    app.unfold("Select, rotate")
    app.click("Select")
    app.drag((1, 1), (2, 3))
    expect(app.button("Flip")).to_have_count(1)
    assert app.count("car") > 100
    app.drag((2, 2), (3, 3))
    app.press("ArrowDown", "m", "Control+c")
    assert naive.black_places(app.puzzle) == {(4, 3), (2, 2), (3, 2), (4, 2)}
    other = visit(from_places([(5, 1)], 5, 5), context=context)
    other.press("Control+v")
    expect(other.button("Done")).to_be_visible()
    assert naive.black_places(other.puzzle) == {(5, 1), (3, 5), (1, 4), (2, 4), (3, 4)}
    other.press("Control+a", "Control+x")
    other.says("No black cells")
    app.click("Paste")
    assert naive.black_places(app.puzzle) == {(5, 1), (3, 5), (1, 4), (2, 4), (3, 4)}


def test_a_mazes_part_is_selected_by_keys_alone(visit):
    app = visit(samples.FORK)
    app.press("7", "Shift+ArrowUp", "Shift+ArrowUp", "Delete")
    assert set(Naive(app.puzzle).drawn) == {(1, 2, "E"), (2, 2, "E"), (2, 3, "E")}
    app.press("Escape", "Escape")
    expect(app.button("Sign")).to_have_attribute("aria-pressed", "true")
    expect(app.button("Done")).to_be_hidden()


def test_a_part_is_copied_and_turned_by_touch(visit):
    app = visit(HOOK, device=PHONE)
    app.unfold("Select, rotate")
    app.tap("Select")
    expect(app.button("Paste")).to_be_in_viewport(ratio=1)
    app.swipe(*app.at((1, 1), (2, 2), (2, 3)))
    app.tap("Copy", "Paste")
    app.swipe(*app.at((1, 1), (2, 1), (4, 3)))
    app.tap("Rotate")
    turned = {(3, 3), (4, 3), (3, 2), (3, 1)}
    assert naive.black_places(app.puzzle) == naive.black_places(HOOK) | turned


@pytest.mark.parametrize("tool", EDITING[MAZE.id].tools[1:4], ids=lambda tool: tool.icon)
def test_the_click_that_ends_the_typing_of_a_size_draws_nothing(visit, tool):
    app = visit(model.blank(5, 5))
    app.click(tool.label)
    app.field("Rows").fill("")
    app.poke(2.4, 2)
    app.alerts("whole number")
    assert app.puzzle == model.blank(5, 5)
    app.field("Rows").fill("8")
    app.poke(2.4, 2)
    assert app.puzzle == EDITING[MAZE.id].resize(model.blank(5, 5), 8, 5)
    app.poke(2.4, 2)
    assert app.puzzle != EDITING[MAZE.id].resize(model.blank(5, 5), 8, 5)
