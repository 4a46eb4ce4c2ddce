"""Choosing a language, and the page in Chinese."""

import shutil

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.browser import Host
from tests.catalogues import CHINESE, chinese
from tests.e2e.driver import CONTROLLED, App
from tests.e2e.test_phones import in_view, phone
from tests.naive import Naive
from turnabout.kinds import LINKS, MAZE

_KEPT = """async () => {
    const caches_ = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const kept = (await Promise.all(caches_.map((cache) => cache.keys()))).flat();
    return new Set(kept.map(({ url }) => url).filter((url) => url.includes("zh-Hans"))).size;
}"""


def speaks(app, tag):
    expect(app.page.locator("html")).to_have_attribute("lang", tag)


def choose(app, name):
    app.open_help()
    app.page.locator("#language").select_option(label=name)


def wait_until_kept(app):
    for _try in range(150):
        if app.page.evaluate(_KEPT) == 2:
            return
        app.page.wait_for_timeout(100)
    pytest.fail("The language was not stored.")


@pytest.mark.parametrize(
    ("wanted", "tag"),
    [
        (["zh-CN", "en"], CHINESE),
        (["zh-TW"], CHINESE),
        (["fr", "zh", "en"], CHINESE),
        (["en-GB", "zh-CN"], "en"),
        (["fr"], "en"),
    ],
)
def test_the_loading_screen_follows_the_browser(visit, wanted, tag):
    context = visit.context()
    context.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {wanted}}})")
    app = visit.before_python(LINKS.fragment(samples.puzzle(samples.FORK), "play"), context)
    words = chinese if tag == CHINESE else str
    for message in ("Loading Python into your browser…", "Reach the flag."):
        expect(app.page.get_by_text(words(message))).to_be_visible()
    speaks(app, tag)
    assert app.page.locator("#side").evaluate("side => getComputedStyle(side).opacity") == "1"


def test_a_language_is_fetched_only_when_chosen_and_is_then_remembered(visit):
    context, asked = visit.context(), []
    context.on("request", lambda request: CHINESE in request.url and asked.append(request.url))
    app = visit(samples.FORK, context=context)
    app.page.wait_for_function(CONTROLLED)
    assert (asked, app.page.evaluate(_KEPT)) == ([], 0)
    link = app.page.url
    choose(app, "简体中文")
    app.says("4 步可解")
    assert app.page.url == link
    speaks(app.reload(), CHINESE)
    app.says("4 步可解")
    choose(app, "跟随浏览器")
    app.says("Solvable in 4 moves")
    speaks(app.reload(), "en")


def test_english_can_be_chosen_in_a_chinese_browser(visit):
    app = visit(samples.FORK, locale="zh-CN")
    choose(app, "English")
    speaks(app, "en")
    app.reload().says("Solvable")


def test_a_switch_loses_nothing_even_where_storage_is_blocked(visit):
    context = visit.context()
    context.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    app = visit(samples.FORK, context=context)
    name = app.puzzle.name
    app.field("Name").fill("Draw")
    app.click("New")
    app.page.locator("#new-level").select_option("Hard")
    choose(app, "简体中文")
    speaks(app, CHINESE)
    app.press("Escape")
    expect(app.page.locator("#new-level option:checked")).to_have_text("困难")
    app.click("题库")
    expect(app.box("重命名：Draw")).to_have_value("Draw")
    app.press("Escape")
    app.click("绘制", "撤销")
    expect(app.field("名称")).to_have_value(name)


def test_a_language_that_fails_to_load_is_reported_and_not_saved(visit):
    context = visit.context(service_workers="block")
    context.route(f"**/{CHINESE}.zip", lambda route: route.fulfill(body="<html>"), times=1)
    app = visit(samples.FORK, context=context)
    choose(app, "简体中文")
    app.alerts("That language could not be loaded")
    expect(app.page.locator("#language")).to_have_value("")
    app.page.locator("#language").select_option(CHINESE)
    app.says("4 步可解")


def test_a_page_whose_language_fails_to_load_starts_in_english(visit):
    context = visit.context(locale="zh-CN", service_workers="block")
    context.route(f"**/{CHINESE}.zip", lambda route: route.fulfill(body=""))
    app = visit(samples.FORK, context=context)
    app.alerts("该语言加载失败")
    speaks(app, "en")
    app.click("Play")
    app.says("You can go north")


def test_chinese_works_offline_and_comes_with_the_next_release(visit, built, tmp_path):
    shutil.copytree(built, site := tmp_path / "site")
    with Host(site) as host:
        visit.site = host.url
        app = visit(samples.FORK, locale="zh-CN")
        wait_until_kept(app)
        app.page.wait_for_function(CONTROLLED)
        # The next release is stored while no page asks for its language.
        (old,) = site.glob("app-*")
        old.rename(site / "app-000000000000")
        for name in ("index.html", "sw.js"):
            text = (site / name).read_text("utf-8").replace(old.name, "app-000000000000")
            (site / name).write_text(text.replace('"id": "', '"id": "next'), "utf-8")
        app.page.evaluate(
            """async () => {
                const changed = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
                await (await navigator.serviceWorker.ready).update();
                await changed;
            }"""
        )
    page = app.page.context.new_page()
    page.goto(app.page.url)
    App(page).wait().says("4 步可解")
    assert "app-000000000000" in page.content()


def test_a_language_is_stored_before_the_service_worker_is_there(visit):
    context, held = visit.context(), []
    context.route("**/sw.js", lambda route: held.append(route))
    app = visit(samples.FORK, context=context)
    app.click("Play", "Language / 语言")
    expect(app.page.locator("#language")).to_be_focused()
    app.page.locator("#language").select_option(CHINESE)
    wait_until_kept(app)
    assert not app.page.evaluate(CONTROLLED)
    held[0].continue_()


def test_the_smallest_phone_has_room_for_chinese(visit):
    app = visit(device=phone(320, 568), locale="zh-CN")
    in_view(app, "绘制", "游玩", "学习", "菜单", "#welcome-rule", "开始玩", "#verdict", "#hint")
    for tool in app.page.locator("#tools button").all():
        tool.tap()
        in_view(app, "#hint")
    app.tap("学习", "前进一层")
    in_view(app, "#caption", "#queue", "#legend")
    for example in MAZE.examples[:3]:
        maze = LINKS.read(example.link).puzzle
        app.page.evaluate("link => location.hash = link", LINKS.fragment(maze, "play"))
        for words, state in zip(example.lesson, Naive(maze).route(), strict=True):
            app.says(chinese(words))
            in_view(app, "#game-status")
            app.tap(f"向{'北东南西'['NESW'.index(state[2])]}走")
        in_view(app, "#result", "下一题")
