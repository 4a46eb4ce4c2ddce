"""What a win adds to the play panel: the result, sharing it, and a daily's streak and week."""

from pyodide.ffi import create_proxy
from pyscript import window

from turnabout.app.page import clipboard
from turnabout.app.page.address_bar import full_page
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Buttons
from turnabout.app.storage import results
from turnabout.core.messages import _
from turnabout.play import result
from turnabout.play.feature import PlayFeature
from turnabout.play.views.parts import day_button, figures


class Finish:
    def __init__(self, context: Context, play: PlayFeature) -> None:
        self._play, self._daily, self._notices = play, play.daily, context.notices
        self._week = Buttons("week", context)
        self._on_timer, self._timer = create_proxy(lambda: context.loop.refresh()), 0

    def commands(self) -> list[Command]:
        play = self._play
        return [
            Command("share-result", self._share),
            Command("play-today", play.play_today),
            Command("finish-record", play.show_record),
        ]

    def _share(self) -> object:
        return clipboard.share(self._play.result(full_page()), self._notices, _("Result copied."))

    def prepare(self) -> None:
        """The countdown changes on the minute."""
        if self._play.has_won_a_daily:
            window.clearTimeout(self._timer)
            wait = results.seconds_until_tomorrow() % 60 + 0.1
            self._timer = window.setTimeout(self._on_timer, 1000 * wait)

    def render(self) -> None:
        play, game = self._play, self._play.player.game
        node("result").show(game.won)
        node("result").html(figures(result.statistics(game) if game.won else []))
        node("share-result").show(game.won)
        node("play-today").show(play.offers_today)
        node("daily-finish").show(play.has_won_a_daily)
        if play.has_won_a_daily:
            self._render_daily()

    def _render_daily(self) -> None:
        daily, is_done = self._daily, self._daily.grade(results.today())
        wait = result.wait_in_words(results.seconds_until_tomorrow())
        node("finish-streak").text(result.streak_in_words(daily.streak()))
        node("next-daily").text(
            daily.streak_advice() or (wait if is_done else _("Today's maze is waiting."))
        )
        self._week.show([day_button(daily, day) for day in daily.week()])
