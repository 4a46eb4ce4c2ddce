"""Runs the build's external tools, and reports progress."""

import os
import subprocess
import sys
from pathlib import Path

from turnabout.core.errors import PuzzleError


def run(command: list[str], failure: str, cwd: Path | None = None, **variables: str) -> str:
    """Returns the command's output, or raises `failure` with the end of that output."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    except OSError as error:
        raise PuzzleError(f"{failure}\n{error}") from None
    if done.returncode:
        raise PuzzleError("\n".join([failure, *done.stderr.strip().splitlines()[-8:]]))
    return done.stdout.strip()


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
