"""The maze's `Generator`: its form, the daily maze and the setter's partner."""

from collections.abc import Mapping
from datetime import date

from turnabout.core import extras
from turnabout.core.generating import (
    ChoiceField,
    Completion,
    Daily,
    Generator,
    Improvement,
    Partner,
    Request,
)
from turnabout.core.jobs import Job
from turnabout.core.messages import N_
from turnabout.maze.edit.pins import PIN
from turnabout.maze.examples import DAILY_NAME
from turnabout.maze.generate import partner
from turnabout.maze.generate.mazes import Recipe, generate, recipe_like
from turnabout.maze.model import Maze

_LEVELS = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "expert": N_("Expert")}
_STYLES = {
    "signs": N_("Signs"),
    "signs-and-walls": N_("Signs and walls"),
    "no-left-turn": N_("No left turn"),
}
_LEVEL = ChoiceField("level", N_("Level"), "medium", _LEVELS)
# The daily maze's side, level and style, from Monday to Sunday.
_WEEK = (
    (4, "easy", "signs"),
    (4, "medium", "signs"),
    (5, "medium", "signs-and-walls"),
    (5, "hard", "signs"),
    (6, "hard", "signs-and-walls"),
    (6, "expert", "signs"),
    (7, "expert", "signs"),
)


def _generate(request: Request) -> Job[Maze]:
    rows, cols, seed, fields = request
    return generate(Recipe(rows, cols, seed, str(fields["level"]), str(fields["style"])))


def _fill(layout: Maze, request: Request) -> Job[Maze]:
    rows, cols, seed, fields = request
    return generate(Recipe(rows, cols, seed, str(fields["level"]), layout=layout))


def _like(maze: Maze) -> Job[Request]:
    recipe = yield from recipe_like(maze)
    return Request(recipe.rows, recipe.cols, 0, {"level": recipe.level, "style": recipe.style})


def _dailies() -> Job[Mapping[date, bytes]]:
    yield from extras.fetched()
    from turnabout.maze.generate import dailies

    return dailies.table()


def _daily(day: date) -> Request:
    side, level, style = _WEEK[day.weekday()]
    seed = day.year * 10_000 + day.month * 100 + day.day
    return Request(side, side, seed, {"level": level, "style": style})


def _day(name: str) -> date | None:
    try:
        return date.fromisoformat(name.partition(DAILY_NAME.format(date=""))[2])
    except ValueError:
        return None


GENERATOR = Generator(
    fields=(
        _LEVEL,
        ChoiceField("style", N_("Style"), "signs", _STYLES),
    ),
    generate=_generate,
    completion=Completion(
        N_("Fill my layout"),
        N_("Keep the walls, black cells, entrance and goal, and write all the signs anew"),
        ("level",),
        _fill,
    ),
    levels=_LEVEL,
    daily=Daily(N_("Daily maze"), _dailies, _daily, lambda day: DAILY_NAME.format(date=day), _day),
    partner=Partner(
        (
            Improvement(
                N_("Make it harder"),
                N_(
                    "Rewrites the signs, but not the pinned ones. Walls, black cells and ends stay."
                ),
                lambda maze, _level, seed: partner.make_harder(maze, seed),
            ),
            Improvement(
                N_("Keep my route"),
                N_("Adds false ways to the route that you have drawn, and keeps it the shortest."),
                partner.keep_route,
                has_levels=True,
            ),
        ),
        _LEVEL,
        partner.compare,
        PIN,
    ),
    like=_like,
)
