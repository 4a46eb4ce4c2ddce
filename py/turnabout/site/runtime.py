"""PyScript and Pyodide: fetched through npm, and cut down to what the page loads."""

import json
import re
import shutil
from pathlib import Path

from turnabout.core.errors import PuzzleError
from turnabout.site import bytecode, paths
from turnabout.site.archives import unzipped
from turnabout.site.paths import SOURCE, Files
from turnabout.site.processes import run, say

_PINS = ("package.json", "package-lock.json")
_PYSCRIPT = re.compile(
    r"(core|toml|error|deprecations-manager|donkey|py-editor|py-game|py-terminal)(-.{8})?\.js"
)
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

# What Pyodide, PyScript and the app import, error paths included. A browser test imports every
# module of the app against this list.
STANDARD_LIBRARY = """
    __future__ _ast_unparse _collections_abc _colorize _opcode_metadata _py_warnings _pylong _pyodide
    _sitebuiltins _ssl _weakrefset abc annotationlib ast asyncio base64 bisect bz2 codecs codeop
    collections compression concurrent contextlib contextvars copy copyreg dataclasses datetime dis
    encodings/__init__ encodings/aliases encodings/ascii encodings/cp1252 encodings/cp437
    encodings/gbk encodings/latin_1 encodings/unicode_escape encodings/utf_16_be encodings/utf_16_le
    encodings/utf_32_be encodings/utf_32_le encodings/utf_8 enum fnmatch functools genericpath gettext
    glob heapq html/__init__ html/entities importlib/__init__ importlib/_abc importlib/abc
    importlib/machinery importlib/util inspect io json keyword linecache locale logging/__init__
    lzma ntpath opcode operator os pathlib posixpath pyodide random re reprlib selectors shutil signal
    site socket ssl stat string struct subprocess tempfile textwrap threading token tokenize
    traceback types typing warnings weakref zipfile zipimport
"""
# What segno imports beyond that. It travels with segno, on demand.
FOR_SEGNO = (
    "calendar decimal email gzip hashlib http ipaddress numbers quopri urllib xml/__init__ xml/sax"
)


def packages() -> Path:
    """The node_modules folder that holds the pinned packages."""

    def install(folder: Path) -> None:
        npm = shutil.which("npm")
        if npm is None:
            raise PuzzleError("Building the site needs Node.js with npm, and cannot find npm.")
        say("Downloading PyScript and Pyodide (once) ...")
        for name in _PINS:
            shutil.copy(SOURCE / name, folder)
        failure = "Could not download PyScript and Pyodide. Check your connection and try again."
        run(
            [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"],
            failure,
            folder,
        )

    pins = paths.digest((SOURCE / name).read_bytes() for name in _PINS)
    return paths.cached(f"npm-{pins}", install) / "node_modules"


def standard_modules(names: str) -> Files:
    wanted = set(names.split())
    everything = unzipped((packages() / "pyodide/python_stdlib.zip").read_bytes())
    return {
        name: source
        for name, source in everything.items()
        if name.endswith(".py")
        and wanted & {name[:-3], *(str(up.as_posix()) for up in Path(name).parents)}
    }


def files() -> Files:
    pyscript, pyodide = packages() / "@pyscript/core", packages() / "pyodide"
    found = {
        path.name: path.read_bytes()
        for path in (pyscript / "dist").iterdir()
        if _PYSCRIPT.fullmatch(path.name)
    }
    found |= {name: (pyodide / name).read_bytes() for name in _PYODIDE}
    # No package is ever installed from the lock file's list.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    found["pyodide-lock.json"] = json.dumps(lock).encode()
    found["python_stdlib.zip"] = bytecode.compiled(standard_modules(STANDARD_LIBRARY))
    found["pyscript-LICENSE.txt"] = (pyscript / "LICENSE").read_bytes()
    return found
