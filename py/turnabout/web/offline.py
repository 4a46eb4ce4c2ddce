"""Registers the service worker, once the page is ready and so does not compete with it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window


async def install() -> None:
    # Plain HTTP, private windows and blocked storage all refuse. The page works online regardless.
    with suppress(JsException, AttributeError):
        workers = window.navigator.serviceWorker
        if workers.controller:
            workers.controller.postMessage("check and fill the cache")
        await workers.register("sw.js")


async def keep(group: str) -> None:
    """Of the files that site/build.py leaves for on demand. It holds for later releases too."""
    with suppress(JsException, AttributeError):
        found = await window.navigator.serviceWorker.ready
        # The active one may be the last release's, and know no such group.
        with suppress(JsException):
            await found.update()
        (found.installing or found.waiting or found.active).postMessage(f"keep {group}")
