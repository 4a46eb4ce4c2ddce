"""The judge for Timus 1008."""

from turnabout.contest.judge import Judge
from turnabout.contest.picture import cases, check, simulation
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Export
from turnabout.core.messages import N_
from turnabout.picture.forms import as_description
from turnabout.picture.judge_text import reader, writer
from turnabout.picture.model import Picture

_SOLUTION_PATTERN = r"""RTLB|["']T["'](?s:.{1,300})["']B["']"""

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


def _inputs_for(picture: Picture) -> Job[list[Export]]:
    description = yield from as_description(picture)
    listed = yield from writer.export([picture])
    return [listed, listed._replace(text=description)]


JUDGE = Judge(
    pack_label=N_("Picture pack"),
    program_title=N_("My picture program"),
    read=reader.read,
    check=check.check,
    test_inputs=cases.test_inputs,
    simpler_inputs=cases.simpler_inputs,
    inputs_for=_inputs_for,
    mistakes=simulation.MISTAKES,
    solution_pattern=_SOLUTION_PATTERN,
    starter=STARTER,
)
