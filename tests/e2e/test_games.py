"""Play the puzzles, and watch the search."""

import re

from playwright.sync_api import expect

from tests import samples
from tests.e2e.driver import PHONE
from tests.naive import Naive
from turnabout.core.styles import colour
from turnabout.kinds import LINKS
from turnabout.play import gallery

KEYS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


def walk(app, headings):
    app.press(*(KEYS[heading] for heading in headings))


def move_by_move(app):
    app.page.get_by_label("Drive on where there is no choice").uncheck()
    app.board.focus()
    return app


def test_a_play_link_hides_the_answer_and_is_played_by_keys(visit):
    setter = visit(samples.FORK)
    setter.click("Share", "To play", "Copy link")
    setter.says("Link copied")
    app = move_by_move(visit(url=setter.clipboard()))
    expect(app.page.get_by_text("Leave the entrance the way it points")).to_be_visible()
    assert app.count("route") == 0
    assert not re.search(r"4 moves|Solvable", app.page.locator("#app").text_content())
    walk(app, "NNW")
    app.says("This sign allows only right.")
    app.reload().says("At (1,1)")
    assert app.colour_at(app.lane(2, 1, "N", right=10)) == colour("route", False)
    walk(app, "EE")
    app.says("You reached the goal in 4 moves. That is the shortest!")
    finish, board = app.button("Next puzzle").bounding_box(), app.board.bounding_box()
    assert finish["x"] >= board["x"] + board["width"]
    app.click("Restart", "Edit a copy")
    app.says("Solvable in 4 moves")


def test_a_maze_is_played_by_tap_and_swipe(visit):
    app = visit(samples.FORK, "play", device=PHONE)
    app.swipe(*app.at((2, 1)))
    app.swipe(*app.at((3, 3), (2, 3)))
    app.says("You reached the goal in 4 moves")


def test_the_finish_has_its_figures_and_a_result_that_reveals_nothing(visit):
    app = visit(samples.FORK, "play")
    app.says("You can go north")
    app.drag((3, 1), (2, 1))
    app.page.mouse.click(*app.lane(1, 3, "E"), button="right")
    assert app.count("marked") > 0
    app.click("Hint", "Go north")
    app.says("You reached the goal in 4 moves, with 1 hint.")
    figures = re.compile(r"Moves4Shortest4Time0:\d\dHints1")
    expect(app.reload().page.locator("#result")).to_have_text(figures)
    app.click("Share my result")
    expect(app.page.get_by_text("Result copied")).to_be_visible()
    *words, link = app.clipboard().split("\n")
    assert re.fullmatch(
        r"Turnabout: Fork ✓ Solved in 0:\d\d. No move wasted. 1 hint.", " ".join(words)
    )
    assert LINKS.read(link) == (app.puzzle, "play")


def test_every_way_to_an_unsolved_answer_asks_first(visit):
    app = visit(samples.FORK, "play")
    for way in (
        ["Draw"],
        ["Learn"],
        ["Edit a copy"],
        ["Test my solution", "Input and answer", "Export the board"],
    ):
        app.click(*way)
        expect(app.page.get_by_role("dialog", name="Show the answer?")).to_be_visible()
        app.press("Enter")
        expect(app.button("Play")).to_have_attribute("aria-pressed", "true")
        assert (app.count("route"), app.box("Judge's output").count()) == (0, 0)
    app.click("Draw", "Show the answer")
    app.says("Solvable in 4 moves")
    app.click("Black cell")
    app.poke(1, 2)
    app.click("Share", "To play")
    app.alerts("Nobody can solve this yet. No route to the goal.")


def test_hints_alone_lead_out_of_a_trap(visit):
    app = move_by_move(visit(samples.FORK, "play"))
    walk(app, "NEE")
    app.click("Hint")
    app.says("You are trapped. Step back 2 times.")
    app.click("Step back", "Step back")
    for _ in range(3):
        app.click("Hint")
        walk(app, re.search(r"Hint: go (.)", app.status)[1].upper())
    app.says("You reached the goal")


def test_giving_up_is_animated_unless_motion_is_reduced(visit):
    frames = """async () => {
        const seen = new Set();
        document.querySelector("[title^='Give up']").click();
        for (let frame = 0; frame < 8; frame++) {
            await new Promise(requestAnimationFrame);
            seen.add(board.toDataURL());
        }
        return seen.size;
    }"""
    app = visit(samples.FORK, "play")
    assert app.page.evaluate(frames) > 3
    app.says("The shortest route takes 4 moves")
    assert visit(samples.FORK, "play", reduced_motion="reduce").page.evaluate(frames) == 1


def test_on_foot_only_the_sign_in_front_shows(visit):
    app = visit(samples.FORK, "play", reduced_motion="reduce")
    assert app.colour_at(app.lane(1, 2, "E")) == colour("marking", False)
    app.click("On foot")
    walk(app, "N")
    app.says("You can go north or east")
    app.click("See it all")
    near, far = app.lane(2, 1, "N", ahead=-64), app.lane(1, 2, "E")
    assert (app.colour_at(near), app.colour_at(far)) == (
        colour("solid", False),
        colour("road", False),
    )


def test_the_search_steps_both_ways_with_the_naive_queue(visit):
    maze = list(gallery.puzzles())[3]
    app, (route, queues) = visit(maze, "watch"), Naive(maze).search()
    items, images = app.page.get_by_role("list", name="Queue").get_by_role("listitem"), []

    def shows(queue):
        expect(items).to_have_text(
            [re.compile(re.escape("({},{}){} ".format(*state))) for state in queue]
        )

    for queue in queues:
        shows(queue)
        images.append(app.image())
        app.click("Forward a state")
    app.says("Trace back")
    for queue in reversed(queues):
        app.click("Back a state")
        shows(queue)
        assert app.image() == images.pop()
    app.click("Forward a layer", "Forward a layer", "Back a layer")
    shows(queues[1])
    app.field(re.compile("^Step")).fill("4")
    shows(queues[4])
    app.field(re.compile("^Speed")).press("End")
    app.click("Play the search")
    app.says(f"That is a route of {len(route)} moves")


def test_forgetting_the_heading_fails_on_the_board(visit):
    app = visit(samples.ROUND, "watch")
    app.page.get_by_role("switch", name="Forget the heading").check()
    app.press("End")
    app.says("It would not enter (2,2) a second time")
    assert app.colour_at(app.lane(2, 2, "W")) == colour("alert", False)


def test_a_descriptions_lines_and_cells_point_at_each_other(visit):
    app = visit(samples.LIST, "watch")
    lines = app.page.get_by_role("group", name="Description").get_by_role("button")
    app.press("ArrowRight", "ArrowRight")
    app.says('Take (2,2). Write "RT,"')
    expect(lines).to_have_count(3)
    lines.nth(1).hover()
    assert app.colour_at(app.at((10, 1.54))[0]) == colour("alert", False)
    app.page.mouse.move(*app.at((10, 2))[0])
    expect(lines.nth(1)).to_have_attribute("aria-pressed", "true")
    app.page.get_by_role("switch").check()
    expect(lines).to_have_count(5)
    assert app.colour_at(app.at((8, 2))[0]) == colour("paper", False)


def test_a_restart_or_giving_up_can_be_taken_back(visit):
    app = visit(samples.LIST, "play")
    app.drag((10, 2), (8, 2))
    for keys in ("n", "g", "gn"):
        app.press(*keys)
        expect(app.page.get_by_text("3 of 4 cells")).to_be_hidden()
        app.click("Back to my attempt")
        expect(app.page.get_by_text("3 of 4 cells")).to_be_visible()
    app.press("g")
    expect(app.reload().page.get_by_text("3 of 4 cells")).to_be_visible()


def test_encode_takes_no_typing_after_giving_up_and_a_take_back_waits(visit):
    app = visit(samples.LIST, "encode")
    app.box("Your description").fill("2 1")
    app.click("Give up")
    expect(app.box("Your description")).not_to_be_editable()
    app.click("Restart")
    app.box("Your description").press_sequentially("7")
    app.click("Decode", "Encode", "Back to my attempt")
    expect(app.box("Your description")).to_have_value("2 1")


def test_keys_reach_the_board_after_a_change_of_mode(visit):
    app = visit(samples.FORK)
    app.click("Learn")
    app.press("Space")
    app.says("That is a route of 4 moves")
    app.click("Play")
    app.button("Edit a copy").press("Enter")
    expect(app.board).to_be_focused()


def test_a_double_click_acts_twice_only_on_the_same_button(visit):
    app = move_by_move(visit(samples.FORK, "play"))
    app.button("Go north").dblclick()
    expect(app.page.get_by_text("2 moves", exact=True)).to_be_visible()
    app.button("Give up").dblclick()
    expect(app.button("Next puzzle")).to_be_visible()
    assert app.puzzle.name == "Fork"
    # The second half falls on Stop, or on the next game.
    app.button("Next puzzle").dblclick()
    expect(app.page.get_by_role("heading", name="Easy 3×3 maze")).to_be_visible()
