"""For running a solution to UVa 816 in the page."""

import re
from dataclasses import replace

from turnabout.core.jobs import Job
from turnabout.core.judging import Export
from turnabout.maze.judge import writer
from turnabout.maze.model import Maze

TELLTALE = r"""No Solution|["']END["']|NESW"""

STARTER = """\
import sys


def main():
    words = iter(sys.stdin.read().split())
    for name in words:
        if name == "END":
            break
        entrance = int(next(words)), int(next(words))
        heading = next(words)
        goal = int(next(words)), int(next(words))
        signs = {}
        for row in words:
            if row == "0":
                break
            column = next(words)
            for sign in words:
                if sign == "*":
                    break
                signs[int(row), int(column), sign[0]] = sign[1:]

        # Print the name, then a shortest route.


if __name__ == "__main__":
    main()
"""


def inputs(maze: Maze) -> Job[list[Export]]:
    """Under a name that the judge could give, as a right program may read it as one word."""
    name = re.sub("[^A-Za-z0-9]", "", maze.name)[:20]
    return [(yield from writer.export([replace(maze, name=name)]))]
