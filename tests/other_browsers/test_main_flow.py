"""The main flow in a stock Firefox and in WebKitGTK, which Playwright cannot drive."""

import base64
import re
import threading
import zlib

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.common.print_page_options import PrintOptions
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests import compiled, samples, solutions
from tests.browser import Handler, Host
from turnabout.app.viewport import Viewport
from turnabout.build.site import build
from turnabout.contest.exercises.exercise import SOURCES
from turnabout.core.drawing import Point
from turnabout.core.sets import PuzzleSet
from turnabout.kinds import LINKS, PICTURE
from turnabout.kinds.source_code import Language

FORK = samples.puzzle(samples.FORK)
_PASTE_OVER_THE_PAGE = """
    const event = new Event("paste", { bubbles: true, cancelable: true });
    event.clipboardData = { files: [], getData: () => arguments[0] };
    document.body.dispatchEvent(event);
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


class Page:
    def __init__(self, browser):
        self._browser = browser

    def shows(self, text):
        WebDriverWait(self._browser, 90).until(
            lambda browser: text in browser.execute_script("return document.body?.innerText ?? ''")
        )

    def click(self, *names):
        for name in names:
            found = self._browser.find_elements(By.XPATH, f"//button[normalize-space()='{name}']")
            next(button for button in found if button.is_displayed()).click()

    def drag(self, side, *places):
        board, viewport = self._browser.find_element(By.ID, "board"), Viewport()
        viewport.set_board(side, side)
        viewport.set_size(board.size["width"], board.size["height"])
        actions = ActionChains(self._browser, 30)
        for at, (row, col) in enumerate(places):
            x, y = viewport.to_screen(Point(100 * col - 50, 100 * row - 50))
            actions.move_to_element_with_offset(
                board, x - viewport.width / 2, y - viewport.height / 2
            )
            if not at:
                actions.click_and_hold()
        actions.release().perform()

    def pasted(self):
        """What the clipboard holds. It leaves the page."""
        self._browser.get("data:text/html,<textarea></textarea>")
        box = self._browser.find_element(By.TAG_NAME, "textarea")
        box.send_keys(Keys.CONTROL, "v")
        return WebDriverWait(self._browser, 10).until(lambda _: box.get_property("value"))


def test_the_puzzle_shows_first_and_plays_inside_another_site(browser, built, tmp_path):
    page, allowed = Page(browser), threading.Event()

    class Holding(Handler):
        def send_head(self):
            if self.path.endswith(".wasm"):
                allowed.wait(60)
            return super().send_head()

    with Host(built, Holding) as host, Host(tmp_path) as blog:
        source = LINKS.url(FORK, host.url + "?embed", "play")
        (tmp_path / "index.html").write_text(
            f'<iframe src="{source}" width=320 height=600></iframe>'
        )
        browser.get(blog.url.replace("127.0.0.1", "localhost"))
        browser.switch_to.frame(0)
        page.shows("You can go north")
        for _ in range(2):
            browser.find_element(By.ID, "go-north").click()
        page.shows("You reached the flag")
        allowed.set()
        page.shows("You reached the goal")
        page.click("My result")
        page.shows("Result copied")
        assert page.pasted().endswith(LINKS.url(FORK, host.url, "play"))


def test_a_program_runs_is_diagnosed_and_is_held_to_its_limits(browser, built):
    page = Page(browser)
    programs = {
        solutions.RIGHT["maze"]["dicts"]: "Passed all",
        solutions.with_mistake("maze", "sides-swapped"): "left and right are swapped",
        "while True:\n    pass\n": "Time limit exceeded, at line",
        "a = [input()]\nwhile True: a.append([0] * 10**6)\n": "Memory limit exceeded, at line 2",
        "def f(): f()\nf()\n": "RecursionError",
        compiled.RIGHT["picture.c"]: "Passed all",
        compiled.changed("maze.cpp", '!= "END"', '.find("END") != 0'): "Fails when: a name starts",
        "#include <stdio.h>\nint a[2], n;\nint main() { n = a[2] / n; }": "Crash, at line 3",
        "#include <stdio.h>\nint main() { for (;;) {} }": "Time limit exceeded",
        "#include <stdio.h>\nint main() { main(); }": "Stack overflow",
    }
    with Host(built) as host:
        browser.get(host.url)
        page.shows("Solvable")
        page.click("Test my solution")
        page.shows("Java or other")
        page.click("Python")
        page.shows("def main")
        for code, verdict in programs.items():
            browser.execute_script(_PASTE_OVER_THE_PAGE, code)
            page.click("Run the tests")
            page.shows(verdict)
            page.click("Stop")


def test_draw_solve_share_play_and_work_offline(browser, built):
    page = Page(browser)
    with Host(built) as host:
        browser.get(host.url)
        page.shows("Solvable in 15 moves")
        page.click("Menu", "New", "Blank board")
        page.drag(5, (5, 1), (1, 1), (1, 5))
        page.shows("Solvable in 8 moves. One shortest route.")
        page.click("Black cell")
        page.drag(5, (3, 3))
        page.click("Wall")
        page.drag(5, (1.5, 1))
        page.shows("No route")
        page.click("Make it solvable", "Apply", "Share", "To play")
        page.click("Copy link")
        page.shows("Link copied")
        link = browser.find_element(By.ID, "share-link").get_property("value")
        assert page.pasted() == link
        assert sum(map(bool, LINKS.read(link).puzzle.marks)) == 2
        browser.get(LINKS.url(samples.puzzle(samples.LIST), host.url))
        page.shows("4 black cells")
        page.drag(10, (9, 4), (9, 6))
        page.shows("7 black cells in one piece")
        page.click("Test my solution", "Input and answer")
        browser.find_element(By.ID, "judge-input").send_keys(samples.LOOP.replace("\n", Keys.ENTER))
        page.shows("1 maze.")
        assert (
            browser.find_element(By.ID, "judge-answer").get_property("value") == samples.LOOP_ANSWER
        )
        WebDriverWait(browser, 60).until(
            lambda _: browser.execute_script("return !!navigator.serviceWorker.controller")
        )
    browser.get("about:blank")
    browser.get(LINKS.url(FORK, host.url, "play"))
    page.shows("You can go north")
    ActionChains(browser).send_keys(Keys.UP, Keys.UP, Keys.RIGHT, Keys.RIGHT).perform()
    page.shows("You reached the goal in 4 moves")


def test_chinese_is_chosen_and_remembered(browser, built):
    page = Page(browser)
    with Host(built) as host:
        browser.get(LINKS.url(FORK, host.url))
        page.shows("Solvable in 4 moves")
        page.click("Menu", "Help")
        Select(browser.find_element(By.ID, "language")).select_by_visible_text("简体中文")
        page.shows("4 步可解")
        browser.refresh()
        page.shows("4 步可解")
        page.click("游玩")
        page.shows("你可以向北走")


def test_the_lesson_is_answered_on_the_board_and_tests_a_function(browser, built):
    page = Page(browser)
    with Host(built) as host:
        browser.get(host.url + "#learn/visited")
        page.shows("Set off north")
        page.drag(3, (2, 2))
        page.shows("You are at (2,2) heading north")
        browser.execute_script("location.hash = '#learn/code'")
        page.shows("TODO: change h")
        step = SOURCES["maze"][Language.CPP].functions["step"].solved
        page.click("C++", "Run the tests")
        page.shows("It returns (2, 3, 0)")
        browser.execute_script(_PASTE_OVER_THE_PAGE, step)
        page.click("Run the tests")
        page.shows("Passed all 12 inputs")


def test_a_smudged_picture_is_painted_and_a_fault_in_a_description_is_typed_over(browser, built):
    with Host(built) as host:
        page, horseshoe = Page(browser), LINKS.read(PICTURE.examples[0].link).puzzle
        browser.get(LINKS.url(horseshoe, host.url, "play"))
        page.shows("0 of 7 cells")
        page.drag(3, (1, 1))
        page.shows("No line so far names (1,3)")
        page.click("Undo")
        page.drag(3, (3, 1), (3, 3), (1, 3))
        page.drag(3, (2, 1), (1, 1))
        page.shows("The picture is: Horseshoe")
        browser.get(LINKS.url(samples.puzzle(samples.LIST), host.url, "encode"))
        page.shows("0 lines")
        browser.find_element(By.ID, "typed").send_keys("2 1 T, B, , .")
        page.click("Check")
        page.shows("cell 2 has the wrong letters")
        ActionChains(browser).send_keys("R").perform()
        page.click("T")
        page.shows("Solved!")


def page_count(pdf):
    """Firefox keeps its pages' objects in compressed streams."""
    streams = re.findall(rb"/Type /ObjStm.*?stream\n(.*?)endstream", pdf, re.S)
    return len(re.findall(rb"/Type /Page\b", b"".join(map(zlib.decompress, streams))))


def test_a_set_opens_gives_a_png_and_prints_its_pages(browser, built):
    page = Page(browser)
    with Host(built) as host:
        browser.get(LINKS.set_url(PuzzleSet("Week 1", (FORK,) * 13), host.url))
        page.shows("1 of 13")
        browser.execute_script("URL.createObjectURL = (blob) => (window.saved = blob, '#')")
        browser.execute_script("HTMLAnchorElement.prototype.click = () => {}")
        page.click("Share", "Download PNG")
        size = WebDriverWait(browser, 30).until(
            lambda _: browser.execute_script("return window.saved?.size")
        )
        assert size > 20_000, "an empty image of this size is far smaller"
        if browser.execute_script("return 'ClipboardItem' in window"):
            page.click("Copy image")
            page.shows("Image copied")
        page.click("Share or print the whole set…", "Print…", "6")
        page.shows("3 pages")
        if browser.name == "firefox":  # WebKit's driver cannot print
            for width, height in ((21.0, 29.7), (21.59, 27.94)):
                paper = PrintOptions()
                paper.page_width, paper.page_height = width, height
                pdf = base64.b64decode(browser.print_page(paper))
                assert page_count(pdf) == 3
