"""What a new user reads above the tools: the rule, and three ways in."""

from functools import partial

from turnabout.studio.opening import blank_board
from turnabout.studio.screen import Panel
from turnabout.web.commands import Command
from turnabout.web.dom import focus, node
from turnabout.web.view import View


class Welcome(View):
    def commands(self) -> list[Command]:
        return [
            Command("welcome-play", lambda: self.studio.gallery.play_first()),
            Command("welcome-draw", self._draw),
            Command("welcome-check", self._check),
        ]

    def _draw(self) -> None:
        blank = blank_board(self.workspace.kind)
        self.workspace.open_blank(blank.rows, blank.cols)

    def _check(self) -> None:
        self.workspace.set_panel(Panel.JUDGE)
        self.loop.after_render(partial(focus, "judge-title"))

    def render(self) -> None:
        rule, kind = self.studio.welcome, self.workspace.kind
        node("welcome").show(rule)
        if rule:
            node("welcome-rule").text(rule)
            node("welcome-play").show(kind.games and kind.examples)
            node("welcome-check").show(kind.judge)
