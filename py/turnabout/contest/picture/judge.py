"""The judge for Timus 1008."""

from turnabout.contest.judge import Judge
from turnabout.contest.picture import cases, check, probes, properties, simulation, starters
from turnabout.core.jobs import Job
from turnabout.core.judge_text import Export
from turnabout.picture.forms import as_description
from turnabout.picture.judge_text import reader, writer
from turnabout.picture.model import Picture

_SOLUTION_PATTERN = r"""RTLB|["']T["'](?s:.{1,300})["']B["']"""


def _inputs_for(picture: Picture) -> Job[list[Export]]:
    description = yield from as_description(picture)
    listed = yield from writer.export([picture])
    return [listed, listed._replace(text=description)]


JUDGE = Judge(
    problem="Timus 1008",
    read=reader.read,
    check=check.check,
    test_inputs=cases.test_inputs,
    simpler_inputs=cases.simpler_inputs,
    inputs_for=_inputs_for,
    mistakes=simulation.MISTAKES,
    probing=probes.PROBING,
    lesson_for=properties.lesson_for,
    solution_pattern=_SOLUTION_PATTERN,
    starters=starters.STARTERS,
)
