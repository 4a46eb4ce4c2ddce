"""The set on screen, the user's or not, and moving from one of its puzzles to the next."""

import re
from collections.abc import Callable
from functools import partial

from turnabout.app import set_progress
from turnabout.app.notices import Notices
from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Dialog
from turnabout.app.spoilers import Spoilers
from turnabout.app.storage.results import Results
from turnabout.app.storage.sets import SavedSet, SetLibrary, new_set
from turnabout.app.storage.store import Store, now
from turnabout.app.thumbnails import SHOWS_AS
from turnabout.app.workspace import Workspace
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import Job
from turnabout.core.links import game_or_first
from turnabout.core.messages import _, sentences
from turnabout.core.puzzle import Puzzle, byline
from turnabout.core.seeded_names import GENERATED
from turnabout.core.sets import Member, PuzzleSet, by_number
from turnabout.kinds import KINDS, LINKS


def _note(puzzle: Puzzle) -> str:
    """A generated puzzle has its size in its name."""
    return byline(puzzle) or (
        "" if re.fullmatch(GENERATED, puzzle.name) else KINDS.size_in_words(puzzle)
    )


class Overview:
    def __init__(
        self,
        workspace: Workspace,
        library: SetLibrary,
        jobs: Scheduler,
        store: Store,
        notices: Notices,
        spoilers: Spoilers,
        fault_of: Callable[[Puzzle], Job[str | None]],
    ) -> None:
        self._workspace, self._library, self._notices = workspace, library, notices
        self._jobs, self._store, self._results = jobs, store, Results(store)
        self._spoilers, self._fault_of = spoilers, fault_of
        self._works: dict[Puzzle, bool] = {}
        self.puzzles = PuzzleSet("", ())
        self.own: SavedSet | None = None  # its entry, which a new set has yet to write
        self.entries: list[set_progress.Card] = []
        self.arranging = False
        self.secrets: list[Puzzle] = []  # while arranging: those whose thumbnails stay hidden
        self.is_for_playing = False  # someone else's, opened from its own game
        self.fragment = self.obstacle = ""  # its link, or why it has none

    def show(self, puzzles: PuzzleSet, from_game: bool = False) -> None:
        self._open(puzzles, self._library.find(puzzles), from_game)

    def show_own(self, saved: SavedSet | None = None) -> None:
        """Or else a new, empty one, which is not stored until it is changed."""
        saved = saved or new_set()
        self._open(self._library.opened(saved), saved)

    def _open(self, puzzles: PuzzleSet, own: SavedSet | None, from_game: bool = False) -> None:
        self.puzzles, self.own, self.arranging = puzzles, own, not puzzles.puzzles
        self.is_for_playing = from_game and not own
        self.come_back()

    def come_back(self) -> None:
        self._workspace.set_dialog(Dialog.SET)
        self.update()

    def update(self) -> None:
        before = self.puzzles
        if self.own and (saved := self._library.get(self.own.key)):
            self.own, self.puzzles = saved, self._library.opened(saved)
        elif self.own and self.own.saved:
            # It stays on screen, which may now hold the only copy.
            self.own, self.arranging = None, False
            self._notices.complain(_("This set was deleted in another tab."))
        notes = [_note(puzzle) for puzzle in self.puzzles.puzzles]
        self.entries = set_progress.graded(self._results, self.puzzles, notes)
        self.fragment = self.obstacle = ""
        try:
            if self.entries:
                self.fragment = LINKS.set_url(self.puzzles, "")
        except PuzzleError as error:
            self.obstacle = str(error)
        if self.own:
            self._jobs.start("set-verdicts", self._judge(self.puzzles), lambda _none: None)
        if self.arranging:
            self.secrets = self._spoilers.secrets(self.puzzles)
            shown = (one for one in self.puzzles.puzzles if one not in self.secrets)
            self._spoilers.note_shown(shown, SHOWS_AS)
        self._update_game_on_board(before)

    def set_arranging(self, arranging: bool) -> None:
        self.arranging = arranging
        self.update()

    def _update_game_on_board(self, before: PuzzleSet) -> None:
        """Moves a game in progress to the updated set, or Share would give the old one."""
        member = self._workspace.member
        if member and member.of == before != self.puzzles:
            puzzles = () if self.obstacle else self.puzzles.puzzles
            places = [at for at, puzzle in enumerate(puzzles) if puzzle == member.puzzle]
            nearest = min(places, key=lambda at: abs(at - member.at), default=None)
            self._workspace.set_member(None if nearest is None else Member(self.puzzles, nearest))

    def _judge(self, puzzles: PuzzleSet) -> Job[None]:
        self._works = {one: self._works[one] for one in puzzles.puzzles if one in self._works}
        for puzzle in puzzles.puzzles:
            if puzzle not in self._works:
                self._works[puzzle] = not (yield from self._fault_of(puzzle))

    @property
    def warning(self) -> str:
        """A warning for the set's author."""
        puzzles = enumerate(self.puzzles.puzzles if self.own else (), 1)
        broken = by_number([at for at, puzzle in puzzles if not self._works.get(puzzle, True)])
        return broken and _("Cannot be solved: {numbers}.").format(numbers=broken)

    def set_game(self, game: str) -> None:
        reveals = bool(self._spoilers.secrets(self.puzzles, game))
        self._spoilers.ask_if(reveals, partial(self._set_game, game), is_about_set=True)

    def _set_game(self, game: str) -> None:
        self.update()
        if self.own:
            self._library.put(self.own._replace(game=game, saved=now()))
        else:
            self.puzzles = self.puzzles._replace(game=game)
        self.update()

    def keep(self, puzzles: PuzzleSet, authored: bool = False) -> None:
        """Show it as the user's own. One that they have already is not added again."""
        LINKS.check_set(puzzles)
        fragments = [LINKS.fragment(puzzle) for puzzle in puzzles.puzzles]
        own = self._library.find(puzzles) or self._library.add(
            puzzles.title, fragments, puzzles.game, authored
        )
        self._open(puzzles, own)
        self._notices.say(_("Saved in your library.") if self._store.is_saved(own.key) else "")

    # Playing

    def play(self, at: int) -> None:
        if self.obstacle:
            raise PuzzleError(self.obstacle)
        self._play(Member(self.puzzles, at), self.puzzles.game)

    def carry_on(self) -> None:
        self.play(set_progress.first_unsolved(self.entries) or 0)

    def _play(self, member: Member, mode: str) -> None:
        workspace = self._workspace
        workspace.open_member(member, game_or_first(KINDS.of(member.puzzle), mode))

    def go_on(self, member: Member) -> None:
        if not member.is_last:
            following = member._replace(at=member.at + 1)
            self._play(following, self._spoilers.game_for(following))
            return
        self.show(member.of, from_game=True)
        if set_progress.first_unsolved(self.entries) is None:
            self._notices.say(_("You have solved the whole set."))
        else:
            self._notices.say(
                sentences(_("That was the last one."), set_progress.tally(self.entries))
            )
