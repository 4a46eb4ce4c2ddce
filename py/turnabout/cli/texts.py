"""The commands that turn one text into another. Each returns its exit status."""

from argparse import Namespace

from turnabout.cli import reading, terminal
from turnabout.cli.terminal import Meter
from turnabout.core import links
from turnabout.core.jobs import finish
from turnabout.core.puzzle import tidy_name
from turnabout.kinds import LINKS, MAZE, PICTURE
from turnabout.kinds.reading import export


def solve(options: Namespace) -> int:
    return _answer(options, MAZE.id)


def convert(options: Namespace) -> int:
    return _answer(options, PICTURE.id)


def _answer(options: Namespace, expected: str) -> int:
    found = reading.judge_text(options.file, options.encoding, expected)
    terminal.write("".join(Meter("Solving").run(found.answers())))
    return reading.complain(found)


def link(options: Namespace) -> int:
    if options.set is not None:
        return _link_to_set(options)
    found = reading.judge_text(options.file, options.encoding)
    mode = links.PLAY if options.play else links.EDIT
    for entry in found.entries:
        if not entry.error:
            terminal.write(LINKS.url(entry.build(), options.base, mode) + "\n")
    return reading.complain(found)


def _link_to_set(options: Namespace) -> int:
    given, status = reading.text_or_links(options.file, options.encoding)
    if given.puzzles:
        title = tidy_name(options.set)
        terminal.write(LINKS.set_url(given._replace(title=title), options.base) + "\n")
    return status


def text(options: Namespace) -> int:
    given = terminal.read("-", options.encoding).text if options.link == "-" else options.link
    return reading.write_export(finish(export(LINKS.puzzles_in(given))))
