"""Loading, working offline and upgrading."""

import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.browser import Host
from tests.catalogues import LANGUAGES
from tests.e2e.driver import CONTROLLED, App
from turnabout.build import paths


@pytest.fixture
def checkout(root, tmp_path):
    """A copy of the sources that a test may edit."""
    copy = tmp_path / "checkout"
    shutil.copytree(
        root, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules", "tests")
    )
    return copy


def command(checkout, *arguments):
    environment = os.environ | {
        "PYTHONPATH": str(checkout / "py"),
        "TURNABOUT_CACHE": str(paths.cache()),
    }
    return {"args": [sys.executable, "-m", "turnabout", *map(str, arguments)], "env": environment}


@contextmanager
def serving(**launch):
    with subprocess.Popen(**launch, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def reword_verdict(checkout):
    verdict = checkout / "py/turnabout/draw/maze/verdict.py"
    verdict.write_text(verdict.read_text("utf-8").replace("Solvable in", "Doable in"), "utf-8")


def test_progress_shows_before_python_has_arrived(visit):
    app = visit.before_python()
    expect(app.page.get_by_text("Loading Python")).to_be_visible()
    app.page.wait_for_function("document.querySelector('#loading progress').value > 0.1")
    app.let_python_in()
    app.says("Solvable")


def test_a_page_opened_from_a_file_says_what_to_do(visit, root, built):
    page = visit.context().new_page()
    for folder in (root, built):
        page.goto((folder / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("python3 run.py")


def test_a_fault_shows_no_traceback_and_keeps_the_drawing(visit):
    app = visit(samples.FORK)
    app.python("from turnabout.maze import edits\nedits.mirror = lambda maze: 1 / 0\nresult = 1")
    app.unfold("Select, rotate")
    app.click("Rotate")
    app.alerts("your puzzle is safe")
    assert "ZeroDivisionError" in "".join(visit.errors)
    assert "ZeroDivision" not in app.page.locator("body").inner_text()
    assert app.puzzle == samples.puzzle(samples.FORK)
    visit.errors.clear()


def names_in(archive):
    with zipfile.ZipFile(archive) as files:
        return files.namelist()


def loaded(app):
    return set(app.python("import sys\nresult = list(sys.modules)"))


@pytest.mark.parametrize(("text", "mode"), [(samples.FORK, "play"), (samples.LIST, "encode")])
def test_a_play_link_loads_no_editor_judge_or_paper_code(visit, text, mode):
    app = visit(text, mode)
    parts = {
        part for name in loaded(app) if name.startswith("turnabout.") for part in name.split(".")
    }
    assert "play" in parts
    assert not parts & {"draw", "contest", "judge_text", "reading", "publish", "printout", "api"}
    app.click("Share")
    assert "turnabout.publish.views.printing" in loaded(app)


def test_every_module_is_bytecode_and_imports_against_the_trimmed_library(visit):
    app = visit()
    # Only the page's Python is sure to have the archive's compression.
    names = app.python("import zipfile\nresult = zipfile.ZipFile('/code.zip').namelist()")
    names = [name for name in names if not name.endswith(".txt")]
    assert {name.rpartition(".")[2] for name in names} == {"pyc"}
    modules = [
        name.rpartition(".")[0].replace("/", ".").removesuffix(".__init__") for name in names
    ]
    app.click("Share", "QR code")
    expect(app.page.get_by_role("img", name="QR code")).to_be_visible()
    app.press("Escape")
    app.drop(app.board, {"in.txt": samples.LOOP})
    app.says("1 maze")
    app.click("Learn")
    app.says("the queue starts with")
    code = (
        f"import importlib\nresult = [importlib.import_module(name).__name__ for name in {modules}]"
    )
    assert app.python(code) == modules


def test_the_site_ships_bytecode(built):
    for archive in set(built.glob("*/*.zip")) - set(built.glob("*/turnabout.zip")):
        names = names_in(archive)
        if archive.stem in LANGUAGES:
            assert names == [f"{archive.stem}.mo"]
        else:
            # chardet's tables and the dailies are data.
            assert all(name.endswith((".pyc", ".bin", "/dailies.txt")) for name in names)


def test_help_leads_to_the_notices_of_what_the_site_bundles(visit):
    app = visit()
    app.click("Help and shortcuts")
    with app.page.context.expect_page() as opened:
        app.page.get_by_role("link", name="Licences and notices").click()
    for part in ("PyScript", "Pyodide", "CPython", "segno", "chardet"):
        expect(opened.value.get_by_role("heading", name=part, level=3).first).to_be_visible()


def test_after_one_visit_everything_works_with_the_server_gone(visit, built):
    with Host(built.parent) as host:
        visit.site = host.url + "sub%20path/"
        app = visit()
        app.page.wait_for_function(CONTROLLED)
        assert app.send("Page.getAppManifest")["errors"] == []
    app.send("Network.clearBrowserCache")
    app = visit(samples.FORK, "play", context=app.page.context)
    app.says("You can go north")
    app.click("Learn", "Show the answer")
    app.says("the queue starts with")
    app.drop(app.board, {"in.txt": samples.LIST})
    app.says("1 picture")
    app.click("Maze", "New", "Generate")
    app.says("One shortest route")
    app.click("Share", "QR code")
    expect(app.page.get_by_role("img", name="QR code")).to_be_visible()


def test_a_new_release_arrives_whole_and_loses_no_work(visit, built, checkout, tmp_path):
    folder = shutil.copytree(built, tmp_path / "hosted")
    reword_verdict(checkout)
    with Host(folder) as host:
        visit.site = host.url
        old = visit(samples.FORK)
        old.field("Name").fill("Kept")
        old.page.wait_for_function(CONTROLLED)
        subprocess.run(**command(checkout, "build", folder), check=True)
        (release,) = folder.glob("app-*")
        old.page.evaluate(
            "void (navigator.serviceWorker.oncontrollerchange = () => { window.upgraded = true })"
        )
        new = visit(context=old.page.context)
        new.says("Doable in 4 moves")
        old.page.wait_for_function("window.upgraded")
    new.send("Network.clearBrowserCache")
    old.click("Share", "QR code")
    expect(old.page.get_by_role("img", name="QR code")).to_be_visible()
    new.reload().says("Doable in 4 moves")
    loaded = new.page.evaluate(
        "performance.getEntriesByType('resource').map((entry) => entry.name)"
    )
    assert {url.split("/")[3] for url in loaded if "/app-" in url} == {release.name}
    assert new.puzzle.name == "Kept"


def test_editing_the_source_never_shows_stale_code(visit, checkout):
    with serving(**command(checkout, "serve", "--port", 0, "--no-open")) as visit.site:
        app = visit()
        app.page.wait_for_function(CONTROLLED)
        reword_verdict(checkout)
        app.reload().says("Doable in")


def test_an_installed_wheel_serves_and_builds_outside_the_checkout(visit, checkout, tmp_path):
    target = tmp_path / "installed"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", target, checkout],
        check=True,
    )
    shutil.rmtree(checkout)
    environment = os.environ | {"PYTHONPATH": str(target), "TURNABOUT_CACHE": str(paths.cache())}
    turnabout, settings = (
        [sys.executable, target / "bin/turnabout"],
        {"env": environment, "cwd": tmp_path},
    )
    subprocess.run([*turnabout, "build", "out"], check=True, **settings)
    assert (tmp_path / "out/sw.js").is_file()
    with serving(args=[*turnabout, "serve", "--port", "0", "--no-open"], **settings) as visit.site:
        visit().says("Solvable")
        port = visit.site.rstrip("/").rpartition(":")[2]
        busy = subprocess.run(
            [*turnabout, "serve", "--port", port], capture_output=True, text=True, **settings
        )
    assert (busy.returncode, "in use" in busy.stderr, "--port" in busy.stderr) == (1, True, True)


def test_the_tab_survives_chromium_sampling_its_allocations(visit, site):
    """Chromium samples now and then by itself. On a switched stack, a sample can crash the tab."""
    app = App(visit.context().new_page())
    # Sampling starts on a page of the same site, which names an icon so that none is asked for.
    blank = {"body": '<link rel="icon" href="data:,">', "content_type": "text/html"}
    app.page.route(site + "blank", lambda route: route.fulfill(**blank), times=1)
    app.page.goto(site + "blank")
    app.send("Memory.startSampling", samplingInterval=2048)
    app.page.goto(site)
    app.wait().says("Solvable in 15 moves")
