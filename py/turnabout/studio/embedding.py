"""The game alone, inside someone else's page."""

from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Kinds
from turnabout.core.links import Links, game_or_first
from turnabout.studio.navigation import AddressBar
from turnabout.studio.notices import Notices
from turnabout.studio.opening import blank_board
from turnabout.studio.screen import Origin, Preview, Screen
from turnabout.studio.workspace import Workspace


class EmbeddedNavigation:
    """Stands in for `Navigation`. It shows the address's game, and nothing of the user's own."""

    was_followed = False

    def __init__(self, bar: AddressBar, links: Links, notices: Notices) -> None:
        self._bar, self._links, self._notices = bar, links, notices

    def first_screen(self, kinds: Kinds) -> Screen:
        try:
            puzzle, mode = self._links.read(self._bar.read().fragment)
        except PuzzleError as error:
            self._notices.problem = str(error)
            return Screen(Preview(blank_board(next(iter(kinds))), Origin.BLANK))
        return Screen(Preview(puzzle, Origin.LINK), game_or_first(kinds.of(puzzle), mode))

    def arrive(self, workspace: Workspace) -> None:
        self._notices.clear()
        screen = self.first_screen(workspace.kinds)
        workspace.replace(screen.subject, screen.mode)

    def record(self, workspace: Workspace, followed: bool = False) -> None:
        """Back belongs to the host page, and the full page reopens what the user had there."""
