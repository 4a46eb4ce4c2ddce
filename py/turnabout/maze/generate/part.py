"""The maze's `Generator`: its form, and the daily maze."""

from datetime import date

from turnabout.core.generating import ChoiceField, Completion, Daily, Generator, Request
from turnabout.core.jobs import Job
from turnabout.core.messages import N_
from turnabout.maze.generate.mazes import Recipe, generate
from turnabout.maze.model import Maze

_LEVELS = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "expert": N_("Expert")}
_STYLES = {"signs": N_("Signs"), "no-left-turn": N_("No left turn")}


def _generate(request: Request) -> Job[Maze]:
    rows, cols, seed, fields = request
    return generate(Recipe(rows, cols, seed, str(fields["level"]), str(fields["style"])))


def _fill(layout: Maze, request: Request) -> Job[Maze]:
    rows, cols, seed, fields = request
    return generate(Recipe(rows, cols, seed, str(fields["level"]), layout=layout))


def _daily(day: date) -> Request:
    seed = day.year * 10_000 + day.month * 100 + day.day
    return Request(6, 6, seed, {"level": "hard", "style": "signs"})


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
    # A name is part of the link, so it is the same in every language.
    daily=Daily(N_("Daily maze"), _daily, lambda day: f"Daily maze, {day.isoformat()}"),
)
