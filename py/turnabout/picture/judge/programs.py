"""For running a solution to Timus 1008 in the page."""

from turnabout.core.jobs import Job
from turnabout.core.judging import Export
from turnabout.picture.encode import as_description
from turnabout.picture.judge import writer
from turnabout.picture.model import Picture

TELLTALE = r"""RTLB|["']T["'](?s:.{1,300})["']B["']"""

STARTER = """\
import sys


def main():
    first, *lines = sys.stdin.read().strip().splitlines()
    if len(first.split()) == 1:
        cells = [tuple(map(int, line.split())) for line in lines]

        # Print the description.
    else:
        start = tuple(map(int, first.split()))
        neighbours = [line.strip().rstrip(",.") for line in lines]

        # Print the list.


if __name__ == "__main__":
    main()
"""


def inputs(picture: Picture) -> Job[list[Export]]:
    description = yield from as_description(picture)
    listed = yield from writer.export([picture])
    return [listed, listed._replace(text=description)]
