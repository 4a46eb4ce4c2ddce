import os
import subprocess
import sys

import pytest


@pytest.fixture
def shell(root, tmp_path):
    """Runs the command with nothing installed (-S): only `py` is on the path."""

    def run(*arguments, given=""):
        done = subprocess.run(
            [sys.executable, "-S", "-m", "turnabout", *map(str, arguments)],
            input=given.encode() if isinstance(given, str) else given,
            capture_output=True,
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(root / "py")},
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run
