"""Keeps the puzzle in the address bar, and opens links that arrive there."""

from time import perf_counter
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document, window

from turnabout.web.page import Page

# Browsers refuse more than about 100 changes of address in 10 seconds.
_BURST, _PER_SECOND = 20, 7


class Address:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._shown: str = window.location.hash
        self._remembered: tuple[str, str, str] | None = None
        self._allowance, self._counted = float(_BURST), perf_counter()
        self._retry, self._timer = create_proxy(page.refresh), 0
        page.listen(window, "hashchange", self._arrived)
        page.listen(window, "storage", self._written_elsewhere)

    def _arrived(self, _: Any) -> None:
        self._shown = window.location.hash
        if self._shown:
            self._page.close_dialog()
            self._page.studio.open_link(self._shown)
            self._page.side = self._page.problem = ""

    def _written_elsewhere(self, _: Any) -> None:
        if self._page.studio.defend():
            self._page.say("Another tab changed this puzzle. The library has both versions.")

    def render(self) -> None:
        studio = self._page.studio
        fragment = studio.fragment()
        # A link that has just been pasted is not written over before its event comes.
        if fragment != self._shown and window.location.hash == self._shown and self._may_write():
            window.history.replaceState(None, "", fragment)
            self._shown = fragment
        place = (fragment, self._shown, studio.history.slot.key)
        if place != self._remembered:
            self._remembered = place
            studio.remember(self._shown)
            document.title = (
                f"{studio.puzzle.name} – Turnabout" if studio.puzzle.name else "Turnabout"
            )

    def _may_write(self) -> bool:
        now = perf_counter()
        self._allowance = min(_BURST, self._allowance + (now - self._counted) * _PER_SECOND)
        self._counted = now
        if self._allowance >= 1:
            self._allowance -= 1
            return True
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._retry, 1000 / _PER_SECOND)
        return False
