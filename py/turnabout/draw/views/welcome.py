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
            Command("more-options", self._show_more),
        ]

    def _show_more(self) -> None:
        self.state.wants_more = True
        self.loop.after_render(partial(focus, "show-solution"))

    def _draw(self) -> None:
        blank = blank_board(self.workspace.kind)
        self.workspace.open_blank(blank.rows, blank.cols)

    def _check(self) -> None:
        self.workspace.set_panel(Panel.PROGRAM)
        self.loop.after_render(partial(focus, "program-title"))

    def render(self) -> None:
        node("welcome").show(rule := self.state.welcome)
        is_first_look = rule and not self.state.wants_more
        node("app").attribute("data-first-look", "" if is_first_look else None)
        node("more-options").show(is_first_look)
        node("welcome-rule").text(rule)
