"""A browser with no page: storage that tabs share, and for each tab an address bar and an app."""

import json
from dataclasses import replace
from math import inf

from tests import samples
from tests.naive import Naive
from turnabout.app.app import App
from turnabout.app.handover import Handover
from turnabout.app.navigation import Address
from turnabout.app.storage.programs import Programs
from turnabout.app.storage.sets import SetLibrary
from turnabout.app.storage.store import StorageError
from turnabout.contest.puzzles import JUDGES
from turnabout.core.drawing import Point
from turnabout.core.text import load
from turnabout.kinds import LINKS
from turnabout.kinds.source_code import Language
from turnabout.saved import backup

KEYS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


class MemoryStorage(dict):
    full = False
    quota = inf  # in characters, of keys and values

    @property
    def used(self):
        return sum(len(key + value) for key, value in self.items())

    def set(self, key, value):
        over_quota = self.quota < inf and MemoryStorage(self | {key: value}).used > self.quota
        if self.full or over_quota:
            raise StorageError
        self[key] = value

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


def frozen(root, name):
    return MemoryStorage(json.loads((root / "tests/frozen" / name).read_text("utf-8")))


class MemoryBar:
    throttled = False

    def __init__(self, fragment):
        self.stops, self.at = [Address(fragment)], 0

    def read(self):
        return self.stops[self.at]

    def push(self, address):
        self.stops[self.at + 1 :] = [address]
        self.at += 1

    def replace(self, address):
        self.stops[self.at] = address

    def has_room(self):
        return not self.throttled


class Tab:
    """One tab, with its app's attributes. It sees other tabs' writes only on `wake`."""

    editor = property(lambda tab: tab.features.draw.editor)
    gallery = property(lambda tab: tab.features.play.gallery)
    daily = property(lambda tab: tab.features.play.daily)
    generating = property(lambda tab: tab.features.new.generating)
    judging = property(lambda tab: tab.features.contest.judging)
    programs = property(lambda tab: tab.features.contest.programs)
    sharing = property(lambda tab: tab.features.publish.sharing)
    printing = property(lambda tab: tab.features.publish.printing)
    overview = property(lambda tab: tab.features.sets.overview)
    arranging = property(lambda tab: tab.features.sets.arranging)
    filling = property(lambda tab: tab.features.sets.filling)
    library_list = property(lambda tab: tab.features.saved.puzzles)
    set_library = property(lambda tab: SetLibrary(tab.library))

    def program(self, kind, language=Language.PYTHON):
        return self.programs.of(kind, language)

    def __init__(self, shared=None, address="", private=None, embedded=False):
        self.shared, self.private = (
            MemoryStorage() if storage is None else storage for storage in (shared, private)
        )
        self.bar, self._embedded = MemoryBar(address), embedded
        self.reload()

    def __getattr__(self, name):
        return getattr(self.app, name)

    @property
    def puzzle(self):
        return self.workspace.puzzle

    @property
    def walked(self):
        """The headings of a maze game's trail."""
        return self.mode.game.save().partition("|")[0]

    def settle(self):
        """What the page's loop does after a command."""
        self.record()
        while self.jobs.busy:
            self.jobs.run(1)
            self.record()
        return self

    def reload(self):
        self.app = App(self.shared, self.private, self.bar, self._embedded)
        self.take_over(None, Handover())
        return self.settle()

    def wake(self):
        self.storage_changed()
        return self.settle()

    def follow_link(self, fragment):
        self.bar.push(Address(fragment))
        return self.go(0)

    def go(self, stops):
        """Back, or Forward."""
        self.bar.at += stops
        self.address_changed()
        return self.settle()

    def move_by_move(self):
        self.settings.set_assisted(False)
        return self

    def name(self, text):
        """One edit, and one undo step."""
        self.workspace.edit(replace(self.puzzle, name=text))
        return self.settle()

    def stroke(self, *places, erase=False):
        """Draws through these rows and columns, from 1."""
        first, *rest = (Point(100 * col - 50, 100 * row - 50) for row, col in places)
        self.controller.press(first, erase)
        for point in rest:
            self.controller.drag(point)
        self.controller.release()
        return self.settle().puzzle

    def press(self, *keys):
        for key in keys:
            self.controller.key(key, False)
            self.settle()
        return self

    def back_up(self):
        """The file's text, or None if there was nothing to download."""
        files = []
        self.features.saved.back_up(lambda _name, text, _type: files.append(text))
        self.settle()
        return files[0] if files else None

    def restore(self, text):
        """Returns the library's message."""
        self.features.saved.restore(load(text))
        said = self.settle().notices.in_dialog
        self.workspace.set_dialog(None)
        return said

    def saved(self):
        """The library's puzzles, by key."""
        return {item.key: self.library.puzzle(item) for item in self.library.items()}

    def names(self):
        return sorted(puzzle.name for puzzle in self.saved().values())


def playing(puzzle, mode="play"):
    """A new visitor, who has followed a link to this puzzle or judge text."""
    puzzle = samples.puzzle(puzzle) if isinstance(puzzle, str) else puzzle
    return Tab(address=LINKS.fragment(puzzle, mode))


def win(tab, *before_each_move):
    route = Naive(tab.puzzle).route()
    while not tab.mode.game.won:
        tab.press(*before_each_move, KEYS[route[len(tab.walked)][2]])
    return tab


def restoring(library, source):
    """The job that merges a backup into a library."""
    return backup.restore(
        library,
        Programs(
            library.store, lambda kind, language, _in_lesson: JUDGES[kind.id].starters[language]
        ),
        source,
    )
