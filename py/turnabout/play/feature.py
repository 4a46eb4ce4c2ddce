"""The play feature, as the app and the other features see it."""

from collections.abc import Callable
from functools import cached_property

from turnabout.app.app import App
from turnabout.app.features import Feature, Play, PuzzleMaker
from turnabout.app.opening import is_todays_maze
from turnabout.app.screen import Dialog
from turnabout.app.storage import results
from turnabout.core.drawing import BoardView, Layer
from turnabout.core.links import PLAY
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import LINKS
from turnabout.kinds.names import unsolved_title
from turnabout.play import result
from turnabout.play.daily import Daily, Record
from turnabout.play.gallery import Gallery, lesson
from turnabout.play.player import Player
from turnabout.play.puzzles import new_game
from turnabout.play.wins import Wins


class PlayFeature(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._workspace, self.spoilers = app.workspace, app.spoilers
        self.is_embedded = app.embedded
        self._wins = Wins(app.store, app.spoilers)
        self.daily = Daily(app.workspace, app.jobs, self._wins)
        self.record = Record(0, 0, 0, [])
        self._record_opened_in: Dialog | None = None
        self.next_maker: PuzzleMaker | None = None  # once it has been asked for the next puzzle

    @cached_property
    def gallery(self) -> Gallery:
        app = self._app
        return Gallery(app.workspace, app.jobs, self._wins, app.notices)

    @property
    def player(self) -> Player:
        assert isinstance(self._app.mode, Player)
        return self._app.mode

    def controller(self) -> Player:
        app, kind, puzzle = self._app, self._workspace.kind, self._workspace.puzzle
        mode = self._workspace.screen.mode
        taught = lesson(kind, puzzle) if mode == PLAY else ()
        return Player(puzzle, mode, taught, app.viewport, app.jobs, self._wins, app.settings)

    def update(self) -> None:
        if self._workspace.screen.dialog is Dialog.GALLERY:
            self.gallery.update()
        if self._workspace.screen.dialog is Dialog.RECORD:
            self.record = self.daily.record()

    def show_gallery(self) -> None:
        self.gallery.show()
        self.daily.catch_up()

    def play_today(self) -> None:
        self.daily.play()

    def show_record(self) -> None:
        self._record_opened_in = self._workspace.screen.dialog
        self._workspace.set_dialog(Dialog.RECORD)
        self.update()

    def close_record(self) -> None:
        self._workspace.set_dialog(self._record_opened_in)

    @property
    def has_won_a_daily(self) -> bool:
        attempt = self.player.attempt
        return bool(attempt and attempt.daily and self.player.game.won)

    @property
    def offers_today(self) -> bool:
        """At the finish of any other maze, unless that would lead out of a set or an embed."""
        player, elsewhere = self.player, self.is_embedded or self._workspace.member
        if elsewhere or not (player.game.won and player.game.steered and player.attempt):
            return False
        return (
            not is_todays_maze(self._workspace.screen) and player.attempt.daily != results.today()
        )

    def show_gallery_as_set(self) -> None:
        self._app.features.sets.overview.show(self.gallery.as_set)

    def show_set(self) -> None:
        if member := self._workspace.member:
            self._app.features.sets.overview.show(member.of, from_game=True)

    def play_first(self) -> None:
        self.gallery.play_first()

    def next_puzzle(self) -> None:
        if member := self._workspace.member:
            self._app.features.sets.overview.go_on(member)
        elif self.gallery.is_on_board:
            self.gallery.go_on()
        else:
            self.next_maker = self._app.features.new.generating
            self.next_maker.another()

    def result(self, site: str) -> str:
        """The result to share. Empty until the game on the board is won."""
        workspace = self._workspace
        if not (workspace.playing and (attempt := self.player.attempt) and self.player.game.won):
            return ""
        kind, puzzle, solved = workspace.kind, workspace.puzzle, self._wins.results
        in_streak = attempt.daily and solved.adds_to_streak(kind, attempt.daily)
        streak = solved.streak(kind) if in_streak else 0
        text = result.to_share(
            unsolved_title(puzzle, workspace.screen.mode), self.player.game, streak
        )
        return f"{text}\n{LINKS.url(puzzle, site, workspace.screen.mode)}"

    def opening_scene(self, puzzle: Puzzle, view: BoardView) -> list[Layer]:
        still, live = new_game(puzzle).scene(view)
        return still + live


FEATURE: Callable[[App], Play] = PlayFeature
