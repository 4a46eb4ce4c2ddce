"""Writes signs for a layout: first a long route, then ways off it that are never shortcuts.

With `near` the moves from the entrance and `far` the moves to the goal, an arrow from `a` to `b`
leaves a route of `n` moves the only shortest one exactly when `near[a] + 1 + far[b] > n`. Arrows
only ever point at lanes that lead to the goal, so there are no traps.
"""

import itertools
from dataclasses import replace

from turnabout.core.jobs import Job
from turnabout.core.search import START, Search
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import solve
from turnabout.maze.edit.edits import Draft
from turnabout.maze.model import Maze, Rule, turn_between

_NEVER = 1 << 20
_PAUSE = 100  # attempts between two yields
_LONGEST_DETOUR = 12
_LONGEST_DECOY = 9


class Streets:
    """The lanes of a layout that a walker could use, if every turn were allowed."""

    def __init__(self, layout: Maze) -> None:
        self.layout = replace(layout, signs=bytes(len(layout.signs)), rule=Rule.ANY_TURN)
        self.exits: dict[int, list[int]] = {}

    def survey(self) -> Job[None]:
        search = solve.start(self.layout, stop_at_goal=False)
        yield from search.run()
        useful = yield from solve.moves_to_goal(self.layout, search)
        for count, lane in enumerate(search.order):
            if lane in useful:
                self.exits[lane] = [ahead for ahead in search.exits(lane) if ahead in useful]
            if count % 1000 == 999:
                yield None

    def at_goal(self, lane: int) -> bool:
        return lane >> 2 == self.layout.goal


def lay_route(streets: Streets, moves: int, rng: SeededRandom) -> Job[list[int]]:
    """A route of up to about `moves` moves that uses no lane twice and is spread over the board."""
    route = yield from _wander(streets, moves // 3, rng)
    used, exits = set(route), streets.exits
    for attempt in range(40 * moves):
        if len(route) >= moves or len(route) < 2:
            break
        if attempt % _PAUSE == _PAUSE - 1:
            yield None
        # Of two lanes, branch at the quieter: a full crossing has no room for a decoy.
        at = min(
            rng.below(len(route) - 1),
            rng.below(len(route) - 1),
            key=lambda index: sum(lane in used for lane in exits[route[index]]),
        )
        ahead, lane = route[at + 1 : at + 6], route[at]
        detour: list[int] = []
        while len(detour) < _LONGEST_DETOUR:
            free = [s for s in exits[lane] if s not in used and s not in detour and exits[s]]
            if not free:
                break
            lane = rng.pick(free)
            detour.append(lane)
            skipped = next((n for n, later in enumerate(ahead) if later in exits[lane]), _NEVER)
            if 0 < len(detour) - skipped <= moves + 1 - len(route):
                used.difference_update(ahead[:skipped])
                used.update(detour)
                route[at + 1 : at + 1 + skipped] = detour
                break
    return route


def _wander(streets: Streets, moves: int, rng: SeededRandom) -> Job[list[int]]:
    """Visit random lanes for about `moves` moves, then make for the goal."""
    lanes = list(streets.exits)
    template = solve.start(streets.layout, stop_at_goal=False)
    route = lanes[:1]
    whole: list[int] = []
    for _ in range(24):
        search = Search(template.codes, template.tables, route[-1:])
        for lane in route:
            search.parent[lane] = START
        yield from search.run()
        end = next((lane for lane in search.order if streets.at_goal(lane)), None)
        if end is None:
            break
        whole = route + search.path_to(end)[1:]
        stop = rng.pick(search.order)
        if len(whole) >= moves or streets.at_goal(stop):
            break
        route = route + search.path_to(stop)[1:]
    return whole


class SignWriter:
    """The arrows of one maze, starting with those of its route."""

    def __init__(self, streets: Streets, route: list[int], rng: SeededRandom) -> None:
        self.streets, self.route, self.rng = streets, route, rng
        self.on_route = set(route)
        self.arrows: dict[int, list[int]] = {lane: [] for lane in streets.exits}
        self.entries: dict[int, list[int]] = {lane: [] for lane in streets.exits}
        self.near = dict.fromkeys(streets.exits, _NEVER)
        self.far = {lane: 0 if streets.at_goal(lane) else _NEVER for lane in streets.exits}
        for done, lane in enumerate(route, 1):
            self.near[lane], self.far[lane] = done, len(route) - done
        for lane, ahead in itertools.pairwise(route):
            self._add(lane, ahead)

    def add_decoys(self, wanted: int) -> Job[None]:
        """Go along the route in order, as a decoy laid early is safe for every later lane to join."""
        candidates = self.route[:-1]
        for index, lane in enumerate(candidates):
            # Ask for more than an even share: not every lane has room for one.
            if self.rng.below(len(candidates) - index) < 2 * wanted:
                way = self._decoy([lane], [60])
                for pair in reversed(list(itertools.pairwise(way))):
                    self._add(*pair)
                wanted -= bool(way)
            if index % 20 == 19:
                yield None

    def _decoy(self, way: list[int], effort: list[int]) -> list[int]:
        """Extend `way` through lanes with no sign until it can safely join one that has."""
        options = self.rng.shuffled(self.streets.exits[way[-1]])
        spent = self.near[way[0]] + len(way)
        for lane in options:
            if len(self.route) < spent + self.far[lane] < _NEVER and self._strays(
                lane, 4 - len(way)
            ):
                return [*way, lane]
        for lane in options:
            if self.far[lane] == _NEVER and lane not in way and len(way) <= _LONGEST_DECOY:
                effort[0] -= 1
                if effort[0] > 0 and (found := self._decoy([*way, lane], effort)):
                    return found
        return []

    def _strays(self, lane: int, count: int) -> bool:
        """Whether `count` lanes in a row, from this one, can be off the route."""
        if count <= 0:
            return True
        off = lane not in self.on_route and not self.streets.at_goal(lane)
        return off and any(self._strays(ahead, count - 1) for ahead in self.arrows[lane])

    def sign_the_rest(self) -> Job[None]:
        """Give the unused lanes a sign too, or the bare ones would show where not to go."""
        bare = [lane for lane in self.arrows if self.far[lane] == _NEVER]
        while bare:
            for index, lane in enumerate(self.rng.shuffled(bare)):
                signed = [s for s in self.streets.exits[lane] if self.far[s] < _NEVER]
                if signed:
                    self._add(lane, max(signed, key=self.far.__getitem__))
                if index % _PAUSE == _PAUSE - 1:
                    yield None
            bare = [lane for lane in bare if self.far[lane] == _NEVER]

    def tangle(self, share: float) -> Job[None]:
        """Give a share of the lanes off the route a second arrow, so that decoys fork too."""
        for index, lane in enumerate(self.rng.shuffled(self.arrows)):
            if lane not in self.on_route and self.arrows[lane] and self.rng.fraction() < share:
                safe = [
                    ahead
                    for ahead in self.streets.exits[lane]
                    if ahead not in self.arrows[lane]
                    and self.near[lane] + 1 + self.far[ahead] > len(self.route)
                ]
                if safe:
                    self._add(lane, max(self.rng.shuffled(safe), key=self.near.__getitem__))
            if index % 20 == 19:
                yield None

    def _add(self, lane: int, ahead: int) -> None:
        self.arrows[lane].append(ahead)
        self.entries[ahead].append(lane)
        _spread(self.near, self.arrows, lane)
        _spread(self.far, self.entries, ahead)

    def maze(self) -> Job[Maze]:
        draft = Draft(replace(self.streets.layout, rule=Rule.DEAD_END))
        for index, (lane, arrows) in enumerate(self.arrows.items()):
            for ahead in arrows:
                draft.paint(lane, turn_between(lane, ahead))
            if index % 1000 == 999:
                yield None
        return draft.result()


def _spread(distance: dict[int, int], links: dict[int, list[int]], start: int) -> None:
    """Pass on any shortening that a new link from `start` brings."""
    queue = [start]
    for lane in queue:
        for other in links[lane]:
            if distance[lane] + 1 < distance[other]:
                distance[other] = distance[lane] + 1
                queue.append(other)
