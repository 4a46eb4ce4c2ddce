"""The daily puzzle with its earlier days, and the gallery."""

from datetime import timedelta
from functools import partial
from html import escape

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import focus, node
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.page.widgets.cards import Cards, badge
from turnabout.app.screen import Dialog
from turnabout.app.storage.results import today
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import KINDS
from turnabout.play.feature import PlayFeature
from turnabout.play.result import streak_in_words
from turnabout.play.views.parts import day_button

_DAYS_AT_FIRST, _MORE_DAYS = 5, 18  # with "Earlier", whole rows of six


class GalleryDialog(View[PlayFeature]):
    shown_for, element = Dialog.GALLERY, "gallery-dialog"

    def __init__(self, context: Context, state: PlayFeature) -> None:
        super().__init__(context, state)
        self._gallery = state.gallery
        self._puzzles, self._days = Buttons("gallery", context), Buttons("earlier-days", context)
        self._kinds = Buttons("gallery-kinds", context)
        self._days_shown = _DAYS_AT_FIRST
        self._cards = Cards(context, "gallery", state.opening_scene)

    def commands(self) -> list[Command]:
        return [
            Command("play-daily", self.state.play_today),
            Command("stop-daily", self.state.daily.stop),
            Command("gallery-record", self.state.show_record),
            Command("gallery-as-set", self.state.show_gallery_as_set),
        ]

    def _show_more_days(self) -> None:
        self._days_shown += _MORE_DAYS

    def _play(self, puzzle: Puzzle) -> None:
        self._gallery.play(puzzle)
        self.loop.after_render(partial(focus, "board"))

    def prepare(self) -> None:
        self._cards.prepare(self._gallery.listed)

    def render(self) -> None:
        gallery = self._gallery
        node("gallery-says").text(self.notices.in_dialog or "")
        node("gallery-summary").text(gallery.summary)
        self._kinds.show(
            [
                Button(_(one.words.title), partial(gallery.choose, one), one is gallery.kind)
                for one in KINDS
            ]
        )
        self._puzzles.show(
            [
                Button(self._cards.card(entry), partial(self._play, entry.puzzle))
                for entry in gallery.listed
            ]
        )
        self._render_daily()

    def _render_daily(self) -> None:
        daily, progress = self.state.daily, self.state.daily.progress
        making = progress is not None
        streak, advice = daily.streak(), daily.streak_advice()
        node("daily-streak").text(advice or (streak_in_words(streak) if streak else ""))
        node("play-daily").html(escape(_("Play today's")) + badge(daily.grade(today())))
        node("play-daily").show(not making)
        node("stop-daily").show(making)
        node("daily-progress").attribute("style", None if making else "visibility: hidden")
        node("daily-progress").attribute("value", f"{progress or 0:.2f}")
        days = [today() - timedelta(ago) for ago in range(1, self._days_shown + 1)]
        buttons = [day_button(daily, day) for day in days]
        self._days.show([*buttons, Button(_("Earlier"), self._show_more_days)])
