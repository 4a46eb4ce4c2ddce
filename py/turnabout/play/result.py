"""A game's result in words, for the finish and for sharing."""

from typing import NamedTuple

from turnabout.app.storage.progress import Effort
from turnabout.core.messages import _, ngettext, sentences
from turnabout.play.game import Game


class Statistic(NamedTuple):
    name: str
    value: str


def _clock(milliseconds: int) -> str:
    minutes, seconds = divmod(max(1, round(milliseconds / 1000)), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def statistics(game: Game, effort: Effort) -> list[Statistic]:
    found: list[Statistic] = []
    if score := game.score():
        found += (
            Statistic(_("Moves"), f"{score.moves:,}"),
            Statistic(_("Shortest"), f"{score.fewest:,}"),
        )
    # Progress can be older than the clock.
    time = _clock(effort.milliseconds) if effort.milliseconds else "–"
    return [*found, Statistic(_("Time"), time), Statistic(_("Hints"), f"{effort.hints:,}")]


def to_share(title: str, game: Game, effort: Effort, streak: int) -> str:
    """Reveals no move, nor even how many the puzzle takes."""
    lines = [_("Turnabout: {name}").format(name=title)]
    said = [_("Solved.")]
    if effort.milliseconds:
        said = [_("Solved in {time}.").format(time=_clock(effort.milliseconds))]
    if score := game.score():
        extra = score.moves - score.fewest
        over = ngettext(
            "{count:,} move over the shortest.", "{count:,} moves over the shortest.", extra
        )
        said.append(over.format(count=extra) if extra else _("No move wasted."))
    if effort.answer_seen:
        said.append(_("I had seen the answer."))
    else:
        hints = ngettext("{count:,} hint.", "{count:,} hints.", effort.hints)
        said.append(hints.format(count=effort.hints) if effort.hints else _("No hints."))
    lines.append(("★ " if game.flawless else "✓ ") + sentences(*said))
    if streak > 1:
        lines.append(streak_in_words(streak))
    return "\n".join(lines)


def streak_in_words(days: int) -> str:
    return ngettext("Streak: {count:,} day", "Streak: {count:,} days", days).format(count=days)
