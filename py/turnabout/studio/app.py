"""The whole app's state: which puzzle, in which mode, and how it comes back after a reload."""

import json
from typing import Any

from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Kind, Puzzle
from turnabout.studio import gallery, links
from turnabout.studio.activity import Activity
from turnabout.studio.editor import Editor
from turnabout.studio.history import History, Step
from turnabout.studio.kinds import KINDS, MAZE, kind_of
from turnabout.studio.library import Item, Library, Slot, renamed
from turnabout.studio.links import EDIT, WATCH
from turnabout.studio.player import Player
from turnabout.studio.records import Records, Store
from turnabout.studio.scheduler import Scheduler
from turnabout.studio.viewport import Viewport
from turnabout.studio.watcher import Watcher

_PLACE: dict[str, Any] = {"link": str, "slot": str, "address": str}


class Studio:
    """`shared` is storage that all tabs see; `private` is this tab's alone."""

    def __init__(self, shared: Store, private: Store, address: str = "") -> None:
        self.records, self.tab_records = Records(shared), Records(private)
        self.library = Library(self.records)
        self.jobs, self.viewport = Scheduler(), Viewport()
        self.link_error = ""
        self._editors: dict[str, Editor] = {}
        self._games: dict[str, str] = {}
        self._fragment: tuple[Puzzle | None, str, str] = (None, "", "")
        link, slot = self._resume(address)
        self.editor = self._new_editor(Step(link.puzzle, slot))
        self.activity: Activity = self.editor
        self.mode = EDIT
        self.set_mode(link.mode)

    def _resume(self, address: str) -> tuple[links.Link, Slot]:
        """The address's puzzle; or else this tab's last one, any tab's, or the first example."""
        tab, last = self.tab_records.read("place", **_PLACE), self.records.read("place", **_PLACE)
        places = [place for place in (tab, last) if place]
        if address.strip("#"):
            # The address bar can be a moment behind the puzzle.
            wanted = tab["link"] if tab and tab["address"] == address else address
            try:
                link = links.read(wanted)
                return link, self._own_slot(link.puzzle, [place["slot"] for place in places])
            except PuzzleError as error:
                self.link_error = str(error)
        for place in places:
            try:
                link = links.read(place["link"])
                return link, self._own_slot(link.puzzle, [place["slot"]])
            except PuzzleError:
                self.records.set_aside("place", json.dumps(place))
        puzzle, slot = self._latest(MAZE)
        return links.Link(puzzle), slot

    def _own_slot(self, puzzle: Puzzle, keys: list[str]) -> Slot:
        items = filter(None, map(self.library.item, keys))
        return next(
            (self.library.slot(item) for item in items if self.library.open(item) == puzzle),
            Slot(),
        )

    def _latest(self, kind: Kind) -> Step:
        for item in self.library.items():
            if f".{kind.NAME}." in item.link[:20] and (puzzle := self.library.open(item)):
                return Step(puzzle, self.library.slot(item))
        return Step(gallery.first(kind), Slot())

    def _new_editor(self, first: Step) -> Editor:
        editor = Editor(History(self.library, first), self.viewport, self.jobs)
        self._editors[first.puzzle.kind] = editor
        return editor

    @property
    def kind(self) -> Kind:
        return self.editor.kind

    @property
    def history(self) -> History:
        return self.editor.history

    @property
    def puzzle(self) -> Puzzle:
        return self.history.puzzle

    @property
    def last_game(self) -> str:
        return self._games.get(self.kind.NAME, links.PLAY)

    def sync(self) -> None:
        """Called before the page is drawn."""
        if self.activity is self.editor:
            self.editor.sync()
        self.viewport.set_board(self.activity.puzzle.rows, self.activity.puzzle.cols)

    def fragment(self) -> str:
        if self._fragment[0] is not self.puzzle or self._fragment[1] != self.mode:
            self._fragment = self.puzzle, self.mode, links.fragment(self.puzzle, self.mode)
        return self._fragment[2]

    def remember(self, address: str) -> None:
        """Note where this tab is, and what its address bar says."""
        for records, shown in ((self.tab_records, address), (self.records, "")):
            records.write("place", link=self.fragment(), slot=self.history.slot.key, address=shown)

    def set_mode(self, mode: str) -> None:
        self.activity.close()
        self.mode = mode
        if mode in self.kind.GAMES:
            self._games[self.kind.NAME] = mode
        self.viewport.set_board(self.puzzle.rows, self.puzzle.cols)
        if mode == EDIT:
            self.activity = self.editor
        elif mode == WATCH:
            self.activity = Watcher(self.puzzle, self.viewport, self.jobs)
        else:
            self.activity = Player(self.puzzle, mode, self.viewport, self.jobs, self.records)

    def set_kind(self, name: str) -> None:
        self._take_up(KINDS[name])
        self.set_mode(self.mode if self.mode in (EDIT, WATCH) else self.last_game)

    def _take_up(self, kind: Kind) -> None:
        self.editor = self._editors.get(kind.NAME) or self._new_editor(self._latest(kind))

    def open(
        self, puzzle: Puzzle, mode: str = EDIT, slot: Slot | None = None, run: str = ""
    ) -> None:
        """Show another puzzle. What was there stays in the library, and one undo away."""
        self._take_up(kind_of(puzzle))
        self.history.open(puzzle, slot, run)
        self.set_mode(mode)
        self.viewport.fit()

    def open_link(self, link: str) -> None:
        puzzle, mode = links.read(link)
        if puzzle == self.puzzle:
            self.set_mode(mode)
        else:
            self.open(puzzle, mode)

    def keep(self, puzzle: Puzzle, mode: str = EDIT) -> None:
        """Open a puzzle as the user's own, in the library from the start."""
        self.open(puzzle, mode)
        self.history.save()

    def rename(self, item: Item, name: str) -> None:
        for editor in self._editors.values():
            if editor.history.slot.key == item.key:
                editor.history.edit(renamed(editor.history.puzzle, name))
                return
        if (latest := self.library.item(item.key)) and (puzzle := self.library.open(latest)):
            self.library.put(latest._replace(link=links.fragment(renamed(puzzle, name))))

    def defend(self) -> bool:
        """If another tab has written over a puzzle that is open here, save this version beside it."""
        histories = [editor.history for editor in self._editors.values()]
        overwritten = [history for history in histories if self.library.taken_over(history.slot)]
        for history in overwritten:
            history.save()
        return bool(overwritten)
