"""A teacher makes a set, a pupil plays it, and it comes out on paper."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.e2e.driver import PHONE
from tests.naive import Naive
from tests.unit.tabs import KEYS
from turnabout.core.jobs import finish
from turnabout.core.sets import PuzzleSet
from turnabout.core.svg import svg
from turnabout.kinds import LINKS, figures
from turnabout.maze.model import blank
from turnabout.publish import pages, worksheet

FORK, LOOP, PICTURED = map(samples.puzzle, (samples.FORK, samples.LOOP, samples.LIST))
HOSTILE = "<img src=x onerror=alert(1)>"
# Whatever runs out of its page, or of its puzzle's cell, or has squeezed a board to nothing.
_OVERFLOWING = """() => [...document.querySelectorAll(".sheet, .cell, .board")].filter((e) =>
    e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1 || e.clientHeight < 75)
    .map((e) => e.textContent.slice(0, 40))"""


def page_counts(page):
    return {len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) for size in ("A4", "Letter")}


def solve(app):
    app.field(re.compile("Drive on")).uncheck()
    app.board.focus()
    app.press(*(KEYS[state[2]] for state in Naive(app.puzzle).route()))
    app.says("You reached the goal")


def order(app):
    return app.page.get_by_role("group", name="In this order").locator("b")


def test_thirty_are_generated_played_from_their_link_and_printed(visit):
    teacher = visit()
    teacher.click("New")
    teacher.unfold("Many at once")
    teacher.field("Seed").fill("1")
    teacher.field("How many").fill("30")
    teacher.field(re.compile("Rising")).check()
    teacher.click("Generate a set")
    teacher.field("Title").fill("Week 1")
    expect(teacher.box("Link to the set")).to_have_value(re.compile("#2"), timeout=300_000)
    teacher.click("Copy link")
    link = teacher.clipboard()
    title, mazes, _game = LINKS.read_all(link)
    assert (title, len(set(mazes)), len(link) <= 4000) == ("Week 1", 30, True)
    assert (mazes[0].name, mazes[-1].name) == ("Easy5x5s1", "Expert5x5s30")

    pupil = visit(url=link)
    for maze in mazes[:2]:
        expect(pupil.page.get_by_role("heading", name="Easy 5×5 maze")).to_be_visible()
        pupil.says("Reach the flag")
        assert pupil.puzzle == maze
        solve(pupil)
        pupil.click("Next puzzle")
    pupil.reload().click("3 of 30")
    pupil.says("2 of 30 solved")
    expect(pupil.page.get_by_role("img", name=re.compile("Solved"))).to_have_count(2)
    visit(url=link, context=pupil.page.context).click("Continue with puzzle 3")

    teacher.click("Print…")
    teacher.field("QR codes, to play").check()
    expect(teacher.page.locator("#print-preview .code")).to_have_count(4)
    for per_page, count in ((1, 30), (2, 15), (4, 8), (6, 5)):
        teacher.click(str(per_page))
        teacher.says(f"{count} pages")
        assert page_counts(teacher.page) == {count}
    printed = teacher.page.locator("#print")
    assert (printed.locator(".code").count(), "moves" in printed.text_content()) == (30, False)
    teacher.click("Answer key")
    assert page_counts(teacher.page) == {5}
    assert re.findall(r"(\d+) moves", printed.text_content()) == [
        str(len(Naive(maze).route())) for maze in mazes
    ]
    teacher.page.evaluate("() => { window.print = () => document.title = 'Printed' }")
    teacher.says("5 pages")
    teacher.click("Print")
    expect(teacher.page).to_have_title("Printed")


def test_a_set_is_made_from_the_library_arranged_and_follows_an_edit(visit):
    app = visit(FORK)
    app.unfold("author and note")
    app.field("Author").fill("Ann")
    app.board.focus()
    app.paste(LINKS.url(LOOP))
    app.click("Library", "New set", re.compile("^Fork"), re.compile("^Loop On the board"))
    expect(order(app)).to_have_text(["1. Fork", "2. Loop"])
    app.button("Move down 1. Fork").dblclick()
    expect(order(app)).to_have_text(["1. Loop", "2. Fork"])
    app.button("Remove 1. Loop").dblclick()
    expect(order(app)).to_have_text(["1. Fork"])
    app.page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    app.click("Remove 2. Fork")
    app.press("Control+z")
    app.field("Title").fill("Two")
    app.click("1. Loop Edit")
    app.field("Name").fill("Mended")
    app.reload().click("Library", re.compile("^Two 2 puzzles"))
    wanted = PuzzleSet("Two", (replace(LOOP, name="Mended"), replace(FORK, author="Ann")))
    assert LINKS.read_all(app.box("Link to the set").input_value()) == wanted
    app.click("Close", "Library", "Delete the set Two", "Undo delete")
    expect(app.button(re.compile("^Two 2 puzzles"))).to_be_enabled()


def test_judge_text_becomes_a_set_whose_file_opens_by_drop_or_in_the_library(visit):
    app = visit()
    app.board.focus()
    app.paste(samples.FORK.removesuffix("END\n") + samples.LOOP)
    app.click("Make a set of these")
    app.field("Title").fill("भूलभुलैया 1")
    file = app.download("Save a file")
    assert file.suggested_filename == "set-भूलभुलैया-1.txt"
    text, friend = Path(file.path()).read_text(), visit()
    friend.drop(friend.board, {"set.txt": text})
    expect(friend.button("1 of 2")).to_be_visible()
    friend.click("Library")
    friend.upload("Restore from a file", "set.txt", text.encode("utf-16"))
    expect(friend.field("Title")).to_have_value("भूलभुलैया 1")


def test_a_set_is_work_that_the_browser_is_asked_to_keep(visit):
    context = visit.context()
    context.add_init_script(
        """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
        Object.defineProperty(navigator, "storage", { value: { persist: async () => false } });"""
    )
    app = visit(context=context)
    app.click("Gallery", "Share or print…", "Save to my library", "Close")
    app.alerts("seven days")


def test_the_gallery_prints_as_a_set(visit):
    app = visit()
    app.click("Gallery", "Share or print…", "Print…", "6")
    app.says("9 pages")
    assert page_counts(app.page) == {9}
    app.click("Answer key")
    app.says("gives away")
    app.click("Show the answers")
    expect(app.page.locator("#print-preview")).to_contain_text("3 moves")
    app.click("Back to the set")
    app.says("0 of 39 solved")


def test_the_kit_prints_a_sign_a_page(visit):
    app = visit(FORK)
    app.click("Share", "Print…", "Walk-through kit")
    app.says("10 pages")
    assert page_counts(app.page) == {10}


def test_credit_and_titles_show_as_text_before_python_and_after_with_nothing_moving(visit):
    maze = replace(FORK, author=HOSTILE, note=f"$& {HOSTILE} " * 6 + "end")
    app = visit.before_python(LINKS.set_url(PuzzleSet(HOSTILE, (maze, LOOP)), ""), device=PHONE)
    credit, wanted = app.page.locator("#game-credit"), f"{HOSTILE} By {HOSTILE} {maze.note}"
    expect(credit).to_have_text(wanted)
    before = app.page.locator("#board").bounding_box()
    app.let_python_in()
    expect(credit).to_have_text(wanted)
    assert app.board.bounding_box() == before
    app.tap("1 of 2", "Save to my library", "Add and arrange", "Play and share", "Print…")
    expect(app.page.locator("#print-preview")).to_contain_text(maze.note)
    assert app.page.locator("img[src=x]").count() == 0


@pytest.mark.parametrize("per_page", worksheet.GRIDS)
def test_the_longest_texts_stay_on_their_pages(visit, per_page):
    page, puzzles = visit.context().new_page(), []
    for letters in ("W", "迷", "many words ", "i"):
        for length in (20, 60, 200):
            text = (letters * length)[:length].strip()
            puzzles += (
                replace(x, name=text, author=text[:100], note=text) for x in (FORK, PICTURED)
            )
    for answers, mode in ((False, "play"), (False, "encode"), (True, "encode")):
        options = worksheet.Options(per_page, mode=mode, answers=answers, site="https://a.example/")
        laid_out = finish(worksheet.lay_out(PuzzleSet("Long " * 40, tuple(puzzles)), options))
        page.set_content(pages.document("", laid_out))
        assert page.evaluate(_OVERFLOWING) == []
        assert page_counts(page) == {len(laid_out.sheets)}


def test_a_long_name_stays_inside_its_image(visit):
    page = visit.context().new_page()
    outside = """() => [...document.querySelectorAll("text")].filter((text) => {
        const own = text.getBoundingClientRect(), all = text.ownerSVGElement.getBoundingClientRect();
        return own.left < all.left || own.right > all.right || own.top < all.top || own.bottom > all.bottom;
    }).map((text) => text.textContent)"""
    for letters in ("W", "O", "d", "Щ", "迷", "Wide Words ", "भूलभुलैया "):
        text = (letters * 200)[:200].strip()
        mazes = (replace(blank(side, side), name=text, note=text) for side in (1, 5, 20))
        page.set_content("".join(svg(figures.figure(maze)) for maze in mazes))
        assert page.evaluate(outside) == []
