"""Simulated people, who steer by the look of the board. They share no code with the generator."""

from typing import NamedTuple


class Task(NamedTuple):
    """A maze from one end. Where a solver has a choice, it takes the lane that ends nearest `aim`."""

    starts: list
    onward: object
    aim: tuple
    route: list
    ends: set

    def ranked(self, lanes, rng):
        def distance(lane):
            return abs(lane[0] - self.aim[0]) + abs(lane[1] - self.aim[1]), rng.random()

        return sorted(lanes, key=distance)


def forwards(board):
    return Task(
        board.first(),
        board.exits,
        board.goal,
        board.route(),
        {(*board.goal, way) for way in "NESW"},
    )


def backwards(board):
    """Going backwards, a lane ends at the intersection that it comes from."""

    def flipped(lane):
        (back,) = board.go(*lane[:2], "SWNE"["NESW".index(lane[2])])
        return back

    entries = {flipped(lane): [*map(flipped, found)] for lane, found in board.entries().items()}
    starts = [flipped(lane) for lane in board.entries() if lane[:2] == board.goal]
    route = [*map(flipped, board.route())]
    return Task(starts, entries.get, board.entrance, route[::-1], {route[0]})


def with_a_pencil(task, rng):
    """Never tries a lane twice, and steps back when stuck. Gives its wrong turns and wasted lanes."""
    on_route, seen, wrong_turns = set(task.route), set(), 0
    waiting = [(None, lane) for lane in reversed(task.ranked(task.starts, rng))]
    while True:
        before, lane = waiting.pop()
        if lane not in seen:
            seen.add(lane)
            wrong_turns += lane not in on_route and (before is None or before in on_route)
            if lane in task.ends:
                return wrong_turns, len(seen - on_route)
            waiting += [(lane, ahead) for ahead in reversed(task.ranked(task.onward(lane), rng))]
