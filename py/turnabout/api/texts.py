"""Text in, text out, as the commands of the same names do it."""

from turnabout.api import arguments
from turnabout.api.arguments import judge_text, source
from turnabout.core.jobs import finish
from turnabout.core.links import LOCAL_SITE
from turnabout.kinds import LINKS, MAZE, PICTURE
from turnabout.kinds.reading import export
from turnabout.picture.model import Picture
from turnabout.picture.smudged.solve import LEVELS
from turnabout.picture.smudged.text import smudged_text


def solve(mazes: str | bytes) -> str:
    """The judge's output for UVa 816 input."""
    return "".join(finish(judge_text(source("mazes", mazes), MAZE.id).answers()))


def convert(picture: str | bytes) -> str:
    """A Timus 1008 list as a description, or a description as a list."""
    return "".join(finish(judge_text(source("picture", picture), PICTURE.id).answers()))


def smudge(picture: str | bytes, level: str = "medium", *, seed: int | None = None) -> str:
    """A picture's description with letters hidden, so that it is a puzzle with one answer."""
    arguments.choice("level", level, LEVELS)
    seed = arguments.seed(seed)
    found = judge_text(source("picture", picture), PICTURE.id).entries[0].build()
    assert isinstance(found, Picture)
    return finish(smudged_text(found, level, seed))


def link(puzzles: str | bytes, base: str = LOCAL_SITE) -> list[str]:
    """A URL on the site at `base` for each puzzle in the text."""
    entries = judge_text(source("puzzles", puzzles)).entries
    return [LINKS.url(entry.build(), arguments.string("base", base)) for entry in entries]


def text(url: str | bytes) -> str:
    """The puzzles of every link in `url`, as judge input. A picture comes as a list."""
    links = url if isinstance(url, str) else source("url", url).text
    return finish(export(LINKS.puzzles_in(links))).text
