"""Fixtures for the unit tests."""

import os
import random
import subprocess
import sys
from datetime import date

import pytest

from turnabout.app.storage import results
from turnabout.play import attempt, player


@pytest.fixture
def shell(root, tmp_path):
    """Runs the command from the clone."""

    def run(*arguments, given=""):
        done = subprocess.run(
            [sys.executable, "-m", "turnabout", *map(str, arguments)],
            input=given.encode() if isinstance(given, str) else given,
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(root / "py")},
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


class Clock:
    seconds, day = 0, date(2027, 1, 1)

    def wait(self, seconds):
        self.seconds += seconds


@pytest.fixture
def clock(monkeypatch):
    """Time in a game passes only when the test says so."""
    clock = Clock()
    for module in (attempt, player):
        monkeypatch.setattr(module, "monotonic", lambda: clock.seconds)
    monkeypatch.setattr(results, "today", lambda: clock.day)
    return clock


@pytest.fixture(autouse=True)
def seeded():
    """Improve and the generators take a random seed when they are given none."""
    random.seed(1)
