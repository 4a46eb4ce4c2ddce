"""Knows which answers the user has seen, and asks before anything shows one that they have not."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from turnabout.app.controller import Controller
from turnabout.app.screen import Dialog
from turnabout.app.storage import seen
from turnabout.app.storage.library import Library
from turnabout.app.storage.progress import SavedGame, answer_id
from turnabout.app.storage.results import Results
from turnabout.app.storage.sets import SetLibrary
from turnabout.app.workspace import Workspace
from turnabout.core.links import EDIT, WATCH, game_or_first
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import Member, PuzzleSet
from turnabout.kinds import KINDS, LINKS


class Question(NamedTuple):
    agreed: Callable[[], None]
    asked_in: Dialog | None = None
    is_about_set: bool = False
    offers_lesson: bool = False  # to someone who chose Learn, and may not want the answer


def _revealed(puzzle: Puzzle, mode: str) -> tuple[str, ...]:
    """The games whose answer is given away by showing the puzzle in this mode."""
    kind = KINDS.of(puzzle)
    is_answer = mode in (EDIT, WATCH)
    return tuple(kind.games) if is_answer else kind.games[game_or_first(kind, mode)].reveals


class Spoilers:
    def __init__(
        self, workspace: Workspace, library: Library, mode: Callable[[], Controller]
    ) -> None:
        self._workspace, self._library, self._mode = workspace, library, mode
        self._store = library.store
        self._noted: object = None
        self.question = Question(lambda: None)

    # What is known

    def note_shown(self, puzzles: Iterable[Puzzle], mode: str = EDIT) -> None:
        games = ((one, game) for one in puzzles for game in _revealed(one, mode))
        seen.note(self._store, (answer_id(KINDS.of(one), one, game) for one, game in games))

    def screen_changed(self) -> None:
        """Not for each edit: a document is noted when it is opened, played or shared."""
        workspace, screen = self._workspace, self._workspace.screen
        if (shown := (screen.subject, screen.mode, screen.dialog)) != self._noted:
            self._noted = shown
            self.note_shown([workspace.puzzle], EDIT if workspace.document else screen.mode)

    def has_seen(self, puzzle: Puzzle, game: str) -> bool:
        return self._was_shown(puzzle, game) or LINKS.fragment(puzzle) in self._library_links()

    def _was_shown(self, puzzle: Puzzle, game: str) -> bool:
        kind = KINDS.of(puzzle)
        if seen.has_seen(self._store, answer_id(kind, puzzle, game)):
            return True
        # Progress tells too, and may have come from a browser that kept no list.
        games = {mode: SavedGame(self._store, kind, puzzle, mode).read() for mode in kind.games}
        return any(
            saved.effort.plus(saved.effort_before).answer_seen
            or (saved.current and game in _revealed(puzzle, mode))
            for mode, saved in games.items()
        )

    def _library_links(self) -> set[str]:
        return {item.link for item in self._library.items()}

    def secrets(self, puzzles: PuzzleSet, mode: str = EDIT) -> list[Puzzle]:
        """Those that this mode would give away: not the user's own, not solved, and not seen."""
        games = ((one, game_or_first(KINDS.of(one), puzzles.game)) for one in puzzles.puzzles)
        if not (at_stake := [(one, game) for one, game in games if game in _revealed(one, mode)]):
            return []
        own = self._library_links() | SetLibrary(self._library).authored_links()
        return [
            puzzle
            for puzzle, game in at_stake
            if LINKS.fragment(puzzle) not in own
            and not Results(self._store).of_puzzle(KINDS.of(puzzle), puzzle)
            and not self._was_shown(puzzle, game)
        ]

    def game_for(self, following: Member) -> str:
        """The game on the board, unless that is of another kind or would give this puzzle away."""
        screen, alone = self._workspace.screen, following.of._replace(puzzles=(following.puzzle,))
        is_alike = following.puzzle.kind == screen.subject.puzzle.kind
        return screen.mode if is_alike and not self.secrets(alone, screen.mode) else alone.game

    def would_reveal(self, mode: str = EDIT) -> bool:
        """Whether this mode gives away the game on the board."""
        game = PuzzleSet("", (self._workspace.puzzle,), self._workspace.screen.mode)
        return self._mode().has_answer and bool(self.secrets(game, mode))

    # Asking

    def set_mode(self, mode: str) -> None:
        self.ask_first(partial(self._workspace.set_mode, mode), mode)

    def ask_first(self, action: Callable[[], None], mode: str = EDIT) -> None:
        """Runs an action that shows the puzzle on the board as this mode does."""
        puzzle = self._workspace.puzzle

        def show() -> None:
            self.note_shown([puzzle], mode)
            action()

        offers_lesson = mode == WATCH and not self._workspace.screen.lesson
        self.ask_if(self.would_reveal(mode), show, offers_lesson=offers_lesson)

    def ask_if(
        self,
        reveals: bool,
        action: Callable[[], None],
        is_about_set: bool = False,
        offers_lesson: bool = False,
    ) -> None:
        if reveals:
            dialog = self._workspace.screen.dialog
            self.question = Question(action, dialog, is_about_set, offers_lesson)
            self._workspace.set_dialog(Dialog.SPOILER)
        else:
            action()

    def decline(self) -> None:
        self._workspace.set_dialog(self.question.asked_in)

    def agree(self) -> None:
        self.decline()
        self.question.agreed()
