"""Whether answers that fit a mistake also tell it from the many faults that are not listed.

A slip in one direction can pass for a mistake in all, unless the pictures lead the other ways too.
"""

from turnabout.core.jobs import Job
from turnabout.core.judging import Finding
from turnabout.core.mistakes import Suspect
from turnabout.core.tracing import Method
from turnabout.picture import encode
from turnabout.picture.judge.mistakes import way_of
from turnabout.picture.model import NEIGHBOURS, Picture

# Both axes, and both ways along one: enough to show how a program takes the directions. The
# statement's sample has no L.
_FOR_DIRECTIONS = "RTB"


def is_shown(suspect: Suspect, findings: list[Finding[Picture]]) -> Job[bool]:
    way = way_of(suspect)
    # Nothing else prints a whole, right description from another cell.
    if way.starts_anywhere:
        return True
    unseen = set(_FOR_DIRECTIONS if way.method == Method() else NEIGHBOURS)
    for finding in findings:
        assert finding.entry
        unseen -= set((yield from encode.as_description(finding.entry.build())))
    return not unseen
