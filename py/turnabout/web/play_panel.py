"""The panel for playing."""

from turnabout.studio import paper
from turnabout.studio.player import Player
from turnabout.web.dom import node
from turnabout.web.page import Page
from turnabout.web.widgets import Button, Buttons, PagedList, TextBox, numbered


class PlayPanel:
    def __init__(self, page: Page) -> None:
        self._studio = studio = page.studio
        self._actions, self._games = Buttons(node("game-actions")), Buttons(node("games"))
        self._given, self._typed = PagedList("given", page), TextBox("typed")
        page.commands |= {
            "act": self._act,
            "step": lambda heading: self._player.step(int(heading)),
            "given": self._keep_place,
            "game": studio.set_mode,
            "edit-a-copy": lambda _: studio.keep(studio.puzzle),
            "next-puzzle": lambda _: page.part("new_panel").maker.next_puzzle(),
        }
        page.listen("typed", "input", lambda _: self._player.write(self._typed.read()))

    @property
    def _player(self) -> Player:
        player = self._studio.activity
        assert isinstance(player, Player)
        return player

    def _act(self, at: str) -> None:
        player = self._player
        player.act(player.actions()[int(at)])
        if player.game.typed is not None and player.game.marked_line is not None:
            self._typed.select_line(player.game.marked_line)

    def _keep_place(self, line: str) -> None:
        self._player.game.marked_line = int(line)

    def hint(self) -> str:
        return self._player.game.controls

    def render(self) -> None:
        studio, player = self._studio, self._player
        game, waiting = player.game, studio.jobs.running("generate")
        node("game-name").text(paper.title(player.puzzle))
        node("counter").text(game.counter())
        node("rules").text(game.rules)
        status = player.obstacle or (game.message if player.ready else "Getting ready…")
        node("game-status").text("Making the next puzzle…" if waiting else status)
        node("game-card").attribute("class", "card trouble" if player.obstacle else "card")
        node("next-puzzle").show((game.won or game.gave_up) and not waiting)
        self._actions.show(
            [
                Button(
                    action.label,
                    f"act:{at}",
                    enabled=action.enabled,
                    title=f"{action.label} ({action.key})",
                )
                for at, action in enumerate(player.actions())
            ]
        )
        node("pad").show(game.steered)
        self._given.show(len(game.given), numbered(game.given), game.marked_line)
        node("typed-label").show(game.typed is not None)
        self._typed.show(game.typed or "")
        self._games.show(
            [
                Button(label, f"game:{mode}", mode == studio.mode)
                for mode, label in studio.kind.GAMES.items()
            ]
        )


create = PlayPanel
