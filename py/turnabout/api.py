"""The public functions: text in, text out. Each raises PuzzleError at the first fault."""

from turnabout.core.jobs import finish
from turnabout.core.kind import Kind
from turnabout.core.text import load
from turnabout.studio import intake, links
from turnabout.studio.kinds import MAZE, PICTURE, kind_of


def solve(mazes: str | bytes) -> str:
    """The judge's output for UVa 816 input."""
    return "".join(finish(intake.answers(_read(mazes, MAZE))))


def convert(picture: str | bytes) -> str:
    """A Timus 1008 list as a description, or a description as a list."""
    return "".join(finish(intake.answers(_read(picture, PICTURE))))


def link(puzzles: str | bytes, base: str = links.LOCAL_SITE) -> list[str]:
    """A URL on the site at `base` for each puzzle in the text."""
    return [links.url(entry.build(), base) for entry in _read(puzzles, None).entries]


def text(url: str) -> str:
    """A link's puzzle as judge input. A picture comes as a list."""
    puzzle = links.read(url).puzzle
    return finish(kind_of(puzzle).export([puzzle])).text


def _read(data: str | bytes, kind: Kind | None) -> intake.Document:
    document = finish(intake.read(load(data), kind))
    if errors := document.errors():
        raise errors[0]
    return document
