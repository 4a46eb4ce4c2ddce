"""Start-up, solving and reading."""

import os
import subprocess
import sys
import tracemalloc
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

import turnabout
from tests.bench import boards
from tests.bench.lab import row
from tests.browser import gzipped
from tests.e2e.driver import READY

_READY_AT = "performance.getEntriesByName('ready')[0].startTime"
_LOADED = f"""performance.getEntriesByType('resource')
    .filter((entry) => entry.startTime < {_READY_AT}).map((entry) => entry.name.split('#')[0])"""


def loading_times(lab, sites, rounds):
    """By site: milliseconds to `ready` on first visits and on reloads, and the gzipped bytes."""
    first, again, sizes = {site: [] for site in sites}, {site: [] for site in sites}, {}
    for site in sites * rounds:
        with lab.page() as page:
            page.goto(f"{lab.url}{site}/")
            page.wait_for_function(READY, polling=250)
            first[site].append(page.evaluate(_READY_AT))
            names = {
                f"{site}/index.html",
                *(url.removeprefix(lab.url) for url in page.evaluate(_LOADED)),
            }
            files = [lab.folder / name for name in names if (lab.folder / name).is_file()]
            sizes[site] = sizes.get(site) or sum(len(gzipped(file)) for file in files)
            page.wait_for_timeout(1500)
            page.reload()
            page.wait_for_function(READY, polling=250)
            again[site].append(page.evaluate(_READY_AT))
    return first, again, sizes


def startup(lab):
    first, again, sizes = loading_times(lab, ["app", "stock"], 5)
    for what, times, target in (
        ("Ready, on a reload", again, 0.45),
        ("Ready, on a first visit", first, 0.65),
    ):
        ours, stock = median(times["app"]), median(times["stock"])
        row(
            what,
            f"{ours:,.0f} ms, {ours / stock:.2f}×",
            f"{stock:,.0f} ms",
            f"≤ {target}×",
            ours <= target * stock,
        )
    row(
        "Gzipped bytes before ready",
        f"{sizes['app'] / 1e6:.2f} MB",
        f"{sizes['stock'] / 1e6:.2f} MB",
        "≤ 5.8 MB",
        sizes["app"] <= 5.8e6,
    )


def solving(lab):
    for name, ours, textbook in lab.in_page("solving()"):
        figure = f"{1000 * ours:.3g} ms, {textbook / ours:.1f}× as fast"
        row(f"Solve {name}", figure, f"{1000 * textbook:.3g} ms", "≥ 3×", textbook >= 3 * ours)


def reading(lab):
    """In this Python, not the page's: only here can memory be traced."""
    costs = []
    for count in (1000, 10_000):
        text, began = boards.judge_file(count), process_time()
        turnabout.solve(text)
        seconds = process_time() - began
        tracemalloc.start()
        turnabout.solve(text)
        costs.append((seconds, tracemalloc.get_traced_memory()[1] / 1e6))
        tracemalloc.stop()
    for what, unit, small, large in zip(("time", "memory"), ("s", "MB"), *costs, strict=True):
        figure = f"{large:.2g} {unit}, {large / small:.1f}×"
        row(
            f"Solve a file of 10,000 mazes, {what}",
            figure,
            f"{small:.2g} {unit} for 1,000",
            "about 10×",
            large <= 13 * small,
        )


def command(lab):
    """Whole processes, start-up included, with bytecode cached as it is once installed."""
    text, here = boards.random_judge_file(5000).encode(), Path(__file__)
    settings = os.environ | {
        "PYTHONPATH": str(here.parents[2] / "py"),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(lab.folder / "bytecode"),
    }

    def run(*arguments):
        began = perf_counter()
        output = subprocess.check_output([sys.executable, *arguments], input=text, env=settings)
        return perf_counter() - began, output

    pairs = []
    for _ in range(22):
        ours, answers = run("-m", "turnabout", "solve")
        theirs, expected = run(here.with_name("short_solver.py"))
        if answers != expected:
            raise AssertionError("the two solvers disagree")
        pairs.append((ours / theirs, ours, theirs))
    ratio, ours, theirs = sorted(pairs[1:])[10]
    figure = f"{ours:.2f} s, {ratio:.2f}×"
    row("`turnabout solve`, 5,000 mazes", figure, f"{theirs:.2f} s", "≤ 1.5×", ratio <= 1.5)
