"""Writes signs: builds false ways round a route, then rebuilds them a patch at a time."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from turnabout.core.grid import HEADINGS
from turnabout.core.jobs import Job, Progress
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import measures
from turnabout.maze.generate import false_ways, routes
from turnabout.maze.generate.levels import Aim, aim_between
from turnabout.maze.generate.network import NEVER, Network
from turnabout.maze.generate.streets import Streets
from turnabout.maze.measures import DEEP, SHALLOW
from turnabout.maze.model import Maze, cell_of, states_at

# Budgets count steps and not time, so that a seed gives the same maze everywhere.
_MOST_STEPS, _LANE_STEPS = 560, 80_000
_STARTS = 24
_SHOWINGS = 12
_LUCK = 4  # how many forks one end may get ahead of the other
_FORK = 48  # what one deep fork is worth, against temptation
_HEAT = 3 * _FORK  # how much worse a step may be at first
_FLAW = 1 << 20
_LED_IN = 0.3  # the share of lanes that lead to the goal, over the level's own


def _most_forks(streets: Streets) -> float:
    """About what an expert maze gets. It is less for each lane where there are few steps for each."""
    lanes = len(streets.lanes)
    return max(1, min(0.24 * lanes - 2, 0.17 * lanes + 20))


def aim_with_signs(streets: Streets, level: str) -> Aim:
    layout = streets.layout
    # A route that comes back to an intersection takes about eight moves at the least.
    shortest = max(len(streets.shortest) + 3, (layout.rows + layout.cols) * 2 // 3, 8)
    return aim_between(level, shortest, 0.355 * len(streets.lanes) + 5, _most_forks(streets))


def hardness(forwards: int, backwards: int) -> tuple[int, int]:
    """For comparing deep forks. A maze is as hard as it is from its easier end."""
    return min(forwards, backwards), max(forwards, backwards)


class _Try(NamedTuple):
    cost: int
    network: Network
    will_do: bool
    on_aim: bool


class SignWriter:
    """Searches for good signs, and keeps the best attempt.

    The route may change to one that `suits`. An attempt counts if its `hardness` exceeds `to_beat`.
    """

    def __init__(
        self,
        streets: Streets,
        aim: Aim,
        seed: int,
        suits: Callable[[list[int]], object] | None = None,
        to_beat: tuple[int, ...] = (),
    ) -> None:
        self._streets, self._aim, self._rng = streets, aim, SeededRandom(seed)
        self._suits, self._to_beat = suits, to_beat
        self._best: _Try | None = None
        self._steps = max(2, min(_MOST_STEPS, _LANE_STEPS // len(streets.lanes)))
        # How many starts are worth making. Only the top level has to make the most of a route.
        self.starts = max(1, min(_STARTS, self._steps // 12)) if aim.or_more else 1

    def start_from(self, network: Network) -> Job[None]:
        yield from self._weave(network, network.route)

    def improve(self) -> Job[Maze | None]:
        """None if no attempt is good enough. Every maze that it yields on the way is."""
        current, shown, maze, steps = self._best, None, None, self._steps
        for step in range(steps):
            if not (current and self._best) or self._best.on_aim:
                break
            if shown is not self._best and not step % -(-steps // _SHOWINGS):
                shown, maze = self._best, (yield from self._finished())
            yield Progress(step / steps, maze)
            changed = yield from self._changed(current.network.copy())
            allowed = self._rng.below(1 + _HEAT * (steps - step) // steps)
            if changed and changed.cost <= current.cost + allowed:
                current = changed
        return (yield from self._finished())

    def _finished(self) -> Job[Maze | None]:
        if not (self._best and self._best.will_do):
            return None
        network = self._best.network.copy()
        yield from false_ways.disguise(network, self._rng)
        return (yield from self._streets.signed(network.forwards.successors))

    def _changed(self, network: Network) -> Job[_Try | None]:
        """Clear the signs round one intersection, perhaps move the route there, and build again."""
        streets, rng, layout = self._streets, self._rng, self._streets.layout
        lane = rng.pick(streets.lanes)
        if self._suits and rng.below(2):
            lengths = range(self._aim.moves - 2, self._aim.moves + 3)
            route, lane = routes.varied(streets, network.route, lengths, rng)
            if self._suits(route):
                network.reroute(route)
        middle = cell_of(lane)
        cells = [middle, *(layout.neighbour(middle, side) for side in HEADINGS)]
        patch = (lane for cell in cells if cell is not None for lane in states_at(cell))
        network.clear([lane for lane in patch if rng.below(3)])
        nearby = [
            lane for lane in network.route if layout.blocks_between(cell_of(lane), middle) <= 2
        ]
        return (yield from self._weave(network, nearby))

    def _weave(self, network: Network, lanes: list[int]) -> Job[_Try | None]:
        """Add deep forks at these lanes of the route, and weigh the result."""
        rng, has_arrows = self._rng, bool(self._streets.kept)
        network.mend()
        yield None
        yield from self._lead_out(network)
        yield from self._add_forks(network, lanes)
        yield from false_ways.sign_the_rest(network, self._aim.share + _LED_IN, rng)
        yield from false_ways.join_the_rest(network, self._aim.share**2, rng)
        if has_arrows and network.has_second_route():
            return None
        counts = []
        for end in network.ends:
            counts.append(len((yield from false_ways.forked(network, end))))
        miss, aim = self._aim.miss(*counts), self._aim
        traps = len(network.traps()) if has_arrows else 0
        will_do = hardness(*counts) > self._to_beat
        cost = _FORK * miss + 4 * abs(len(network.route) - aim.moves)
        cost += _FLAW * (traps + (not will_do))
        if aim.or_more:
            lures = [false_ways.temptation(network, end) for end in network.ends]
            cost -= sum(lures) + min(lures)
        on_aim = not (aim.or_more or traps) and miss <= aim.forks // 8
        result = _Try(cost, network, will_do, on_aim)
        if self._best is None or cost < self._best.cost:
            self._best = result
        return result

    def _lead_out(self, network: Network) -> Job[None]:
        """Give a way out to the lanes that the arrows which must stay lead into."""
        far = network.backwards.moves
        for count, exits in enumerate(self._streets.kept.values(), 1):
            for lane in exits:
                if far[lane] == NEVER:
                    false_ways.add_way(network, network.forwards, lane, 0, self._rng)
            if not count % 100:
                yield None

    def _add_forks(self, network: Network, lanes: list[int]) -> Job[None]:
        """The end that has gained fewer goes next, or the luckier would take all the room."""
        aim, rng = self._aim, self._rng
        places, wanted = {}, {}
        for end in network.ends:
            have = set() if aim.or_more else set((yield from false_ways.forked(network, end)))
            places[end] = rng.shuffled(lane for lane in lanes if lane not in have)
            wanted[end] = len(network.route) if aim.or_more else aim.forks - len(have)
        for count in itertools.count(1):
            if not (ends := [end for end in network.ends if places[end] and wanted[end] > 0]):
                break
            end = max(ends, key=lambda end: wanted[end] + _LUCK * rng.fraction())
            wanted[end] -= false_ways.add_way(network, end, places[end].pop(), DEEP, rng)
            if not count % 20:
                yield None
        # Where no deep fork fits, a decoy may.
        for lane in lanes if network.toll and wanted[network.forwards] > 0 else ():
            false_ways.add_way(network, network.forwards, lane, SHALLOW, rng)


def write_signs(streets: Streets, aim: Aim, rng: SeededRandom) -> Job[Maze | None]:
    """None if no route is found that comes back to an intersection."""

    def comes_back(route: list[int]) -> list[int]:
        return measures.revisits(streets.layout, route)

    writer, started = SignWriter(streets, aim, rng.below(1 << 30), comes_back), False
    # Go on past the budget, with longer routes, only while there is nothing to show for it.
    for extra in range(-writer.starts, 30):
        if started and extra >= 0:
            break
        route = yield from routes.lay_route(streets, aim.moves + max(0, extra), rng)
        if comes_back(route):
            yield from writer.start_from(Network(streets, route))
            started = True
    return (yield from writer.improve())
