"""Markup that the finish, the gallery and the record share."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from html import escape

from turnabout.app.page.widgets.buttons import Button, Markup
from turnabout.app.page.widgets.cards import badge
from turnabout.app.storage.results import today
from turnabout.core.messages import N_, _
from turnabout.play.daily import Daily
from turnabout.play.result import Statistic

WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


def day_button(daily: Daily, day: date) -> Button:
    name = f"{escape(_(WEEKDAYS[day.weekday()]))} <small>{day.isoformat()[5:]}</small>"
    look = "today" if day == today() else None
    content = Markup(name + badge(daily.grade(day)))
    return Button(content, partial(daily.play, day), enabled=day <= today(), look=look)


def figures(statistics: Iterable[Statistic]) -> str:
    """The content of a `dl`."""
    return "".join(
        f"<div><dt>{escape(name)}</dt><dd>{value}</dd></div>" for name, value in statistics
    )
