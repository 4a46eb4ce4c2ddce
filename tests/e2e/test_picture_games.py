"""Smudged descriptions, from drawing to solving; and Encode."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests import naive, samples
from tests.e2e.driver import PHONE
from turnabout.kinds import LINKS
from turnabout.play import gallery

GALLERY = {puzzle.name: puzzle for puzzle in gallery.puzzles()}
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 720}}
_CURRENT_IN_VIEW = """(box) => {
    const line = box.querySelector("[aria-current]").getBoundingClientRect(), all = box.getBoundingClientRect();
    return line.top >= all.top && line.bottom <= all.bottom;
}"""


def tap(app, *places):
    rows = (app.shown or app.puzzle).rows
    for x, y in places:
        app.swipe(*app.at((rows + 1 - y, x)))


def lines(app):
    return app.page.get_by_role("group", name="Description")


@pytest.mark.parametrize(
    ("name", "title"),
    [("Toadstool", "Picture 3"), ("Palm tree", "Picture 9"), ("Stag", "Picture 10")],
)
def test_each_level_is_solved_by_touch_trying_the_wrong_ways_first(visit, name, title):
    app, solver = visit(GALLERY[name], "play", device=SMALL_PHONE), naive.smudged(GALLERY[name])
    expect(app.page).to_have_title(f"{title} – Turnabout")
    assert name not in app.page.locator("body").inner_text()
    tap(app, solver.first)
    (answer,), state, untried, steps_back = solver.pictures(), solver.start, [], 0
    while state[2] < len(solver.lines):
        ways = sorted(solver.after(state), key=lambda way: way[0] == answer[: len(way[0])])
        if not ways:
            app.says(f"Line {state[2] + 1} cannot be filled in")
            app.tap("Step back")
            (state, ways), steps_back = untried.pop(), steps_back + 1
        untried += [(state, ways[1:])] * bool(ways[1:])
        tap(app, *ways[0][0][len(state[0]) :])
        state = ways[0]
    app.says("Solved!")
    expect(app.page.get_by_role("heading", name=name)).to_be_visible()
    assert bool(steps_back) == bool(solver.forks())


def test_a_hard_one_is_solved_by_hints_alone_with_each_drawn_on_the_board(visit):
    app = visit(
        GALLERY["Reindeer"], "play", device=PHONE | {"viewport": {"width": 320, "height": 568}}
    )
    refuted = 0
    for _ in range(80):
        app.tap("Hint")
        if "Solved" in app.status:
            break
        refuted += (is_fork := "could be" in app.status)
        assert app.count("sky" if is_fork else "visited") > 50
        assert lines(app).evaluate(_CURRENT_IN_VIEW)
    app.says("Solved!")
    assert refuted >= 8


def test_a_drawn_picture_is_smudged_shared_and_embedded_under_no_name(visit):
    app = visit(replace(GALLERY["Stag"], hidden=frozenset(), name="Secret"))
    app.click("Easy")
    app.says("Each line has one way")
    assert "?" in app.box("Description").input_value()
    app.click("Share", "To play")
    app.page.get_by_role("dialog").get_by_role("button", name="Hard").click()
    expect(app.page.get_by_role("dialog")).to_contain_text("more than one way")
    link = app.box("Link").input_value()
    assert max(naive.smudged(LINKS.read(link).puzzle).forks()) > 3
    app.click("Close", "Undo")
    app.says("Each line has one way")
    for url in (link, link.replace("#", "?embed#")):
        friend = visit.before_python(url.removeprefix(visit.site))
        expect(friend.page.get_by_role("heading", name="Hidden picture")).to_be_visible()
        friend.let_python_in()
        expect(lines(friend)).to_contain_text("?")
        assert "Secret" not in friend.page.content()


def test_white_marks_undo_and_a_reload(visit):
    app = visit(GALLERY["Horseshoe"], "play")
    app.poke(3, 1)
    app.poke(2, 2, button="right")
    app.click("White")
    app.poke(1, 2)
    app.press("Control+z")
    app.reload()
    marked, unmarked = map(app.colour_at, app.at((2, 2), (1, 2)))
    assert (marked, unmarked) == ("#55625c", "#ffffff")
    app.press(*"rtrttt")
    app.says("Solved!")


def test_a_long_description_scrolls_to_its_current_line(visit):
    app = visit(
        samples.from_places([(x, y) for x in range(1, 17) for y in range(1, 17)], 16, 16),
        "play",
        device=SMALL_PHONE,
    )
    for _ in range(8):
        app.press(*"h" * 20)
        assert lines(app).evaluate(_CURRENT_IN_VIEW)
        assert lines(app).locator("[aria-current]").bounding_box()["height"] >= 18


def test_encode_is_won_by_touch_alone(visit):
    app = visit(samples.LIST, "encode", device=SMALL_PHONE)
    tap(app, (2, 1))
    app.tap("T", "Comma", "R", "L", "Undo", "T", "Comma")
    expect(lines(app).locator("[aria-current]")).to_have_text("3")
    expect(app.page.get_by_text("queue: 3–4")).to_be_visible()
    app.tap("Comma", "Full stop")
    app.says("Solved!")


def test_check_on_one_line_selects_only_the_fault_and_the_marks_follow_the_caret(visit):
    app = visit(samples.LIST, "encode")
    box = app.box("Your description")
    box.press_sequentially("2 1 T, TR, , .")
    app.press("Home", *["ArrowRight"] * 4)
    app.says("Cell 1, at (2,1)")
    app.reload().click("Check")
    app.says("The line for cell 2 is out of order")
    app.press("B")
    expect(box).to_have_value("2 1 T, B, , .")
    app.press("Control+z")
    expect(box).to_have_value("2 1 T, TR, , .")
    app.click("Check", "R")
    app.click("T")
    app.says("Solved!")
