"""The user's own puzzles: one record each, so that two tabs never write over one list."""

import json
import os
import time
from dataclasses import dataclass, replace
from typing import NamedTuple

from turnabout.core import limits
from turnabout.core.errors import PuzzleError, counted
from turnabout.core.jobs import Job
from turnabout.core.kind import Puzzle
from turnabout.core.text import Source, one_line
from turnabout.studio import links
from turnabout.studio.records import SET_ASIDE, VERSION, Records, parse

_GROUP = "puzzle:"
_BACKUP = "turnabout-library"
_LATEST_TIME = 4 * 10**12


@dataclass
class Slot:
    """Where a puzzle is saved. It has no key until its first edit."""

    key: str = ""
    link: str = ""  # what this tab last saw there


class Item(NamedTuple):
    key: str
    link: str
    saved: int  # milliseconds since 1970


def renamed(puzzle: Puzzle, name: str) -> Puzzle:
    return replace(puzzle, name=limits.check_name(one_line(name)))


class Library:
    def __init__(self, records: Records) -> None:
        self.records = records
        self._slots: dict[str, Slot] = {}

    def slot(self, item: Item) -> Slot:
        """One Slot a key, or each would take the other's saves for another tab's."""
        if self._slots.get(item.key) != Slot(item.key, item.link):
            self._slots[item.key] = Slot(item.key, item.link)
        return self._slots[item.key]

    def item(self, key: str) -> Item | None:
        record = self.records.read(key, link=str, saved=int) if key.startswith(_GROUP) else None
        return Item(key, record["link"], _within_time(record["saved"])) if record else None

    def items(self) -> list[Item]:
        """The latest first."""
        found = (self.item(key) for key in self.records.keys(_GROUP))
        return sorted(filter(None, found), key=lambda item: -item.saved)

    def open(self, item: Item) -> Puzzle | None:
        try:
            return links.read(item.link).puzzle
        except PuzzleError:
            self.records.note_unreadable()
            return None

    def put(self, item: Item) -> None:
        self.records.write(item.key, link=item.link, saved=item.saved)

    def add(self, link: str, saved: int | None = None) -> Item:
        item = Item(_GROUP + os.urandom(8).hex(), link, _now() if saved is None else saved)
        self.put(item)
        return item

    def taken_over(self, slot: Slot) -> bool:
        """Whether something other than this tab has written to the slot since."""
        if not slot.key or self.records.raw(slot.key) is None:
            return False
        item = self.item(slot.key)
        return item is None or item.link != slot.link

    def save(self, slot: Slot, puzzle: Puzzle) -> None:
        """If another tab has changed the slot, both versions are kept."""
        link = links.fragment(puzzle)
        if not slot.key or self.taken_over(slot):
            slot.key = self.add(link).key
        else:
            self.put(Item(slot.key, link, _now()))
        slot.link, self._slots[slot.key] = link, slot

    def delete(self, item: Item) -> None:
        self.records.remove(item.key)

    def backup(self) -> Job[str]:
        puzzles, unreadable = (
            [],
            {key: self.records.raw(key) for key in self.records.keys(SET_ASIDE)},
        )
        for key in self.records.keys(_GROUP):
            if (item := self.item(key)) and self.open(item):
                puzzles.append({"link": item.link, "saved": item.saved})
            else:
                unreadable[key] = self.records.raw(key)
            yield None
        content = {
            "format": _BACKUP,
            "version": VERSION,
            "puzzles": puzzles,
            "unreadable": unreadable,
        }
        return json.dumps(content, indent=1) + "\n"

    def restore(self, source: Source) -> Job[str]:
        """Adds what the library lacks and changes nothing that it has. Says what it did."""
        backup = parse(source.text, {"format": str, "puzzles": list})
        if backup is None or backup["format"] != _BACKUP:
            raise PuzzleError(
                "This is not a Turnabout backup, or it is damaged or from a newer version."
            )
        had = {item.link for item in self.items()}
        added = present = bad = 0
        for entry in backup["puzzles"]:
            link, saved = (
                (entry.get("link"), entry.get("saved")) if isinstance(entry, dict) else (None, None)
            )
            if not isinstance(link, str) or not _opens(link):
                bad += 1
            elif link in had:
                present += 1
            else:
                self.add(link, _within_time(saved) if isinstance(saved, int) else None)
                added += 1
            yield None
        report = f"Restored {counted(added, 'puzzle')}."
        report += f" {present:,} already here." if present else ""
        return report + (f" {bad:,} damaged or past a limit, and left out." if bad else "")


def is_backup(source: Source) -> bool:
    return source.text.lstrip().startswith("{") and f'"{_BACKUP}"' in source.text


def _opens(link: str) -> bool:
    try:
        links.read(link)
    except PuzzleError:
        return False
    return True


def _now() -> int:
    return int(time.time() * 1000)


def _within_time(saved: int) -> int:
    return min(max(saved, 0), _LATEST_TIME)
