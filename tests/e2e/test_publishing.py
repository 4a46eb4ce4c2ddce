"""A setter's whole task, and what a new visitor has to look at first."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.naive import Naive
from turnabout.build import page
from turnabout.core.puzzle import credited
from turnabout.core.styles import colour
from turnabout.kinds import LINKS

_COPIED_IMAGE = """async () => {
    const [item] = await navigator.clipboard.read();
    const image = await createImageBitmap(await item.getType("image/png"));
    return [image.width, image.height];
}"""
_CONTROLS = "button, input, select, textarea, summary, a[href], [tabindex='0']"


def test_a_no_left_turn_maze_is_drawn_hardened_and_exported_with_no_sign(visit):
    # Improve takes a random seed, and how many forks it makes depends on that.
    app = visit(context=visit.with_code("import random; random.seed(1)"))
    app.click("New")
    for side in ("Rows", "Columns"):
        app.field(side).fill("7")
    app.page.get_by_role("combobox", name="Style").select_option("No left turn")
    app.click("Blank board")
    app.drag((4.5, 0.6), (4.5, 7.4))
    app.click("Make it solvable", "Apply")
    app.says("Solvable")
    app.unfold("Improve the maze")
    app.page.get_by_role("combobox", name="Level").select_option("Expert")
    app.click("Improve", "Apply")
    expect(app.page.get_by_text(re.compile(r"^\w+, like a \w+ daily"))).to_be_visible()
    app.field("Author").fill("Ann")

    app.click("Share", "Copy link")
    link = LINKS.read(app.clipboard())
    board = Naive(link.puzzle)
    assert (link.mode, board.drawn, board.house_rule, board.count_routes()) == ("play", {}, "FR", 1)
    assert min(board.deep_forks()) >= 6
    preview = app.page.get_by_role("img", name="maze of paths between hedges")
    plain = preview.get_attribute("src")
    app.field("QR code, to play").check()
    expect(preview).not_to_have_attribute("src", plain)
    for line_art in (False, True):
        app.field("Black-and-white line art").set_checked(line_art)
        image = Path(app.download("Download SVG").path()).read_text()
        for words in ("By Ann", "START", "FINISH", "No left turn", "U-turns", "Scan to play"):
            assert words in image
        assert (colour("hedge", False) in image, colour("road", False) in image) == (
            not line_art,
            0,
        )
    app.click("Copy image")
    app.says("Image copied")
    width, height = app.page.evaluate(_COPIED_IMAGE)
    assert 1000 < width < height
    app.click("Copy alt text")
    assert app.clipboard() == preview.get_attribute("alt")

    player = visit(link.puzzle, "play")
    assert (player.count("gravel") > 10_000, player.count("road")) == (True, 0)


@pytest.mark.parametrize("by_drawing", [False, True])
def test_a_new_visitor_sees_at_most_22_controls_and_the_rest_come_when_wanted(visit, by_drawing):
    app = visit()
    assert app.page.locator(_CONTROLS).locator("visible=true").count() <= 22
    app.drag((4, 2), (4, 3), (3, 3), (3, 4)) if by_drawing else app.click("More options")
    expect(app.button("Zoom in")).to_be_visible()
    expect(app.page.get_by_text("Name, author and note")).to_be_visible()


def test_an_edit_link_shows_its_author_and_note(visit):
    app = visit(credited(samples.puzzle(samples.FORK), "<b>Ann</b>", "Mind the step."))
    for text in ("By <b>Ann</b>", "Mind the step."):
        expect(app.page.get_by_role("region", name="Draw").get_by_text(text)).to_be_in_viewport()


@pytest.mark.parametrize(
    ("locale", "date"), [("zh-CN", r"日 \d\d:\d\d"), ("zh-TW", r"日 \D+\d+:\d\d")]
)
def test_the_librarys_dates_follow_a_chinese_browsers_region(visit, locale, date):
    app = visit(samples.FORK, locale=locale)
    app.page.locator("#draw-panel > details > summary").last.click()
    app.page.locator("#name").fill("Mine")
    for button in ("#open-more", "#open-library"):
        app.page.locator(button).click()
    expect(app.page.locator(".facts").first).to_have_text(re.compile(date))


def test_the_page_names_an_image_for_link_previews(visit):
    app = visit()
    address = app.page.locator('meta[property="og:image"]').get_attribute("content")
    assert app.page.request.get(visit.site + address).body().startswith(b"\x89PNG")
    hosted = page.assembled("app", None, {}, "https://example.org/mazes").decode()
    assert f'content="https://example.org/mazes/{address}"' in hosted
