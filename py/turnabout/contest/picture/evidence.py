"""Decides whether there is enough evidence to name a mistake, and not an unlisted fault.

A slip in one direction can look like a mistake in all, unless the pictures use the others too.
"""

from turnabout.contest.findings import Finding
from turnabout.contest.mistakes import BugVariant
from turnabout.contest.picture.mistakes import behaviour_of
from turnabout.core.jobs import Job
from turnabout.core.tracing import Method
from turnabout.picture import forms
from turnabout.picture.model import NEIGHBOURS, Picture

# Both axes, and both ways along one: enough to show how a program takes the directions. The
# statement's sample has no L.
_FOR_DIRECTIONS = "RTB"


def has_evidence(variant: BugVariant, findings: list[Finding[Picture]]) -> Job[bool]:
    behaviour = behaviour_of(variant)
    # Nothing else prints a whole, right description from another cell.
    if behaviour.starts_anywhere:
        return True
    unseen = set(_FOR_DIRECTIONS if behaviour.method == Method() else NEIGHBOURS)
    for finding in findings:
        assert finding.entry
        unseen -= set((yield from forms.as_description(finding.entry.build())))
    return not unseen
