"""Asks before anything shows the answer of a game that is being played."""

from collections.abc import Callable
from functools import partial

from turnabout.app.controller import Controller
from turnabout.app.screen import Dialog, Preview
from turnabout.app.workspace import Workspace
from turnabout.core.links import EDIT


class Spoilers:
    def __init__(self, workspace: Workspace, mode: Callable[[], Controller]) -> None:
        self._workspace, self._mode = workspace, mode
        # The hash of each puzzle and game whose answer this tab has shown.
        self._shown: set[int] = set()
        self._agreed: Callable[[], None] = lambda: None

    def _revealed_by(self, mode: str) -> tuple[str, ...]:
        games = self._workspace.kind.games
        return games[mode].reveals if mode in games else tuple(games)

    def screen_changed(self) -> None:
        screen = self._workspace.screen
        if isinstance(screen.subject, Preview):
            puzzle = screen.subject.puzzle
            self._shown.update(hash((puzzle, game)) for game in self._revealed_by(screen.mode))

    def set_mode(self, mode: str) -> None:
        self.ask_first(partial(self._workspace.set_mode, mode), mode)

    def would_reveal(self, mode: str) -> bool:
        """Whether this mode shows an answer that is still a secret."""
        workspace, game = self._workspace, self._workspace.screen.mode
        # The user's own puzzle is no secret to them.
        known = workspace.document or hash((workspace.puzzle, game)) in self._shown
        return not known and game in self._revealed_by(mode) and self._mode().hides_answer

    def ask_first(self, action: Callable[[], None], mode: str = EDIT) -> None:
        """Runs the action, asking first if this mode would reveal a hidden answer."""
        if self.would_reveal(mode):
            self._agreed = action
            self._workspace.set_dialog(Dialog.SPOILER)
        else:
            action()

    def agree(self) -> None:
        self._workspace.set_dialog(None)
        self.note_answer_seen()
        self._agreed()

    def note_answer_seen(self) -> None:
        self._mode().note_answer_seen()
