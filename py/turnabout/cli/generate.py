"""The command that makes new puzzles."""

from argparse import Namespace
from random import randrange

from turnabout.cli import reading
from turnabout.cli.terminal import Meter
from turnabout.core.generating import Request
from turnabout.core.jobs import finish
from turnabout.kinds import MAZE, PICTURE
from turnabout.kinds.generators import GENERATORS
from turnabout.kinds.reading import export


def generate(options: Namespace) -> int:
    generator, meter = GENERATORS[PICTURE.id if options.picture else MAZE.id], Meter("Generating")
    rows, cols = options.size
    seed = randrange(10**6) if options.seed is None else options.seed
    fields = {field.id: getattr(options, field.id) for field in generator.fields}
    puzzles = [
        meter.run(generator.generate(Request(rows, cols, seed + done, fields)), done, options.count)
        for done in range(options.count)
    ]
    return reading.write_export(finish(export(puzzles)))
