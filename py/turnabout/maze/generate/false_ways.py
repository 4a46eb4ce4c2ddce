"""Adds false ways to a network, and scores how well they mislead."""

import itertools

from turnabout.core.jobs import SLICE, Job
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import measures
from turnabout.maze.generate.network import NEVER, End, Network
from turnabout.maze.measures import DEEP

_EFFORT = 40  # lanes looked at, for one false way
_LONGEST = 14


def add_way(network: Network, end: End, start: int, depth: int, rng: SeededRandom) -> bool:
    """Lead on from a lane through `depth` lanes off the route, by arrows old or new."""
    forwards = end is network.forwards
    mine, theirs = end.moves, (network.backwards if forwards else network.forwards).moves
    length, barred, toll = len(network.route), network.barred, network.toll
    options, successors, fraction = end.options, end.successors, rng.fraction
    way, effort = [start], _EFFORT

    def extend(choices: tuple[int, ...] | list[int], spent: int) -> bool:
        nonlocal effort
        for lane in choices:
            if spent + theirs[lane] < length or lane in way:
                continue
            if lane in barred and len(way) <= depth:
                continue
            way.append(lane)
            # A way forwards must come out somewhere, or it would be a trap.
            if len(way) > depth and (not forwards or theirs[lane] < NEVER):
                return True
            effort -= 1
            if effort > 0 and len(way) <= _LONGEST:
                onward = successors[lane]
                fresh = [other for other in options[lane] if other not in onward]
                at = int(fraction() * len(fresh))
                if extend([*onward, *fresh[at:], *fresh[:at]], min(spent + toll, mine[lane])):
                    return True
            way.pop()
        return False

    most_tempting_first = sorted(options[start], key=lambda lane: end.distance[lane] + fraction())
    if not extend(most_tempting_first, mine[start]):
        return False
    against_traffic = way[::-1] if forwards else way
    return all(network.add(lane, ahead) for ahead, lane in itertools.pairwise(against_traffic))


def sign_the_rest(network: Network, share: float, rng: SeededRandom) -> Job[None]:
    """Lead unused lanes into the maze, until this share of all lanes leads to the goal.

    Each lengthens some way backwards. Those that are left can go round among themselves.
    """
    near, far, streets = network.forwards.moves, network.backwards.moves, network.streets
    queue = rng.shuffled(lane for lane in streets.lanes if far[lane] == NEVER)
    waiting = set(queue)
    for count, lane in enumerate(queue, 1):
        exits = streets.exits[lane]
        if far[lane] == NEVER and (
            len(waiting) > (1 - share) * len(streets.lanes)
            or near[lane] < NEVER
            or waiting.isdisjoint(exits)
        ):
            network.add(lane, _furthest(exits, far))
        if far[lane] < NEVER and lane in waiting:
            waiting.remove(lane)
            queue += [back for back in streets.entries[lane] if back in waiting]
        if not count % (SLICE // 4):
            yield None


def _furthest(lanes: tuple[int, ...], far: list[int]) -> int:
    return max(lanes, key=lambda lane: far[lane] if far[lane] < NEVER else -1)


def join_the_rest(network: Network, share: float, rng: SeededRandom) -> Job[None]:
    """Let the false ways branch into a share of the lanes that no walk gets to."""
    near, streets = network.forwards.moves, network.streets
    unreached = rng.shuffled(lane for lane in streets.lanes if near[lane] == NEVER)
    for count, lane in enumerate(unreached[: int(share * len(unreached))], 1):
        for back in streets.entries[lane]:
            if near[back] < near[lane] == NEVER and back not in network.barred:
                network.add(back, lane)
        if not count % (SLICE // 4):
            yield None


def disguise(network: Network, rng: SeededRandom) -> Job[None]:
    """Add short false ways, signs on bare lanes, and ways into the goal that cannot be reached.

    Without them the eye would see where not to go. None adds or breaks a deep fork.
    """
    streets, exits = network.streets, network.forwards.successors
    near, far = network.forwards.moves, network.backwards.moves
    for count, lane in enumerate(network.route, 1):
        for ahead in rng.shuffled(streets.exits[lane]) if rng.below(3) else ():
            short = not measures.leads_on(
                [lane, ahead], exits.__getitem__, network.barred, DEEP - 1
            )
            if len(exits[lane]) == 1 and short:
                network.add(lane, ahead)
        if not count % (SLICE // 10):
            yield None
    for count, lane in enumerate(streets.lanes, 1):
        if not exits[lane] and near[lane] == NEVER:
            aside = [ahead for ahead in streets.exits[lane] if far[ahead] == NEVER]
            if aside:
                network.link([(lane, rng.pick(aside))])
        if not count % SLICE:
            yield None
    for arrival in sorted(network.barred.difference(network.route)):
        for back in streets.entries[arrival]:
            if near[back] == NEVER:
                network.add(back, arrival)


def forked(network: Network, end: End) -> Job[list[int]]:
    """The route's deep forks. No lane leads into its first, as a walker starts there."""
    lanes = network.route if end is network.forwards else network.route[1:]
    ways = yield from measures.false_ways(lanes, end.successors.__getitem__, network.barred, DEEP)
    return [way[0] for way in ways]


def temptation(network: Network, end: End) -> int:
    """How often and how far a solver goes wrong who steers for the other end and marks lanes."""
    seen, successors, distance, total = network.barred.copy(), end.successors, end.distance, 0
    for lane, right in itertools.pairwise(end.route):
        for wrong in successors[lane]:
            if wrong not in seen and distance[wrong] <= distance[right]:
                seen.add(wrong)
                wasted = [wrong]
                for tried in wasted:
                    for other in successors[tried]:
                        if other not in seen:
                            seen.add(other)
                            wasted.append(other)
                # Two wrong turns beat one that is twice as long. A toss-up counts half.
                worth = 5 * min(len(wasted), 4) + len(wasted)
                total += worth * (1 + (distance[wrong] < distance[right]))
    return total
