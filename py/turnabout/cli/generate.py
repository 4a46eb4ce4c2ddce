"""The command that makes new puzzles."""

from argparse import Namespace

from turnabout.cli import reading, terminal
from turnabout.cli.terminal import Meter
from turnabout.core.jobs import finish
from turnabout.core.links import EDIT, PLAY
from turnabout.core.seeded_random import any_seed
from turnabout.kinds import LINKS, MAZE, PICTURE, generators
from turnabout.kinds.reading import export
from turnabout.maze.generate.mazes import NO_LEFT_TURN


def generate(options: Namespace) -> int:
    kind, meter, puzzles = PICTURE if options.picture else MAZE, Meter("Generating"), []
    first = any_seed() if options.seed is None else options.seed
    (rows, cols), choices = options.size, (options.level, options.style, options.fill)
    for done in range(options.count):
        request = generators.Request(kind.id, rows, cols, first + done, *choices)
        puzzles.append(meter.run(generators.generate(request), done, options.count))
    if options.links or options.play:
        mode = PLAY if options.play else EDIT
        terminal.write("".join(LINKS.url(one, options.base, mode) + "\n" for one in puzzles))
        return 0
    if options.style == NO_LEFT_TURN and not options.picture:
        terminal.report("note: Judge text has signs in place of the house rule. --links keeps it.")
    return reading.write_export(finish(export(puzzles)))
