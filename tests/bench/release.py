"""Start-up and edit latency against the last release, built from git and timed turn by turn."""

import io
import os
import subprocess
import sys
import zipfile
from math import sqrt
from statistics import median

from tests.bench import boards
from tests.bench.lab import row
from tests.bench.smoothness import timed_edits
from tests.bench.speed import loading_times
from turnabout.core.jobs import finish
from turnabout.maze.generate.mazes import Recipe, generate
from turnabout.site import paths

RELEASED = "d773973"


def released_command(lab, *arguments):
    source = lab.folder / "released-source"
    archive = subprocess.check_output(
        ["git", "archive", "--format=zip", RELEASED], cwd=paths.SOURCE
    )
    zipfile.ZipFile(io.BytesIO(archive)).extractall(source)
    variables = {"PYTHONPATH": str(source / "py"), "TURNABOUT_CACHE": str(paths.cache())}
    command = [sys.executable, "-m", "turnabout", *arguments]
    return subprocess.run(
        command, env=os.environ | variables, check=True, capture_output=True
    ).stdout


def _compare(what, ours, theirs):
    """The two halves of a pair meet the same machine speed, so the ratio is taken pair by pair."""
    ratios = sorted(now / before for now, before in zip(ours, theirs, strict=True))
    # The sign test's 95% interval: the true median lies within √n ranks of the middle.
    outside = int(len(ratios) / 2 - sqrt(len(ratios)))
    low, ratio, high = ratios[outside], median(ratios), ratios[-1 - outside]
    figure = f"{median(ours):,.1f} ms, {ratio:.2f}× ({low:.2f} to {high:.2f})"
    baseline = f"{median(theirs):,.1f} ms"
    row(f"Against {RELEASED}: {what}", figure, baseline, "≤ 1×", round(ratio, 2) <= 1)


def release(lab):
    released_command(lab, "build", lab.folder / "released")
    first, again, _ = loading_times(lab, ["app", "released"], 41)
    for what, times in (("ready, on a reload", again), ("ready, on a first visit", first)):
        _compare(what, times["app"], times["released"])
    expert = finish(generate(Recipe(9, 9, 1, "expert")))
    for name, maze in (("9×9 expert", expert), ("100×100 busy", boards.busy_maze(100))):
        with lab.app(maze) as ours, lab.app(maze, site="released") as theirs:
            pairs = list(zip(timed_edits(ours, maze), timed_edits(theirs, maze), strict=True))
        _compare(f"an edit, {name}", *zip(*pairs, strict=True))
