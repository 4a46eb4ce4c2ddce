"""Arrow mazes (UVa 816) and black-cell pictures (Timus 1008).

The names in `__all__` are the public interface. Every module below this one is internal.
"""

from turnabout.api import convert, link, solve, text
from turnabout.core.errors import PuzzleError

__all__ = ["PuzzleError", "convert", "link", "solve", "text"]
