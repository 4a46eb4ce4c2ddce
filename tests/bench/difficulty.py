"""How hard the generators' puzzles are, and what they cost."""

from contextlib import suppress
from itertools import pairwise
from statistics import median

from tests.bench import wanderers
from tests.bench.lab import row
from tests.naive import Naive, smudged
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.maze.generate.levels import LEVELS
from turnabout.maze.generate.mazes import Recipe, generate
from turnabout.picture import generate as pictures
from turnabout.picture.smudged.generate import smudge

_SEEDS, _SMUDGED_SEEDS = 20, 200
_HEDGE_FORKS = 17  # about what an expert 9×9 gets if it may be an open grid
# By side: the fewest and most moves, the deep forks each way, and the textbook solves.
_TARGETS = {4: (16, 24, 8, None), 5: (26, 36, 14, 2000), 9: (85, 120, 45, 10_000)}


def generating(lab):
    for side, style, moves, forwards, backwards, seconds, solves in lab.in_page("generating()"):
        fewest, most, forks, budget = _TARGETS[side]
        what = f"Expert {side}×{side}" + ("" if style == "signs" else ", no left turn")
        if style == "signs":
            row(
                what,
                f"{moves:g} moves; {forwards:g} and {backwards:g} deep forks",
                "",
                f"{fewest} to {most}; ≥ {forks}",
                fewest <= moves <= most and min(forwards, backwards) >= forks,
            )
        elif side == 9:
            figure = f"{moves:g} moves; {forwards:g} and {backwards:g} deep forks"
            row(what, figure, "", f"≥ {_HEDGE_FORKS}", min(forwards, backwards) >= _HEDGE_FORKS)
        if budget:
            figure, unit = f"{seconds:.2f} s, {solves:,.0f} solves", 1000 * seconds / solves
            row(
                f"{what}, time", figure, f"{unit:.2f} ms a solve", f"≤ {budget:,}", solves <= budget
            )


def _generated(side, level, style="signs"):
    return [finish(generate(Recipe(side, side, seed, level, style))) for seed in range(_SEEDS)]


def levels(lab):
    for side, style in ((5, "signs"), (9, "signs"), (5, "no-left-turn"), (9, "no-left-turn")):
        forks = [
            median(sum(Naive(maze).deep_forks()) / 2 for maze in _generated(side, level, style))
            for level in LEVELS
        ]
        steps = [high - low for low, high in pairwise(forks)]
        row(
            f"Deep forks by level, {side}×{side} {style.replace('-', ' ')}",
            ", ".join(f"{count:g}" for count in forks),
            "",
            "no step over twice another",
            0 < max(steps) <= 2 * min(steps),
        )


def misleading(lab):
    for side in _TARGETS:
        mazes = _generated(side, "expert")
        for name, solver in (
            ("heading for the goal", wanderers.from_the_entrance),
            ("working backwards", wanderers.from_the_goal),
        ):
            wasted = map(median, zip(*map(solver, mazes), strict=True))
            figure = "{:.1f} wrong turns, {:.0f} lanes wasted".format(*wasted)
            row(f"Expert {side}×{side}, {name}", figure, "", "", None)


def smudging(lab):
    targets = {"easy": (0, 0), "medium": (2, 4), "hard": (7, 44)}
    for level, (least, most) in targets.items():
        made = []
        for seed in range(_SMUDGED_SEEDS):
            with suppress(PuzzleError):
                picture = finish(pictures.generate(10, 10, seed, 45))
                made.append(smudged(finish(smudge(picture, level, seed))))
        forks = median(len(one.forks()) for one in made)
        hidden = median("".join(one.lines).count("?") for one in made)
        figure = f"{forks:g} forks, {hidden:g} letters hidden, {_SMUDGED_SEEDS - len(made)} refused"
        row(
            f"Smudged 10×10 of 45 cells, {level}",
            figure,
            "",
            f"{least} to {most}",
            least <= forks <= most,
        )
