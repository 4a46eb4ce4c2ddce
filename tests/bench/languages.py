"""What a language costs at the start, against English."""

from statistics import median

from tests.bench.lab import row
from tests.browser import GzipHandler, Host
from tests.e2e.driver import CONTROLLED, PHONE, READY, App
from turnabout.kinds import LINKS, MAZE

_MARK_THE_WORDS = """new MutationObserver(() => performance.mark("words"))
    .observe(document, { subtree: true, attributeFilter: ["lang"] })"""
_MARK = "(name) => performance.getEntriesByName(name)[0]?.startTime"


def _first_sight(lab, url):
    with lab.browser.new_context(**PHONE, locale="zh-CN") as context:
        context.add_init_script(_MARK_THE_WORDS)
        app = App(context.new_page())
        app.throttle(1.6, 150)
        app.page.goto(url, wait_until="commit")
        marks = (app.page.wait_for_function(_MARK, arg=name) for name in ("words", "board"))
        return [mark.json_value() for mark in marks]


def _reload(lab, locale):
    with lab.browser.new_context(**PHONE, locale=locale) as context:
        page = context.new_page()
        page.goto(f"{lab.url}app/")
        page.wait_for_function(CONTROLLED, polling=250)
        page.wait_for_timeout(1500)
        page.reload()
        page.wait_for_function(READY, polling=250)
        return page.evaluate(_MARK, "ready")


def chinese(lab):
    with Host(lab.folder, GzipHandler) as host:
        url = LINKS.url(LINKS.read(MAZE.examples[-1].link).puzzle, f"{host.url}app/", "play")
        words, board = map(median, zip(*(_first_sight(lab, url) for _ in range(5)), strict=True))
    what = "Chinese words, on a first visit at 1.6 Mbit/s and 150 ms"
    row(what, f"{words:,.0f} ms, {words / board:.1f}×", f"board at {board:,.0f} ms", "", None)
    pairs = [(_reload(lab, "zh-CN"), _reload(lab, "en")) for _ in range(11)]
    ours, english = sorted(pairs, key=lambda pair: pair[0] / pair[1])[len(pairs) // 2]
    figure = f"{ours:,.0f} ms, {ours / english:.2f}×"
    row("Ready in Chinese, on a reload", figure, f"{english:,.0f} ms in English", "", None)
