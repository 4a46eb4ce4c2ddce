"""Every mode fits a phone, and is used by finger with nothing moving under it."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.e2e.driver import PHONE
from tests.naive import Naive
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import KINDS, LINKS
from turnabout.kinds.names import unsolved_name
from turnabout.play import gallery

SIZES = [(320, 568), (360, 640), (390, 720), (720, 340)]
GALLERY = {puzzle.name: puzzle for puzzle in gallery.puzzles()}
PAD = ["Go north", "Go east", "Go south", "Go west"]
# Whole, uncovered and with all its text showing, on a page that does not scroll.
_IN_VIEW = """(element) => {
    const box = element.getBoundingClientRect(), page = document.documentElement;
    const points = [[box.left + 4, box.top + 4], [box.right - 4, box.bottom - 4]];
    const covered = points.some((point) => !element.contains(document.elementFromPoint(...point)));
    const cut = element.matches("p, button") && (element.scrollHeight > element.clientHeight + 1
        || element.scrollWidth > element.clientWidth + 1);
    const scrolls = page.scrollWidth > innerWidth || page.scrollHeight > innerHeight;
    return covered || cut || scrolls ? element.outerHTML.slice(0, 200) : "";
}"""
_PLACES = """() => Object.fromEntries([...document.querySelectorAll("#app button, canvas")]
    .filter((e) => e.checkVisibility())
    .map((e) => [e.id || e.textContent, Object.values(e.getBoundingClientRect().toJSON()).slice(0, 4)]))"""


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def in_view(app, *things):
    """Buttons by name, and anything else by its #id."""
    for thing in things:
        found = app.page.locator(thing) if thing.startswith("#") else app.button(thing)
        expect(found).to_be_visible()
        assert found.evaluate(_IN_VIEW) == ""


def follow(app, puzzle, mode="play"):
    app.page.evaluate("link => location.hash = link", LINKS.fragment(puzzle, mode))
    expect(app.page).to_have_title(f"{unsolved_name(puzzle, mode)} – Turnabout")


@pytest.mark.parametrize("size", SIZES)
def test_a_maze_is_played_by_drag_tap_and_keys_with_its_controls_in_view(visit, size):
    app = visit(samples.FORK, "play", device=phone(*size), reduced_motion="reduce")
    app.says("You can go north")
    controls = ["#game-status", "#board", "Step back", "Hint", *PAD]
    in_view(app, *controls)
    expect(app.button("Test my solution")).to_be_hidden()
    if size == (390, 720):
        assert app.board.bounding_box()["height"] >= 0.6 * 720
    app.swipe(*app.at((3, 1), (2, 1), (2, 2), (2, 1), (1, 1), (1, 3)))
    app.says("You found the shortest route, of 4 moves, after taking back 1.")
    assert app.count("tried") > 0
    in_view(app, "#game-status", "#result", "Next puzzle", "Share my result", "Today's maze")
    app.tap("Restart")
    app.swipe(*app.at((2, 1)))
    app.swipe(*app.at((2, 2)))
    app.says("A dead end")
    app.page.wait_for_timeout(450)
    app.swipe(app.lane(2, 1, "N"))
    app.says("You can go north or east")
    app.tap("Go north")
    app.says("after taking back 3.")
    app.press("r", "ArrowUp", "ArrowUp")
    app.says("That is the shortest!")

    maze = GALLERY["Gridlock"]
    follow(app, maze)
    app.says("Reach the flag")
    board = Naive(maze)
    route = board.route()
    forks = [after for state, after in pairwise(route) if board.exits(state)[1:]]
    for state in [route[0], *forks[:6]]:
        app.tap(PAD["NESW".index(state[2])])
        assert app.count("car") > 1500, "the walker is in view, and large"
    in_view(app, *controls, "See it all")
    app.tap("See it all")
    assert 0 < app.count("car") < 1500


@pytest.mark.parametrize("size", SIZES)
def test_every_mode_shows_its_text_beside_its_controls(visit, size):
    app = visit(device=phone(*size)).hold_jobs("The best so far")
    header = ["Draw", "Play", "Learn", "Menu", "Gallery", "Share"]
    in_view(app, *header, "#welcome-rule", "Start playing", "#tools", "#verdict", "#hint")
    assert app.page.locator("header").bounding_box()["height"] < 52
    for kind in ("Picture", "Maze"):
        app.click(kind)
        for tool in app.page.locator("#tools button").all():
            tool.tap()
            assert tool.evaluate(_IN_VIEW) == ""
            in_view(app, "#hint")
    app.click("Wall")
    app.poke(2.5, 2)
    in_view(app, "Undo")
    app.click("Undo")
    app.click("Learn", "Forward a layer", "Forward a layer")
    in_view(app, "Play the search", "#caption", "#queue", "#legend")
    app.click("New")
    for name in ("Rows", "Columns"):
        app.field(name).fill("30")
    app.page.get_by_label("Style").select_option("No left turn")
    app.page.get_by_role("combobox", name="Level").select_option("Expert")
    app.click("Generate")
    in_view(app, "Generate", "Stop and keep the best", "#making-progress")
    app.press("Escape")
    for example in KINDS["maze"].examples[:3]:
        follow(app, maze := LINKS.read(example.link).puzzle)
        for words, state in zip(example.lesson, Naive(maze).route(), strict=True):
            app.says(words)
            in_view(app, "#game-status")
            app.tap(PAD["NESW".index(state[2])])
    app.click("On foot")
    app.says("On foot you see only")
    in_view(app, "#game-status")
    for name, keys in (("Horseshoe", "rtrtt"), ("Little chair", "trt")):
        follow(app, GALLERY[name])
        in_view(app, "#game-status", "Step back", "White")
        for key in ["Enter", *keys]:
            app.press(key)
            in_view(app, "#game-status")
    follow(app, GALLERY["Reindeer"])
    for _ in range(30):
        app.press("h")
        in_view(app, "#game-status")
    follow(app, replace(GALLERY["Teacup"], name="Wrap" * 50))
    app.says("Paint the ringed cell")
    in_view(app, "#board", "#game-status", "#given", "Hint", "Undo", "#game-name")
    app.click("Encode", "Show the answer")
    app.says("write its x y")
    in_view(app, "#board", "#game-status", "#typed", "Check", "R", "Comma", "#game-name")
    app.click("Learn", "Forward a layer")
    in_view(app, "#caption", "#queue", "#replay-lines", "#legend")


@pytest.mark.parametrize("size", [(390, 720), (1280, 800)])
def test_no_control_moves_or_comes_to_lie_where_another_was(visit, size):
    app = visit(samples.FORK, "play", device=phone(*size))
    app.says("You can go north")
    before = app.page.evaluate(_PLACES)

    def overlap(one, other):
        spans = ((one[at], one[at + 2], other[at], other[at + 2]) for at in (0, 1))
        return all(a < b + b_length and b < a + a_length for a, a_length, b, b_length in spans)

    for keys in (["ArrowUp", "h"], ["g"], ["u", "ArrowUp"], ["r", "p"]):
        app.press(*keys)
        for name, place in app.page.evaluate(_PLACES).items():
            if name in before:
                assert place == before[name], name
            else:
                assert not any(overlap(place, other) for other in before.values()), name
    app.page.evaluate("location.hash = '#1.maze.play.damaged'")
    app.alerts("damaged")
    assert before.items() <= app.page.evaluate(_PLACES).items()


def test_a_double_tap_acts_once_where_the_first_changes_the_panel(visit):
    app = visit(samples.DESCRIPTION, device=phone(390, 720))
    app.unfold("Import and convert")
    button = app.button("Use as a maze's shape")
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    spot = box["x"] + box["width"] * 0.7, box["y"] + box["height"] / 2
    app.page.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)")
    # Both are sent at once, with a finger's timing, however long the page takes over the first.
    start = app.page.evaluate("Date.now()") / 1000
    for step, phase in enumerate(["touchStart", "touchEnd"] * 2):
        fingers = [{"x": spot[0], "y": spot[1]}] if phase == "touchStart" else []
        app.send(
            "Input.dispatchTouchEvent",
            type=phase,
            touchPoints=fingers,
            timestamp=start + step * 0.06,
        )
    expect(app.button("Sign")).to_be_attached()
    app.page.wait_for_timeout(300)
    assert (app.page.evaluate("clicks"), app.button("Undo").is_disabled()) == (1, True)


def test_a_tapped_line_of_a_replay_is_deselected_by_the_next_step(visit):
    app = visit(samples.LIST, "watch", device=phone(390, 720))
    lines = app.page.get_by_role("group", name="Description").get_by_role("button")
    app.tap("Forward a state", "Forward a state")
    lines.nth(1).tap()
    app.tap("Forward a state", "Forward a state")
    expect(lines.nth(3)).to_have_attribute("aria-pressed", "true")
    assert app.count("alert") == 0


def test_the_menu_and_the_options_fold_away_again(visit):
    app = visit(samples.FORK, "play", device=phone(390, 720))
    app.tap("More")
    app.page.get_by_label(re.compile("Drive on")).uncheck()
    app.press("Escape")
    expect(app.button("More")).to_be_focused()
    expect(app.button("On foot")).to_be_hidden()
    app.tap("Menu")
    app.page.wait_for_timeout(500)
    app.swipe(*app.at((3, 1)))
    expect(app.button("Library")).to_be_hidden()
    app.reload().says("You can go north")
    app.press("ArrowUp", "ArrowUp")
    expect(app.page.get_by_text("2 moves", exact=True)).to_be_visible()


@pytest.mark.parametrize("size", SIZES)
def test_a_set_with_a_note_is_played_and_handed_out_with_its_controls_in_view(visit, size):
    maze = replace(
        samples.puzzle(samples.FORK), author="Ann Lee", note="Mind the trap. " * 13 + "Go!"
    )
    link = LINKS.set_url(PuzzleSet("Week 1", (maze,) * 30), visit.site)
    app = visit(url=link, device=phone(*size), reduced_motion="reduce")
    app.says("You can go north")
    in_view(app, "#game-status", "#board", "1 of 30", "Step back", "Hint", *PAD)
    app.tap("Go north", "Go north")
    in_view(app, "#result", "Next puzzle", "Share my result", "1 of 30")
    app.tap("1 of 30")
    dialog = app.page.get_by_role("dialog")
    for button in ("Save to my library", "Add and arrange", "Play and share", "Print…"):
        app.page.wait_for_timeout(450)
        app.tap(button)
        assert dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
