"""A generated puzzle's name ends with its seed, as long as that seed still gives the puzzle."""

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


def without_seed(puzzle: P, words: Container[str]) -> P:
    """A name was typed, and stays whole, unless it has a generator's word and the board's size."""
    found = re.fullmatch(GENERATED, puzzle.name)
    if (
        not found
        or found[1] not in words
        or found.group(2, 3) != (f"{puzzle.rows}", f"{puzzle.cols}")
    ):
        return puzzle
    name = re.sub(r"sm?[0-9]+$", "", puzzle.name)
    return puzzle if name == puzzle.name else replace(puzzle, name=name)
