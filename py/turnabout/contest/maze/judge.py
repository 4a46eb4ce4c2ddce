"""The judge for UVa 816."""

import re
from dataclasses import replace

from turnabout.contest.judge import Judge
from turnabout.contest.maze import cases, check, simulation
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Export
from turnabout.core.messages import N_
from turnabout.maze.judge_text import reader, writer
from turnabout.maze.model import Maze

_SOLUTION_PATTERN = r"""No Solution|["']END["']|NESW"""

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


def _inputs_for(maze: Maze) -> Job[list[Export]]:
    """Uses a name that the judge could give, as a right program may read it as one word."""
    name = re.sub("[^A-Za-z0-9]", "", maze.name)[:20]
    return [(yield from writer.export([replace(maze, name=name)]))]


JUDGE = Judge(
    pack_label=N_("Maze pack"),
    program_title=N_("My maze program"),
    read=reader.read,
    check=check.check,
    test_inputs=cases.test_inputs,
    simpler_inputs=cases.simpler_inputs,
    inputs_for=_inputs_for,
    mistakes=simulation.MISTAKES,
    solution_pattern=_SOLUTION_PATTERN,
    starter=STARTER,
)
