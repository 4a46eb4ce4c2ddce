"""The command that makes a puzzle of a picture."""

from argparse import Namespace

from turnabout.cli import reading, terminal
from turnabout.cli.terminal import Meter
from turnabout.core.errors import PuzzleError
from turnabout.core.seeded_random import any_seed
from turnabout.picture.model import Picture
from turnabout.picture.smudged.text import smudged_text


def smudge(options: Namespace) -> int:
    given, status = reading.text_or_links(options.file, options.encoding, Picture.kind)
    if len(given.puzzles) != 1 or not isinstance(picture := given.puzzles[0], Picture):
        raise PuzzleError("Expected one picture, as a list, a description or a link.")
    seed = any_seed() if options.seed is None else options.seed
    terminal.write(Meter("Smudging").run(smudged_text(picture, options.level, seed)))
    if options.seed is None:
        terminal.report(f"note: --seed {seed} gives this one again.")
    return status
