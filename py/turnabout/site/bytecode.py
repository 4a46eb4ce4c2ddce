"""Compiles Python ahead of time with pyodide-build, as most of a page's start-up is compiling."""

import os
import shutil
import sys
from functools import cache
from pathlib import Path

from turnabout.core.errors import PuzzleError
from turnabout.site import paths
from turnabout.site.archives import unzipped, zipped
from turnabout.site.paths import Files
from turnabout.site.processes import run, say

# Bytecode must come from the Python that Pyodide is built on.
PYTHON = "3.14"
_COMPILER = "pyodide-build==0.39.2"
_SETTINGS = {
    # A .pyc then holds a hash of its source instead of a time, so builds are reproducible.
    "SOURCE_DATE_EPOCH": "1000000000",
    # Leaves out docstrings, a quarter of the standard library's bytes.
    "PYTHONOPTIMIZE": "2",
    # Leaves out the columns that a traceback would underline. The page has no source to show.
    "PYTHONNODEBUGRANGES": "1",
    "PYTHONPATH": "",
}
_FAILED = f"Could not set up {_COMPILER} on Python {PYTHON}."


def compiled(sources: Files) -> bytes:
    """A zip of these modules: as bytecode if possible, else as they are."""
    plain = zipped(sources)
    tools = _tools()
    if tools is None:
        return plain

    def fill(folder: Path) -> None:
        (folder / "code.zip").write_bytes(plain)
        command = [
            str(_python_in(tools)),
            "-m",
            "pyodide_cli",
            "py-compile",
            "--silent",
            "--no-keep",
            "code.zip",
        ]
        run(command, "The Python sources do not compile.", folder, **_SETTINGS)
        (folder / "code.zip").write_bytes(zipped(unzipped((folder / "code.zip").read_bytes())))

    key = paths.digest([plain, f"{_COMPILER} {_SETTINGS}".encode()])
    return (paths.cached(f"bytecode/{key}", fill) / "code.zip").read_bytes()


@cache
def _tools() -> Path | None:
    try:
        return paths.cached(_COMPILER.replace("==", "-"), _install)
    except PuzzleError as error:
        say(f"{error}\nThe site will ship Python source instead, which only starts more slowly.")
        return None


def _install(folder: Path) -> None:
    # Only ever run as `python -m`, so the environment survives being moved into place.
    python = _find_python()
    say(f"Installing {_COMPILER} (once) ...")
    run([python, "-m", "venv", str(folder)], _FAILED)
    run([str(_python_in(folder)), "-m", "pip", "install", "-q", _COMPILER], _FAILED, PYTHONPATH="")


def _find_python() -> str:
    for source in (_this_one, _from_path, _from_micromamba, _from_uv):
        try:
            if python := source():
                return python
        except PuzzleError:
            continue
    raise PuzzleError(f"No Python {PYTHON} was found on PATH or through micromamba or uv.")


def _this_one() -> str | None:
    return sys.executable if "{}.{}".format(*sys.version_info) == PYTHON else None


def _from_path() -> str | None:
    python = shutil.which(f"python{PYTHON}")
    return python and run([python, "-c", "import sys; print(sys.executable)"], _FAILED)


def _from_micromamba() -> str | None:
    if not shutil.which("micromamba"):
        return None
    # A conda environment cannot be moved, so it is made in place.
    prefix = paths.cache() / f"python{PYTHON}"
    say(f"Installing Python {PYTHON} with micromamba (once) ...")
    shutil.rmtree(prefix, ignore_errors=True)
    run(
        ["micromamba", "create", "-qy", "-p", str(prefix), "-c", "conda-forge", f"python={PYTHON}"],
        _FAILED,
    )
    return str(prefix / ("python.exe" if os.name == "nt" else "bin/python"))


def _from_uv() -> str | None:
    command = ["uv", "run", "--no-project", "--isolated", "--python", PYTHON, "python", "-c"]
    return shutil.which("uv") and run(
        [*command, "import sys; print(sys._base_executable)"], _FAILED
    )


def _python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
