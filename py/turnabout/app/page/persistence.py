"""Asks the browser for persistent storage, and warns the user if it is refused."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import window

from turnabout.app.app import App
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.loop import IGNORED
from turnabout.app.page.view import Context, View
from turnabout.app.storage.store import is_work

# No event fires when a full disk has room again.
_RETRY_MILLISECONDS = 3000


def _ask_before_leaving(event: Any) -> None:
    event.preventDefault()
    event.returnValue = "unsaved"  # Chrome before 119 needs it


class Persistence(View[App]):
    def __init__(self, context: Context, app: App) -> None:
        super().__init__(context, app)
        self._store = self.state.store
        self._asked = self._guarding = self._retry_due = False
        self._granted: bool | None = None
        # Other browsers clear storage only when the disk is full, which the library's note covers.
        self._clears_weekly = window.navigator.vendor.startswith("Apple")
        self._on_leaving = create_proxy(_ask_before_leaving)
        self._on_timer = create_proxy(lambda: self.loop.attempt(self._retry))
        # Reading every key can wait until the page is ready.
        self.loop.listen(window, "turnabout:ready", self._look_for_work)

    def commands(self) -> list[Command]:
        return [
            Command("lapse-library", self._open_library),
            Command("dismiss-lapse", self.state.settings.note_warned_of_expiry),
        ]

    def _open_library(self) -> None:
        self.state.settings.note_warned_of_expiry()
        self.state.features.saved.show()

    def _look_for_work(self, _event: Any) -> object:
        if any(map(is_work, self._store.keys(""))):
            self._ask_once()
        return IGNORED

    def prepare(self) -> None:
        store = self._store
        if store.has_written_work:
            self._ask_once()
        if store.failing and not self._retry_due:
            self._retry_due = True
            window.setTimeout(self._on_timer, _RETRY_MILLISECONDS)
        # Only while it is needed, as a listener keeps Firefox from holding the page for Back.
        if self._guarding != (guarding := store.has_unsaved_work and not self.state.embedded):
            self._guarding = guarding
            change = window.addEventListener if guarding else window.removeEventListener
            change("beforeunload", self._on_leaving)

    def _retry(self) -> object:
        self._retry_due = False
        if self._store.retry():
            self.state.storage_changed()
            return None
        self.prepare()
        return IGNORED

    def _ask_once(self) -> None:
        """Firefox prompts the user, so this waits until there is work to keep."""
        if not (self._asked or self.state.embedded):
            self._asked = True
            self.loop.spawn(self._ask())

    async def _ask(self) -> None:
        granted = False
        # Plain HTTP has no way to ask.
        with suppress(JsException, AttributeError):
            granted = await window.navigator.storage.persist()
        self._granted = granted

    def render(self) -> None:
        app = self.state
        node("not-saved").show(app.store.failing)
        node("library-note").show(not app.store.failing)
        node("library-lapse").show(not self._granted)
        at_risk = self._clears_weekly and self._granted is False
        node("lapse-bar").show(at_risk and not (app.settings.warned_of_expiry or app.store.warning))
