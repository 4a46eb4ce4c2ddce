"""A generated puzzle's name ends with its seed, and lasts while that seed gives the puzzle."""

import re
from collections.abc import Container
from dataclasses import replace

from turnabout.core.puzzle import P, Puzzle

# A word, the size and perhaps a letter for the style; then any seed, with "m" for a minus.
# The early board uses it too.
GENERATED = r"([A-Z][a-z]+)([0-9]+)x([0-9]+)[A-Z]?(?:sm?[0-9]+)?"


def with_seed(puzzle: P, seed: int, longest: int) -> P:
    """A seed that does not fit is left out, as a part of it would be another seed."""
    name = f"{puzzle.name}s{seed}".replace("-", "m")
    return replace(puzzle, name=name) if len(name) <= longest else puzzle


def has_generated_name(puzzle: Puzzle, words: Container[str]) -> bool:
    """Whether it has a generator's word, the board's size and a seed, which a change makes untrue."""
    found = re.fullmatch(GENERATED, puzzle.name)
    return bool(
        found
        and found[1] in words
        and found.group(2, 3) == (f"{puzzle.rows}", f"{puzzle.cols}")
        and "s" in puzzle.name[found.end(3) :]
    )
