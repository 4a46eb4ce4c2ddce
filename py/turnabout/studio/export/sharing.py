"""What is shared or printed: the puzzle on the board, to edit or to play."""

from collections.abc import Callable
from html import escape

from turnabout.core.editing import Verdict
from turnabout.core.links import EDIT
from turnabout.core.messages import _, sentences
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import PuzzleSet
from turnabout.studio.export import figures, result
from turnabout.studio.modes.controller import Controller
from turnabout.studio.modes.player import Player
from turnabout.studio.scheduler import Scheduler
from turnabout.studio.screen import Dialog
from turnabout.studio.storage.results import Results
from turnabout.studio.storage.store import Store
from turnabout.studio.workspace import Workspace


class Sharing:
    def __init__(
        self, workspace: Workspace, jobs: Scheduler, store: Store, mode: Callable[[], Controller]
    ) -> None:
        self._workspace, self._jobs, self._controller = workspace, jobs, mode
        self._results = Results(store)
        self._to_play = self.to_embed = self.with_solution = False
        self.look = figures.COLOURED
        self._judged: tuple[Puzzle, Verdict[Puzzle]] | None = None

    def show(self) -> None:
        workspace, puzzle = self._workspace, self._workspace.puzzle
        self._to_play, self.to_embed, self.with_solution = workspace.playing, False, False
        workspace.set_dialog(Dialog.SHARE)

        def learn(verdict: Verdict[Puzzle]) -> None:
            self._judged = puzzle, verdict

        self._jobs.start("shareable", workspace.kind.editing.verdict(puzzle), learn)

    def choose(self, to_play: bool, to_embed: bool = False) -> None:
        self._to_play, self.to_embed = to_play, to_embed

    @property
    def warning(self) -> str:
        if self._workspace.screen.can_apply:
            return _("This is without the preview on the board. Apply that first to share it.")
        if not (self._judged and self.to_play):
            return ""
        puzzle, verdict = self._judged
        if verdict.works or puzzle != self._workspace.puzzle:
            return ""
        return sentences(_("Nobody can solve this yet."), verdict.summary)

    @property
    def to_play(self) -> bool:
        """The browser's own Print comes with no dialog open."""
        chosen = self._workspace.screen.dialog is Dialog.SHARE
        return self._to_play if chosen else self._workspace.playing

    @property
    def _mode(self) -> str:
        return self._workspace.game_of(self._workspace.kind) if self.to_play else EDIT

    def url(self, site: str) -> str:
        return self._workspace.links.url(self._workspace.puzzle, site, self._mode)

    def embed_code(self, site: str) -> str:
        """It narrows with its column, and loads nothing until the reader comes near it."""
        source = self.url(f"{site}?embed")
        title = self._workspace.kinds.title(self._workspace.puzzle)
        return (
            f'<iframe src="{escape(source)}" title="{escape(title)}" width="420" height="600" '
            'style="max-width:100%;border:0;box-shadow:0 0 0 1px #8888" loading="lazy"></iframe>'
        )

    def result(self, site: str) -> str:
        """Empty until a game is won. Its link is to play, whichever kind of link is chosen."""
        workspace, player = self._workspace, self._controller()
        if not (isinstance(player, Player) and player.attempt and player.game.won):
            return ""
        kind, puzzle, day = workspace.kind, workspace.puzzle, player.attempt.daily
        streak = (
            self._results.streak(kind) if day and self._results.adds_to_streak(kind, day) else 0
        )
        title = workspace.kinds.title(puzzle)
        text = result.to_share(title, player.game, player.attempt.effort, streak)
        return f"{text}\n{workspace.links.url(puzzle, site, workspace.screen.mode)}"

    def as_set(self) -> PuzzleSet:
        """The puzzle alone, to be printed."""
        return PuzzleSet("", (self._workspace.puzzle,), self._mode)

    def figure(self) -> figures.Figure:
        workspace = self._workspace
        return figures.figure(
            workspace.kinds, workspace.puzzle, self._mode, self.look, self.with_solution
        )
