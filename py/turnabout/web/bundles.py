"""Code that few visits need, fetched on first use."""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, is_zipfile

from pyodide.ffi import JsException
from pyscript import window

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import WAITING, Job
from turnabout.core.messages import _
from turnabout.web import releases
from turnabout.web.dom import APP_FOLDER, options
from turnabout.web.loop import Loop

EXTRAS = "extras.zip"
# The page starts with only a part of these packages.
_PARTIAL = ("encodings", "importlib", "turnabout")


async def fetch(name: str, failure: str) -> None:
    """Makes the modules of this zip file importable, or raises an error that says `failure`."""
    path = f"/{name}"
    if path in sys.path:
        return
    with suppress(JsException):
        # The browser may have kept a bad copy from before the host was mended.
        response = await window.fetch(APP_FOLDER + path, options(cache="reload"))
        Path(path).write_bytes((await response.arrayBuffer()).to_bytes())
    if not is_zipfile(path):
        raise PuzzleError(await releases.explained(failure))
    sys.path.append(path)
    with ZipFile(path) as archive:
        files = [PurePosixPath(name) for name in archive.namelist() if name.startswith(_PARTIAL)]
    whole = {file.parent for file in files if file.stem == "__init__"}
    for folder in {folder for file in files for folder in file.parents[:-1]} - whole:
        import_module(".".join(folder.parts)).__path__.append(f"{path}/{folder}")


async def fetch_qr() -> None:
    failure = _("The QR code maker could not be loaded. Check your connection, or try later.")
    await fetch("qr.zip", failure)


def fetch_extras(loop: Loop) -> Job[None]:
    """For core/extras.py."""
    failure = _("A part of the page could not be loaded. Check your connection, and try again.")
    errors: list[PuzzleError] = []

    async def get() -> None:
        try:
            await fetch(EXTRAS, failure)
        except PuzzleError as error:
            errors.append(error)
        loop.wake()

    if f"/{EXTRAS}" not in sys.path:
        loop.spawn(get())
    while f"/{EXTRAS}" not in sys.path:
        if errors:
            raise errors[0]
        yield WAITING
