"""Maps the screen onto the address bar, Back and reloads."""

import json
from contextlib import suppress
from typing import NamedTuple, Protocol

from turnabout.app.documents import Documents
from turnabout.app.notices import Notices
from turnabout.app.opening import (
    is_opened_as_daily,
    is_todays_maze,
    todays_maze,
)
from turnabout.app.screen import Origin, Panel, Preview, Screen, Subject
from turnabout.app.storage.library import Library
from turnabout.app.storage.store import VERSION, Fields, Store, parse
from turnabout.app.workspace import Workspace, opening_subject
from turnabout.core.errors import PuzzleError
from turnabout.core.lesson import page_at
from turnabout.core.links import DAILY, Link, names_daily
from turnabout.core.messages import _
from turnabout.core.sets import Member
from turnabout.kinds import KINDS, LINKS

_KEY, _REQUIRED = "place", {"link": str, "slot": str, "address": str}


class Address(NamedTuple):
    """One entry in the browser's history."""

    fragment: str
    state: str = ""  # whose puzzle it is, as JSON; empty if the user typed or followed the address


class AddressRefusedError(Exception):
    """Browsers limit how often an address may change. `record` will be called again."""


class AddressBar(Protocol):
    def read(self) -> Address: ...
    def push(self, address: Address) -> None: ...
    def replace(self, address: Address) -> None: ...

    def has_room(self) -> bool:
        """Whether a change that is not urgent fits the limit. If not, `record` is called again."""


class Navigation:
    def __init__(
        self, bar: AddressBar, library: Library, tab: Store, documents: Documents, notices: Notices
    ) -> None:
        self._bar, self._documents, self._notices = bar, documents, notices
        self._shared, self._tab = library.store, tab
        self._shown = bar.read()
        self._visit, self._mode = 0, ""
        self._noted: object = None
        self._point: object = None
        self._in_step = False  # whether the address bar is up to date
        self.opened_by = ""  # the first screen's link, with its parameters

    def first_screen(self) -> Screen:
        screen = self._first_puzzle()
        page = page_at(self._shown.fragment)
        return screen._replace(lesson=page, panel=None) if page else screen

    def _first_puzzle(self) -> Screen:
        """The address's puzzle; or else this tab's last one, any tab's, or the first example.

        Today's maze takes the place of a last game that is finished.
        """
        fragment, tab = self._shown.fragment, self._tab.read(_KEY, _REQUIRED)
        # On a reload the tab's own record is better: the address bar can be a moment behind.
        reloaded = tab.text("address") == fragment and LINKS.try_read(tab.text("link"))
        if names_daily(fragment):
            daily = todays_maze()
            is_another = reloaded and not LINKS.same(reloaded.puzzle, daily.subject.puzzle)
            if is_another and not tab.number("finished"):
                self._notices.problem = _(
                    "This is today's maze. The one that you had begun is in the Gallery."
                )
            return daily
        is_link = fragment.strip("#") and not page_at(fragment)
        if is_link and not reloaded and (screen := self._at(self._shown)):
            self.opened_by = fragment
            return screen
        for store in (self._tab, self._shared):
            if last := store.read(_KEY, _REQUIRED):
                if last.number("finished") and not fragment.strip("#"):
                    return todays_maze()
                with suppress(PuzzleError):
                    link, member = LINKS.read_with_set(last.text("link"))
                    self.opened_by = last.text("link")
                    panel = next((one for one in Panel if one.value == last.text("panel")), None)
                    return Screen(self._subject(link, member, last), link.mode, panel)
                self._shared.note_unreadable()
                store.set_aside(_KEY)
        return Screen(opening_subject(next(iter(KINDS)), self._documents))

    @property
    def was_followed(self) -> bool:
        """Whether the address is a link from elsewhere, until `record` makes it this tab's own."""
        address = self._bar.read()
        return bool(address.fragment.strip("#")) and not address.state

    def arrive(self, workspace: Workspace) -> bool:
        """Go where Back, Forward or a link has taken the address bar. True if that is a puzzle."""
        address = self._bar.read()
        if address == self._shown:
            return False
        self._shown, self._mode, self._in_step = address, "", False
        self._notices.clear()
        if page := page_at(address.fragment):
            workspace.open_lesson(page)
        elif address.fragment.strip("#") and (screen := self._at(address, workspace.screen)):
            workspace.replace(screen.subject, screen.mode, screen.panel)
            return True
        return False

    def _at(self, address: Address, behind: Screen | None = None) -> Screen | None:
        if names_daily(address.fragment):
            return todays_maze(behind)
        try:
            link, member = LINKS.read_with_set(address.fragment)
        except PuzzleError as error:
            self._notices.problem = str(error)
            return None
        state = parse(address.state, {"slot": str})
        panel = Panel.PROGRAM if state.text("panel") == Panel.PROGRAM.value else None
        subject = self._subject(link, member, state, None if state else behind)
        return Screen(subject, link.mode, panel)

    def _subject(
        self, link: Link, member: Member | None, owner: Fields, behind: Screen | None = None
    ) -> Subject:
        """A document is continued as it is now, unless the link has edits that were never saved."""
        if member:
            return Preview(link.puzzle, Origin.SET, behind, member)
        key = owner.text("slot")
        document = self._documents.get(key)
        if document and (owner.number("stored") or LINKS.same(document.puzzle, link.puzzle)):
            return document
        known_preview = owner and not key
        found = None if known_preview else self._documents.find(link.puzzle)
        return found or Preview(link.puzzle, Origin.LINK, behind)

    def record(
        self, workspace: Workspace, finished: bool, parameters: str, followed: bool = False
    ) -> None:
        """Records the screen. A tab that has only `followed` another is not the active one."""
        screen, document = workspace.screen, workspace.document
        key = document.key if document else ""
        owner = {"slot": key, "stored": bool(key) and self._shared.is_saved(key)}
        member = workspace.member
        # A game that goes on past midnight gets its own link, so that a reload keeps it.
        is_daily = is_todays_maze(screen) or (finished and is_opened_as_daily(screen))
        is_daily = is_daily and not screen.panel
        noted = (
            workspace.puzzle,
            member,
            screen.mode,
            owner,
            screen.panel,
            screen.visit,
            finished,
            is_daily,
        )
        point = parameters, screen.lesson  # only this tab keeps it
        if (noted, point) == (self._noted, self._point) and self._in_step:
            return
        fragment = (
            LINKS.member_fragment(member, screen.mode)
            if member
            else LINKS.fragment(workspace.puzzle, screen.mode)
        )
        panel = screen.panel.value if screen.panel else ""
        # Back leads to the editor, where the user was at work, but not to a panel used in passing.
        at_work = {"panel": panel} if screen.panel is Panel.PROGRAM else {}
        shown = DAILY if is_daily else fragment + parameters
        state = json.dumps({"version": VERSION, **owner, **at_work})
        address = Address(screen.lesson.address if screen.lesson else shown, state)
        with suppress(AddressRefusedError):
            self._write(address, screen)
        self._in_step = self._shown == address
        place = {"link": fragment, **owner, **({"finished": True} if finished else {})}
        own = {"link": fragment + parameters, "address": self._shown.fragment, "panel": panel}
        self._tab.write(_KEY, _REQUIRED, **place | own)
        if noted != self._noted and not followed:
            self._shared.write(_KEY, _REQUIRED, address="", **place)
        self._noted, self._point = noted, point

    def _write(self, address: Address, screen: Screen) -> None:
        # A link that has just been entered is not overwritten before its event fires.
        if self._bar.read() != self._shown:
            return
        only_edited = (address.state, screen.mode) == (self._shown.state, self._mode)
        if screen.visit != self._visit or screen.lesson is not page_at(self._shown.fragment):
            self._bar.push(address)
        elif address != self._shown:
            if only_edited and not self._bar.has_room():
                return
            self._bar.replace(address)
        self._shown, self._visit, self._mode = address, screen.visit, screen.mode
