"""Libraries that few visits need, fetched on first use."""

import encodings
import importlib
import sys
from pathlib import Path
from zipfile import is_zipfile

from pyodide.ffi import JsException
from pyscript import window

from turnabout.core.errors import PuzzleError
from turnabout.web.dom import APP_FOLDER, options


async def fetch(name: str, failure: str) -> None:
    """Makes the modules of this zip file importable, or raises an error that says `failure`."""
    path = f"/{name}"
    if path in sys.path:
        return
    try:
        # The browser may have kept a bad copy from before the host was mended.
        response = await window.fetch(APP_FOLDER + path, options(cache="reload"))
        Path(path).write_bytes((await response.arrayBuffer()).to_bytes())
    except JsException:
        raise PuzzleError(failure) from None
    if not is_zipfile(path):
        raise PuzzleError(failure)
    sys.path.append(path)
    # The page starts with only a part of these two.
    for package in (encodings, importlib):
        package.__path__.append(f"{path}/{package.__name__}")
