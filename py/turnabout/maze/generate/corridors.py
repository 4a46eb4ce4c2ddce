"""The open roads of a maze with no signs, and changes to them that leave no dead end."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from functools import cache

from turnabout.core.grid import EAST, HEADINGS, NORTH, SOUTH, WEST, opposite
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze.edits import without_walls
from turnabout.maze.model import WALL_EAST, WALL_SOUTH, Maze, side_entered, states_at, turned
from turnabout.maze.moves import lane_from, origin, roads

Road = tuple[int, int]  # a cell, and a heading that leaves it
Steps = list[tuple[int, ...]]  # by `4 * open sides + heading`: what a move adds to a state

_NORTH_WEST, _SOUTH_EAST = 1 << NORTH | 1 << WEST, 1 << SOUTH | 1 << EAST
_BENDS = 4  # a new corridor turns at about one intersection in so many


@cache
def _steps(cols: int, turns: str) -> tuple[Steps, Steps]:
    """To the lanes after a lane, by its own cell; and to those before it, by the cell it leaves."""
    strides = (-4 * cols, 4, 4 * cols, -4)
    onward, back = [], []
    for sides in range(16):
        for heading in HEADINGS:
            ways = [way for way in HEADINGS if sides >> way & 1]
            after = [way for way in ways if any(turned(heading, turn) == way for turn in turns)]
            came = [opposite(way) for way in ways]
            before = [way for way in came if any(turned(way, turn) == heading for turn in turns)]
            onward.append(tuple(strides[way] + way - heading for way in after))
            back.append(tuple(way - heading - strides[heading] for way in before))
    return onward, back


class Corridors:
    """Cheap to copy and to change, which a `Maze` is not."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.sides = maze, bytearray(len(maze.marks))
        self.strides = (-maze.cols, 1, maze.cols, -1)
        self.possible = roads(without_walls(maze))  # the roads that could be open
        self._onward, self._back = _steps(maze.cols, maze.rule.turns)
        self.exits: list[list[int]] = [[]] * len(maze.signs)  # by lane, the lanes after it
        self.entries = self.exits.copy()  # and those before it
        self.kept: frozenset[Road] = frozenset()  # never closed

    def copy(self) -> "Corridors":
        twin = copy(self)
        twin.sides = self.sides.copy()
        twin.exits, twin.entries = self.exits.copy(), self.entries.copy()
        return twin

    def keep(self, lanes: list[int]) -> None:
        both = [(self.road_of(lane), side_entered(lane)) for lane in lanes]
        self.kept = frozenset(road for pair in both for road in pair)

    def road_of(self, lane: int) -> Road:
        return origin(self.maze, lane), lane & 3

    def is_open(self, cell: int, heading: int) -> bool:
        return bool(self.sides[cell] >> heading & 1)

    def set_sides(self, cell: int, sides: int) -> None:
        """A way ends at the goal, so none leads through it."""
        self.sides[cell] = sides
        onward = sides * (cell != self.maze.goal)
        for heading in HEADINGS:
            lane, key = 4 * cell + heading, 4 * onward + heading
            self.exits[lane] = [lane + step for step in self._onward[key]]
            if self.possible[cell] >> heading & 1:
                lane += 4 * self.strides[heading]
                self.entries[lane] = [lane + step for step in self._back[key]]

    def move_ends(self, entrance: int, heading: int, goal: int) -> None:
        old = self.maze
        self.maze = replace(old, entrance=entrance, heading=heading, goal=goal)
        for cell in (old.goal, goal):
            self.set_sides(cell, self.sides[cell])
        self.prune(old.entrance)
        self.prune(old.goal)

    def _toggle(self, cell: int, heading: int) -> int:
        """Returns the road's other end."""
        other = cell + self.strides[heading]
        self.set_sides(cell, self.sides[cell] ^ 1 << heading)
        self.set_sides(other, self.sides[other] ^ 1 << opposite(heading))
        return other

    def close(self, cell: int, heading: int) -> None:
        """The whole corridor that this road is part of."""
        if self.is_open(cell, heading) and (cell, heading) not in self.kept:
            self.prune(self._toggle(cell, heading))
            self.prune(cell)

    def prune(self, cell: int) -> None:
        """Closes a dead end, back to where it branches off."""
        ends = self.maze.entrance, self.maze.goal
        while self.sides[cell].bit_count() == 1 and cell not in ends:
            cell = self._toggle(cell, self.sides[cell].bit_length() - 1)

    def dig(self, cell: int, heading: int, rng: SeededRandom) -> bool:
        """Branches off a corridor with a new one, until that meets another. False if it cannot."""
        if not (self.sides[cell] and self._can_open(cell, heading)):
            return False
        while self._can_open(cell, heading):
            cell = self._toggle(cell, heading)
            if self.sides[cell].bit_count() > 1:
                break
            if not (self._can_open(cell, heading) and rng.below(_BENDS)):
                heading = turned(heading, rng.pick("LR"))
        self.prune(cell)
        return True

    def _can_open(self, cell: int, heading: int) -> bool:
        return bool((self.possible[cell] & ~self.sides[cell]) >> heading & 1)

    def branching(self, road: Road) -> int:
        """How many roads meet at its emptier end; none if it is to stay."""
        ends = (road[0], road[0] + self.strides[road[1]])
        return 0 if road in self.kept else min(self.sides[end].bit_count() for end in ends)

    def search(self) -> tuple[list[int], int, list[int]]:
        """A shortest route, how many there are, and every lane that can be reached."""
        if not self.is_open(self.maze.entrance, self.maze.heading):
            return [], 0, []
        first = lane_from(self.maze, self.maze.entrance, self.maze.heading)
        queue, exits = [first], self.exits
        depth, routes, parent = [0] * len(exits), [0] * len(exits), [0] * len(exits)
        depth[first] = routes[first] = 1
        for lane in queue:
            further = depth[lane] + 1
            for ahead in exits[lane]:
                if not depth[ahead]:
                    depth[ahead], routes[ahead], parent[ahead] = further, routes[lane], lane
                    queue.append(ahead)
                elif depth[ahead] == further:
                    routes[ahead] += routes[lane]
        arrivals = [lane for lane in states_at(self.maze.goal) if depth[lane]]
        if not arrivals:
            return [], 0, queue
        route = [min(arrivals, key=depth.__getitem__)]
        while route[-1] != first:
            route.append(parent[route[-1]])
        count = sum(routes[lane] for lane in arrivals if depth[lane] == len(route))
        return route[::-1], count, queue

    def roads_without(self, lanes: list[int]) -> int:
        """How many open roads have neither of their lanes among these."""
        strides = self.strides
        middles = {2 * (lane >> 2) - strides[lane & 3] << 1 | lane & 1 for lane in lanes}
        return sum(map(int.bit_count, self.sides)) // 2 - len(middles)

    def open_blocks(self) -> list[int]:
        """The north-west corner of each block with all four of its roads open."""
        pairs = enumerate(zip(self.sides, self.sides[self.maze.cols + 1 :], strict=False))
        return [
            cell
            for cell, (near, far) in pairs
            if near & _SOUTH_EAST == _SOUTH_EAST and far & _NORTH_WEST == _NORTH_WEST
        ]

    def round_block(self, corner: int) -> Iterator[Road]:
        for heading in (EAST, SOUTH, WEST, NORTH):
            yield corner, heading
            corner += self.strides[heading]

    def result(self) -> Maze:
        """A wall that a black cell hides stays as it was."""

        def mark(old: int, possible: int, sides: int) -> int:
            for heading, wall in ((EAST, WALL_EAST), (SOUTH, WALL_SOUTH)):
                if possible >> heading & 1:
                    old = old & ~wall | wall * (not sides >> heading & 1)
            return old

        return replace(
            self.maze, marks=bytes(map(mark, self.maze.marks, self.possible, self.sides))
        )
