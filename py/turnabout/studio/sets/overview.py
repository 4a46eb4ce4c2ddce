"""The set that is being looked at, whoever's it is, and the way from one of its puzzles to the next."""

from turnabout.core.errors import PuzzleError
from turnabout.core.links import PLAY, game_or_first
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle, byline
from turnabout.core.sets import Member, PuzzleSet
from turnabout.studio.notices import Notices
from turnabout.studio.screen import Dialog
from turnabout.studio.sets import course
from turnabout.studio.storage.results import Results
from turnabout.studio.storage.sets import SavedSet, SetLibrary
from turnabout.studio.storage.store import Store
from turnabout.studio.workspace import Workspace


class Overview:
    def __init__(
        self, workspace: Workspace, library: SetLibrary, store: Store, notices: Notices
    ) -> None:
        self._workspace, self._library, self._notices = workspace, library, notices
        self._results = Results(store)
        self.puzzles = PuzzleSet("", ())
        self.own: SavedSet | None = None  # its entry, which a new set has yet to write
        self.entries: list[course.Entry] = []
        self.arranging = False
        self.mode = PLAY  # of its link, for the kinds that have such a game
        self.fragment = self.obstacle = ""  # its link, or why it has none

    def show(self, puzzles: PuzzleSet, mode: str = PLAY) -> None:
        self._open(puzzles, self._library.find(puzzles), mode)

    def show_own(self, saved: SavedSet) -> None:
        self._open(self._library.opened(saved), saved, PLAY)

    def show_current(self) -> None:
        workspace = self._workspace
        if member := workspace.member:
            self.show(member.of, workspace.game_of(workspace.kind))

    def _open(self, puzzles: PuzzleSet, own: SavedSet | None, mode: str) -> None:
        self.puzzles, self.own, self.mode, self.arranging = puzzles, own, mode, not puzzles.puzzles
        self.come_back()

    def come_back(self) -> None:
        self._workspace.set_dialog(Dialog.SET)
        self.update()

    def update(self) -> None:
        if self.own and (saved := self._library.get(self.own.key)):
            self.own, self.puzzles = saved, self._library.opened(saved)
        elif self.own and self.own.saved:
            # It stays on screen, which may now hold the only copy.
            self.own, self.arranging = None, False
            self._notices.complain(_("This set was deleted in another tab."))
        notes = [self._note(puzzle) for puzzle in self.puzzles.puzzles]
        self.entries = course.graded(self._workspace.kinds, self._results, self.puzzles, notes)
        self.fragment = self.obstacle = ""
        try:
            if self.entries:
                self.fragment = self._workspace.links.set_url(self.puzzles, "", self.mode)
        except PuzzleError as error:
            self.obstacle = str(error)

    def _note(self, puzzle: Puzzle) -> str:
        sized = _(self._workspace.kinds.of(puzzle).words.sized)
        return byline(puzzle) or sized.format(rows=puzzle.rows, cols=puzzle.cols)

    def set_mode(self, mode: str) -> None:
        self.mode = mode
        self.update()

    def keep(self, puzzles: PuzzleSet, mode: str = PLAY) -> None:
        """Show it as the user's own. One that they have already is not added again."""
        links = self._workspace.links
        links.set_url(puzzles)  # refuses one that is past a limit
        fragments = [links.fragment(puzzle) for puzzle in puzzles.puzzles]
        own = self._library.find(puzzles) or self._library.add(puzzles.title, fragments)
        self._open(puzzles, own, mode)
        self._notices.say(_("Saved in your library."))

    # Playing

    def play(self, at: int) -> None:
        if self.obstacle:
            raise PuzzleError(self.obstacle)
        self._play(Member(self.puzzles, at), self.mode)

    def carry_on(self) -> None:
        self.play(course.first_unsolved(self.entries) or 0)

    def _play(self, member: Member, mode: str) -> None:
        workspace = self._workspace
        workspace.open_member(member, game_or_first(workspace.kinds.of(member.puzzle), mode))

    def go_on(self, member: Member) -> None:
        if member.is_last:
            self.show_current()
            self._notices.say(_("That was the last one. Here is how you have done."))
        else:
            self._play(member._replace(at=member.at + 1), self._workspace.screen.mode)

    def greet(self, member: Member) -> None:
        """One who comes back by the set's link is shown how far they have got."""
        if self._results.of_puzzle(self._workspace.kinds.of(member.puzzle), member.puzzle):
            self.show_current()
