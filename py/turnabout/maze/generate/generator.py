"""The maze's `Generator`: its form, and what the form starts."""

from turnabout.core.generating import (
    ChoiceField,
    Completion,
    Generator,
    Request,
)
from turnabout.core.jobs import Job
from turnabout.core.messages import N_
from turnabout.maze.generate.mazes import Recipe, generate, recipe_like
from turnabout.maze.model import Maze

_LEVELS = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard"), "expert": N_("Expert")}
_STYLES = {
    "signs": N_("Signs"),
    "signs-and-walls": N_("Signs and walls"),
    "no-left-turn": N_("No left turn"),
}
LEVEL = ChoiceField("level", N_("Level"), "medium", _LEVELS)


def _generate(request: Request) -> Job[Maze]:
    rows, cols, seed, fields = request
    return generate(Recipe(rows, cols, seed, str(fields["level"]), str(fields["style"])))


def _fill(layout: Maze, request: Request) -> Job[Maze]:
    rows, cols, seed, fields = request
    return generate(Recipe(rows, cols, seed, str(fields["level"]), layout=layout))


def _like(maze: Maze) -> Job[Request]:
    recipe = yield from recipe_like(maze)
    return Request(recipe.rows, recipe.cols, 0, {"level": recipe.level, "style": recipe.style})


GENERATOR = Generator(
    fields=(
        LEVEL,
        ChoiceField("style", N_("Style"), "signs", _STYLES),
    ),
    generate=_generate,
    completion=Completion(
        N_("Fill my layout"),
        N_("Keep the walls, black cells, entrance and goal, and write all the signs anew"),
        ("level",),
        _fill,
    ),
    levels=LEVEL,
    like=_like,
)
