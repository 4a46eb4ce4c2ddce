"""The page starts, or says why not; and it recovers once the host is fixed."""

import json
import shutil
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.browser import QUIET, Handler, Host, chromium_path, launch
from tests.catalogues import LANGUAGES
from tests.e2e.driver import CONTROLLED, App
from turnabout.kinds import LINKS

FORK = LINKS.fragment(samples.puzzle(samples.FORK), "play")
# How long the stored copies of a file are, in every cache.
# The wait for a stall takes a tenth of the time. Playwright's own clock would hide the page's `ready` mark.
_FAST_CLOCK = """{
    const real = setTimeout;
    window.setTimeout = (run, wait, ...rest) => real(run, wait === 15000 ? 1500 : wait, ...rest);
}"""
_STORED = """async (ending) => {
    const sizes = [];
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const request of await cache.keys())
            if (request.url.endsWith(ending)) sizes.push((await (await cache.match(request))?.blob())?.size);
    }
    return sizes;
}"""
_DAMAGE = """async (ending) => {
    const [name] = await caches.keys(), cache = await caches.open(name);
    const request = (await cache.keys()).find(({ url }) => url.endsWith(ending));
    const good = await cache.match(request), { headers } = good;
    await cache.put(request, new Response((await good.blob()).slice(0, 5000), { headers }));
}"""


class CachingHandler(Handler):
    """It lets the browser keep hashed files for ever, as docs/hosting.md says that a host may."""

    def end_headers(self):
        if self.path.startswith(("/app-", "/runtime-")):
            self.send_header("Cache-Control", "max-age=31536000, immutable")
        super().end_headers()


@pytest.fixture
def hosted(visit, built, tmp_path):
    """A copy of the site that a test may damage. The console's errors are expected."""
    folder = shutil.copytree(built, tmp_path / "hosted")
    with Host(folder, CachingHandler) as host:
        visit.site = host.url
        yield folder
        for context in visit.contexts:
            context.close()
    visit.errors.clear()


@contextmanager
def damaged(file, content):
    good = file.read_bytes()
    file.write_bytes(content)
    yield
    file.write_bytes(good)


def opened(visit):
    page = visit.context().new_page()
    page.goto(visit.site + FORK)
    return App(page)


def fails(app, advice):
    expect(app.page.get_by_role("alert")).to_contain_text(advice, timeout=30_000)
    assert "Traceback" not in app.page.locator("body").inner_text()
    expect(app.page.get_by_role("img", name="The puzzle")).to_be_visible()


def comes_to_store(app, file):
    for _ in range(150):
        if (sizes := app.page.evaluate(_STORED, file.name)) == [file.stat().st_size]:
            return
        time.sleep(0.2)
    pytest.fail(f"{file.name} is stored as {sizes}")


@pytest.mark.parametrize(("file", "status"), [("*.wasm", 404), ("core.js", 500)])
def test_a_runtime_that_cannot_load_says_what_to_do(visit, hosted, file, status):
    app = App(visit.context().new_page())
    app.page.route(f"**/{file}", lambda route: route.fulfill(status=status))
    app.page.goto(visit.site)
    fails(app, f"{file.lstrip('*')} is missing or damaged")
    app.page.route(f"**/{file}", lambda route: route.abort())
    app.click("Reload")
    fails(app, "Check your connection")
    assert visit.errors


def test_python_that_fails_with_every_file_whole_names_the_browsers_needed(visit):
    app = App(visit.with_code("raise OSError").new_page())
    app.page.goto(visit.site)
    fails(app, "could not start here. It needs Chrome 112, Firefox 112, Safari 16.4")
    visit.errors.clear()


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("pyodide.asm.wasm", "cut"),
        ("python_stdlib.zip", "cut"),
        ("turnabout.zip", "cut"),
        ("turnabout.zip", "the page"),
        ("pyodide.asm.js", "the page"),
        ("core-*.js", "cut"),
    ],
)
def test_a_bad_file_is_named_and_the_site_recovers_with_its_host(visit, hosted, name, fault):
    (file,) = hosted.glob(f"*/{name}")
    half = file.read_bytes()[: file.stat().st_size // 2]
    bad = half if fault == "cut" else (hosted / "index.html").read_bytes()
    with damaged(file, bad):
        app = opened(visit)
        fails(app, f"{file.name} is missing or damaged")
    app.click("Reload")
    app.wait().says("You can go north")


@pytest.mark.parametrize("name", ["turnabout.zip", "pyodide.asm.wasm"])
def test_a_cache_that_is_already_bad_is_replaced(visit, hosted, name):
    app = opened(visit).wait()
    app.page.wait_for_function(CONTROLLED)
    app.press("ArrowUp")
    app.page.evaluate(_DAMAGE, name)
    app.reload()
    expect(app.page.get_by_text("1 move")).to_be_visible()
    comes_to_store(app, *hosted.glob(f"*/{name}"))


def test_a_bad_file_is_never_stored_and_a_bad_copy_is_evicted(visit, hosted):
    (file,) = hosted.glob("*/qr.zip")
    with damaged(file, file.read_bytes()[:9000]):
        app = opened(visit).wait()
        state = app.page.evaluate(
            """async () => {
                const worker = (await navigator.serviceWorker.register("sw.js")).installing;
                if (!worker) return "redundant";
                return new Promise((done) => worker.onstatechange = () => done(worker.state));
            }"""
        )
        assert (state, app.page.evaluate(_STORED, file.name)) == ("redundant", [])
    app.reload().page.wait_for_function(CONTROLLED)
    comes_to_store(app, file)
    app.page.evaluate(_DAMAGE, file.name)
    comes_to_store(app.reload(), file)


def test_a_bad_qr_code_maker_is_fetched_again_at_the_next_press(visit, hosted):
    (file,) = hosted.glob("*/qr.zip")
    app = visit(samples.FORK, service_workers="block")
    with damaged(file, file.read_bytes()[:9000]):
        app.click("Share", "QR code")
        app.says("The QR code maker could not be loaded")
    app.click("QR code")
    expect(app.page.get_by_role("img", name="QR code")).to_be_visible()


def test_an_emptied_cache_is_filled_again(visit, hosted):
    app = opened(visit).wait()
    app.page.wait_for_function(CONTROLLED)
    app.page.evaluate(
        "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
    )
    app.reload()
    # The whole standard library is stored only for one who runs a program, and a language if chosen.
    on_demand = {file for file in hosted.glob("*/*.zip") if file.stem in ("library", *LANGUAGES)}
    archives = set(hosted.glob("*/*.zip")) - on_demand
    for file in (hosted / "index.html", *hosted.glob("*/*.wasm"), *archives):
        comes_to_store(app, file)
    assert not any(app.page.evaluate(_STORED, file.name) for file in on_demand)
    app.send("Network.clearBrowserCache")
    shutil.rmtree(hosted)
    app.reload().says("You can go north")


def test_a_stalled_download_says_so_and_goes_on_if_it_resumes(visit):
    context = visit.context({"viewport": {"width": 390, "height": 720}})
    context.add_init_script(_FAST_CLOCK)
    app = visit.before_python(FORK, context)
    board = app.page.locator("#board").bounding_box()
    fails(app, "has stalled")
    expect(app.button("Reload")).to_be_visible()
    assert app.page.locator("#board").bounding_box() == board
    app.let_python_in()
    app.says("You can go north")
    expect(app.page.get_by_role("alert")).to_have_count(0)


def _typing(types):
    return type(
        "Typing",
        (Handler,),
        {"guess_type": lambda _, path: types.get(path.rpartition(".")[2], "text/plain")},
    )


def test_a_host_need_only_know_html_and_js(visit, built):
    with Host(built, _typing({"html": "text/html", "js": "text/javascript"})) as host:
        visit.site = host.url
        visit(samples.FORK, "play").says("You can go north")


def test_a_host_that_does_not_know_js_is_reported(visit, built):
    with Host(built, _typing({"html": "text/html"})) as host:
        visit.site = host.url
        app = opened(visit)
        fails(app, "must set the type of .js files")
        app.page.context.close()
    visit.errors.clear()


@pytest.mark.parametrize("framed", [False, True])
def test_it_starts_where_site_data_is_blocked(playwright, site, tmp_path, framed):
    """By the browser's own settings: all site data, or that of other sites' frames."""
    blocked = (
        {"cookie_controls_mode": 1}
        if framed
        else {"default_content_setting_values": {"cookies": 2}}
    )
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(json.dumps({"profile": blocked}))
    (tmp_path / "blog.html").write_text(
        f'<iframe src="{site}{FORK}" width=800 height=600></iframe>'
    )
    with (
        Host(tmp_path) as blog,
        playwright.chromium.launch_persistent_context(
            tmp_path, executable_path=chromium_path(), args=QUIET
        ) as context,
    ):
        page = context.new_page()
        page.goto(
            blog.url.replace("127.0.0.1", "localhost") + "blog.html" if framed else site + FORK
        )
        app = App(page.frames[-1]).wait()
        assert (
            app.page.evaluate("try { localStorage } catch (error) { error.name }")
            == "SecurityError"
        )
        app.alerts("full or blocked")
        app.click("Go north")
        app.says("You can go north or east")
        app.click("Library")
        expect(app.page.get_by_role("dialog")).to_contain_text("not being saved")
        expect(app.page.get_by_text("Every edit is saved")).to_be_hidden()


def test_the_board_comes_back_whole_after_its_canvas_is_lost(playwright, site):
    with launch(playwright) as browser:
        page = browser.new_page()
        page.goto(site)
        app = App(page).wait()
        app.says("Solvable")
        page.evaluate("board.addEventListener('contextrestored', () => { window.restored = true })")
        before = app.count("marking")
        browser.new_browser_cdp_session().send("Browser.crashGpuProcess")
        page.wait_for_function("window.restored")
        assert app.count("marking") == pytest.approx(before, rel=0.02)
        assert before > 2000


@pytest.mark.parametrize(("scheme", "paper"), [("light", "255, 255, 255"), ("dark", "29, 37, 41")])
def test_it_asks_no_more_of_a_browser_than_pyodide_does(visit, scheme, paper):
    context = visit.context(color_scheme=scheme, service_workers="block")
    context.add_init_script(
        """delete Element.prototype.checkVisibility;
        delete CanvasRenderingContext2D.prototype.reset;
        delete window.DecompressionStream;
        DOMTokenList.prototype.supports = () => false;"""
    )

    def without_light_dark(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.body().replace(b"light-dark(", b"unknown("))

    context.route(lambda url: url == visit.site or url.endswith(".css"), without_light_dark)
    app = visit(context=context)
    app.click("Wall")
    app.poke(1.5, 1)
    app.says("No route")
    app.click("Share")
    expect(app.page.get_by_role("dialog")).to_have_css("background-color", f"rgb({paper})")
    app.click("Close", "Undo")
    app.says("Solvable in 15 moves")
