"""It never loses work."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import samples
from turnabout.studio import links


def shelf(app, *names):
    if not app.page.get_by_role("dialog").is_visible():
        app.click("Library")
    rows = app.page.get_by_role("dialog").get_by_role("textbox")
    expect(rows).to_have_count(len(names))
    assert sorted(row.input_value() for row in rows.all()) == sorted(names)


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
    app.page.goto(links.url(samples.puzzle(samples.TIE), visit.site))
    expect(app.field("Name")).to_have_value("Tie")
    app.field("Name").fill("Theirs")
    app.board.focus()
    app.paste(samples.FORK)
    app.says("1 maze")
    app.click("Close", "Wall")
    app.poke(1.5, 2)
    shelf(app, "Mine", "Theirs", "Fork")
    app.click("Open Mine")
    assert app.puzzle == mine


def test_two_tabs_keep_both_versions(visit):
    one = visit()
    one.field("Name").fill("One")
    two = visit(context=one.page.context)
    two.field("Name").fill("Two")
    expect(one.page.get_by_text("Another tab changed")).to_be_visible()
    shelf(two, "One", "Two")
    assert (one.reload().puzzle.name, two.reload().puzzle.name) == ("One", "Two")


def test_the_library_renames_duplicates_deletes_and_backs_up(visit):
    app, risky = visit(), '"><img src=x onerror=alert(1)>'
    app.field("Name").fill("First")
    shelf(app, "First")
    app.page.wait_for_function("document.querySelector('#shelf img').naturalWidth > 0")
    app.click("Duplicate First")
    app.field("Rename First (copy)").fill(risky)
    app.press("Enter")
    app.click("Delete First")
    shelf(app, risky)
    app.click("Undo delete")
    shelf(app, "First", risky)
    backup = Path(app.download("Back up to a file").path()).read_bytes()
    other = visit()
    other.click("Library")
    other.upload("Restore from a file", "cut.json", backup[:-20])
    other.says("not a Turnabout backup")
    other.upload("Restore from a file", "library.json", backup)
    other.says("Restored 2 puzzles")
    shelf(other, "First", risky)


@pytest.mark.parametrize(
    "sabotage",
    [
        "for (let n = 1 << 22, i = 0; n; ) try { localStorage['x' + i++] = 'x'.repeat(n) } catch { n >>= 1 }",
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


def test_corrupt_storage_is_kept(visit):
    app = visit()
    app.page.evaluate(
        "localStorage['turnabout:place'] = '{bad'; localStorage['turnabout:puzzle:x'] = 'worse'"
    )
    app = visit(context=app.page.context)
    app.alerts("could not be read")
    app.field("Name").fill("Fresh")
    shelf(app, "Fresh")
    assert {"{bad", "worse"} <= set(app.page.evaluate("Object.values(localStorage)"))
