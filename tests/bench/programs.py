"""A right program on the test packs: in the worker, and in the page's own interpreter."""

import json

from tests import solutions
from tests.bench.lab import row
from turnabout.build import ready_packs

_ROUNDS = 11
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
_BY_OUR_SOLVER = """
import time
from turnabout.core.jobs import finish
from turnabout.contest.packs import answer
from turnabout.contest.puzzles import JUDGES
judge, start = JUDGES[{kind!r}], time.perf_counter()
for text in {inputs!r}:
    finish(answer(judge, text))
result = 1000 * (time.perf_counter() - start)
"""


def programs(lab):
    baselines = {"itself in the page": _IN_THE_PAGE, "the page's solver": _BY_OUR_SOLVER}
    for kind, cases in json.loads(ready_packs.as_json()).items():
        source = next(iter(solutions.RIGHT[kind].values()))
        inputs = list(dict.fromkeys(one[0] for one in cases))
        fields, rounds = {"kind": kind, "source": source, "inputs": inputs}, []
        with lab.app() as app:
            app.paste(source)
            app.click("Run the tests")
            app.says("Passed all")
            app.page.wait_for_timeout(1500)
            for _ in range(_ROUNDS):
                ours, verdict = app.page.evaluate(_CLICK_TO_VERDICT)
                assert verdict == f"Passed all {len(inputs)} inputs."
                rounds.append(
                    [ours, *(app.python(one.format(**fields)) for one in baselines.values())]
                )
        for at, against in enumerate(baselines, 1):
            pairs = sorted(
                ((one[0], one[at]) for one in rounds), key=lambda pair: pair[0] / pair[1]
            )
            ours, plain = pairs[_ROUNDS // 2]
            what = f"A right {kind} program on the packs, against {against}"
            row(what, f"{ours:.0f} ms, {ours / plain:.1f}×", f"{plain:.0f} ms", "", None)
