"""A generated puzzle's name ends with its seed, and lasts while that seed gives the puzzle."""

import re
from collections.abc import Container
from dataclasses import replace

from turnabout.core.puzzle import P

# A word, the size and perhaps a letter for the style; then any seed, with "m" for a minus.
# The early board uses it too.
GENERATED = r"([A-Z][a-z]+)([0-9]+)x([0-9]+)[A-Z]?(?:sm?[0-9]+)?"


def with_seed(puzzle: P, seed: int, longest: int) -> P:
    """A seed that does not fit is left out, as a part of it would be another seed."""
    name = f"{puzzle.name}s{seed}".replace("-", "m")
    return replace(puzzle, name=name) if len(name) <= longest else puzzle


def without_generated_name(puzzle: P, words: Container[str]) -> P:
    """For a changed puzzle, of which the level, the size and the seed may all be untrue.

    A name was typed, and stays, unless it has a generator's word, the board's size and a seed.
    """
    found = re.fullmatch(GENERATED, puzzle.name)
    is_generated = (
        found
        and found[1] in words
        and found.group(2, 3) == (f"{puzzle.rows}", f"{puzzle.cols}")
        and "s" in puzzle.name[found.end(3) :]
    )
    return replace(puzzle, name="") if is_generated else puzzle
