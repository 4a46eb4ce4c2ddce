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


async def keep_on_demand_files() -> None:
    """Caches the on-demand files from now on, in this release and later ones."""
    with suppress(JsException, AttributeError):
        found = await window.navigator.serviceWorker.ready
        # The active one may be the last release's.
        (found.installing or found.waiting or found.active).postMessage("keep everything")


async def keep_language(tag: str, files: dict[str, object]) -> None:
    """Caches it now, as the service worker may not be there yet. That searches every cache.

    That this cache exists also tells it to store the language with each later release.
    """
    with suppress(JsException, AttributeError):
        scope = window.URL.new("./", window.location.href).href
        cache = await window.caches.open(f"turnabout-keeps-{tag} {scope}")
        for path, body in files.items():
            await cache.put(path, window.Response.new(body))
        for kept in await cache.keys():
            if kept.url.removeprefix(scope) not in files:
                await cache.delete(kept)
