"""The browser's address bar and history as an `AddressBar`."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException, create_proxy
from pyscript import window

from turnabout.app.history_limit import PER_SECOND, HistoryLimit
from turnabout.app.navigation import Address, AddressRefusedError


def full_page() -> str:
    """The site's address without its query, which is `?embed` or a tracker."""
    return f"{window.location.origin}{window.location.pathname}"


class BrowserAddressBar:
    def __init__(self) -> None:
        self.retry: Callable[[], None] = lambda: None
        self._limit = HistoryLimit()
        self._on_timer, self._timer = create_proxy(lambda: self.retry()), 0

    def read(self) -> Address:
        state = window.history.state
        return Address(window.location.hash, state if isinstance(state, str) else "")

    def push(self, address: Address) -> None:
        self._change(window.history.pushState, address)

    def replace(self, address: Address) -> None:
        self._change(window.history.replaceState, address)

    def has_room(self) -> bool:
        if not (is_allowed := self._limit.allows(is_edit=True)):
            self._retry_later()
        return is_allowed

    def _change(self, change: Callable[[str, str, str], None], address: Address) -> None:
        if self._limit.allows(is_edit=False):
            self._limit.count()
            with suppress(JsException):
                return change(address.state, "", full_page() + address.fragment)
        self._retry_later()
        raise AddressRefusedError

    def _retry_later(self) -> None:
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._on_timer, 1000 / PER_SECOND)
