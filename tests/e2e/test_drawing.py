"""Drawing a puzzle, seeing it solved, and sharing it."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from tests import naive, samples
from tests.naive import Naive
from turnabout.core.styles import colour
from turnabout.kinds import LINKS, PICTURE
from turnabout.maze import model


def shared(app, visit):
    app.click("Share", "To edit", "Copy link")
    app.says("Link copied")
    return visit(url=app.clipboard())


def test_a_maze_is_drawn_solved_and_shared(visit):
    app = visit()
    app.says("Solvable in 15 moves. One shortest route.")
    app.click("New", "Blank board")
    app.says("No route")
    entries = app.page.evaluate("history.length")
    assert app.count("route") == 0

    app.drag((5, 1), (1, 1), (1, 5))
    app.says("Solvable in 8 moves. One shortest route.")
    assert app.colour_at(app.lane(3, 1, "N", ahead=-40, right=21)) == colour("route", False)
    app.drag((3, 1), (3, 3), (1, 3), (1, 4))
    app.page.mouse.click(*app.lane(3, 1, "N"))
    expect(app.button("Forward")).to_have_attribute("aria-pressed", "true")
    app.click("Right")
    app.says("Solvable in 8 moves. 2 shortest routes.")

    app.click("Wall")
    app.poke(1.5, 1)
    app.says("Solvable in 8 moves. One shortest route.")
    assert app.colour_at(app.lane(2, 1, "N", ahead=-40, right=21)) == colour("road", False)
    assert app.colour_at(app.lane(2, 3, "N", ahead=-40, right=21)) == colour("route", False)
    app.click("Black cell")
    app.poke(2, 3)
    app.says("No route")
    assert app.colour_at(app.at((2, 3.28))[0]) == colour("solid", False)
    app.field("Name").fill("<b>Mine</b> & 迷宫")

    other = shared(app, visit)
    assert other.puzzle == app.puzzle
    assert (len(Naive(other.puzzle).walls), len(Naive(other.puzzle).free)) == (1, 24)
    expect(other.field("Name")).to_have_value("<b>Mine</b> & 迷宫")
    assert app.page.evaluate("history.length") == entries


def test_cached_pixels_are_never_stale(visit):
    app = visit(model.blank(6, 6))
    app.drag((6, 1), (1, 1), (1, 6))
    app.drag((3, 1), (3, 3), (1, 3), (1, 4))
    app.click("Wall")
    app.poke(1.5, 1)
    app.page.emulate_media(color_scheme="dark")
    app.poke(1.5, 1)
    app.poke(4.5, 4)
    app.page.mouse.move(0, 0)
    fresh = visit(app.puzzle, color_scheme="dark")
    for tab in (app, fresh):
        tab.says("Solvable in 10 moves. One shortest route.")
    assert app.image() == fresh.image()


def test_ends_rule_size_and_clear_all_undo(visit):
    app = visit(model.blank(3, 3))
    steps = [app.puzzle]

    def did(**fields):
        assert app.puzzle == replace(steps[-1], **fields) != steps[-1]
        steps.append(app.puzzle)

    app.click("Entrance")
    app.drag((3, 1), (2, 2))
    did(entrance=4)
    app.poke(2, 2)
    did(heading=1)
    app.click("Goal")
    app.poke(3, 3)
    did(goal=8)
    app.field(re.compile("^House rule")).select_option("No left turn")
    app.says("Solvable in 2 moves")
    did(rule=model.Rule.NO_LEFT_TURN)
    app.field("Show the solution").uncheck()
    assert app.count("route") == 0
    app.field("Rows").fill("100")
    app.press("Enter")
    did(rows=100, signs=bytes(1200), marks=bytes(300))
    app.field("Columns").fill("101")
    app.press("Enter")
    app.alerts("100×100")
    expect(app.field("Columns")).to_have_value("3")
    app.field("Rows").fill("3")
    app.press("Enter")
    app.click("Sign")
    did(rows=3, signs=bytes(36), marks=bytes(9))
    app.drag((3, 1), (1, 1))
    did(signs=bytes(12) + b"\1" + bytes(23))
    app.unfold("Select, rotate")
    app.click("Clear the board")
    did(signs=bytes(36))
    for button, wanted in (("Undo", steps[-2::-1]), ("Redo", steps[1:])):
        for puzzle in wanted:
            app.click(button)
            assert app.puzzle == puzzle


def test_a_picture_follows_its_texts_and_they_follow_it(visit):
    app = visit(samples.LIST)
    expect(app.box("Description")).to_have_value(samples.DESCRIPTION)
    app.drag((9, 4), (9, 6))
    places = {(2, 1), (2, 2), (2, 3), (3, 2), (4, 2), (5, 2), (6, 2)}
    expect(app.box("List")).to_have_value(naive.picture_list(places))
    expect(app.box("Description")).to_have_value(naive.picture_description(places))
    app.poke(1, 10)
    app.says("2 separate pieces, at (2,1) and (10,10)")
    assert app.colour_at(app.at((1.3, 10.3))[0]) == colour("marked", False)

    before = app.puzzle
    app.box("Description").fill("5 5\nR,\nQ")
    app.alerts('Line 3: Found "Q"')
    assert app.puzzle == before
    app.box("Description").fill("5 5\nR,\n.")
    expect(app.box("List")).to_have_value("2\n5 5\n6 5\n")
    app.box("List").select_text()
    app.paste("2\n(1,12)\n(1,11)")
    expect(app.box("Description")).to_have_value("1 11\nT,\n.\n")
    assert app.colour_at(app.at((1, 1))[0]) == colour("solid", False)
    other = shared(app, visit)
    expect(other.box("List")).to_have_value("2\n1 11\n1 12\n")


def test_pasted_judge_text_is_answered_picked_from_exported_and_shared(visit):
    app = visit()
    app.paste(samples.LOOP.replace("END\n", samples.TIE))
    app.says("2 mazes")
    app.click("Copy output")
    expect(app.page.get_by_text("Output copied")).to_be_visible()
    assert app.clipboard() == samples.LOOP_ANSWER + "Tie\n  (3,2) (2,2) (2,1) (1,1)\n"
    app.click("Tie · 3 moves", "Export the board")
    expect(app.box("Input")).to_have_value(
        "Tie\n3 2 N 1 1\n1 2 NL *\n2 1 WR *\n2 2 NLF *\n0\nEND\n"
    )
    assert Naive(shared(app, visit).puzzle).drawn[2, 2, "N"] == "LF"


def test_links_open_in_a_running_tab_and_damaged_ones_say_so(visit):
    app, tie = visit(samples.LOOP), samples.puzzle(samples.TIE)
    app.page.goto(LINKS.url(tie, visit.site))
    expect(app.field("Name")).to_have_value("Tie")
    app.page.goto(LINKS.url(samples.puzzle(samples.FORK), visit.site)[:-9])
    app.alerts("cut short or damaged")
    assert app.puzzle == tie
    app.paste(LINKS.url(samples.puzzle(samples.LIST)))
    app.says("4 black cells")
    visit(url=LINKS.url(tie, visit.site)[:-1]).alerts("cut short or damaged")


def test_the_canvas_is_sharp_and_follows_the_window(visit):
    app = visit(device={"viewport": {"width": 1000, "height": 700}, "device_scale_factor": 2})
    for width, height in ((1000, 700), (320, 568), (844, 390), (1900, 1000)):
        app.page.set_viewport_size({"width": width, "height": height})
        app.page.wait_for_function("Math.abs(board.width - 2 * board.clientWidth) <= 1")
        assert app.page.evaluate("document.documentElement.scrollWidth") == width
        assert min(app.board.bounding_box()[side] for side in ("width", "height")) > 200


def test_spinning_the_size_down_and_up_loses_nothing(visit):
    app = visit(samples.FORK)
    app.field("Rows").focus()
    app.press("ArrowDown", "ArrowDown")
    assert app.puzzle.rows == 1
    app.press("ArrowUp", "ArrowUp")
    assert app.puzzle == samples.puzzle(samples.FORK)


def test_a_pictures_list_is_edited_like_the_board(visit):
    app = visit(replace(PICTURE.blank(4, 5), name="Mine"))
    app.box("List").click()
    app.paste("2\n1 1\n1 2\n")
    app.says("2 black cells in one piece")
    app.box("List").fill("2\n1 1\n3 3\n")
    app.says("2 separate pieces")
    app.click("Copy description")
    expect(app.page.get_by_text("nothing to copy")).to_be_visible()
    assert (app.reload().puzzle.name, app.puzzle.rows, app.puzzle.cols) == ("Mine", 4, 5)
    app.lists("Mine")


def test_a_huge_size_is_refused_in_words(visit):
    app = visit(samples.FORK)
    for kind, field, limit in (("Maze", "Rows", "100×100"), ("Picture", "Height", "256×256")):
        app.click(kind)
        app.field(field).fill("9999999999")
        app.press("Enter")
        app.alerts(f"{limit}, not 9999999999×")
