"""The browser's address bar and history as an `AddressBar`."""

from collections.abc import Callable
from time import perf_counter

from pyodide.ffi import create_proxy
from pyscript import window

from turnabout.studio.navigation import Address

# Browsers refuse more than about 100 changes of address in 10 seconds.
_BURST, _PER_SECOND = 20, 7


def full_page() -> str:
    """The site's address, with no query: that is `?embed`, or else a tracker."""
    return f"{window.location.origin}{window.location.pathname}"


class BrowserAddressBar:
    def __init__(self) -> None:
        self.retry: Callable[[], None] = lambda: None
        self._allowance, self._counted = float(_BURST), perf_counter()
        self._on_timer, self._timer = create_proxy(lambda: self.retry()), 0

    def read(self) -> Address:
        state = window.history.state
        return Address(window.location.hash, state if isinstance(state, str) else "")

    def push(self, address: Address) -> None:
        window.history.pushState(address.state, "", full_page() + address.fragment)

    def replace(self, address: Address) -> None:
        window.history.replaceState(address.state, "", full_page() + address.fragment)

    def has_room(self) -> bool:
        now = perf_counter()
        self._allowance = min(_BURST, self._allowance + (now - self._counted) * _PER_SECOND)
        self._counted = now
        if self._allowance >= 1:
            self._allowance -= 1
            return True
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._on_timer, 1000 / _PER_SECOND)
        return False
