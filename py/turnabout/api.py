"""The public functions: text in, text out. Each raises PuzzleError at the first fault,
and gives what the command would print as a warning to `warnings`.

Importing any module of the package imports this one, so it leaves the judge until it is called.
"""

import warnings
from typing import TYPE_CHECKING

from turnabout.core.jobs import finish
from turnabout.core.links import LOCAL_SITE
from turnabout.kinds import KINDS, LINKS, MAZE, PICTURE

if TYPE_CHECKING:
    from turnabout.judge.reading import JudgeText


def solve(mazes: str | bytes) -> str:
    """The judge's output for UVa 816 input."""
    return "".join(finish(_read(mazes, MAZE.id).answers()))


def convert(picture: str | bytes) -> str:
    """A Timus 1008 list as a description, or a description as a list."""
    return "".join(finish(_read(picture, PICTURE.id).answers()))


def link(puzzles: str | bytes, base: str = LOCAL_SITE) -> list[str]:
    """A URL on the site at `base` for each puzzle in the text."""
    return [LINKS.url(entry.build(), base) for entry in _read(puzzles).entries]


def text(url: str) -> str:
    """The puzzles of every link in `url`, as judge input. A picture comes as a list."""
    from turnabout.judge.reading import export

    return finish(export(LINKS.puzzles_in(url), KINDS)).text


def _read(data: str | bytes, expected: str = "") -> "JudgeText":
    from turnabout.core.text import load
    from turnabout.judge.reading import read

    if isinstance(data, bytes):
        from turnabout.core.decoding import decode

        source = decode(data)
    else:
        source = load(data)
    found = finish(read(source, KINDS, expected))
    if errors := found.errors():
        raise errors[0]
    for warning in found.warnings:
        warnings.warn(warning, stacklevel=3)
    return found
