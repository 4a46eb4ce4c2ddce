"""A game's result in words, for the finish and for sharing."""

from math import ceil
from typing import NamedTuple

from turnabout.core.messages import _, ngettext, sentences
from turnabout.play.game import Game, Score


class Statistic(NamedTuple):
    name: str
    value: str


def clock(milliseconds: int) -> str:
    if not milliseconds:
        return "–"  # it was not timed
    minutes, seconds = divmod(max(1, round(milliseconds / 1000)), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def statistics(game: Game) -> list[Statistic]:
    found: list[Statistic] = []
    effort = game.effort
    if score := game.score():
        found += (
            Statistic(_("Moves"), f"{score.moves:,}"),
            Statistic(_("Shortest"), f"{score.fewest:,}"),
        )
    if (mistakes := game.mistakes()) is not None:
        found.append(Statistic(_("Mistakes"), f"{mistakes:,}"))
    return [
        *found,
        Statistic(_("Time"), clock(effort.milliseconds)),
        Statistic(_("Hints"), f"{effort.hints:,}"),
    ]


def to_share(title: str, game: Game, streak: int) -> str:
    """Reveals no move, nor even how many the puzzle takes."""
    lines, effort = [_("Turnabout: {name}").format(name=title)], game.effort
    said = [_("Solved again.") if effort.again else _("Solved.")]
    if effort.milliseconds:
        timed = _("Solved again in {time}.") if effort.again else _("Solved in {time}.")
        said = [timed.format(time=clock(effort.milliseconds))]
    if score := game.score():
        said.append(_waste(score))
    if mistakes := game.mistakes():
        made = ngettext("{count:,} mistake.", "{count:,} mistakes.", mistakes)
        said.append(made.format(count=mistakes))
    if effort.answer_seen:
        said.append(_("I had seen the answer."))
    else:
        hints = ngettext("{count:,} hint.", "{count:,} hints.", effort.hints)
        said.append(hints.format(count=effort.hints) if effort.hints else _("No hints."))
    lines.append(("★ " if game.flawless else "✓ ") + sentences(*said))
    if streak > 1:
        lines.append(streak_in_words(streak))
    return "\n".join(lines)


def _waste(score: Score) -> str:
    extra, undone = score.moves - score.fewest, score.undone
    over = ngettext(
        "{count:,} move over the shortest.", "{count:,} moves over the shortest.", extra
    )
    back = ngettext("{count:,} move taken back.", "{count:,} moves taken back.", undone)
    wasted = (text.format(count=count) for text, count in ((over, extra), (back, undone)) if count)
    return sentences(*wasted) or _("No move wasted.")


def wait_in_words(seconds: float) -> str:
    hours, minutes = divmod(ceil(seconds / 60), 60)
    text = _("Next daily in {hours} h {minutes} min") if hours else _("Next daily in {minutes} min")
    return text.format(hours=hours, minutes=minutes)


def streak_in_words(days: int) -> str:
    return ngettext("Streak: {count:,} day", "Streak: {count:,} days", days).format(count=days)
