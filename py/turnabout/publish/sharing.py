"""What is shared or printed: the puzzle on the board, to edit, play or watch; or the lesson."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Dialog
from turnabout.app.spoilers import Spoilers
from turnabout.app.workspace import Workspace
from turnabout.core.jobs import Job
from turnabout.core.links import EDIT, WATCH
from turnabout.core.messages import _, sentences
from turnabout.core.printing import Look
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import PuzzleSet
from turnabout.core.svg import Figure
from turnabout.kinds import LINKS
from turnabout.kinds.names import unsolved_name, unsolved_title
from turnabout.publish import cards


class Image(NamedTuple):
    """Everything that the image depends on, but for the language and any QR code."""

    puzzle: Puzzle
    mode: str
    look: Look
    solved: bool


class Sharing:
    def __init__(
        self,
        workspace: Workspace,
        jobs: Scheduler,
        spoilers: Spoilers,
        fault_of: Callable[[Puzzle], Job[str | None]],
    ) -> None:
        self._workspace, self._jobs, self._fault_of = workspace, jobs, fault_of
        self._spoilers = spoilers
        self._to_play = self.to_embed = self.with_solution = False
        self.to_watch = self.is_poster = False
        self.parameters = ""  # of the link to watch
        self.look = Look(coordinates=False)
        self._fault: tuple[Puzzle, str] | None = None

    def show(self, parameters: str = "", as_poster: bool = False) -> None:
        workspace, puzzle = self._workspace, self._workspace.puzzle
        self._to_play, self.to_embed, self.with_solution = not self.can_watch, False, False
        self.to_watch, self.parameters, self.is_poster = self.can_watch, parameters, as_poster
        workspace.set_dialog(Dialog.SHARE)

        def learn(fault: str | None) -> None:
            self._fault = (puzzle, fault) if fault else None

        self._jobs.start("shareable", self._fault_of(puzzle), learn)

    @property
    def _is_puzzle(self) -> bool:
        """A picture with hidden letters is meant to be solved, even while it is being drawn."""
        workspace = self._workspace
        is_masked = workspace.drawing and workspace.kind.codec.mask(workspace.puzzle)
        return workspace.playing or bool(is_masked)

    @property
    def can_watch(self) -> bool:
        return self._workspace.screen.mode == WATCH

    def choose(self, to_play: bool, to_embed: bool = False, to_watch: bool = False) -> None:
        self._to_play, self.to_embed, self.to_watch = to_play, to_embed, to_watch

    @property
    def warning(self) -> str:
        if self._workspace.screen.lesson:
            return ""
        said: list[str] = []
        if self._fault and self._fault[0] == self._workspace.puzzle:
            said += _("Nobody can solve this yet."), self._fault[1]
        if self._workspace.screen.can_apply:
            said.append(
                _("This is without the preview on the board. Apply that first to share it.")
            )
        return sentences(*said)

    @property
    def to_play(self) -> bool:
        """The browser's own Print comes with no dialog open."""
        chosen = self._workspace.screen.dialog is Dialog.SHARE
        return self._to_play if chosen else self._workspace.playing

    @property
    def _mode(self) -> str:
        return self._workspace.game_of(self._workspace.kind) if self.to_play else EDIT

    @property
    def hides_name(self) -> bool:
        return self.to_play and self._workspace.kind.games[self._mode].hides_name

    def url(self, site: str) -> str:
        if page := self._workspace.screen.lesson:
            return site + page.address
        if self.to_watch:
            return LINKS.url(self._workspace.puzzle, site, WATCH) + self.parameters
        return LINKS.url(self._workspace.puzzle, site, self._mode)

    def embed_code(self, site: str) -> str:
        """It narrows with its column, and loads nothing until the reader comes near it."""
        source = self.url(f"{site}?embed")
        title = unsolved_title(self._workspace.puzzle, self._mode)
        return (
            f'<iframe src="{escape(source)}" title="{escape(title)}" width="420" height="600" '
            'style="max-width:100%;border:0;box-shadow:0 0 0 1px #8888" loading="lazy"></iframe>'
        )

    @property
    def _shown_as(self) -> str:
        """An image or a sheet of a game shows what the game does, whichever link is chosen."""
        return self._workspace.game_of(self._workspace.kind) if self._is_puzzle else self._mode

    def as_set(self) -> PuzzleSet:
        """The puzzle alone, to be printed."""
        return PuzzleSet("", (self._workspace.puzzle,), self._shown_as)

    @property
    def image_name(self) -> str:
        return unsolved_name(self._workspace.puzzle, EDIT if self.with_solution else self._shown_as)

    def play_link(self, site: str) -> str:
        """Where an image's QR code leads."""
        workspace = self._workspace
        return LINKS.url(workspace.puzzle, site, workspace.game_of(workspace.kind))

    @property
    def image(self) -> Image:
        return Image(self._workspace.puzzle, self._shown_as, self.look, self.with_solution)

    def alt_text(self) -> str:
        return cards.alt_text(self._workspace.puzzle, self._shown_as, self.with_solution)

    def figure(self) -> Figure:
        """Ticking the solution needs no question, but counts as seeing it."""
        if self.with_solution:
            self._spoilers.note_shown([self._workspace.puzzle])
        return cards.card(*self.image)
