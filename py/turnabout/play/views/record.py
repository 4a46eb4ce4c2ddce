"""The record of daily mazes: wins, streaks, and times by weekday."""

from html import escape

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.view import View
from turnabout.app.screen import Dialog
from turnabout.core.messages import _
from turnabout.play.feature import PlayFeature
from turnabout.play.result import Statistic, clock
from turnabout.play.views.parts import WEEKDAYS, figures


class RecordDialog(View[PlayFeature]):
    shown_for, element = Dialog.RECORD, "record-dialog"

    def commands(self) -> list[Command]:
        return [Command("close-record", self.state.close_record)]

    def render(self) -> None:
        record = self.state.record
        totals = (
            Statistic(_("Wins"), f"{record.wins:,}"),
            Statistic(_("Streak"), f"{record.streak:,}"),
            Statistic(_("Best streak"), f"{record.best_streak:,}"),
        )
        node("record-totals").html(figures(totals))
        rows = (
            f'<tr><th scope="row">{escape(_(name))}</th><td>{wins:,}</td>'
            f"<td>{clock(best)}</td><td>{clock(average)}</td></tr>"
            for name, (wins, best, average) in zip(WEEKDAYS, record.weekdays, strict=True)
        )
        node("record-weekdays").html("".join(rows))
