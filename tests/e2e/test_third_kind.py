"""The page serves a kind that the source has never heard of."""

from playwright.sync_api import expect

from tests.third_kind import LAMPS
from turnabout.core.links import Links
from turnabout.core.styles import colour
from turnabout.kinds import KINDS


def test_it_is_drawn_saved_shared_and_played(visit, root, monkeypatch):
    monkeypatch.setattr("tests.e2e.driver.LINKS", Links(KINDS.plus(LAMPS)))
    code = (root / "tests/third_kind.py").read_text("utf-8") + "KINDS = KINDS.plus(LAMPS)"
    app = visit(context=visit.with_code(code))
    app.click("Lamps")
    app.poke(2, 3)
    app.says("1 lit")
    assert app.colour_at(app.at((2, 3))[0]) == colour("goal", False)
    app.field("Name").fill("Mine")
    for lacking in ("Watch", "Measures", "Change the whole board", "Show the route", "Rows"):
        expect(app.page.get_by_text(lacking, exact=True).locator("visible=true")).to_have_count(0)
    app.click("New")
    expect(app.button("Generate")).to_be_hidden()
    app.click("Judge text")
    expect(app.button("Export the board")).to_be_hidden()
    app.reload().lists("Mine")
    app.press("Escape")
    app.click("Share", "To play")
    assert app.download("Download SVG").suggested_filename == "lamps-Mine.svg"

    friend = visit(url=app.box("Link").input_value(), context=visit.with_code(code))
    friend.says("Tap a lamp")
    friend.poke(2, 3)
    friend.says("All dark")
