"""The judge for UVa 816."""

import re
from dataclasses import replace

from turnabout.contest.judge import Judge
from turnabout.contest.maze import cases, check, probes, properties, shrinking, simulation, starters
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Export
from turnabout.maze.judge_text import reader, writer
from turnabout.maze.model import Maze

_SOLUTION_PATTERN = r"""No Solution|["']END["']|NESW"""


def _inputs_for(maze: Maze) -> Job[list[Export]]:
    """Uses a name that the judge could give, as a right program may read it as one word."""
    name = re.sub("[^A-Za-z0-9]", "", maze.name)[:20]
    return [(yield from writer.export([replace(maze, name=name)]))]


JUDGE = Judge(
    problem="UVa 816",
    read=reader.read,
    check=check.check,
    test_inputs=cases.test_inputs,
    simpler_inputs=shrinking.simpler_inputs,
    inputs_for=_inputs_for,
    mistakes=simulation.MISTAKES,
    probing=probes.PROBING,
    lesson_for=properties.lesson_for,
    solution_pattern=_SOLUTION_PATTERN,
    starters=starters.STARTERS,
)
