"""No work is lost across reloads, tabs, and full or corrupt storage."""

import json
import time
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import samples
from turnabout.kinds import KINDS, LINKS
from turnabout.maze import model

FILL = "for (let n = 1 << 22, i = 0; n; ) try { localStorage['x' + i++] = 'x'.repeat(n) } catch { n >>= 1 }"


def test_a_reload_a_killed_tab_a_link_and_an_import_lose_nothing(visit):
    app = visit()
    app.field("Name").fill("Mine")
    app.click("Black cell")
    app.poke(2, 2)
    mine = app.puzzle
    assert app.reload().puzzle == mine
    context = app.page.context
    app.page.close()
    app = visit(context=context)
    assert app.puzzle == mine
    app.page.goto(LINKS.url(samples.puzzle(samples.TIE), visit.site))
    expect(app.field("Name")).to_have_value("Tie")
    app.field("Name").fill("Theirs")
    app.board.focus()
    app.paste(samples.FORK)
    app.says("1 maze")
    app.click("Close", "Wall")
    app.poke(1.5, 2)
    app.lists("Mine", "Theirs", "Fork")
    app.click("Open Mine")
    assert app.puzzle == mine


def named(app, name):
    expect(app.field("Name")).to_have_value(name)


def test_undo_stays_in_its_puzzle_and_back_leads_to_the_one_before(visit):
    app = visit(model.blank(5, 5))
    app.drag((5, 1), (1, 1), (1, 5))
    app.field("Name").fill("First")
    first = app.puzzle
    app.click("New", "Blank board")
    app.drag((5, 1), (3, 1))
    app.press(*["Control+z"] * 3)
    assert app.puzzle == model.blank(5, 5)
    app.page.goto(LINKS.url(samples.puzzle(samples.TIE), visit.site))
    named(app, "Tie")
    app.press(*["Control+z"] * 5)
    named(app, "Tie")
    app.page.go_back()
    app.page.go_back()
    named(app, "First")
    assert app.puzzle == first
    app.field("Name").fill("First, edited")
    app.lists("First, edited", "")


def test_a_preview_closes_to_what_was_there_and_a_bookmark_continues_it(visit):
    app = visit()
    expect(app.button("Close preview")).to_be_hidden()
    app.field("Name").fill("Mine")
    bookmark = LINKS.url(app.puzzle, visit.site)
    app.click("New", "Generate")
    app.says("Seed")
    app.click("Generate", "Close preview")
    named(app, "Mine")
    again = visit(url=bookmark, context=app.page.context)
    again.field("Name").fill("Mine still")
    again.lists("Mine still")


def test_an_idle_tab_follows_the_other(visit):
    one = visit()
    one.field("Name").fill("One")
    two = visit(context=one.page.context)
    two.field("Name").fill("Two")
    named(one, "Two")
    one.lists("Two")
    named(visit(context=one.page.context), "Two")


def test_a_tab_that_missed_an_edit_keeps_both_versions_and_labels_them(visit):
    context = visit.context()
    context.add_init_script("addEventListener('storage', (e) => e.stopImmediatePropagation())")
    one = visit(context=context)
    one.field("Name").fill("Shared")
    two = visit(context=context)
    two.field("Name").fill("Two")
    one.page.wait_for_function(
        "link => Object.values(localStorage).filter((v) => v.includes(link)).length == 2",
        arg=LINKS.fragment(two.puzzle),
    )
    one.field("Name").fill("One")
    one.alerts("The library has both versions")
    one.lists("One", "Two")
    expect(one.page.get_by_text("Conflict: two tabs").locator("visible=true")).to_have_count(2)
    assert (one.reload().puzzle.name, two.reload().puzzle.name) == ("One", "Two")


def test_a_second_tab_plays_on_from_the_first(visit):
    one = visit(samples.FORK, "play")
    two = visit(samples.FORK, "play", context=one.page.context)
    one.press("ArrowUp")
    two.says("At (2,1)")
    two.press("ArrowUp")
    one.says("You reached the goal in 4 moves")


def test_a_name_with_a_control_character_comes_back(visit):
    app = visit()
    app.paste(samples.FORK.replace("Fork", "A\x1bB"))
    app.says("1 maze")
    app.drag((3, 3), (2, 3), (1, 3))
    app.reload().lists("A B")
    assert app.puzzle.name == "A B"


def test_deleting_the_open_puzzle_takes_it_off_the_board(visit):
    app = visit()
    app.field("Name").fill("Doomed")
    app.click("Library", "Delete Doomed", "Close")
    named(app, "")
    app.field("Name").fill("Next")
    app.lists("Next")
    app.click("Undo delete")
    app.lists("Next", "Doomed")


def test_the_library_keeps_its_scroll_and_focus_and_survives_a_selection(visit):
    app, names = visit(), [f"M{number}" for number in range(15)]
    links = [LINKS.fragment(replace(model.blank(3, 3), name=name)) for name in names]
    puzzles = [{"link": link, "saved": 1000 - at} for at, link in enumerate(links)]
    file = {"format": "turnabout-library", "version": 1, "puzzles": puzzles}
    app.drop(app.board, {"library.json": json.dumps(file)})
    app.says("Restored 15 puzzles")
    app.lists(*names)
    app.button("Open M12").scroll_into_view_if_needed()
    spot = app.button("Open M12").bounding_box()
    app.click("Delete M11")
    expect(app.button("Undo delete")).to_be_focused()
    app.press("Enter")
    expect(app.button("Delete M11")).to_be_visible()
    app.button("Delete M11").dblclick()
    app.says('Deleted "M11"')
    assert app.button("Open M12").bounding_box() == spot
    app.click("Duplicate M12")
    app.lists(*names[:11], *names[12:], "M12 (copy)")
    expect(app.button("Duplicate M12")).to_be_focused()
    assert app.button("Open M12").bounding_box() == spot

    box, mouse = app.field("Rename M12").bounding_box(), app.page.mouse
    mouse.move(box["x"] + 60, box["y"] + 10)
    mouse.down()
    mouse.move(20, box["y"] + 10)
    mouse.up()
    expect(app.page.get_by_role("dialog")).to_be_visible()
    mouse.click(20, 20)
    expect(app.page.get_by_role("dialog")).to_be_hidden()


def test_the_library_renames_duplicates_deletes_and_backs_up(visit):
    app, risky = visit(), '"><img src=x onerror=alert(1)>'
    app.field("Name").fill("First")
    app.lists("First")
    app.page.wait_for_function("document.querySelector('#library-rows img').naturalWidth > 0")
    app.click("Duplicate First")
    app.field("Rename First (copy)").fill(risky)
    app.press("Enter")
    app.click("Delete First")
    app.lists(risky)
    app.click("Undo delete")
    app.lists("First", risky)
    backup = Path(app.download("Back up to a file").path()).read_bytes()
    other = visit()
    other.click("Library")
    for bad in (backup[:-20], b"[" * 10_000, b""):
        other.upload("Restore from a file", "bad.json", bad)
        other.says("not a Turnabout backup")
    other.upload("Restore from a file", "library.json", backup)
    other.says("Restored 2 puzzles")
    other.lists("First", risky)


@pytest.mark.parametrize(
    "sabotage",
    [
        FILL,
        """for (const name of ['localStorage', 'sessionStorage'])
            Object.defineProperty(window, name, { get() { throw new DOMException('no', 'SecurityError') } })""",
    ],
    ids=["full", "blocked"],
)
def test_storage_that_refuses_gives_a_warning_and_a_working_editor(visit, sabotage):
    context = visit.context()
    context.add_init_script(sabotage)
    app = visit(samples.FORK, context=context)
    app.click("Wall")
    app.poke(1.5, 1)
    app.says("No route")
    app.alerts("not being saved")
    app.reload().says("No route")


def asks_before_leaving(app):
    return app.page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def test_unsaved_work_stays_marked_can_be_downloaded_and_is_saved_once_there_is_room(visit):
    app = visit(samples.FORK)
    app.page.evaluate(FILL)
    marker = app.page.get_by_text("Unsaved work")
    bar = app.page.get_by_role("alert").filter(has_text="not being saved")
    app.field("Name").fill("Mine")
    app.click("Dismiss")
    for mode in ("Learn", "Play"):
        app.click(mode)
        expect(marker).to_be_visible()
        expect(bar).to_be_hidden()
    app.click("Hint")
    expect(bar).to_be_visible()
    file = json.loads(Path(app.download("Download a backup").path()).read_text())
    groups = sorted(key.partition(":")[0] for key in file["records"])
    assert (len(file["puzzles"]), groups) == (1, ["progress", "seen", "seen"])
    app.lists("Mine")
    expect(app.page.get_by_role("listitem").get_by_text("Not saved")).to_be_visible()

    asked = []
    app.page.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    with app.page.expect_event("dialog"):
        app.page.close(run_before_unload=True)
    assert asked == ["beforeunload"]

    # A page gets no event for its own changes to storage, so only the timer can find the room.
    app.page.evaluate("localStorage.removeItem('x0')")
    expect(marker).to_be_hidden()
    expect(app.page.get_by_text("Not saved", exact=True).locator("visible=true")).to_have_count(0)
    assert not asks_before_leaving(app)
    visit(context=app.page.context).lists("Mine")


def test_two_tabs_that_find_room_together_keep_both_programs(visit):
    one = visit(samples.FORK)
    one.paste_program("print(input(), 'first')\n")
    other = visit(samples.FORK, context=one.page.context)
    one.page.evaluate(FILL)
    for app, word in ((one, "this tab's"), (other, "that tab's")):
        app.page.bring_to_front()
        app.paste_program(f'print(input(), "{word}")\n' * 20)
        app.alerts("not being saved")
    one.page.evaluate("localStorage.removeItem('x0')")
    both = """() => ["this tab's", "that tab's"].every((word) => JSON.stringify(localStorage,
        ["turnabout:program:maze", "turnabout:program-earlier:maze"]).includes(word))"""
    one.page.wait_for_timeout(4000)  # until each tab has tried again
    one.page.wait_for_function(both, polling=200, timeout=10_000)


def test_leaving_does_not_ask_if_only_the_place_is_unsaved(visit):
    context = visit.context()
    context.add_init_script(FILL)
    app = visit(samples.FORK, context=context)
    app.alerts("not being saved")
    assert not asks_before_leaving(app)


def test_a_player_backs_up_and_an_open_game_follows_the_restore(visit):
    app = visit(samples.FORK, "play")
    app.press("ArrowUp", "ArrowUp")
    app.says("You reached the goal")
    app.click("Library")
    backup = Path(app.download("Back up to a file").path()).read_bytes()
    app.says("Backup downloaded, with 1 win and 1 saved game.")
    other = visit(samples.FORK, "play")
    other.click("Library")
    other.upload("Restore from a file", "library.json", backup)
    other.says("Restored 1 win and 1 saved game.")
    other.click("Close")
    other.says("You reached the goal")


def test_corrupt_storage_is_kept(visit):
    app = visit()
    app.page.evaluate(
        "localStorage['turnabout:place'] = '{bad'; localStorage['turnabout:puzzle:x'] = 'worse'"
    )
    app = visit(context=app.page.context)
    app.alerts("could not be read")
    app.field("Name").fill("Fresh")
    app.lists("Fresh")
    assert {"{bad", "worse"} <= set(app.page.evaluate("Object.values(localStorage)"))


def test_a_double_click_that_closes_a_dialog_draws_nothing_on_the_board_beneath(visit):
    app = visit(replace(KINDS["picture"].blank(20, 20), name="Mine"))
    app.poke(1, 1)
    drawn = app.puzzle
    app.click("Library")
    app.button("Open Mine").dblclick()
    expect(app.page.get_by_role("dialog")).to_be_hidden()
    assert app.puzzle == drawn


def test_a_double_tap_that_closes_a_dialog_draws_nothing_on_the_board_beneath(visit):
    app = visit(replace(KINDS["picture"].blank(20, 20), name="Mine"), has_touch=True)
    app.poke(1, 1)
    drawn = app.puzzle
    app.click("Library")
    box, now = app.button("Open Mine").bounding_box(), time.time()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    # The taps carry their own times, so the machine's speed does not count.
    for at in (now, now + 0.15):
        app.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[finger], timestamp=at)
        app.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[], timestamp=at + 0.05)
        expect(app.page.get_by_role("dialog")).to_be_hidden()
    assert app.puzzle == drawn


def test_an_old_link_in_a_new_tab_is_called_a_preview(visit):
    app = visit(samples.LIST)
    link = app.page.url
    app.poke(1, 1)
    other = visit(url=link, context=app.page.context)
    expect(other.page.get_by_text("A preview.")).to_be_visible()


def test_unfinished_text_outlasts_a_paste_and_a_reload(visit):
    app = visit(samples.LIST)
    box, unfinished = app.box("Description"), "2 2\nRT,"
    box.fill(unfinished)
    app.press("Control+a")
    app.paste("oops")
    expect(box).to_have_value("oops")
    app.press("Control+z")
    expect(box).to_have_value(unfinished)
    app.reload().click("Description: bring back unfinished text")
    expect(box).to_have_value(unfinished)


def test_undo_in_a_box_stops_at_the_text_that_the_page_put_there(visit):
    app = visit(samples.LIST)
    app.box("Description").fill("2 2\nRT,")
    app.poke(1, 1)
    app.click("Undo")
    expect(app.box("Description")).to_have_value("2 2\nRT,")
    app.box("List").fill("1\n3 3")
    expect(app.box("Description")).to_have_value("3 3\n.\n")
    app.box("Description").focus()
    app.press("Control+z", "Control+z")
    expect(app.box("Description")).to_have_value("3 3\n.\n")


def browser_of(visit, vendor, granted):
    context = visit.context()
    context.add_init_script(
        f"""Object.defineProperty(navigator, "vendor", {{ value: "{vendor}" }});
        window.asked = 0;
        const persist = async () => Boolean(++window.asked && {int(granted)});
        Object.defineProperty(navigator, "storage", {{ value: {{ persist }} }});"""
    )
    return context


@pytest.mark.parametrize(
    ("vendor", "granted", "warned"),
    [
        ("Apple Computer, Inc.", False, True),
        ("Apple Computer, Inc.", True, False),
        ("", False, False),
    ],
)
def test_persistent_storage_is_requested_and_a_refusal_is_reported(visit, vendor, granted, warned):
    context = browser_of(visit, vendor, granted)
    app = visit(samples.FORK, context=context)
    warning = app.page.get_by_role("alert").filter(has_text="seven days")
    assert app.page.evaluate("asked") == 0
    app.field("Name").press_sequentially("Mine")
    app.page.wait_for_function("asked === 1")
    expect(warning).to_have_count(int(warned))
    app.click("Back up…" if warned else "Library")
    expect(app.page.get_by_role("dialog").get_by_text("seven days")).to_be_visible(
        visible=not granted
    )
    app.reload().page.wait_for_function("asked === 1")
    app.click("Wall")
    expect(warning).to_have_count(0)


@pytest.mark.parametrize(
    "work",
    [lambda app: app.click("Hint"), lambda app: app.paste_program("print(input())\n")],
    ids=["a game", "a program"],
)
def test_persistent_storage_is_requested_for_players_and_programmers_too(visit, work):
    app = visit(samples.FORK, "play", context=browser_of(visit, "Apple Computer, Inc.", False))
    expect(app.button("Hint")).to_be_enabled()
    assert app.page.evaluate("asked") == 0
    work(app)
    app.alerts("seven days")
    app.reload().alerts("seven days")


def test_an_embedded_game_never_asks_the_browser_or_the_player(visit):
    url = LINKS.url(samples.puzzle(samples.FORK), visit.site + "?embed", "play")
    app = visit(url=url, context=browser_of(visit, "Apple Computer, Inc.", False))
    app.click("Hint")
    app.page.evaluate(f"localStorage.clear(); {FILL}")
    app.click("Go north")
    expect(app.page.get_by_text("Progress is not saved")).to_be_visible()
    assert (app.page.evaluate("asked"), asks_before_leaving(app)) == (0, False)
