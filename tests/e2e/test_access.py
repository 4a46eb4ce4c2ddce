"""Accessibility: touch, pen, keyboard, screen readers and colour schemes."""

import re

import pytest
from playwright.sync_api import expect

from tests import naive, samples, solutions
from tests.e2e.driver import DESKTOP, PHONE
from tests.naive import Naive
from turnabout.core.lesson import Page
from turnabout.core.styles import colour
from turnabout.kinds import LINKS, PICTURE
from turnabout.maze import model

_SMALL_TARGETS = """[...document.querySelectorAll('button, select, summary, input:not([type=checkbox])')]
    .filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map((e) => e.outerHTML)"""


def use(app, tool, *places):
    app.button(tool).tap()
    app.swipe(*app.at(*places))


def test_every_maze_tool_works_by_finger(visit):
    app = visit(model.blank(4, 4), device=PHONE)
    use(app, "Sign", (4, 1), (1, 1), (1, 4))
    app.says("Solvable in 6 moves")
    app.swipe(app.lane(2, 1, "N"))
    assert app.page.evaluate(_SMALL_TARGETS) == []
    app.button("Right").tap()
    assert Naive(app.puzzle).drawn[2, 1, "N"] == "FR"
    use(app, "Wall", (2.5, 3), (2.5, 4))
    use(app, "Black cell", (4, 3), (4, 4))
    use(app, "Entrance", (3, 1))
    use(app, "Goal", (1, 3))
    use(app, "Eraser", (4, 4))
    board = Naive(app.puzzle)
    assert (len(board.walls), len(board.free), board.entrance, board.goal) == (
        2,
        15,
        (3, 1),
        (1, 3),
    )


def test_every_picture_tool_works_by_finger_and_a_pen_draws(visit):
    app = visit(PICTURE.blank(6, 6), device=PHONE)
    use(app, "Rectangle", (4, 1), (6, 3))
    use(app, "Eraser", (5, 2))
    use(app, "Line", (3, 1), (2, 1))
    app.says("10 black cells")
    use(app, "Fill", (5, 2))
    use(app, "Move", (3, 3), (3, 4))
    use(app, "Paint", (6, 5))
    x, y = app.at((6, 6))[0]
    for phase in ("mousePressed", "mouseReleased"):
        app.send("Input.dispatchMouseEvent", type=phase, x=x, y=y, button="left", pointerType="pen")
    square = {(x, y) for x in (2, 3, 4) for y in (1, 2, 3)}
    assert naive.black_places(app.puzzle) == square | {(2, 4), (2, 5), (5, 1), (6, 1)}


@pytest.mark.parametrize("mode", ["edit", "play"])
def test_two_fingers_pan_and_zoom_and_never_draw(visit, mode):
    app = visit(samples.LIST, mode, device=PHONE)
    puzzle, fitted = app.puzzle, app.image()
    one, two, far = app.at((5, 4), (5, 6), (7, 9))
    app.touch("Start", one)
    app.touch("Start", one, two)
    app.touch("Move", one, far)
    app.touch("End", far)
    app.touch("Move", two)
    app.touch("End")
    assert app.image() != fitted
    app.tap("Fit the board" if mode == "edit" else "See it all")
    assert (app.puzzle, app.image()) == (puzzle, fitted)


def test_wheel_buttons_and_keys_zoom(visit):
    app = visit(samples.LIST)
    fitted = app.count("solid")
    app.page.mouse.move(*app.at((9, 2))[0])
    for zoom, larger in (
        (lambda: app.page.mouse.wheel(0, -200), True),
        (lambda: app.click("Zoom out"), False),
        (lambda: app.press("-"), False),
    ):
        zoom()
        app.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        ratio = app.count("solid") / fitted
        assert ratio > 1.5 if larger else ratio < 0.7
        app.click("Fit the board")
        assert app.count("solid") == fitted


def test_the_keyboard_draws_and_a_screen_reader_announces_it(visit):
    app = visit(model.blank(3, 3))
    spoken = app.page.locator("#spoken[aria-live]")
    for _ in range(10):
        app.press("Tab")
    expect(app.board).to_be_focused()
    expect(spoken).to_contain_text("Row 3, column 1, heading north. Entrance")
    app.press("ArrowUp", "f", "r")
    expect(spoken).to_contain_text("Row 2, column 1, heading north. This lane: forward or right.")
    app.page.keyboard.down("Shift")
    app.press("ArrowUp", "ArrowRight", "ArrowRight")
    app.page.keyboard.up("Shift")
    app.says("Solvable in 4 moves")
    app.press("2", "Enter")
    expect(spoken).to_contain_text("Wall to the west")
    app.says("No route")
    app.press("Control+z", "ArrowLeft", "5", "Space")
    app.says("Solvable in 3 moves")
    app.press("ArrowDown", "3", "Enter")
    expect(spoken).to_contain_text("Black cell")
    app.press("Delete", "?")
    assert len(Naive(app.puzzle).free) == 9
    expect(app.page.get_by_role("dialog", name="Help and shortcuts")).to_be_visible()
    app.press("Escape")
    expect(app.board).to_be_focused()


def test_keys_work_on_russian_and_azerty_layouts(visit):
    app = visit(model.blank(3, 3))

    def press(key, code, control=False):
        for phase in ("rawKeyDown", "keyUp"):
            app.send(
                "Input.dispatchKeyEvent", type=phase, key=key, code=code, modifiers=2 * control
            )
        return Naive(app.puzzle).drawn.get((2, 1, "N"))

    app.press("ArrowUp")
    russian = [("д", "KeyL"), ("я", "KeyZ", True), ("н", "KeyY", True)]
    assert [press(*key) for key in russian] == ["L", None, "L"]
    # AZERTY has its own places for letters, and types digits only with Shift.
    assert [press("w", "KeyZ", True), press("z", "KeyW", True)] == ["L", None]
    press("é", "Digit2")
    expect(app.button("Wall")).to_have_attribute("aria-pressed", "true")


def test_a_paste_moves_the_focus_to_its_result_and_escape_closes_the_panel(visit):
    app = visit()
    app.paste(samples.LOOP)
    expect(app.page.locator(":focus")).to_contain_text("1 maze")
    app.paste(samples.LOOP_ANSWER)
    expect(app.page.locator(":focus")).to_contain_text("Accepted")
    app.box("Input").press("Escape")
    expect(app.button("Test my solution")).to_be_focused()
    app.says("Solvable in 3 moves")
    app.paste(LINKS.url(samples.puzzle(samples.FORK), mode="play"))
    expect(app.board).to_be_focused()


@pytest.mark.parametrize(
    ("device", "in_the_bar", "first_folded"),
    [(DESKTOP, ["Maze", "Picture", "Test my solution"], "New"), (PHONE, [], "Maze")],
)
def test_tab_goes_along_the_bar_and_into_the_open_menu(visit, device, in_the_bar, first_folded):
    app = visit(device=device)
    app.button("Learn").focus()
    left = 0
    for name in (*in_the_bar, "Menu"):
        app.press("Tab")
        expect(app.button(name)).to_be_focused()
        assert left < (left := app.button(name).bounding_box()["x"])
    app.press("Enter")
    expect(app.button(first_folded)).to_be_visible()
    app.press("Tab")
    expect(app.button(first_folded)).to_be_focused()
    app.press("Escape")
    expect(app.button("Menu")).to_be_focused()
    expect(app.button(first_folded)).to_be_hidden()


def test_a_second_press_of_a_button_that_moves_the_focus_does_not_edit_the_board(visit):
    app = visit(samples.FORK)
    before = app.puzzle
    app.click("Black cell")
    app.press("ArrowUp", "ArrowRight")
    for name, focused in (
        ("Menu", "#always-folded"),
        ("New", "#new-title"),
        ("Test my solution", "#program-title"),
    ):
        for key in ("Enter", "Space"):
            app.find(name).press(key)
            expect(app.page.locator(focused)).to_be_focused()
            app.press(key, "Escape")
            assert app.puzzle == before
    app.board.press("Enter")
    assert app.puzzle != before


def test_the_board_follows_the_colour_scheme_unless_one_is_chosen(visit):
    app = visit(color_scheme="dark")
    corner = app.at((0.4, 0.5))[0]
    assert app.colour_at(corner) == colour("ground", True)
    app.press("?")
    app.page.get_by_label("Colours").select_option("Light")
    assert app.reload().colour_at(corner) == colour("ground", False)


@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")])
def test_axe_finds_nothing_in_any_mode_or_dialog(visit, root, device, scheme):
    app = visit(samples.FORK, device=device, color_scheme=scheme)
    app.page.add_script_tag(path=root / "node_modules/axe-core/axe.min.js")

    def audit(*clicks):
        app.click(*clicks)
        found = app.page.evaluate(
            "axe.run().then((r) => r.violations.map((v) => [v.id, v.nodes[0].html]))"
        )
        assert found == [], clicks

    for fold in ("Improve the maze", "Measures", "House rule", "Select, rotate", "Name, author"):
        app.unfold(fold)
    app.page.mouse.click(*app.lane(2, 1, "N"))
    audit()
    audit("Forward", "Make it solvable")
    audit("Play", "Give up")
    audit("Gallery")
    audit(re.compile("Drive on the right"), "Pencil")
    audit("Draw")
    audit("Keep playing", "Menu")
    app.press("Escape", "p", "ArrowRight", "ArrowUp", "ArrowRight")
    audit()
    audit("Share my result")
    app.press("Escape")
    audit("Learn", "Forward a layer")
    audit("New", "Generate")
    app.paste(samples.LOOP.replace("END\n", samples.TIE.replace("NL ", "NX ")))
    app.says("2 mazes")
    audit()
    app.unfold("Compare with your output")
    app.box("Your program's output").fill("Loop\n(2,1)")
    audit()
    app.page.get_by_role("region").get_by_role("button", name="Test my solution").click()
    audit("Java or other")
    app.unfold("More tests")
    audit()
    app.paste_program(solutions.with_mistake("maze", "solved-at-start"))
    audit()
    app.click("Run the tests")
    app.page.get_by_role("group", name="When it fails").wait_for(timeout=120_000)
    audit()
    audit("Watch it go wrong", "Present")
    app.press("Escape")
    audit("Picture", "Draw")
    audit("Easy")
    audit("Play", "Hint", "Hint")
    audit("Encode", "Check")
    audit("Learn", "Forward a layer")
    audit(re.compile("^Lesson"))
    for page in list(Page)[1:]:
        audit("Next page" if page is not Page.QUEUE else "Start the lesson")
    app.click("Model solution", "Run the tests")
    app.says("Wrong answer")
    audit()
    audit("Close the lesson", "Share", "QR code")
    for dialog in ("Library", re.compile("Help")):
        app.press("Escape")
        audit(dialog)
    app.press("Escape")
    app.click("Draw")
    app.unfold("Import and convert")
    app.upload("Import an image", "page.png", app.page.screenshot(), "image/png")
    app.says("wide")
    audit()
    app.press("Escape")
    app.click("Maze", "Draw")
    audit()
    audit("Gallery", "Share or print…", "Save to my library")
    audit("Add and arrange")
    audit("Play and share", "Print…")
    audit("Back to the set", re.compile("^4 "))
    audit("Library")
