"""Compiles Python ahead of time with pyodide-build, as most of a page's start-up is compiling."""

import json
import os
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from zipfile import ZIP_STORED

from turnabout.build import paths, runtime
from turnabout.build.archives import unzipped, zipped
from turnabout.build.paths import Files
from turnabout.build.processes import run, say
from turnabout.core.errors import PuzzleError

# pyodide-build, and what its py-compile command imports. All are pure Python.
_COMPILER = (
    "pyodide-build==0.39.2",
    "click==8.5.1",
    "packaging==26.4",
    "platformdirs==4.16.0",
    "pygments==2.21.1",
    "rich==15.0.0",
)
_SETTINGS = {
    # A .pyc then holds a hash of its source instead of a time, so builds are reproducible.
    "SOURCE_DATE_EPOCH": "1000000000",
    # Leaves out docstrings, a quarter of the standard library's bytes.
    "PYTHONOPTIMIZE": "2",
    # Leaves out the columns that a traceback would underline. The page has no source to show.
    "PYTHONNODEBUGRANGES": "1",
}
_SCRIPT = """
const [runtime, tools, settings, code] = process.argv.slice(1);
require(runtime).loadPyodide({ env: JSON.parse(settings) }).then((pyodide) => {
  if (tools) pyodide.mountNodeFS("/tools", tools);
  pyodide.mountNodeFS("/job", process.cwd());
  pyodide.runPython(code);
}).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
"""
# Bytecode must come from the page's version of Python, so the page's own Pyodide runs the compiler.
_COMPILE = """
import sys
sys.path.append("/tools")
from pyodide_build.cli.py_compile import main
main(["--silent", "--no-keep", "/job/code.zip"], standalone_mode=False)
"""
# It also has Zstandard, which is a quarter smaller than deflate. This Python may not.
_WRAP = """
import pathlib, zipfile
inner = pathlib.Path("/job/code.zip").read_bytes()
with zipfile.ZipFile("/job/code.zip", "w") as outer:
    outer.writestr(zipfile.ZipInfo("code.zip"), inner, zipfile.ZIP_ZSTANDARD, 19)
"""


def compiled(sources: Files) -> bytes:
    """A zip of these modules: as bytecode if possible, else as they are."""
    plain, tools = zipped(sources), _tools()
    if tools is None:
        return plain
    return _in_pyodide(_COMPILE, plain, "The Python sources do not compile.", str(tools), _rezipped)


def _rezipped(archive: bytes) -> bytes:
    return zipped(unzipped(archive))


def solid(archive: bytes) -> bytes:
    """Wraps it as code.zip in another zip, as its files are much smaller compressed together."""
    return _in_pyodide(
        _WRAP, zipped(unzipped(archive), ZIP_STORED), "The app could not be compressed."
    )


def _in_pyodide(
    code: str, archive: bytes, failure: str, tools: str = "", tidy: Callable[[bytes], bytes] = bytes
) -> bytes:
    """The code is given the archive as /job/code.zip, and rewrites it."""
    pyodide = runtime.packages() / "pyodide"
    command = ["node", "-e", _SCRIPT, str(pyodide), tools, json.dumps(_SETTINGS), code]

    def fill(folder: Path) -> None:
        (folder / "code.zip").write_bytes(archive)
        run(command, failure, folder)
        (folder / "code.zip").write_bytes(tidy((folder / "code.zip").read_bytes()))

    # The folders' names hold hashes of their pins.
    key = paths.digest([archive, str(command).encode()])
    return (paths.cached(f"bytecode/{key}", fill) / "code.zip").read_bytes()


@cache
def _tools() -> Path | None:
    try:
        return paths.cached(f"pyodide-build-{paths.digest(map(str.encode, _COMPILER))}", _install)
    except PuzzleError as error:
        say(f"{error}\nThe site will ship Python source instead, which only starts more slowly.")
        return None


def _install(folder: Path) -> None:
    say("Installing pyodide-build (once) ...")
    failure = "Could not install pyodide-build."
    # A new environment has pip, which this one may lack, as under pipx or uv.
    with tempfile.TemporaryDirectory() as environment:
        run([sys.executable, "-m", "venv", environment], failure)
        python = Path(environment, "Scripts/python.exe" if os.name == "nt" else "bin/python")
        # They are for Pyodide's Python, so the version of this one does not matter.
        flags = ["--no-deps", "--no-compile", "--ignore-requires-python", f"--target={folder}"]
        run([str(python), "-m", "pip", "install", "-q", *flags, *_COMPILER], failure, PYTHONPATH="")
