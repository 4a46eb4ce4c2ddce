"""A generated puzzle's name ends with its seed, as long as that seed still gives the puzzle."""

import re
from dataclasses import replace

from turnabout.core.puzzle import P

# A word, the size and perhaps a letter for the style; then the seed, with "m" for a minus.
_SEEDED = re.compile(r"([A-Z][a-z]+\d+x\d+[A-Z]?)sm?\d+")
# The word and the size of such a name, even without its seed. The early board uses it too.
GENERATED = r"([A-Z][a-z]+)([0-9]+)x([0-9]+)[A-Z]?(?:sm?[0-9]+)?"


def with_seed(puzzle: P, seed: int, longest: int) -> P:
    """A seed that does not fit is left out, as a part of it would be another seed."""
    name = f"{puzzle.name}s{seed}".replace("-", "m")
    return replace(puzzle, name=name) if len(name) <= longest else puzzle


def without_seed(puzzle: P) -> P:
    seeded = _SEEDED.fullmatch(puzzle.name)
    return replace(puzzle, name=seeded[1]) if seeded else puzzle
