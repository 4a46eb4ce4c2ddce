"""Hosts that update or rewrite the site, and a browser that rate-limits history."""

import re
import shutil

from playwright.sync_api import expect

from tests import samples, solutions
from tests.browser import Host
from tests.e2e.driver import CONTROLLED
from tests.e2e.test_programs import finishes

UPDATED = "Turnabout has been updated since this tab was opened."


def release_anew(folder):
    index = folder / "index.html"
    for old in [*folder.glob("app-*"), *folder.glob("library-*")]:
        new = old.rename(old.with_name(old.name[:-12] + old.name[-12:][::-1]))
        index.write_text(index.read_text("utf-8").replace(old.name, new.name), "utf-8")


def test_an_old_tab_reports_a_new_release_and_not_a_bad_connection(visit, built, tmp_path):
    folder, right = shutil.copytree(built, tmp_path / "hosted"), solutions.RIGHT["maze"]["dicts"]
    with Host(folder) as host:
        visit.site = host.url
        app, running = (visit(context=visit.context(service_workers="block")) for _ in range(2))
        running.paste_program("import time\ntime.sleep(60)")
        running.click("Run the tests")
        running.says("Time limit exceeded")
        running.button("Stop").click(force=True)
        release_anew(folder)
        running.send("Network.clearBrowserCache")
        running.click("Run the tests")
        running.says(UPDATED)

        app.open_help()
        app.page.locator("#language").select_option("zh-Hans")
        expect(app.page.get_by_role("dialog")).to_contain_text(re.compile(f"{UPDATED}.*请刷新"))
        app.press("Escape")
        app.board.focus()
        app.paste(right)
        app.says(UPDATED)
        with app.page.expect_navigation():
            app.click("Reload")
        expect(app.wait().box("Your program")).to_contain_text(right.splitlines()[0])
        app.click("Run the tests")
        finishes(app, "Passed all")
    visit.errors.clear()


def test_a_host_that_rewrites_the_notices_and_the_icons_still_works_offline(visit, built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "hosted")
    (notices,), (icon,) = folder.glob("app-*/notices.html"), folder.glob("app-*/icon-192.png")
    hidden, count = re.subn(r"\w+@\w+\.\w+", "[email protected]", notices.read_text("utf-8"))
    assert count
    notices.write_text(hidden, "utf-8")
    icon.write_bytes(icon.read_bytes() + b"\0")
    with Host(folder) as host:
        visit.site = host.url
        app = visit(samples.FORK)
        app.page.wait_for_function(CONTROLLED)
    app.send("Network.clearBrowserCache")
    app.reload().says("Solvable in 4 moves")
    visit.errors.clear()


def test_the_address_catches_up_after_the_browser_has_refused_a_change(visit):
    app = visit(samples.FORK)
    app.page.evaluate(
        """() => { for (const name of ["pushState", "replaceState"])
            history[name] = () => { throw new DOMException("too many", "SecurityError"); }; }"""
    )
    app.field("Name").fill("Later")
    app.click("Play")
    app.page.evaluate("() => { delete history.pushState; delete history.replaceState; }")
    app.page.wait_for_function("location.hash.includes('.play.')")
    assert app.puzzle.name == "Later"
    expect(app.page.get_by_role("alert")).to_have_count(0)
