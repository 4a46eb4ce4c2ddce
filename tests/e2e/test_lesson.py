"""The lesson from its contents to a passing program, and a search in a lecture."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests import samples, solutions
from tests.catalogues import chinese
from tests.e2e.driver import DESKTOP
from tests.e2e.test_phones import in_view, phone
from tests.lesson import ANSWERS, SLIPS, pattern
from turnabout.contest.exercises.exercise import EXERCISES, SOURCES
from turnabout.core.lesson import Page
from turnabout.core.styles import colour
from turnabout.kinds import LINKS
from turnabout.kinds.source_code import Language
from turnabout.learn.chapters.contents import ACTIVITIES
from turnabout.maze.model import Rule, blank
from turnabout.picture.model import from_places
from turnabout.publish import qr

_SCROLLS = """() => [...document.querySelectorAll("#side, #side *")]
    .filter((e) => e.checkVisibility() && !e.closest("svg") && e.clientHeight)
    .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
    .map((e) => e.outerHTML.slice(0, 80))"""


class Student:
    def __init__(self, app, words=str, by_touch=False):
        self.app, self.words, self.by_touch = app, words, by_touch

    def press(self, message):
        button = self.app.button(self.words(message)).locator("visible=true")
        if self.by_touch:
            # Or else it is the second half of a double tap on the button before.
            self.app.page.wait_for_timeout(460)
        button.tap() if self.by_touch else button.click()

    def is_told(self, message):
        self.app.says(pattern(self.words(message)))

    def is_on(self, page):
        expect(self.app.page).to_have_url(re.compile(f"{page.address}$"))
        self.page = page
        self.app.shown = ACTIVITIES[page]().puzzle if page in ACTIVITIES else None

    def answer(self, answer):
        app, place = self.app, re.fullmatch(r"\((\d),(\d)\)([NESW]?)", answer)
        if not place or self.page is Page.FIRST_MOVE:
            return self.press(answer)
        app.page.locator("main").evaluate("main => main.scrollTop = main.scrollHeight")
        first, second, heading = int(place[1]), int(place[2]), place[3]
        if heading:
            pixel = app.lane(first, second, heading, -27 if self.page is Page.GRAPH else -47)
        elif self.page.chapter == "queue":
            pixel = app.at((app.shown.rows + 1 - second, first))[0]
        else:
            pixel = app.at((first, second))[0]
        if self.by_touch:
            app.page.wait_for_timeout(460 if self.is_after_button else 0)
            return app.swipe(pixel)
        return app.page.mouse.click(*pixel)

    def do_page(self, page):
        self.is_on(page)
        slip_at, slip, objection = SLIPS.get(page, (None, "", ""))
        for count, right in enumerate(ANSWERS[page]):
            self.is_after_button = not count
            if count == slip_at:
                self.answer(slip)
                self.is_told(objection)
            if right == "Only the right":
                self.answer("Both")
                self.is_told("Not quite.")
                self.answer("Step back")
            self.answer(right)
            in_view(self.app, "#lesson-status")
        self.is_told(ACTIVITIES[page].conclusion)
        self.press("Continue")

    def write(self, code):
        editor = self.app.box(self.words("Your program"))
        editor.focus()
        self.app.press("Control+a")
        self.app.paste(code)

    def run(self, verdict):
        self.press("Run the tests")
        status = self.app.page.locator("#exercise-status")
        expect(status).to_have_text(verdict, timeout=120_000)
        expect(status).to_have_attribute("aria-busy", "false", timeout=60_000)
        expect(status).to_be_in_viewport()

    def do_stage(self, page, language, written):
        """`written` is each problem's program so far."""
        self.is_on(page)
        exercise = EXERCISES[page]
        function = SOURCES[exercise.kind_id][language].functions[exercise.function]
        returns_nothing = page in (Page.WRITE_ROUTE, Page.WRITE_ENCODE)
        self.run(pattern(self.words("Wrong result" if returns_nothing else "Wrong answer")))
        stub = function.opening + function.stub + function.closing
        written[exercise.kind_id] = written[exercise.kind_id].replace(stub, function.solved)
        self.write(written[exercise.kind_id])
        self.run(re.compile(r"^(Passed all \d+ inputs|.*\d+.*通过|.*通过.*\d+)"))
        self.press("Continue")


@pytest.mark.parametrize(
    ("device", "locale", "language"),
    [
        (DESKTOP, "en", Language.PYTHON),
        (DESKTOP, "zh-CN", Language.CPP),
        (phone(390, 720), "en", Language.CPP),
        (phone(390, 720), "zh-CN", Language.PYTHON),
    ],
)
def test_a_student_goes_through_every_chapter_with_wrong_answers_and_right(
    visit, device, locale, language
):
    app = visit(url=visit.site + "#learn", device=device, locale=locale)
    student = Student(app, chinese if locale != "en" else str, device is not DESKTOP)
    app.board = app.page.get_by_role("application")
    for problem in ("UVa 816", "Timus 1008"):
        expect(app.page.get_by_role("link", name=problem)).to_be_visible()
    student.press("Start the lesson")
    for page in ANSWERS:
        student.do_page(page)
    student.press(language.label)
    written = {kind_id: sources[language].starter for kind_id, sources in SOURCES.items()}
    for page in EXERCISES:
        student.do_stage(page, language, written)
    student.is_on(Page.CONTENTS)
    ticks = app.reload().page.get_by_role("img", name=student.words("Done"))
    expect(ticks).to_have_count(len(Page) - 1)


def test_the_contents_name_both_problems_before_python_and_show_no_puzzle(visit):
    app = visit.before_python("#learn")
    expect(app.page.get_by_role("link", name="UVa 816")).to_be_visible()
    expect(app.page.locator("#early-board")).to_be_hidden()
    app.let_python_in()
    app.page.get_by_role("link", name="Chapter 3").click()
    app.says("How many states")
    together = app.image()
    app.field("Pull them apart").press("End")
    assert app.image() != together
    app.page.go_back()
    app.click("Watch my puzzle being solved", "Forward a state")
    app.says("Take")
    app.click(re.compile("^Lesson"), "Continue: Pull the headings apart")
    app.says("How many states")


@pytest.mark.parametrize("size", [(320, 568), (720, 340)])
def test_on_a_small_phone_each_figure_and_its_question_are_in_view_together(visit, size):
    app = visit(url=visit.site + "#learn", device=phone(*size))
    for page in ANSWERS:
        app.page.evaluate("address => location.hash = address", page.address)
        expect(app.page.locator("#lesson-title")).to_have_text(ACTIVITIES[page].title)
        app.page.evaluate("for (const id of ['main', 'side']) window[id].scrollTop = 9999")
        in_view(app, "#board", "#lesson-status")
        if app.page.locator("#exhibit").is_visible():
            in_view(app, "#exhibit")
    app.page.evaluate("location.hash = '#learn/code/search'")
    app.click("Model solution")
    expect(app.page.locator("#exercise-model")).to_be_in_viewport(ratio=0.5)


def test_the_lesson_is_done_by_keyboard_and_leaves_the_users_work_alone(visit):
    app, own = visit(samples.FORK), solutions.RIGHT["maze"]["arrays"]
    app.field("Name").fill("Mine")
    app.paste_program(own)
    app.click("Learn", re.compile("^Lesson"), "Start the lesson")
    app.board.focus()
    app.press("Control+z", "Control+a", "Delete", "ArrowLeft", "ArrowLeft", "Enter")
    app.says("You took (1,2)")
    app.page.evaluate("location.hash = '#learn/code/maze'")
    app.click("Python", "Model solution", "Copy the model")
    student = Student(app)
    student.write(app.clipboard())
    student.run(re.compile("Passed all"))
    app.click("Copy my program")
    assert app.clipboard() == SOURCES["maze"][Language.PYTHON].model
    app.reload().click("Close the lesson", "Test my solution")
    assert app.puzzle == replace(samples.puzzle(samples.FORK), name="Mine")
    assert app.download("Download").path().read_text() == own


def test_a_failure_shows_on_the_board_and_never_points_into_the_test(visit):
    app = visit(url=visit.site + Page.WRITE_SEARCH.address)
    student, model = Student(app), SOURCES["maze"][Language.PYTHON].model
    assert app.count("route") == 0
    student.write(model.replace("not visited[nr][nc][nh]", "not any(visited[nr][nc])"))
    student.run("Wrong answer.")
    assert app.count("route") > 1000
    app.page.get_by_role("link", name="Learn why. Chapter 2").click()
    app.says("Both start with")
    app.page.go_back()
    student.write(model.replace("queue.popleft()", "queue.front()"))
    student.run(re.compile(r"Crash, at line 3\d"))
    expect(app.page.locator("#exercise-errors")).not_to_contain_text("_test")
    student.write(model.replace("def search", "def bfs"))
    student.run("Crash.")
    expect(app.page.locator("#exercise-remarks")).to_contain_text("keep the starter's names")


@pytest.mark.parametrize(
    ("mistake", "link", "title"),
    [
        (solutions.with_mistake("maze", "sides-swapped"), "Chapter 4", "Turning is arithmetic"),
        (
            SOURCES["maze"][Language.PYTHON].model.replace(
                "len(places), 10)", "len(places) + 1, 10)"
            ),
            "Chapter 4",
            "The output's layout",
        ),
    ],
    ids=["cause", "trigger"],
)
def test_a_cause_or_a_trigger_links_to_its_page_and_back(visit, mistake, link, title):
    app = visit()
    app.paste_program(mistake)
    app.click("Run the tests")
    app.page.get_by_role("group", name="When it fails").wait_for(timeout=120_000)
    app.page.get_by_role("link", name=link).press("Enter")
    expect(app.page.get_by_role("heading", name=title)).to_be_focused()
    app.click("Back to my program")
    expect(app.page.get_by_role("group", name="When it fails")).to_be_visible()


def test_the_search_that_forgets_the_heading_shades_intersections(visit):
    app = visit(samples.ROUND, "watch")
    app.press("ArrowRight", "ArrowRight")
    spots = app.at((2.15, 2.15))[0], app.lane(2, 2, "N", right=26)
    assert [app.colour_at(one) == colour("visited", False) for one in spots] == [False, True]
    app.page.get_by_role("switch", name="Forget the heading").check()
    app.press("ArrowRight", "ArrowRight")
    assert [app.colour_at(one) == colour("visited", False) for one in spots] == [True, False]


def test_share_and_the_lectures_qr_code_lead_to_this_search_and_step(visit):
    app = visit(samples.FORK, "watch")
    app.click("Depth-first", "Forward a state", "Forward a state")
    app.says("depth 2")
    expect(app.page.get_by_text("Numbers are depths")).to_be_visible()
    caption = app.status
    app.reload().says(caption)
    app.click("Share", "Copy link")
    visit(url=app.clipboard()).says(caption)
    app.click("Close", "Present")
    app.press("PageDown")
    caption = app.status
    app.click("QR code")
    code, link = app.page.get_by_role("img", name="QR code"), app.field("Link").input_value()
    expect(code).to_have_attribute("src", qr.data_uri(link))
    expect(code).to_be_in_viewport(ratio=1)
    assert code.bounding_box()["width"] > 500
    visit(url=link).says(caption)


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720), (1024, 768), (390, 720)])
def test_in_a_lecture_nothing_scrolls_and_what_is_new_is_in_view(visit, size):
    maze = replace(blank(12, 12), rule=Rule.ANY_TURN, entrance=77)
    picture = from_places([(x, y) for x in range(1, 11) for y in range(1, 11)])
    app = visit(url=LINKS.url(maze, visit.site, "watch") + "&step=60", device=phone(*size))
    app.click("Present")
    app.press("PageDown", "PageDown")
    app.says("queue (6,3)N")
    queue = app.page.get_by_role("list", name="Queue").get_by_role("listitem")
    expect(queue.last).to_have_text(re.compile(r"\(6,3\)N"))
    assert app.page.evaluate(_SCROLLS) == []
    app.press("Escape")
    app.page.evaluate("link => location.hash = link", LINKS.fragment(picture, "watch"))
    app.says("the queue starts with the lowest")
    app.click("Present")
    lines = app.page.get_by_role("group", name="Description")
    for step in range(1, 41):
        app.press("PageDown", "PageDown")
        expect(lines.locator("[aria-pressed=true] small")).to_have_text(str(step + 1))
        assert app.page.evaluate(_SCROLLS) == []
