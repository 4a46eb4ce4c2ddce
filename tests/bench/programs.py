"""A right program on the test packs: in the worker, and in the page's own interpreter."""

import json

from tests import solutions
from tests.bench.lab import row
from turnabout.site import ready_packs

_PAIRS = 11
_CLICK_TO_VERDICT = """() => new Promise((resolve) => {
    const status = document.getElementById("program-status"), start = performance.now();
    document.getElementById("run-tests").click();
    const watcher = new MutationObserver(() => {
        if (status.ariaBusy !== "false") return;
        watcher.disconnect();
        resolve([performance.now() - start, status.textContent]);
    });
    watcher.observe(status, { attributes: true });
})"""
_IN_THE_PAGE = """
import io, sys, time
code, streams, start = compile({source!r}, "", "exec"), (sys.stdin, sys.stdout), time.perf_counter()
for text in {inputs!r}:
    sys.stdin, sys.stdout = io.StringIO(text), io.StringIO()
    exec(code, dict(__name__="__main__"))
result = 1000 * (time.perf_counter() - start)
sys.stdin, sys.stdout = streams
"""


def programs(lab):
    for kind, cases in json.loads(ready_packs.as_json()).items():
        source = next(iter(solutions.RIGHT[kind].values()))
        baseline, pairs = _IN_THE_PAGE.format(source=source, inputs=[case[0] for case in cases]), []
        with lab.app() as app:
            app.paste(source)
            app.click("Run the tests")
            app.says("Passed all")
            app.page.wait_for_timeout(1500)
            for _ in range(_PAIRS):
                ours, verdict = app.page.evaluate(_CLICK_TO_VERDICT)
                assert verdict == f"Passed all {len(cases)} inputs."
                pairs.append((ours, app.python(baseline)))
        ours, plain = sorted(pairs, key=lambda pair: pair[0] / pair[1])[_PAIRS // 2]
        what, figure = f"A right {kind} program on the packs", f"{ours:.0f} ms, {ours / plain:.1f}×"
        row(what, figure, f"{plain:.0f} ms", "≤ 3×", ours <= 3 * plain)
