"""How responsive the page is: latency, long tasks and memory."""

import re
from random import Random
from statistics import median
from time import sleep

from tests.bench import boards
from tests.bench.lab import row
from turnabout.core.jobs import finish
from turnabout.maze.generate.mazes import Recipe, generate

# From the event's own time stamp until the verdict is current, laid out, and the new board rasterised.
_TIME_EDITS = """() => {
    const verdict = document.getElementById("verdict"), canvas = document.getElementById("board");
    let began = null;
    window.latencies = [];
    const check = () => {
        if (began === null || verdict.getAttribute("aria-busy") === "true") return;
        if (canvas.hasAttribute("data-painting")) return;
        verdict.offsetHeight, canvas.getContext("2d").getImageData(0, 0, 1, 1);
        latencies.push(performance.now() - began);
        began = null;
    };
    addEventListener("pointerdown", (event) => { began = event.timeStamp; check(); });
    const observer = new MutationObserver(check);
    for (const element of [verdict, canvas]) observer.observe(element, { attributes: true });
}"""
WATCH_TASKS = """() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
        longest = Math.max(longest, ...list.getEntries().map((entry) => entry.duration));
    }).observe({ type: "longtask" });
}"""
_EDIT = """async (count) => {
    const board = document.getElementById("board");
    const press = (key) => board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    for (let edit = 0; edit < count; edit++) {
        press(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][Math.floor(edit / 90) % 4]);
        press("flr"[Math.floor(edit / 360) % 3]);
        await new Promise((resolve) => setTimeout(resolve));
    }
}"""
_PYTHON_MEMORY = """
import gc, _pyscript
from pyodide.ffi import JsProxy
gc.unfreeze()
gc.collect()
held = {id(part) for thing in gc.get_objects() for part in gc.get_referents(thing) if isinstance(part, JsProxy)}
result = [_pyscript.interpreter._module.HEAP8.length, len(held)]
"""


def timed_edits(app, maze):
    """Makes 100 edits, and after each yields its latency in milliseconds."""
    app.click("Wall")
    app.page.evaluate(_TIME_EDITS)
    rng = Random(1)
    roads = [
        (rng.randint(2, maze.rows - 1), rng.randint(2, maze.cols - 1) + 0.5) for _ in range(50)
    ]
    for done, pixel in enumerate(app.at(*(road for road in roads for _ in range(2))), 1):
        app.page.mouse.move(*pixel)
        app.page.wait_for_timeout(40)
        app.page.mouse.down()
        app.page.wait_for_function(f"latencies.length >= {done}", polling=100)
        app.page.mouse.up()
        yield app.page.evaluate("latencies.at(-1)")


def _edit_latencies(lab, maze, between=lambda: None):
    """Sorted. `between` is called after every fifth edit."""
    times = []
    with lab.app(maze) as app:
        for time in timed_edits(app, maze):
            times.append(time)
            if not len(times) % 5:
                between()
    return sorted(times)


def _large_latency(lab, ask, name):
    units = []

    def time_a_solve():
        """Among the edits, because the machine's speed drifts; but not while the page is busy."""
        sleep(0.3)
        units.append(1000 * ask("textbook_seconds(100, tries=1)"))

    large = _edit_latencies(lab, getattr(boards, f"{name}_maze")(100), time_a_solve)[94]
    unit = median(units)
    what, figure = (
        f"Edit to route and verdict, 100×100 {name}",
        f"{large:.0f} ms, {large / unit:.2f} solves",
    )
    row(what, figure, f"{unit:.0f} ms a solve", "≤ 1.5", large <= 1.5 * unit)


def latency(lab):
    expert = finish(generate(Recipe(9, 9, 1, "expert")))
    for name, maze in (("open", boards.open_maze(9)), ("expert", expert)):
        times = _edit_latencies(lab, maze)
        figure = f"{times[94]:.1f} ms (median {median(times):.1f})"
        row(f"Edit to route and verdict, 9×9 {name}", figure, "", "≤ 16 ms", times[94] <= 16)
    with lab.timing_page() as ask:
        for name in ("open", "busy", "long"):
            _large_latency(lab, ask, name)


def _sweep(app, button):
    """Out and back, so that a pan leaves the window full of board."""
    mouse = app.page.mouse
    mouse.move(400, 350)
    mouse.down(button=button)
    for step in range(41):
        far = 20 - abs(20 - step)
        mouse.move(400 + 9 * far, 350 + 6 * far + 25 * (step % 2))
        app.page.wait_for_timeout(16)
    mouse.up(button=button)
    app.page.wait_for_timeout(700)


def _longest_task(app, what, has_target=True):
    longest = app.page.evaluate("longest")
    figure = f"{longest:.0f} ms" if longest else "none over 50 ms"
    row(what, figure, "", *(("≤ 50 ms", longest <= 50) if has_target else ("", None)))


def tasks(lab):
    cases = {
        "100×100 busy maze": (boards.busy_maze(100), "Wall"),
        "100×100 long maze": (boards.long_maze(100), "Black cell"),
        "256×256 noisy picture": (boards.noisy_picture(), "Paint"),
        "256×256 solid picture": (boards.solid_picture(), "Paint"),
    }
    for name, (puzzle, tool) in cases.items():
        with lab.app(puzzle) as app:
            app.click(tool)
            if puzzle.kind == "maze":
                app.unfold("Improve the maze")
                app.unfold("Measures")
            app.page.evaluate(WATCH_TASKS)
            # Paint and pan at each of four zooms, which draw different amounts of detail.
            for _ in range(4):
                _sweep(app, "left")
                _sweep(app, "middle")
                for _ in range(8):
                    app.page.mouse.wheel(0, -50)
                    app.page.wait_for_timeout(30)
            _longest_task(app, f"Longest task in paint, pan and zoom, {name}")
    for name in ("100×100 busy maze", "256×256 solid picture"):
        with lab.app(cases[name][0], "watch") as app:
            app.field(re.compile("Speed")).press("End")
            app.page.evaluate(WATCH_TASKS)
            app.click("Play the search")
            app.button("Play the search").wait_for(timeout=120_000)
            app.click(*["Back a layer"] * 5, "Zoom in", "Zoom in")
            _sweep(app, "left")
            _longest_task(app, f"Longest task in a replay at top speed, {name}", has_target=False)
    with lab.app() as app:
        app.click("Test my solution", "Input and answer")
        app.page.evaluate(WATCH_TASKS)
        (lab.folder / "many.txt").write_text(boards.judge_file(10_000))
        with app.page.expect_file_chooser() as chooser:
            app.click("Open a file")
        chooser.value.set_files(lab.folder / "many.txt")
        app.page.locator("#judge-answering").wait_for(timeout=120_000)
        _longest_task(app, "Longest task in solving 10,000 mazes", has_target=False)


def memory(lab):
    with lab.app(boards.busy_maze(100)) as app:
        readings = []
        for _ in range(2):
            app.page.evaluate(_EDIT, 2500)
            app.page.wait_for_timeout(1000)
            heap, proxies = app.python(_PYTHON_MEMORY)
            app.send("HeapProfiler.collectGarbage")
            readings.append(((heap + app.send("Runtime.getHeapUsage")["usedSize"]) / 1e6, proxies))
    (half, half_proxies), (full, proxies) = readings
    row(
        "Memory after 5,000 edits, 100×100",
        f"{full:.1f} MB",
        f"{half:.1f} MB after 2,500",
        "level (+5%)",
        full <= 1.05 * half,
    )
    row(
        "JS objects held by Python, the same",
        f"{proxies:,}",
        f"{half_proxies:,} after 2,500",
        "level (+5%)",
        proxies <= 1.05 * half_proxies,
    )
