"""The panel for playing."""

from functools import partial

from turnabout.core.grid import HEADINGS
from turnabout.core.messages import _
from turnabout.core.playing import Action
from turnabout.studio.modes.player import Player
from turnabout.web.commands import Command
from turnabout.web.dom import node
from turnabout.web.view import Context, View
from turnabout.web.widgets.buttons import Button, Buttons
from turnabout.web.widgets.paged_list import PagedList, numbered
from turnabout.web.widgets.text_box import TextBox

_PAD = ("go-north", "go-east", "go-south", "go-west")


class PlayPanel(View):
    element = "play-panel"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._actions, self._games = Buttons("game-actions", context), Buttons("games", context)
        self._given = PagedList("given", context, lambda line: self._player.mark_line(line))
        self._typed = TextBox("typed", self.loop, lambda text: self._player.write(text))

    @property
    def _player(self) -> Player:
        assert isinstance(self.studio.mode, Player)
        return self.studio.mode

    def commands(self) -> list[Command]:
        return [
            *(Command(_PAD[heading], partial(self._step, heading)) for heading in HEADINGS),
            Command("edit-this", self.workspace.keep),
            Command("next-puzzle", lambda: self.studio.generating.next_puzzle()),
        ]

    def _step(self, heading: int) -> None:
        self._player.step(heading)

    def _act(self, action: Action) -> None:
        game = self._player.game
        self._player.act(action)
        if game.typed is not None and (line := game.marked_line) is not None:
            self.loop.after_render(lambda: self._typed.select_line(line))

    def render(self) -> None:
        workspace, player, game = self.workspace, self._player, self._player.game
        over = game.won or game.gave_up
        waiting = over and self.studio.generating.running
        node("game-name").text(self.studio.kinds.title(player.puzzle))
        node("counter").text(game.counter())
        node("rules").text(game.rules)
        status = player.obstacle or (game.message if player.ready else _("Getting ready…"))
        refusal = over and self.studio.generating.refusal
        node("game-status").text(_("Making the next puzzle…") if waiting else refusal or status)
        node("game-card").card(trouble=player.obstacle or refusal)
        node("next-puzzle").show(over and not waiting)
        self._actions.show(
            [
                Button(
                    action.label,
                    partial(self._act, action),
                    enabled=action.enabled,
                    title=_("{label} ({key})").format(label=action.label, key=action.key),
                )
                for action in player.actions()
            ]
        )
        node("pad").show(game.steered)
        self._given.show(len(game.given), numbered(game.given), game.marked_line)
        node("typed-label").show(game.typed is not None)
        node("typed").attribute("readonly", None if player.can_write else "")
        self._typed.show(game.typed or "")
        games, current = workspace.kind.games, workspace.screen.mode
        node("games").show(len(games) > 1)
        self._games.show(
            [
                Button(_(maker.label), partial(workspace.set_mode, mode), mode == current)
                for mode, maker in games.items()
            ]
        )
        node("edit-this").text(_("Edit it") if workspace.document else _("Edit a copy"))
