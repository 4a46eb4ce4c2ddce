"""The app's state and services, with no browser code. Each tab has one."""

from turnabout.app.controller import Controller, ProposalViewer, Undoable
from turnabout.app.documents import Documents
from turnabout.app.embedding import EmbeddedNavigation
from turnabout.app.features import Features, Mode
from turnabout.app.handover import Handover, carried_by
from turnabout.app.navigation import AddressBar, Navigation
from turnabout.app.notices import Notices
from turnabout.app.opening import is_opened_as_daily, todays_maze
from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Origin, Panel, Preview
from turnabout.app.spoilers import Spoilers
from turnabout.app.storage import results
from turnabout.app.storage.library import Library
from turnabout.app.storage.results import Results
from turnabout.app.storage.settings import Settings
from turnabout.app.storage.store import Backend, Fields, Store
from turnabout.app.viewport import Viewport
from turnabout.app.workspace import Workspace
from turnabout.core.lesson import Page
from turnabout.core.links import EDIT, WATCH, Link
from turnabout.core.messages import _
from turnabout.kinds import LINKS


class App:
    """`all_tabs` is storage that all tabs see; `this_tab` is this tab's alone."""

    def __init__(
        self, all_tabs: Backend, this_tab: Backend, bar: AddressBar, embedded: bool = False
    ) -> None:
        self.embedded, self.store, self.tab_store = embedded, Store(all_tabs), Store(this_tab)
        self.library, self.settings = Library(self.store), Settings(self.store)
        self.notices, self.jobs, self.viewport = Notices(), Scheduler(), Viewport()
        self.documents, self.features = Documents(self.library, self.notices), Features(self)
        self._navigation = (
            EmbeddedNavigation(bar, self.notices)
            if embedded
            else Navigation(bar, self.library, self.tab_store, self.documents, self.notices)
        )
        self.workspace = Workspace(self.documents, self.notices, self._navigation.first_screen())
        self.spoilers = Spoilers(self.workspace, self.library, lambda: self.mode)
        self.is_new_user = self.library.is_empty()
        self._bar, self._in_sight, self._left_on = bar, True, results.today()
        self._viewer = ProposalViewer(self.workspace, lambda: self.mode)
        self.mode: Controller = self._viewer  # until the first screen is shown, below
        self._controlled: object = None
        self._mode_in_sight: bool | None = None
        self._page: Page | None = None
        self.workspace.changed = self._screen_changed
        self.workspace.document_for = lambda member: self.features.sets.document_for(member)
        self._screen_changed(moved=True)
        self.mode.resume(self._navigation.opened_by)
        if self._navigation.was_followed:
            self.greet_returning_player()

    @property
    def controller(self) -> Controller:
        """What the board shows, and where its gestures and keys go."""
        if self.workspace.screen.lesson:
            return self.features.learn.lesson
        return self._viewer if self.workspace.screen.proposal else self.mode

    @property
    def _mode_feature(self) -> Mode:
        mode, features = self.workspace.screen.mode, self.features
        return features.draw if mode == EDIT else features.learn if mode == WATCH else features.play

    def load_panel(self) -> object:
        """Loads the feature of any panel that covers the mode's own."""
        panel = self.workspace.screen.panel
        return panel and (self.features.new if panel is Panel.NEW else self.features.contest)

    def _screen_changed(self, moved: bool) -> None:
        screen, puzzle = self.workspace.screen, self.workspace.puzzle
        self.jobs.drop_unwanted()
        # An editor survives its own edits. A game or a replay belongs to one puzzle.
        wanted = screen.mode, puzzle.kind if screen.mode == EDIT else puzzle
        if moved or wanted != self._controlled:
            self.mode.close()
            self._controlled, self.mode = wanted, self._mode_feature.controller()
            self._mode_in_sight = None
        self._show_mode()
        self.mode.screen_changed()
        self.spoilers.screen_changed()
        shown, turned, self._page = self.controller, screen.lesson is not self._page, screen.lesson
        if screen.lesson:
            self.mode.close_menu()
            shown.screen_changed()
        self.viewport.set_board(shown.puzzle.rows, shown.puzzle.cols, shown.has_rulers, shown.rim)
        if moved or turned:
            self.viewport.fit()

    def _show_mode(self) -> None:
        """A game's clock stops under the lesson, as in a tab behind."""
        in_sight = self._in_sight and not self.workspace.screen.lesson
        if in_sight != self._mode_in_sight:
            self._mode_in_sight = in_sight
            self.mode.set_in_sight(in_sight)

    @property
    def _history(self) -> Undoable:
        return self.controller.history or self.workspace

    @property
    def can_undo(self) -> bool:
        return self.mode.is_proposing or self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def undo(self) -> None:
        """Undoes the last visible change, which may be a proposal."""
        self.mode.release()
        if self.mode.is_proposing:
            self.mode.withdraw_proposal()
        else:
            self._history.undo()

    def redo(self) -> None:
        self.mode.release()
        self._history.redo()

    def record(self) -> None:
        """After every command: bring the address bar, and what a reload opens, up to date."""
        self._navigation.record(self.workspace, self._is_finished, self.mode.link_parameters)

    @property
    def _is_finished(self) -> bool:
        """Whether the player has nothing here to come back to."""
        workspace, member = self.workspace, self.workspace.member
        if workspace.document or workspace.screen.panel or (member and not member.is_last):
            return False
        return self.mode.is_over or (
            is_opened_as_daily(workspace.screen) and not self.mode.is_begun
        )

    def set_in_sight(self, in_sight: bool) -> None:
        """A tab that was left on a finished daily comes back on a new day with that day's."""
        self._in_sight = in_sight
        self._show_mode()
        is_new_day, self._left_on = self._left_on != results.today(), results.today()
        if (
            in_sight
            and is_new_day
            and self._is_finished
            and not self.workspace.screen.lesson
            and is_opened_as_daily(self.workspace.screen)
        ):
            self.workspace.replace(*todays_maze()[:2])

    def take_over(self, link: Link | None, handover: Handover) -> None:
        """Call once at the start, with what the early board shows, if that is a game."""
        screen = self.workspace.screen
        is_shown = (
            link and link.mode == screen.mode and LINKS.same(link.puzzle, screen.subject.puzzle)
        )
        is_played = bool(handover.progress.text("state") or handover.drag)
        if link and is_played and not is_shown:
            # Midnight, or another tab, has since changed what the address leads to.
            self.workspace.replace(Preview(link.puzzle, Origin.LINK), link.mode)
        elif not is_shown:
            handover = Handover()
        if handover.drag:
            self.workspace.set_dialog(None)
        self.mode.take_over(handover._replace(progress=handover.progress or self._carried()))

    def _carried(self) -> Fields:
        fragment = self._bar.read().fragment
        return carried_by(fragment) if LINKS.try_read(fragment) else Fields()

    def address_changed(self) -> None:
        before = self.mode
        if self._navigation.arrive(self.workspace):
            self.mode.resume(self._bar.read().fragment)
        if self.mode is not before and (carried := self._carried()):
            self.mode.take_over(Handover(carried))
        if self._navigation.was_followed:
            self.greet_returning_player()

    def greet_returning_player(self) -> None:
        """Shows their progress to a player who returns by a set's link."""
        workspace, member = self.workspace, self.workspace.member
        has_solved_it = member and Results(self.store).of_puzzle(workspace.kind, member.puzzle)
        if member and has_solved_it and not (self.notices.problem or workspace.screen.lesson):
            self.features.sets.overview.show(member.of, from_game=True)

    def storage_changed(self) -> None:
        """Another tab has written, or may have while this one slept; or a backup was restored."""
        self.settings.load()
        self.store.retry()
        self.workspace.follow_other_tabs()
        if (overwritten := self.store.take_overwritten()) and self.features.saved.merge(
            overwritten
        ):
            self.notices.complain(
                _("Another tab changed work that this one could not save. Both are kept.")
            )
        self.mode.follow_other_tabs()
        self.features.update()
        self._navigation.record(
            self.workspace, self._is_finished, self.mode.link_parameters, followed=True
        )

    def reword(self) -> None:
        """After a change of language, rebuilds every cached sentence."""
        self.notices.clear()
        self._screen_changed(moved=False)
        self.mode.reword()
        for feature in list(self.features.loaded.values()):
            feature.reword()
        self.features.update()
