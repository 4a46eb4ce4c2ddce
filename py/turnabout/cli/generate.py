"""The command that makes new puzzles."""

from argparse import Namespace

from turnabout.cli import reading
from turnabout.cli.terminal import Meter
from turnabout.core.jobs import finish
from turnabout.core.seeded_random import any_seed
from turnabout.kinds import MAZE, PICTURE, generators
from turnabout.kinds.reading import export


def generate(options: Namespace) -> int:
    kind, meter, puzzles = PICTURE if options.picture else MAZE, Meter("Generating"), []
    first = any_seed() if options.seed is None else options.seed
    (rows, cols), choices = options.size, (options.level, options.style, options.fill)
    for done in range(options.count):
        request = generators.Request(kind.id, rows, cols, first + done, *choices)
        puzzles.append(meter.run(generators.generate(request), done, options.count))
    return reading.write_export(finish(export(puzzles)))
