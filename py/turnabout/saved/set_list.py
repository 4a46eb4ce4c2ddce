"""The user's sets, as the library lists them."""

from typing import NamedTuple

from turnabout.app.notices import Notices
from turnabout.app.storage.sets import SavedSet, SetLibrary
from turnabout.core.errors import quoted
from turnabout.core.messages import _
from turnabout.core.sets import shown_title


class SetRow(NamedTuple):
    saved: SavedSet
    deleted: bool


class SetListing:
    """A deleted set keeps its row for as long as the tab lasts, so that it can be restored."""

    def __init__(self, library: SetLibrary, notices: Notices) -> None:
        self._library, self._notices = library, notices
        self._deleted: dict[str, SavedSet] = {}
        self.rows: list[SetRow] = []

    def update(self) -> None:
        kept = {saved.key: saved for saved in self._library.all()}
        latest_first = sorted((self._deleted | kept).values(), key=lambda saved: -saved.saved)
        self.rows = [SetRow(saved, saved.key not in kept) for saved in latest_first]

    def delete(self, key: str) -> None:
        if saved := self._library.get(key):
            self._library.remove(key)
            self._deleted[key] = saved
            self._notices.say(_("Deleted {name}.").format(name=quoted(shown_title(saved.title))))
        self.update()

    def undelete(self, key: str) -> None:
        if (saved := self._deleted.pop(key, None)) and not self._library.get(key):
            self._library.put(saved)
            self._notices.say(_("Put back."))
        self.update()
