"""The daily puzzle with its earlier days, and the gallery."""

from datetime import date, timedelta
from functools import partial
from html import escape

from turnabout.core.messages import N_, _
from turnabout.studio.dailies import daily_of
from turnabout.studio.export.result import streak_in_words
from turnabout.studio.storage.results import today
from turnabout.web.commands import Command
from turnabout.web.dom import node
from turnabout.web.view import Context, View
from turnabout.web.widgets.buttons import Button, Buttons, Markup
from turnabout.web.widgets.cards import Cards, badge

_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
_DAYS_AT_FIRST, _MORE_DAYS = 5, 18  # with "Earlier", whole rows of six


class GalleryDialog(View):
    element = "gallery-dialog"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._gallery, self._generating = self.studio.gallery, self.studio.generating
        self._puzzles, self._days = Buttons("gallery", context), Buttons("earlier-days", context)
        self._days_shown = _DAYS_AT_FIRST
        self._cards = Cards(self.studio, "gallery")
        dailies = ((kind, daily) for kind in self.studio.kinds if (daily := daily_of(kind)))
        self._daily = next(dailies, None)
        node("daily").show(self._daily)

    def commands(self) -> list[Command]:
        return [
            Command("play-daily", lambda: self._play(today())),
            Command("stop-daily", self._generating.cancel),
            Command("gallery-as-set", lambda: self.studio.overview.show(self._gallery.as_set)),
        ]

    def _play(self, day: date) -> None:
        if self._daily:
            self._generating.daily(self._daily[0], day)

    def _show_more_days(self) -> None:
        self._days_shown += _MORE_DAYS

    def prepare(self) -> None:
        self._cards.prepare(self._gallery.entries)

    def render(self) -> None:
        gallery = self._gallery
        node("gallery-says").text(self.studio.notices.in_dialog or "")
        node("gallery-summary").text(gallery.summary)
        self._puzzles.show(
            [
                Button(self._cards.card(entry), partial(gallery.play, entry.puzzle))
                for entry in gallery.entries
            ]
        )
        self._render_daily()

    def _render_daily(self) -> None:
        if not self._daily:
            return
        (kind, daily), results, making = (
            self._daily,
            self._gallery.results,
            self._generating.running,
        )
        streak, advice = results.streak(kind), self._gallery.streak_advice(kind)
        node("daily-title").text(_(daily.label))
        node("daily-streak").text(advice or (streak_in_words(streak) if streak else ""))
        node("play-daily").html(escape(_("Play today's")) + badge(results.of_day(kind, today())))
        node("play-daily").show(not making)
        node("stop-daily").show(making)
        node("daily-progress").attribute("style", None if making else "visibility: hidden")
        node("daily-progress").attribute("value", f"{self._generating.progress.fraction:.2f}")
        days = [today() - timedelta(ago) for ago in range(1, self._days_shown + 1)]
        buttons = [
            Button(
                Markup(
                    f"{escape(_(_WEEKDAYS[day.weekday()]))} <small>{day.isoformat()[5:]}</small>"
                    + badge(results.of_day(kind, day))
                ),
                partial(self._play, day),
            )
            for day in days
        ]
        self._days.show([*buttons, Button(_("Earlier"), self._show_more_days)])
