"""How soon a friend who follows a link sees its puzzle and can drive, over a throttled network."""

from statistics import median

from tests.bench.lab import row
from tests.browser import GzipHandler, Host, gzipped
from tests.e2e.driver import PHONE, READY, App
from turnabout.kinds import LINKS, MAZE

_MARKS = (
    "['board', 'playable', 'ready'].map((name) => performance.getEntriesByName(name)[0].startTime)"
)
_BOARD, _PLAYABLE = 0, 1
_ROUNDS = 5


def _visits(lab, url, megabits, latency):
    """The marks on a first visit, and on the reload after it."""
    with lab.browser.new_context(**PHONE) as context:
        app = App(context.new_page())
        app.throttle(megabits, latency)
        for load in (lambda **wait: app.page.goto(url, **wait), app.page.reload):
            load(wait_until="commit")
            app.page.wait_for_function(READY, polling=250, timeout=120_000)
            yield app.page.evaluate(_MARKS)
            app.page.wait_for_function("navigator.serviceWorker.controller")
            app.page.wait_for_timeout(1500)


def _report(what, visits, mark, target):
    marks = [(visit[mark], visit[-1]) for visit in visits]
    shown, ready = map(median, zip(*marks, strict=True))
    ratio = median(first / second for first, second in marks)
    figure, baseline = f"{shown:,.0f} ms, {ratio:.3f}×", f"ready at {ready:,.0f} ms"
    row(what, figure, baseline, f"≤ {target}×", ratio <= target)


def board(lab):
    for file in filter(lambda path: path.is_file(), (lab.folder / "app").rglob("*")):
        gzipped(file)  # so that no visit waits for it
    with Host(lab.folder, GzipHandler) as host:
        url = LINKS.url(LINKS.read(MAZE.examples[-1].link).puzzle, f"{host.url}app/", "play")
        for megabits, latency, target in ((9, 60, 0.1), (1.6, 150, 0.05)):
            rounds = (list(_visits(lab, url, megabits, latency)) for _ in range(_ROUNDS))
            first, again = zip(*rounds, strict=True)
            network = f"{megabits} Mbit/s and {latency} ms"
            _report(f"Board, on a first visit at {network}", first, _BOARD, target)
            _report(f"Playable, on a first visit at {network}", first, _PLAYABLE, 0.08)
            _report(f"Board, on a reload at {network}", again, _BOARD, 0.25)
        first = [next(_visits(lab, f"{host.url}app/#daily", 9, 60)) for _ in range(_ROUNDS)]
        _report(
            "Today's maze playable, on a first visit at 9 Mbit/s and 60 ms", first, _PLAYABLE, 0.08
        )
