"""What a new user reads above the tools: the rule, and the ways to start."""

from functools import partial

from turnabout.app.opening import blank_board
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import focus, node
from turnabout.app.page.view import View
from turnabout.app.screen import Panel
from turnabout.draw.feature import DrawFeature


class WelcomeCard(View[DrawFeature]):
    def commands(self) -> list[Command]:
        return [
            Command("welcome-play", self.state.start_playing),
            Command("welcome-daily", self.state.play_today),
            Command("welcome-draw", self._draw),
            Command("welcome-check", self._check),
        ]

    def _draw(self) -> None:
        blank = blank_board(self.workspace.kind)
        self.workspace.open_blank(blank.rows, blank.cols)

    def _check(self) -> None:
        self.workspace.set_panel(Panel.PROGRAM)
        self.loop.after_render(partial(focus, "program-title"))

    def render(self) -> None:
        node("welcome").show(rule := self.state.welcome)
        node("app").attribute("data-welcome", "" if rule else None)
        node("welcome-rule").text(rule)
