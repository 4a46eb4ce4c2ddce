"""Simulated people, who steer by the look of the board. They share no code with the generator.

A solver never tries a lane twice, and steps back when it is stuck. Where it has a choice it takes
the lane that ends nearest to where it is going, and tosses a coin between equals.
"""

from random import Random
from statistics import mean

from tests.naive import Naive

_TRIES = 10


def from_the_entrance(maze):
    board = Naive(maze)
    arrivals = {(*board.goal, heading) for heading in "NESW"}
    return _wander(board.first(), board.exits, arrivals, board.route(), board.goal)


def from_the_goal(maze):
    """It drives against the arrows, so each lane is named as the one opposite."""
    board = Naive(maze)

    def opposite(lane):
        return board.go(*lane[:2], "SWNE"["NESW".index(lane[2])])[0]

    entries = board.entries()
    onward = {opposite(lane): [*map(opposite, found)] for lane, found in entries.items()}
    starts = [opposite(lane) for lane, found in entries.items() if found and lane[:2] == board.goal]
    route = [*map(opposite, board.route())]
    return _wander(starts, onward.get, {route[0]}, route, board.entrance)


def _wander(starts, onward, ends, route, aim):
    """How often it leaves the route, and how many lanes off the route it tries: the means."""
    on_route, rng, runs = set(route), Random(1), []

    def worst_first(lanes):
        return sorted(
            lanes, key=lambda lane: -abs(lane[0] - aim[0]) - abs(lane[1] - aim[1]) + rng.random()
        )

    for _ in range(_TRIES):
        waiting, seen, wrong_turns = [(route[0], lane) for lane in worst_first(starts)], set(), 0
        while ends.isdisjoint(seen):
            before, lane = waiting.pop()
            if lane not in seen:
                seen.add(lane)
                wrong_turns += before in on_route and lane not in on_route
                waiting += [(lane, ahead) for ahead in worst_first(onward(lane))]
        runs.append((wrong_turns, len(seen - on_route)))
    return tuple(map(mean, zip(*runs, strict=True)))
