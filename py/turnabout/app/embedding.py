"""Embedded mode: the game alone, inside someone else's page."""

from turnabout.app.navigation import AddressBar
from turnabout.app.notices import Notices
from turnabout.app.opening import blank_board, todays_maze
from turnabout.app.screen import Origin, Preview, Screen
from turnabout.app.workspace import Workspace
from turnabout.core.errors import PuzzleError
from turnabout.core.links import game_or_first, names_daily
from turnabout.kinds import KINDS, LINKS


class EmbeddedNavigation:
    """Replaces `Navigation`. It shows the address's game, and nothing of the user's own."""

    was_followed, opened_by = False, ""

    def __init__(self, bar: AddressBar, notices: Notices) -> None:
        self._bar, self._notices = bar, notices

    def first_screen(self) -> Screen:
        if names_daily(self._bar.read().fragment):
            return todays_maze()
        try:
            puzzle, mode = LINKS.read(self._bar.read().fragment)
        except PuzzleError as error:
            self._notices.problem = str(error)
            return Screen(Preview(blank_board(next(iter(KINDS))), Origin.BLANK))
        return Screen(Preview(puzzle, Origin.LINK), game_or_first(KINDS.of(puzzle), mode))

    def arrive(self, workspace: Workspace) -> bool:
        self._notices.clear()
        screen = self.first_screen()
        workspace.replace(screen.subject, screen.mode)
        return True

    def record(
        self, workspace: Workspace, finished: bool, parameters: str, followed: bool = False
    ) -> None:
        """Back belongs to the host page, and the full page reopens what the user had there."""
