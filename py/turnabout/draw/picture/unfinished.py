"""Stores the unreadable texts in a tab's notation boxes, for a reload."""

from turnabout.app.earlier import Earlier, storable
from turnabout.app.storage.store import Store

_REQUIRED = {"texts": list}


class UnfinishedTexts:
    def __init__(self, tab: Store, kind_id: str) -> None:
        self._tab, self._group = tab, f"unfinished:{kind_id}."
        self._texts: dict[str, Earlier] = {}

    def read(self, notation_id: str) -> Earlier:
        if notation_id not in self._texts:
            stored = self._tab.read(self._group + notation_id, _REQUIRED)
            self._texts[notation_id] = tuple(stored.texts("texts"))
        return self._texts[notation_id]

    def write(self, notation_id: str, texts: Earlier) -> None:
        if texts != self.read(notation_id):
            self._texts[notation_id] = texts
            self._tab.write(self._group + notation_id, _REQUIRED, texts=storable(*texts))
