"""The panel for playing."""

from functools import partial
from typing import Any

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons, with_icon
from turnabout.core.grid import HEADINGS
from turnabout.core.links import PLAY
from turnabout.core.messages import _
from turnabout.core.puzzle import byline
from turnabout.core.sets import translated_title
from turnabout.kinds import KINDS
from turnabout.play.feature import PlayFeature
from turnabout.play.game import Action
from turnabout.play.player import Player
from turnabout.play.views.description import Description
from turnabout.play.views.finish import Finish

_PAD = ("go-north", "go-east", "go-south", "go-west")


class PlayPanel(View[PlayFeature]):
    shown_for, element = PLAY, "play-panel"

    def __init__(self, context: Context, state: PlayFeature) -> None:
        super().__init__(context, state)
        self._actions, self._minor_actions, self._games = (
            Buttons(parent, context) for parent in ("game-actions", "minor-actions", "games")
        )
        self._description = Description(context, lambda: self._player)
        self._finish = Finish(context, state)
        self.loop.listen("assisted", "change", self._assist)

    @property
    def _player(self) -> Player:
        return self.state.player

    def commands(self) -> list[Command]:
        play = self.state
        return [
            *(Command(_PAD[heading], partial(self._step, heading)) for heading in HEADINGS),
            Command("edit-this", partial(play.spoilers.ask_first, self.workspace.keep)),
            Command("take-back", lambda: self._player.take_back()),
            Command("switch-view", lambda: self._player.camera.switch()),
            *self._finish.commands(),
            Command("open-set", play.show_set),
            Command("next-puzzle", play.next_puzzle),
            Command("stop-next", lambda: play.next_maker.cancel() if play.next_maker else None),
        ]

    def _step(self, heading: int) -> None:
        self._player.step(heading)

    def _act(self, action: Action) -> None:
        self._player.act(action)
        self.loop.after_render(self._description.focus_fault)

    def _assist(self, event: Any) -> None:
        self.context.settings.set_assisted(event.target.checked)

    def prepare(self) -> None:
        self._finish.prepare()

    def render(self) -> None:
        player, game = self._player, self._player.game
        node("play-panel").attribute("data-steered", "" if game.steered else None)
        node("play-panel").attribute("data-won", "" if game.won else None)
        self._render_title()
        self._render_card()
        actions = player.actions()
        self._actions.show([self._button(action) for action in actions if action.icon])
        self._minor_actions.show([self._button(action) for action in actions if not action.icon])
        node("pad").show(game.steered and not game.won)
        self._description.render()
        self._finish.render()
        self._render_options()

    def _button(self, action: Action) -> Button:
        return Button(
            with_icon(action.icon, action.label) if action.icon else action.label,
            partial(self._act, action),
            action.pressed,
            action.enabled,
            "stacked" if action.icon else None,
            _("{label} ({key})").format(label=action.label, key=action.key),
        )

    def _render_title(self) -> None:
        player, whole = self._player, self._player.shows_whole
        node("game-name").text(player.name or KINDS.title(player.puzzle))
        node("counter").text(player.game.counter())
        self._render_credit()
        node("take-back").show(player.can_take_back and not player.game.won)
        node("switch-view").show(player.camera.has_choice)
        icon, label = ("close-up", _("Close up")) if whole else ("fit", _("See it all"))
        node("switch-view").html(with_icon(icon, label))

    def _render_credit(self) -> None:
        """Matches static/startup/early_board.js, so that the board does not move."""
        puzzle, member = self._player.puzzle, self.workspace.member
        parts = {
            "game-set": translated_title(member.of.title) if member else "",
            "game-author": byline(puzzle),
            "game-note": puzzle.note,
        }
        for part, text in parts.items():
            node(part).text(text)
        node("game-credit").show(any(parts.values()))
        node("open-set").show(member)
        if member:
            place = _("{number} of {count}").format(
                number=member.at + 1, count=len(member.of.puzzles)
            )
            node("open-set").html(with_icon("gallery", place))

    def _render_card(self) -> None:
        player, game, maker = self._player, self._player.game, self.state.next_maker
        over = game.won or game.gave_up
        progress, refusal = (maker.progress, maker.refusal) if over and maker else (None, "")
        waiting = progress is not None
        status = player.obstacle or (game.message if player.attempt else _("Getting ready…"))
        node("whereabouts").text(game.whereabouts)
        node("game-message").text(_("Making the next puzzle…") if waiting else refusal or status)
        node("game-card").card(trouble=player.obstacle or refusal or game.in_trouble)
        node("next-puzzle").show(over and not waiting)
        node("stop-next").show(waiting)
        node("next-progress").show(waiting)
        if over:
            member = self.workspace.member
            at_end = member.is_last if member else self.state.gallery.is_at_end
            way_out = _("To the set") if member else _("To the gallery")
            node("next-puzzle").text(way_out if at_end else _("Next puzzle"))
            node("next-puzzle").attribute(
                "class", None if self.state.has_won_a_daily else "primary"
            )
            node("next-progress").attribute("value", f"{progress or 0:.2f}")

    def _render_options(self) -> None:
        spoilers, workspace, player = self.state.spoilers, self.workspace, self._player
        game = player.game
        node("rules").text(game.rules())
        node("game-controls").text(player.hint())
        node("assistance").show(game.assistance and not game.lesson)
        node("assistance-label").text(game.assistance and _(game.assistance))
        node("assisted").tick(self.context.settings.assisted)
        games, current = workspace.kind.games, workspace.screen.mode
        self._games.show(
            [
                Button(_(maker.label), partial(spoilers.set_mode, mode), mode == current)
                for mode, maker in games.items()
            ]
        )
        node("edit-this").text(_("Edit it") if workspace.document else _("Edit a copy"))
