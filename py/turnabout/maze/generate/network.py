"""A route and the arrows off it, which always keep it the only shortest route.

Let `near` be the moves from the entrance to a lane, and `far` those from a lane to the goal. An
arrow from `a` to `b` is safe when `near[a] + far[b]` is at least the route's length.

Moves off the route are counted as free. A safe arrow can then only lead back to where the walker
left the route, or before, so the route is the only way through and no wrong turn gains anything. A
small board has too few lanes for that. There they count, and a false way may be a long way round.
"""

import itertools
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace

from turnabout.maze import measures
from turnabout.maze.generate.streets import Streets, Successors
from turnabout.maze.model import states_at

NEVER = 1 << 20
_SMALL = 60  # lanes


@dataclass(eq=False)
class End:
    """The maze as it looks from one end: forwards from the entrance, or backwards from the goal."""

    route: list[int]
    options: Successors  # where an arrow could lead on to
    successors: Successors  # where one does
    distance: list[int]  # from the other end, as the eye judges it
    moves: list[int]  # `near` or `far`


class Network:
    """Every arrow that `add` adds points at a lane that leads to the goal, so it adds no trap."""

    def __init__(self, streets: Streets, route: list[int]) -> None:
        self.streets, self.toll = streets, int(len(streets.lanes) < _SMALL)
        none: Successors = [()] * len(streets.exits)
        self.forwards = End([], streets.exits, none, streets.from_goal, [])
        self.backwards = End([], streets.entries, none.copy(), streets.from_entrance, [])
        self.link((lane, ahead) for lane, exits in streets.kept.items() for ahead in exits)
        self.reroute(route)

    @property
    def ends(self) -> tuple[End, End]:
        return self.forwards, self.backwards

    def copy(self) -> "Network":
        twin = copy(self)
        twin.forwards, twin.backwards = (
            replace(end, successors=end.successors.copy(), moves=end.moves.copy())
            for end in self.ends
        )
        return twin

    # After any of these three, call `mend`.

    def reroute(self, route: list[int]) -> None:
        self.route, self.forwards.route, self.backwards.route = route, route, route[::-1]
        self.barred = measures.barred(self.streets.layout, route)
        self._following = dict(itertools.pairwise(route))
        self.link(self._following.items())

    def link(self, arrows: Iterable[tuple[int, int]]) -> None:
        exits, entries = self.forwards.successors, self.backwards.successors
        for lane, ahead in arrows:
            if ahead not in exits[lane]:
                exits[lane] += (ahead,)
                entries[ahead] += (lane,)

    def clear(self, lanes: Iterable[int]) -> None:
        for lane in lanes:
            for ahead in self.forwards.successors[lane]:
                self._unlink(lane, ahead)

    def mend(self) -> None:
        """Remove the arrows that are unsafe or lead into a trap, as far as they may be removed."""
        self._count_far(self.toll)
        far = self.backwards.moves
        for lane, ahead in self._unsafe_forks():
            self._unlink(lane, ahead)
        for lane in [lane for lane, back in enumerate(self.backwards.successors) if back]:
            for back in self.backwards.successors[lane] if far[lane] == NEVER else ():
                self._unlink(back, lane)
        self._count(self.forwards, enumerate(self.route, 1), self.toll)

    def _unlink(self, lane: int, ahead: int) -> None:
        if ahead != self._following.get(lane) and ahead not in self.streets.kept.get(lane, ()):
            exits, entries = self.forwards.successors, self.backwards.successors
            exits[lane] = tuple([other for other in exits[lane] if other != ahead])
            entries[ahead] = tuple([other for other in entries[ahead] if other != lane])

    def _unsafe_forks(self) -> list[tuple[int, int]]:
        far, exits = self.backwards.moves, self.forwards.successors
        return [
            (lane, ahead)
            for lane, right in self._following.items()
            for ahead in exits[lane]
            if ahead != right and far[ahead] < far[lane]
        ]

    def _count_far(self, toll: int) -> None:
        arrivals = [(0, lane) for lane in states_at(self.streets.layout.goal)]
        self._count(self.backwards, [*arrivals, *enumerate(self.backwards.route)], toll)

    def _count(self, end: End, starts: Iterable[tuple[int, int]], toll: int) -> None:
        end.moves = [NEVER] * len(end.successors)
        for moves, lane in starts:
            end.moves[lane] = moves
            self._spread(end, lane, toll)

    def _spread(self, end: End, start: int, toll: int) -> None:
        """Pass on any shortening from `start`, along the lanes off the route."""
        moves, successors, barred, queue = end.moves, end.successors, self.barred, [start]
        for lane in queue:
            least = moves[lane] + toll
            for other in successors[lane]:
                if least < moves[other] and other not in barred:
                    moves[other] = least
                    queue.append(other)

    def add(self, lane: int, ahead: int) -> bool:
        """Add an arrow if it is safe. Returns whether the arrow is there now."""
        if ahead not in self.forwards.successors[lane]:
            near, far = self.forwards.moves[lane], self.backwards.moves[ahead]
            if far == NEVER or near + far < len(self.route):
                return False
            self.link([(lane, ahead)])
            self._spread(self.forwards, lane, self.toll)
            self._spread(self.backwards, ahead, self.toll)
        return True

    # Only the arrows that were there at the start can cause either of these.

    def traps(self) -> list[int]:
        counts = enumerate(zip(self.forwards.moves, self.backwards.moves, strict=True))
        return [lane for lane, (near, far) in counts if near < far == NEVER]

    def has_second_route(self) -> bool:
        exact = self.copy()
        exact._count_far(toll=1)
        return bool(exact._unsafe_forks())
