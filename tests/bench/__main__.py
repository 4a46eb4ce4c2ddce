"""Measures the built site in Chromium and prints a Markdown table. See docs/performance.md."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import (
    bounds,
    difficulty,
    first_sight,
    languages,
    mutants,
    programs,
    smoothness,
    speed,
    triggers,
)
from tests.bench.lab import Lab, lay_out
from tests.browser import Host, launch

PARTS = {
    part.__name__: part
    for part in (
        speed.startup,
        first_sight.board,
        languages.chinese,
        speed.solving,
        difficulty.generating,
        difficulty.levels,
        difficulty.misleading,
        difficulty.smudging,
        speed.reading,
        speed.command,
        programs.programs,
        programs.compiling,
        triggers.triggers,
        mutants.mutants,
        mutants.causes,
        bounds.bounds,
        smoothness.latency,
        smoothness.tasks,
        smoothness.memory,
    )
}

if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
    sys.exit(f"There is no part {unknown[0]!r}. Choose from: {', '.join(PARTS)}.")
with tempfile.TemporaryDirectory() as folder, Host(folder) as host, sync_playwright() as playwright:
    lay_out(Path(folder))
    lab = Lab(launch(playwright), host.url, Path(folder))
    print(
        f"Chromium {lab.browser.version}\n\n| what | Turnabout | baseline | target | |\n"
        + "| --- " * 5
        + "|"
    )
    for name in sys.argv[1:] or PARTS:
        PARTS[name](lab)
