"""Code that the page starts without; site/build.py lists it. Elsewhere it is always there."""

from collections.abc import Callable

from turnabout.core.jobs import Job

_fetch: Callable[[], Job[None]] | None = None


def fetch_with(fetch: Callable[[], Job[None]]) -> None:
    global _fetch
    _fetch = fetch


def fetched() -> Job[None]:
    """A job waits on this before it imports any."""
    if _fetch:
        yield from _fetch()
