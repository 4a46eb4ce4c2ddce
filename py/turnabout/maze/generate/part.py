"""The maze's `Generator`: its form, and the daily maze."""

from datetime import date

from turnabout.core.generating import ChoiceField, Completion, Daily, Generator, Request
from turnabout.core.jobs import Job
from turnabout.core.messages import N_
from turnabout.maze.generate.mazes import Recipe, generate, recipe_like
from turnabout.maze.model import Maze

_LEVELS = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "expert": N_("Expert")}
_STYLES = {"signs": N_("Signs"), "no-left-turn": N_("No left turn")}
# The daily maze's side and level, from Monday to Sunday.
_WEEK = (
    (4, "easy"),
    (4, "medium"),
    (5, "medium"),
    (5, "hard"),
    (6, "hard"),
    (6, "expert"),
    (7, "expert"),
)
# A name is part of the link, so it is the same in every language.
_DAILY_NAME = "Daily maze, "


def _generate(request: Request) -> Job[Maze]:
    rows, cols, seed, fields = request
    return generate(Recipe(rows, cols, seed, str(fields["level"]), str(fields["style"])))


def _fill(layout: Maze, request: Request) -> Job[Maze]:
    rows, cols, seed, fields = request
    return generate(Recipe(rows, cols, seed, str(fields["level"]), layout=layout))


def _like(maze: Maze) -> Job[Request]:
    recipe = yield from recipe_like(maze)
    return Request(recipe.rows, recipe.cols, 0, {"level": recipe.level, "style": recipe.style})


def _daily(day: date) -> Request:
    seed, (side, level) = day.year * 10_000 + day.month * 100 + day.day, _WEEK[day.weekday()]
    return Request(side, side, seed, {"level": level, "style": "signs"})


def _day(name: str) -> date | None:
    try:
        return date.fromisoformat(name.partition(_DAILY_NAME)[2])
    except ValueError:
        return None


GENERATOR = Generator(
    fields=(
        ChoiceField("level", N_("Level"), "medium", _LEVELS),
        ChoiceField("style", N_("Style"), "signs", _STYLES),
    ),
    generate=_generate,
    completion=Completion(
        N_("Fill my layout"),
        N_("Keep the walls, black cells, entrance and goal, and write the signs"),
        ("level",),
        _fill,
    ),
    daily=Daily(N_("Daily maze"), _daily, lambda day: f"{_DAILY_NAME}{day}", _day),
    like=_like,
)
