"""The whole app but for the browser. Each tab has one."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from turnabout.core.kind import Kinds
from turnabout.core.links import EDIT, WATCH, Links
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.studio.documents import Documents
from turnabout.studio.embedding import EmbeddedNavigation
from turnabout.studio.modes.controller import Controller, ProposalViewer
from turnabout.studio.modes.editor import Editor
from turnabout.studio.navigation import AddressBar, Navigation
from turnabout.studio.notices import Notices
from turnabout.studio.opening import first_puzzle
from turnabout.studio.scheduler import Scheduler
from turnabout.studio.screen import Dialog, Origin, Panel
from turnabout.studio.spoilers import Spoilers
from turnabout.studio.storage.library import Library
from turnabout.studio.storage.settings import Settings
from turnabout.studio.storage.store import Backend, Store
from turnabout.studio.viewport import Viewport
from turnabout.studio.workspace import Workspace

if TYPE_CHECKING:
    from turnabout.core.judging import Finding
    from turnabout.judge.causes import Cause
    from turnabout.studio.export.figures import Figure
    from turnabout.studio.export.printing import Printing
    from turnabout.studio.export.sharing import Sharing
    from turnabout.studio.gallery import Gallery
    from turnabout.studio.generating import Generating
    from turnabout.studio.image_import import ImageImport
    from turnabout.studio.judging import Judging
    from turnabout.studio.library_list import LibraryList
    from turnabout.studio.sets.arranging import Arranging
    from turnabout.studio.sets.filling import Filling
    from turnabout.studio.sets.overview import Overview
    from turnabout.studio.storage.programs import Programs
    from turnabout.studio.storage.sets import SetLibrary


class Studio:
    """`shared` is storage that all tabs see; `private` is this tab's alone."""

    def __init__(
        self,
        kinds: Kinds,
        shared: Backend,
        private: Backend,
        bar: AddressBar,
        embedded: bool = False,
    ) -> None:
        self.kinds, self.links, self.embedded = kinds, Links(kinds), embedded
        self.store, self.tab_store = Store(shared), Store(private)
        self.library, self.settings = Library(self.store, kinds, self.links), Settings(self.store)
        self.notices, self.jobs, self.viewport = Notices(), Scheduler(), Viewport()
        self.documents = Documents(self.library, self.notices)
        self._navigation = (
            EmbeddedNavigation(bar, self.links, self.notices)
            if embedded
            else Navigation(bar, self.library, self.tab_store, self.documents, self.notices)
        )
        first = self._navigation.first_screen(kinds)
        self.workspace = Workspace(kinds, self.links, self.documents, self.notices, first)
        self.spoilers = Spoilers(self.workspace, lambda: self.mode)
        self.image_import: ImageImport | None = None
        self.is_new_user = self.library.is_empty()
        editor = self._new_editor()
        self._editors = {editor.puzzle.kind: editor}
        self._viewer = ProposalViewer(self.workspace, lambda: self.editor.analysis.chosen_overlay())
        self.mode: Controller = editor
        self._controlled: object = None
        self.workspace.changed = self._screen_changed
        self.workspace.document_for = lambda member: self.arranging.document_for(member)
        self._screen_changed(moved=True)
        if self._navigation.was_followed:
            self.greet_returning_player()

    # Each of these is imported on first use, which keeps start-up short.

    @cached_property
    def judging(self) -> Judging:
        from turnabout.studio.judging import Judging

        return Judging(self.workspace, self.jobs, self.tab_store)

    @cached_property
    def programs(self) -> Programs:
        from turnabout.studio.storage.programs import Programs

        return Programs(self.store)

    @cached_property
    def generating(self) -> Generating:
        from turnabout.studio.generating import Generating

        return Generating(self.workspace, self.jobs)

    @cached_property
    def gallery(self) -> Gallery:
        from turnabout.studio.gallery import Gallery

        return Gallery(self.workspace, self.jobs, self.store, self.notices)

    @cached_property
    def library_list(self) -> LibraryList:
        from turnabout.studio.library_list import LibraryList

        return LibraryList(
            self.workspace,
            self.jobs,
            self.library,
            self.set_library,
            self.documents,
            self.notices,
            self.storage_changed,
        )

    @cached_property
    def set_library(self) -> SetLibrary:
        from turnabout.studio.storage.sets import SetLibrary

        return SetLibrary(self.library)

    @cached_property
    def overview(self) -> Overview:
        from turnabout.studio.sets.overview import Overview

        return Overview(self.workspace, self.set_library, self.jobs, self.store, self.notices)

    @cached_property
    def arranging(self) -> Arranging:
        from turnabout.studio.sets.arranging import Arranging

        return Arranging(
            self.workspace, self.overview, self.set_library, self.documents, self.notices
        )

    @cached_property
    def filling(self) -> Filling:
        from turnabout.studio.sets.filling import Filling

        return Filling(
            self.workspace,
            self.overview,
            self.set_library,
            self.jobs,
            self.notices,
            self._update_dialog,
        )

    @cached_property
    def printing(self) -> Printing:
        from turnabout.studio.export.printing import Printing

        return Printing(self.workspace, self.jobs)

    @cached_property
    def sharing(self) -> Sharing:
        from turnabout.studio.export.sharing import Sharing

        return Sharing(self.workspace, self.jobs, self.store, lambda: self.mode)

    @property
    def editor(self) -> Editor:
        """Each kind has its own, which keeps its tool while another kind or mode is on."""
        return self._editors[self.workspace.puzzle.kind]

    @property
    def controller(self) -> Controller:
        """What the board shows, and where its gestures and keys go."""
        proposal = self.workspace.screen.proposal
        return self._viewer if proposal else self.mode

    def _screen_changed(self, moved: bool) -> None:
        screen, puzzle = self.workspace.screen, self.workspace.puzzle
        self.jobs.drop_unwanted()
        if puzzle.kind not in self._editors:
            self._editors[puzzle.kind] = self._new_editor()
        # An editor goes on through its own edits. A game or a replay is of one puzzle.
        wanted = screen.mode, self.editor if screen.mode == EDIT else puzzle
        if moved or wanted != self._controlled:
            self.mode.close()
            self._controlled, self.mode = wanted, self._new_controller(screen.mode)
        self.mode.screen_changed()
        self.spoilers.screen_changed()
        shown = self.controller
        self.viewport.set_board(shown.puzzle.rows, shown.puzzle.cols, shown.has_rulers, shown.rim)
        if moved:
            self.viewport.fit()

    def _new_editor(self) -> Editor:
        return Editor(self.workspace, self.viewport, self.jobs, self.tab_store)

    def _new_controller(self, mode: str) -> Controller:
        kind, puzzle = self.workspace.kind, self.workspace.puzzle
        if mode == EDIT:
            return self.editor
        if mode == WATCH:
            from turnabout.studio.modes.watcher import Watcher

            return Watcher(kind, puzzle, self.viewport, self.jobs)
        from turnabout.studio import gallery
        from turnabout.studio.modes.player import Player

        taught = mode == next(iter(kind.games))
        lesson = gallery.lesson(kind, self.links, puzzle) if taught else ()
        return Player(
            kind, puzzle, mode, lesson, self.viewport, self.jobs, self.store, self.settings
        )

    @property
    def welcome(self) -> str:
        """The rule, while a new user has the first puzzle on the board and has not drawn on it."""
        workspace, welcome = self.workspace, self.workspace.kind.welcome
        if not (welcome and self.is_new_user) or workspace.document:
            return ""
        return _(welcome.rule) if workspace.puzzle == self._welcomes[workspace.kind.id] else ""

    @cached_property
    def _welcomes(self) -> dict[str, Puzzle]:
        return {kind.id: first_puzzle(kind, self.links) for kind in self.kinds}

    def image(self) -> Figure:
        """To download. Its tick box is question enough, but the answer then counts as seen."""
        if self.sharing.with_solution and self.spoilers.would_tell(EDIT):
            self.mode.note_answer_seen()
        return self.sharing.figure()

    def print_board(self) -> None:
        secret = self.spoilers.would_tell(EDIT)
        self.printing.show(self.sharing.as_set(), self.mode.note_answer_seen if secret else None)

    def print_set(self) -> None:
        overview = self.overview

        def note_seen() -> None:
            if self.workspace.puzzle in overview.puzzles.puzzles:
                self.mode.note_answer_seen()

        secret = not overview.own and not all(entry.grade for entry in overview.entries)
        self.printing.show(overview.puzzles, note_seen if secret else None, overview.come_back)

    def greet_returning_player(self) -> None:
        if (member := self.workspace.member) and not self.notices.problem:
            self.overview.greet(member)

    def sheets_to_print(self) -> list[str]:
        if self.workspace.screen.dialog is Dialog.SET and self.overview.entries:
            return self.printing.for_the_browser(self.overview.puzzles)
        return self.printing.for_the_browser(self.sharing.as_set(), is_board=True)

    def next_puzzle(self) -> None:
        if member := self.workspace.member:
            self.overview.go_on(member)
        elif self.gallery.is_on_board:
            self.gallery.go_on()
        elif not self.generating.another():
            self.workspace.set_panel(Panel.NEW)

    def watch_mistake(self, cause: Cause[Puzzle], finding: Finding[Puzzle]) -> None:
        from turnabout.studio.modes.watcher import Culprit, Watcher

        panel = self.workspace.screen.panel
        assert finding.entry and panel
        self.workspace.preview(finding.entry.build(), Origin.JUDGE_TEXT, WATCH)
        assert isinstance(self.mode, Watcher)
        self.mode.watch(Culprit(lambda: cause.words, partial(cause.replay, finding), panel))

    def paste_part(self, text: str) -> bool:
        """False unless the text is a copied part of a puzzle."""
        editor = self.editor
        if piece := editor.selection.read_copy(text):
            self.workspace.set_panel(None)
            editor.choose(editor.selection.tool)
            editor.selection.paste(piece, editor.cursor[:2] if editor.cursor_shown else (0, 0))
            self.notices.say(_("Pasted. Drag it into place."))
        return bool(piece)

    def record(self) -> None:
        """After every command: bring the address bar, and what a reload opens, up to date."""
        self._navigation.record(self.workspace)

    @property
    def _previewing_an_edit(self) -> bool:
        return self.workspace.screen.can_apply or self.editor.edits.improving

    @property
    def can_undo(self) -> bool:
        return self._previewing_an_edit or self.workspace.can_undo

    def undo(self) -> None:
        """It takes back the last thing seen, which may be a preview."""
        self.mode.release()
        if self._previewing_an_edit:
            self.editor.edits.set_work_aside()
        else:
            self.workspace.undo()

    def redo(self) -> None:
        self.mode.release()
        self.workspace.redo()

    def address_changed(self) -> None:
        self._navigation.arrive(self.workspace)
        if self._navigation.was_followed:
            self.greet_returning_player()

    def storage_changed(self) -> None:
        """Another tab has written, or may have while this one slept; or a backup was restored."""
        self.settings.load()
        self.store.retry()
        self.workspace.follow_other_tabs()
        self._keep_overwritten_work()
        self.mode.follow_other_tabs()
        self._update_dialog()
        self._navigation.record(self.workspace, followed=True)

    def _keep_overwritten_work(self) -> None:
        if overwritten := self.store.take_overwritten():
            from turnabout.studio.storage.merging import Merger

            merger = Merger(self.library)
            outcomes = [merger.text(key, text) for key, text in overwritten.items()]
            if any(merged and merged.added for merged in outcomes):
                self.notices.complain(
                    _("Another tab changed work that this one could not save. Both are kept.")
                )

    def reword(self) -> None:
        """After a change of language. Whatever has kept a sentence works it out again."""
        self.notices.clear()
        if self.workspace.playing:
            self._controlled = None  # so that the game is taken up again from its progress
        self._screen_changed(moved=False)
        self.mode.reword()
        self.editor.notations.reword()
        for name in vars(self).keys() & {"generating", "judging", "printing"}:
            getattr(self, name).reword()
        self._update_dialog()

    def _update_dialog(self) -> None:
        """After storage or the language has changed beneath it."""
        dialog = self.workspace.screen.dialog
        if dialog is Dialog.GALLERY:
            self.gallery.update()
        if dialog is Dialog.SET:
            self.overview.update()
        if dialog is Dialog.LIBRARY or (dialog is Dialog.SET and self.overview.arranging):
            self.library_list.update()

    @property
    def title(self) -> str:
        name = self.kinds.name(self.workspace.puzzle)
        return _("{name} – Turnabout").format(name=name) if name else _("Turnabout")
