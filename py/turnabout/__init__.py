"""Arrow mazes (UVa 816) and black-cell pictures (Timus 1008).

The names in `__all__` are the public library; docs/library.md shows them at work.
Every module below this one is internal.
"""

from turnabout.api.checking import Fault, Report, check
from turnabout.api.generating import generate, generate_picture
from turnabout.api.maze import Maze, Measures, Route
from turnabout.api.picture import Picture
from turnabout.api.texts import convert, link, smudge, solve, text
from turnabout.core.errors import PuzzleError

__version__ = "0.2.0"
__all__ = [
    "Fault",
    "Maze",
    "Measures",
    "Picture",
    "PuzzleError",
    "Report",
    "Route",
    "check",
    "convert",
    "generate",
    "generate_picture",
    "link",
    "smudge",
    "solve",
    "text",
]
