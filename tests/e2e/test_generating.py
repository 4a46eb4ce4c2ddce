"""Generating, the daily maze and the gallery."""

import re

from playwright.sync_api import expect

from tests import naive, samples
from tests.e2e.test_games import walk
from tests.naive import Naive
from turnabout.core.grid import heading_name
from turnabout.core.jobs import finish
from turnabout.maze import edits, model
from turnabout.maze.generate.mazes import Recipe, generate


def ask(app, side, level, style="Signs", seed=7):
    for name, value in (("Rows", side), ("Columns", side), ("Seed", seed)):
        app.field(name).fill(str(value))
    app.page.get_by_role("combobox", name="Level").select_option(level)
    app.page.get_by_label("Style").select_option(style)
    app.click("Generate")


def win(app, outcome="That is the shortest!"):
    expect(app.button("Hint")).to_be_enabled()
    route = Naive(app.puzzle).route()
    while (moves := int(app.page.locator("#counter").inner_text().split()[0])) < len(route):
        walk(app, route[moves][2])
    app.says(outcome)


def test_the_page_generates_what_the_command_line_does_and_it_is_played(visit, root):
    app = visit()
    app.click("New")
    ask(app, 5, "Hard", "No left turn", seed=3)
    app.says("Seed 3")
    assert app.puzzle == finish(generate(Recipe(5, 5, 3, "hard", "no-left-turn")))
    ask(app, 5, "Expert")
    app.says("One shortest route. Seed 7")
    assert app.puzzle == samples.puzzle((root / "tests/frozen/expert-5x5-seed-7.txt").read_text())
    app.click("Play it")
    win(app, "after seeing the answer")
    app.click("Next puzzle")
    app.says("Reach the flag")
    expect(app.page.get_by_role("heading", name="Expert 5×5 maze")).to_be_visible()
    assert app.puzzle.name == "Expert5x5s8"


def test_new_remembers_the_size_level_and_style_but_no_seed(visit):
    app = visit()
    app.click("New")
    ask(app, 4, "Hard", "No left turn", seed=3)
    app.reload()
    for name, value in (("Rows", "4"), ("Columns", "4"), ("Seed", "")):
        expect(app.field(name)).to_have_value(value)
    app.click("Generate and play")
    expect(app.page.get_by_role("heading", name="Hard 4×4 maze")).to_be_visible()
    assert app.puzzle.rule is model.Rule.NO_LEFT_TURN


def test_a_long_run_shows_progress_and_stops_keeping_the_best(visit):
    app = visit().hold_jobs("The best so far")
    app.click("New")
    ask(app, 31, "Expert")
    app.says("3×3 to 30×30")
    ask(app, 30, "Expert", "No left turn")
    expect(app.page.get_by_text("The best so far")).to_be_visible(timeout=60_000)
    assert app.page.get_by_role("progressbar", name="Generating").evaluate("bar => bar.value") < 1
    app.click("Stop and keep the best")
    app.release_jobs()
    app.says("One shortest route. Stopped early, so no seed gives this one again.")
    assert app.puzzle.rows == 30
    assert (app.puzzle.name, Naive(app.puzzle).count_routes()) == ("Expert30x30N", 1)


def test_a_stop_that_comes_as_the_generator_ends_starts_no_game(visit):
    app = visit().hold_jobs("Generating…")
    app.click("New")
    ask(app, 12, "Expert")
    app.button("Stop and keep the best").focus()
    app.release_jobs()
    app.says("Seed 7")
    app.press("Enter", "Tab")
    expect(app.button("Play it")).to_be_focused()


def test_a_layout_is_filled_and_a_picture_is_made(visit):
    draft = edits.Draft(model.blank(5, 4))
    draft.set_black(9, True)
    app = visit(draft.result())
    app.unfold("Improve the maze")
    app.click("Improve", "Apply")
    app.says("One shortest route")
    assert app.puzzle.marks == draft.result().marks
    app.click("Picture", "New", "Generate")
    app.says("10 black cells in one piece")
    assert naive.picture_description(naive.black_places(app.puzzle))


def test_the_daily_maze_is_the_devices_day_and_has_a_streak(visit):
    context = visit.context(timezone_id="Pacific/Auckland")
    # It is already Tuesday 2 March there.
    context.add_init_script(
        "const now = Date.now, shift = Date.UTC(2027, 2, 1, 20) - now(); Date.now = () => now() + shift"
    )
    app = visit(context=context)
    app.click("Gallery", "Play today's")
    expect(app.page.get_by_role("heading", name="Daily maze, 2027-03-02")).to_be_visible()
    assert app.puzzle.signs == finish(generate(Recipe(4, 4, 20270302, "medium"))).signs
    win(app.reload())
    app.click("Gallery")
    expect(app.page.get_by_role("dialog").get_by_text("Streak: 1 day")).to_be_visible()
    expect(app.button("Play today's Solved flawlessly")).to_be_visible()
    app.click("Earlier", "Mon 02-22")
    expect(app.page.get_by_role("heading", name="Daily maze, 2027-02-22")).to_be_visible()


def test_the_welcome_leads_to_the_lessons_and_the_gallery_shows_them_solved(visit):
    app = visit()
    expect(app.page.get_by_role("group", name="Welcome")).to_contain_text(
        "drive on the right, turn only as"
    )
    app.click("Test my solution")
    expect(app.page.get_by_role("heading", name="Test my solution")).to_be_focused()
    app.press("Escape")
    app.click("Draw my own")
    app.says("No route")
    app.page.go_back()
    app.click("Start playing")
    win(app)
    app.click("Next puzzle")
    expect(app.page.get_by_role("heading", name="First steps")).to_be_visible()
    app.click("Gallery")
    expect(app.page.get_by_role("heading", name="1 of 39 solved.")).to_be_visible()
    expect(app.button(re.compile("Drive on the right.*Solved flawlessly"))).to_be_visible()
    app.click(re.compile("The long way home"), "Give up", "To the gallery")
    app.says("That was the last")
    app.press("Escape", "?")
    expect(app.page.get_by_text(re.compile("Robert Abbott.*UVa 816"))).to_be_visible()
    expect(app.page.get_by_text("Timus 1008, Image Encoding")).to_be_visible()


def test_the_next_puzzle_shows_progress_and_can_be_stopped(visit):
    maze = finish(generate(Recipe(30, 30, 1, "hard", "no-left-turn")))
    app = visit(maze, "play", reduced_motion="reduce").hold_jobs("Making the next puzzle")
    app.click("Give up", "Next puzzle")
    expect(app.page.get_by_role("progressbar", name="Generating")).to_be_visible()
    app.click("Stop")
    expect(app.button("Next puzzle")).to_be_visible()
    assert app.puzzle == maze


def test_generating_to_play_shows_no_answer_and_leaving_stops_the_generator(visit):
    app = visit()
    app.click("New", "Generate and play")
    app.says("You can go")
    playing = app.puzzle
    app.says(f"You can go {heading_name(playing.heading)}.")
    assert (playing.name[:9], app.count("route")) == ("Medium5x5", 0)
    app.click("New")
    ask(app, 30, "Expert", "No left turn")
    app.click("Close", "New")
    expect(app.button("Stop and keep the best")).to_be_hidden()
    assert app.puzzle == playing


def test_a_refusal_during_play_gives_nothing_away_and_stays_with_its_kind(visit):
    app = visit(samples.FORK, "play")
    app.click("New")
    ask(app, 40, "Easy")
    app.says("3×3 to 30×30")
    expect(app.button("Play")).to_have_attribute("aria-pressed", "true")
    assert app.count("route") == 0
    app.click("Picture")
    expect(app.page.get_by_text("3×3 to 30×30")).to_be_hidden()
    app.field("Fill, per cent").fill("")
    app.click("Maze")
    ask(app, 4, "Easy")
    app.says("Seed 7")
    app.page.get_by_role("combobox", name="Level").select_option("Hard")
    expect(app.page.get_by_text("4×4 · Level: Easy · Style: Signs")).to_be_visible()
