"""The main flow in a stock Firefox, which Playwright cannot drive."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests import samples
from tests.browser import Host
from turnabout.core.drawing import Point
from turnabout.kinds import LINKS
from turnabout.site.build import build
from turnabout.studio.viewport import Viewport


@pytest.fixture
def firefox():
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (browser and shutil.which("geckodriver")):
        pytest.fail("Put firefox-esr (or firefox) and geckodriver on PATH. See docs/hosting.md.")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    for argument in ("--headless", "--width=1280", "--height=900"):
        options.add_argument(argument)
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        yield driver


def test_draw_solve_share_play_and_work_offline(firefox, tmp_path):
    def shows(text):
        WebDriverWait(firefox, 60).until(
            lambda _: text in firefox.find_element(By.TAG_NAME, "body").text
        )

    def click(*names):
        for name in names:
            found = firefox.find_elements(By.XPATH, f"//button[normalize-space()='{name}']")
            next(button for button in found if button.is_displayed()).click()

    def drag(side, *places):
        board, viewport, actions = (
            firefox.find_element(By.ID, "board"),
            Viewport(),
            ActionChains(firefox, 30),
        )
        viewport.set_board(side, side)
        viewport.set_size(board.size["width"], board.size["height"])
        for at, (row, col) in enumerate(places):
            x, y = viewport.to_screen(Point(100 * col - 50, 100 * row - 50))
            actions.move_to_element_with_offset(
                board, x - viewport.width / 2, y - viewport.height / 2
            )
            if not at:
                actions.click_and_hold()
        actions.release().perform()

    build(tmp_path)
    with Host(tmp_path) as host:
        firefox.get(host.url)
        shows("Solvable in 15 moves")
        click("New", "Blank board")
        drag(5, (5, 1), (1, 1), (1, 5))
        shows("Solvable in 8 moves. One shortest route.")
        click("Black cell")
        drag(5, (3, 3))
        click("Wall")
        drag(5, (1.5, 1))
        shows("No route")
        click("Make it solvable", "Apply", "Share", "To play")
        link = firefox.find_element(By.ID, "share-link").get_property("value")
        assert sum(map(bool, LINKS.read(link).puzzle.marks)) == 2
        firefox.get(LINKS.url(samples.puzzle(samples.LIST), host.url))
        shows("4 black cells")
        drag(10, (9, 4), (9, 6))
        shows("7 black cells in one piece")
        click("Judge text")
        firefox.find_element(By.ID, "judge-input").send_keys(samples.LOOP)
        shows("1 maze.")
        assert (
            firefox.find_element(By.ID, "judge-answer").get_property("value") == samples.LOOP_ANSWER
        )
        WebDriverWait(firefox, 60).until(
            lambda _: firefox.execute_script("return !!navigator.serviceWorker.controller")
        )
    firefox.get("about:blank")
    firefox.get(LINKS.url(samples.puzzle(samples.FORK), host.url, "play"))
    shows("You can go north")
    ActionChains(firefox).send_keys(Keys.UP, Keys.UP, Keys.RIGHT, Keys.RIGHT).perform()
    shows("You reached the goal in 4 moves")
