"""Libraries that few visits need, fetched on first use."""

import sys
from contextlib import suppress
from pathlib import Path
from zipfile import is_zipfile

from pyodide.ffi import JsException
from pyscript import window

from turnabout.app.page import releases
from turnabout.app.page.dom import APP_FOLDER, options
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _


async def fetch(name: str, failure: str) -> None:
    """Makes the modules of this zip file importable, or raises an error that says `failure`."""
    path = f"/{name}"
    if path in sys.path:
        return
    with suppress(JsException):
        # The browser may have kept a bad copy from before the host was fixed.
        response = await window.fetch(APP_FOLDER + path, options(cache="reload"))
        Path(path).write_bytes((await response.arrayBuffer()).to_bytes())
    if not is_zipfile(path):
        raise PuzzleError(await releases.explained(failure))
    sys.path.append(path)


async def fetch_qr() -> None:
    failure = _("The QR code maker could not be loaded. Check your connection, or try later.")
    await fetch("qr.zip", failure)
