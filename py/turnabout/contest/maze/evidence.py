"""Decides whether there is enough evidence to name a mistake, and not an unlisted fault.

A wrong route that the mistake predicts is evidence. Nearly any fault prints "No Solution Possible",
so that counts only if the usual reasons are ruled out: elsewhere the program has taken every turn
in every heading, and has printed a route as long as the one that it missed.
"""

from itertools import islice, pairwise

from turnabout.contest.findings import Finding
from turnabout.contest.maze.bug_replay import MOST_STEPS
from turnabout.contest.maze.check import Place
from turnabout.contest.maze.mistakes import Behaviour, Swapped
from turnabout.contest.maze.output import PLACE
from turnabout.core.grid import HEADINGS
from turnabout.core.jobs import Job
from turnabout.maze.judge_text.writer import moves_in
from turnabout.maze.model import Maze

# A small maze has few wrong answers, so an unlisted fault often agrees with a mistake on one, and
# now and then on two.
_ENOUGH_ANSWERS = 3
# Forward, left and right, in each heading.
_ALL_TURNS = 3 * len(HEADINGS)


def route_in(printed: str) -> list[Place]:
    return [(int(at[1]), int(at[2])) for at in islice(PLACE.finditer(printed), MOST_STEPS)]


def has_enough_evidence(behaviour: Behaviour, findings: list[Finding[Maze]]) -> Job[bool]:
    wrong_shapes: set[tuple[Place, ...]] = set()  # a shifted route is no new evidence
    turns: set[tuple[Place, Place]] = set()
    missed: list[int] = []  # the moves of each route that was not found
    longest = 0
    for finding in findings:
        assert finding.entry
        route = route_in(finding.printed)
        steps = tuple((row - last[0], col - last[1]) for last, (row, col) in pairwise(route))
        turns.update(pairwise(steps))
        longest = max(longest, len(steps))
        if finding.wrong:
            right_moves = moves_in((yield from finding.entry.answer()))
            if not route:
                missed.append(right_moves)
            elif _is_plain_from(behaviour, route, right_moves):
                return True
            else:
                wrong_shapes.add(steps)
        yield None
    misses = sum(moves <= longest for moves in missed) if len(turns) == _ALL_TURNS else 0
    return len(wrong_shapes) + misses >= _ENOUGH_ANSWERS


def _is_plain_from(behaviour: Behaviour, route: list[Place], right_moves: int) -> bool:
    """Two of the mistakes can be recognised from a single wrong route."""
    if behaviour == Behaviour(solved_at_start=True):
        # If there is a way back, the program may have found it and lost it in printing.
        return not right_moves
    if behaviour.swapped is Swapped.OUTPUT:
        # One move could be any slip, and some routes look the same when printed backwards.
        return len(route) > 2 and route[::-1] != [(col, row) for row, col in route]
    return False
