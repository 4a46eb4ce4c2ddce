"""The user's own puzzles: one entry each, so that two tabs never overwrite one list."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from turnabout.app.storage.store import Store, now
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import LINKS

GROUP = "puzzle:"
REQUIRED = {"link": str, "saved": int}
_LATEST_TIME = 4 * 10**12


class Item(NamedTuple):
    key: str
    link: str
    saved: int  # milliseconds since 1970
    # The number of the last save by each of the last few tabs. Saves count up across all tabs.
    saves: Mapping[str, int] = {}
    rival: str = ""  # the key of the version that it was in conflict with
    private: str = ""  # what the link leaves out
    typed_name: str = ""  # the last that the user typed and that looks like a generated one

    @property
    def content(self) -> tuple[str, str]:
        return self.link, self.private

    @property
    def beside_link(self) -> dict[str, str]:
        """The optional fields that a backup holds too."""
        fields = {"private": self.private, "typed_name": self.typed_name}
        return {name: value for name, value in fields.items() if value}


def new_key() -> str:
    return GROUP + os.urandom(8).hex()


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store

    def item(self, key: str) -> Item | None:
        if not (key.startswith(GROUP) and (fields := self.store.read(key, REQUIRED))):
            return None
        saves = fields.fields("saves")
        return Item(
            key,
            fields.text("link"),
            within_time(fields.number("saved")),
            {tab: saves.number(tab) for tab in saves.names()},
            fields.text("rival"),
            fields.text("private"),
            fields.text("typed_name"),
        )

    def items(self) -> list[Item]:
        """The latest first."""
        found = (self.item(key) for key in self.store.keys(GROUP))
        return sorted(filter(None, found), key=lambda item: -item.saved)

    def is_empty(self) -> bool:
        return not self.store.keys(GROUP)

    def puzzle(self, item: Item) -> Puzzle | None:
        if link := LINKS.try_read(item.link):
            return LINKS.with_private(link.puzzle, item.private)
        self.store.note_unreadable()
        return None

    def put(self, item: Item) -> Item:
        optional = {"saves": item.saves, "rival": item.rival, **item.beside_link}
        given = {name: value for name, value in optional.items() if value}
        self.store.write(item.key, REQUIRED, link=item.link, saved=item.saved, **given)
        return item

    def add(
        self, link: str, saved: int | None = None, private: str = "", typed_name: str = ""
    ) -> Item:
        saved = now() if saved is None else within_time(saved)
        return self.put(Item(new_key(), link, saved, private=private, typed_name=typed_name))

    def remove(self, key: str) -> None:
        self.store.remove(key)


def within_time(saved: int) -> int:
    return min(max(saved, 0), _LATEST_TIME)
