"""A made-up language finds any text that bypasses the catalogue, or that outlasts a switch."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests import catalogues, samples, solutions
from tests.browser import Host
from tests.catalogues import MADE_UP, wide
from turnabout.build import languages
from turnabout.build.site import build
from turnabout.core.lesson import Page
from turnabout.kinds import LINKS, MAZE

# Every text and text attribute, except what the user typed and the judge's words.
_TEXTS = """(shownOnly) => {
    const found = [], walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    const exempt = "script, style, textarea, [translate=no], #excerpt, .lines, #given, #queue, #print pre";
    const counts = (element) => !shownOnly || (element.closest("select") ?? element).checkVisibility();
    while (walker.nextNode()) {
        const { parentElement, data } = walker.currentNode;
        if (!parentElement.closest(exempt) && counts(parentElement)) found.push(data);
    }
    for (const name of ["alt", "aria-label", "placeholder", "title"])
        for (const element of document.querySelectorAll(`[${name}]`))
            if (counts(element)) found.push(element.getAttribute(name));
    return [document.title, ...found].join(" ");
}"""
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
# Generated names, a copy's name, dates, keys and lines of a description.
_DATA = {"Medium", "Untitled", "maze", "copy", "AM", "PM", *_MONTHS, "Backspace", "RT"}
_DATA |= {"UVa", "Timus", "Python", "Clang"}  # names


@pytest.fixture(scope="module")
def made_up_site(tmp_path_factory):
    """The language is added as any other would be."""
    folder, site = tmp_path_factory.mktemp("languages"), tmp_path_factory.mktemp("site")
    catalogues.write_made_up(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "FOLDER", folder)
        build(site)
    with Host(site) as host:
        yield host.url


@pytest.fixture
def context(visit, made_up_site):
    visit.site = made_up_site
    return visit.context(locale=MADE_UP)


def tour(visit, context):
    """Through every mode, panel and dialog. At each stop, it gives the page."""
    app = visit(replace(samples.puzzle(samples.TIE), name=""), context=context)
    app.board = app.page.get_by_role("application")

    def after(*buttons, until=""):
        app.click(*map(wide, buttons))
        if until:
            app.says(wide(until))
        return app

    yield after(until="Solvable")
    for fold in ("Improve the maze", "Measures"):
        app.unfold(wide(fold))
    app.page.mouse.click(*app.lane(2, 2, "N"))
    yield after()
    yield after("Make it unique", until="Remove")
    yield after("Apply", "Wall")
    app.poke(2.5, 2)
    app.press("ArrowUp")
    yield after(until="No route")
    yield after("Undo", "Play", "Hint", until="Hint")
    yield after("Give up")
    yield after("Learn", "Forward a layer")
    yield after("Library", until="puzzle")
    yield after("Duplicate Untitled maze", "Delete Untitled maze", until="Deleted")
    yield after("Close", "Share", "Copy link", until="Link copied")
    app.page.pdf()
    yield after("Print…", "Answer key", until="page")
    yield after("Walk-through kit", until="pages")
    app.page.pdf()
    yield after("Close", "Library", "New set", until="No puzzles")
    app.page.locator("#set-offers button").first.click()
    yield after()
    yield after("Play and share", until="solved")
    yield after("Close", "Help and shortcuts")
    yield after("Close", "Gallery")
    yield after("Share or print…", "Print…", until="pages")
    yield after("Close", "New", "Generate", until="Seed")
    app.field(wide("Rows")).fill("40")
    yield after("Generate", until="Generated mazes")
    bad = samples.LOOP.replace("Loop", "1").replace("END\n", "2\n1 1 Q 1 1\n0\n")
    app.drop(app.board, {"1.in": bad, "1.out": "1\n(2,1) (2,2)\n"})
    yield after(until="Wrong answer")
    app.drop(app.board, {"1.in": samples.LIST, "1.out": "2 1 \nT,\n"})
    app.says(wide("given as a list"))
    yield after(until="Wrong answer")
    yield after("Draw", "Copy list")
    yield after("Hard", until="too plain")
    yield after("Play", "Hint", "Hint", until="Line")
    yield after("Encode", "Check", until="Start with")
    yield after("Learn", "Forward a layer")
    yield after("Present", "Depth-first")
    app.press("Escape")
    app.page.locator("#open-lesson").click()
    yield after()
    yield after("Start the lesson")
    for _page in list(Page)[2:]:
        yield after("Next page")
    yield after("Run the tests", until="Wrong answer")
    yield after("Close the lesson")
    app.paste(solutions.with_mistake("picture", "y-downwards"))
    after("Run the tests", until="Wrong answer")
    app.page.get_by_role("group", name=wide("When it fails")).wait_for(timeout=120_000)
    yield after()
    yield after("Watch it go wrong", until="Wrong")
    yield after("Forward a layer")
    yield after("Back to my program")
    app.click("C")
    yield after()
    yield after("Java or other", "Check", until="Wrong answer")
    app.unfold(wide("More tests"))
    yield after()
    yield after("New")
    after("Gallery")
    app.page.locator("#gallery-kinds button").first.click()
    app.page.locator("#gallery button").first.click()
    yield after(until="Drive to the flag")


def english_in(app, shown_only=False):
    return set(re.findall(r"[A-Za-z]{2,}", app.page.evaluate(_TEXTS, shown_only))) - _DATA


def test_no_english_is_left_in_any_mode_panel_or_dialog(visit, context):
    assert [english for app in tour(visit, context) if (english := english_in(app))] == []


def test_no_english_is_left_before_python(visit, context):
    welcome, lesson = (LINKS.read(one.link).puzzle for one in (MAZE.welcome, MAZE.examples[0]))
    daily = replace(welcome, name="Daily maze, 2027-01-04", author="1")
    picture = replace(samples.puzzle(samples.LIST), name="")
    links = [LINKS.fragment(puzzle, "play") for puzzle in (lesson, daily, picture)]
    for fragment in (*links, "#1.maze.play.damaged"):
        app = visit.before_python(fragment, context)
        expect(app.page.get_by_text(wide("Loading Python"))).to_be_visible()
        expect(app.page.locator("#game-message:visible, #problem:visible")).not_to_be_empty()
        assert english_in(app) == set()
        app.page.close()


def made_up_in(app):
    """The made-up text on screen, once any checking or layout has had time to finish."""
    for _try in range(50):
        if not (found := re.findall("[Ａ-ｚ]+", app.page.evaluate(_TEXTS, True))):
            break
        app.page.wait_for_timeout(100)
    return found


def test_a_switch_in_another_tab_leaves_nothing_of_the_language_before(visit, context):
    other, left = visit(samples.FORK, context=context), []
    other.click(wide("Help and shortcuts"))

    def switch(app, tag):
        other.page.locator("#language").select_option(tag)
        expect(app.page.locator("html")).to_have_attribute("lang", tag)

    for app in tour(visit, context):
        switch(app, "en")
        left += made_up_in(app)
        switch(app, MADE_UP)
    assert left == []
