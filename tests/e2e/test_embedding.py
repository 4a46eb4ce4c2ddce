"""The game inside someone else's page, on plain HTTP, with no permissions given."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.browser import Host, launch
from tests.e2e.driver import App
from turnabout.kinds import LINKS

FORK = replace(samples.puzzle(samples.FORK), name='Fork "><b>')


@pytest.fixture(scope="module")
def plain_browser(playwright):
    """Loopback under other names, which a browser does not count as secure."""
    with launch(
        playwright, "--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"
    ) as browser:
        yield browser


@pytest.fixture
def context(plain_browser):
    with plain_browser.new_context(viewport={"width": 320, "height": 700}) as made:
        errors = []
        made.on("weberror", lambda error: errors.append(error.error))
        yield made
    assert errors == []


@pytest.fixture
def plain_site(site):
    return site.replace("127.0.0.1", "puzzles.test")


@pytest.fixture
def blog(context, tmp_path):
    """Opens an article with this HTML in it."""

    def read(html, wait=True):
        article = f'<body style="margin:0"><h1>Blog</h1>{html}<textarea></textarea><p style="height:200vh">'
        (tmp_path / "index.html").write_text(f"<!doctype html>{article}")
        page = context.new_page()
        page.goto(host.url.replace("127.0.0.1", "blog.test"))
        app = App(page.locator("iframe").element_handle().content_frame())
        return page, app.wait() if wait else app

    with Host(tmp_path) as host:
        yield read


def framed(address):
    return f'<iframe src="{address}" width="320" height="600" style="border:0"></iframe>'


def pasted(context):
    page = context.new_page()
    page.set_content("<textarea></textarea>")
    page.get_by_role("textbox").press("Control+v")
    return page.get_by_role("textbox").input_value()


def test_the_embed_code_puts_the_game_alone_in_a_narrow_page(context, plain_site, blog):
    setter = App(context.new_page())
    setter.page.goto(LINKS.url(FORK, plain_site + "?from=mail"))
    assert not setter.wait().page.evaluate("isSecureContext")
    setter.click("Share", "To embed", "Copy code")
    setter.says("Code copied")
    page, app = blog(pasted(context))

    expect(page.locator("iframe")).to_have_attribute("title", FORK.name)
    app.says("You can go north")
    buttons = app.page.get_by_role("button")
    assert [name for name in buttons.all_inner_texts() if name] == [
        "Step back",
        "Hint",
        "Pencil",
        "Restart",
        "More",
    ]
    frame = page.locator("iframe").bounding_box()
    for box in (part.bounding_box() for part in (app.board, *buttons.all())):
        assert box["x"] + box["width"] <= frame["width"] == 320
        assert box["y"] + box["height"] <= frame["y"] + frame["height"]
    assert app.board.bounding_box()["height"] >= 320

    stops = page.evaluate("history.length")
    app.click("Go north", "Go north")
    app.says("You reached the goal")
    expect(app.button("Next puzzle")).to_be_hidden()
    app.click("Share my result")
    expect(app.page.get_by_text("Result copied")).to_be_visible()
    full_page = LINKS.url(FORK, plain_site, "play")
    assert (pasted(context).split("\n")[-1], page.evaluate("history.length")) == (full_page, stops)
    with context.expect_page() as opened:
        app.page.get_by_role("link", name="Open in Turnabout").click()
    # The win is carried, and judged where its setter has had it in the editor.
    App(opened.value).wait().says("You reached the goal in 4 moves, after seeing the answer")
    expect(opened.value).to_have_url(full_page)


def test_an_embed_is_driven_before_python_and_its_link_carries_the_moves(context, plain_site, blog):
    context.route("**/*.wasm", lambda route: None)
    _page, app = blog(framed(LINKS.url(FORK, plain_site + "?embed", "edit")), wait=False)
    app.click("Go north", "Go east", "Step back")
    with context.expect_page() as opened:
        app.page.get_by_role("link", name="Open in Turnabout").click()
    full = App(opened.value)
    full.says("You can go north or east")
    full.click("Go north")
    full.says("You reached the flag")
    context.unroute_all()
    full.reload().says("You found the shortest route, of 4 moves, after taking back")


def test_a_wider_frame_never_has_a_smaller_board(plain_site, blog):
    page, app = blog(framed(LINKS.url(FORK, plain_site + "?embed", "play")))
    for height in (400, 500, 600, 900):
        sides = []
        for width in (420, 460, 500, 580, 640, 690, 700, 760, 770, 900, 1040, 1300):
            page.set_viewport_size({"width": width, "height": height + 100})
            page.locator("iframe").evaluate(
                "(frame, size) => Object.assign(frame, size)", {"width": width, "height": height}
            )
            app.page.wait_for_function("(width) => innerWidth === width", arg=width)
            box = app.board.bounding_box()
            sides.append(round(min(box["width"], box["height"])))
        assert sides == sorted(sides), height


def test_the_wheel_scrolls_the_host_page(plain_site, blog):
    page, app = blog(framed(LINKS.url(FORK, plain_site + "?embed", "play")))
    app.board.hover()
    before = app.image()
    # In notches, as a hand does: over a frame, Chromium can hold a lone turn until the next comes.
    for _ in range(5):
        page.mouse.wheel(0, 40)
    page.wait_for_function("scrollY > 100")
    assert app.image() == before


def test_no_key_drop_or_editors_link_leads_out_of_the_game(plain_site, blog):
    page, app = blog(framed(LINKS.url(FORK, plain_site + "?embed", "edit")))
    assert page.evaluate("document.activeElement.tagName") == "BODY"
    app.board.press("?")
    app.drop(app.board, {"1.in": samples.LOOP})
    app.board.press("ArrowUp")
    app.says("You can go north or east")
    expect(app.page.get_by_role("dialog")).to_have_count(0)
    app.click("More")
    expect(app.button("Give up")).to_be_visible()
    expect(app.button("Edit a copy")).to_be_hidden()


def test_a_frame_that_may_store_nothing_says_so_clear_of_the_board(context, plain_site, blog):
    context.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
    )
    _page, app = blog(framed(LINKS.url(FORK, plain_site + "?embed", "play")))
    board = app.board.bounding_box()
    app.click("Go north")
    expect(app.page.get_by_text("Progress is not saved")).to_be_visible()
    expect(app.page.get_by_role("alert")).to_have_count(0)
    assert app.board.bounding_box() == board


def test_a_damaged_link_says_so_and_shows_no_puzzle(plain_site, blog):
    _page, app = blog(framed(LINKS.url(FORK, plain_site + "?embed", "play")[:-3]))
    app.alerts("cut short or damaged")
    expect(app.board).to_be_hidden()
    expect(app.page.get_by_role("button")).to_have_count(0)
