"""Names for downloaded files."""

import unicodedata
from itertools import accumulate

from turnabout.core.puzzle import Puzzle
from turnabout.core.wrapping import clusters

# File systems take 255 bytes, and a browser adds to a name while it downloads.
_MOST_BYTES, _MOST_CHARACTERS = 180, 60


def file_name(puzzle: Puzzle, ending: str) -> str:
    return named(puzzle.kind, puzzle.name, ending)


def named(prefix: str, name: str, ending: str) -> str:
    """Words in any script, joined by hyphens, so that it can be neither a path nor a device."""
    words = "".join(char if _is_of_a_word(char) else " " for char in name).split()
    # Marks with no letter are what is left of an emoji.
    starts = accumulate(clusters("-".join(w for w in words if any(map(str.isalnum, w)))))
    fitting = [s for s in starts if len(s) <= _MOST_CHARACTERS and len(s.encode()) <= _MOST_BYTES]
    stem = fitting[-1].rstrip("-") if fitting else ""
    return f"{prefix}-{stem}{ending}" if stem else prefix + ending


def _is_of_a_word(char: str) -> bool:
    """A letter, a number, or a mark such as a vowel sign."""
    return unicodedata.category(char)[0] in "LNM" or char == "_"
