"""Asks the browser to keep the library, and tells its owner if the browser will not promise to."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from turnabout.studio.screen import Dialog
from turnabout.web.commands import Command
from turnabout.web.dom import node
from turnabout.web.view import Context, View


class Persistence(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._asked = self._has_set = False
        self._granted: bool | None = None
        # Other browsers clear storage only when the disk is full, and the library's note does for them.
        self._clears_weekly = window.navigator.vendor.startswith("Apple")

    def commands(self) -> list[Command]:
        return [
            Command("lapse-library", self._open_library),
            Command("dismiss-lapse", self.studio.settings.note_told_of_lapse),
        ]

    def _open_library(self) -> None:
        self.studio.settings.note_told_of_lapse()
        self.studio.library_list.show()

    def prepare(self) -> None:
        # Firefox puts the question to the user, so it waits until there is work to keep.
        self._has_set |= self._shows_own_set()
        if (self.workspace.document or self._has_set) and not self._asked:
            self._asked = True
            self.loop.spawn(self._ask())

    def _shows_own_set(self) -> bool:
        own = self.workspace.screen.dialog is Dialog.SET and self.studio.overview.own
        return bool(own and own.slots)

    async def _ask(self) -> None:
        granted = False
        # Plain HTTP has no way to ask.
        with suppress(JsException, AttributeError):
            granted = await window.navigator.storage.persist()
        self._granted = granted

    def render(self) -> None:
        studio = self.studio
        node("not-saved").show(studio.store.failing)
        node("library-note").show(not studio.store.failing)
        node("library-lapse").show(not self._granted)
        has_work = self.workspace.document or self._has_set
        at_risk = self._clears_weekly and self._granted is False and has_work
        node("lapse-bar").show(
            at_risk and not (studio.settings.told_of_lapse or studio.store.warning)
        )
