"""What a tap or a drag on the streets means to a player."""

from math import dist
from typing import Protocol

from turnabout.core.drawing import HALF, TILE, Point
from turnabout.core.grid import HEADINGS, nearest_heading
from turnabout.maze.drawing import shapes
from turnabout.maze.drawing.shapes import ROAD
from turnabout.maze.model import side_entered
from turnabout.maze.moves import lane_from, origin
from turnabout.play.maze.scene import walker_at
from turnabout.play.maze.trip import Trip

# In board units. A finger this near the middle of an intersection has reached it.
ARRIVAL = ROAD + 4
GRIP, ON_TRAIL = 60, 20
TRAIL_PARTS = (0, 0.15, 0.3, 0.45, 0.6, 0.75)  # the points of each move that a tap is measured from


class Driver(Protocol):
    trip: Trip

    def move(self, heading: int) -> bool: ...
    def rewind(self, moves: int) -> None: ...
    def drive_on(self) -> None: ...


def near_walker(trip: Trip, point: Point) -> bool:
    spots = walker_at(trip, len(trip.trail)), shapes.middle(trip.maze, trip.cell)
    return any(dist(spot, point) <= GRIP for spot in spots)


def tapped_heading(trip: Trip, point: Point) -> int | None:
    """The way from the intersection ahead. On the walker itself, its only exit."""
    x, y = shapes.middle(trip.maze, trip.cell)
    heading = nearest_heading(point.x - x, point.y - y)
    on_walker = dist(point, walker_at(trip, len(trip.trail))) < ON_TRAIL
    if on_walker or dist(point, (x, y)) < ROAD / 2:
        exits = trip.exits()
        return exits[0] if len(exits) == 1 else None
    return heading


def tapped_trail(trip: Trip, point: Point) -> int | None:
    """How many moves led to this point of the trail. Around the walker's exits it does not count."""
    maze, trail, (x, y) = trip.maze, trip.trail, shapes.middle(trip.maze, trip.cell)
    aside, along = sorted((abs(point.x - x), abs(point.y - y)))
    is_exit = trip.allows(nearest_heading(point.x - x, point.y - y))
    if along <= ROAD or (is_exit and aside <= ARRIVAL and along <= TILE + ROAD):
        return None
    nearest = [
        (dist(point, shapes.along_move(maze, trail[moves - 1], trail[moves], part)), -moves)
        for moves in range(1, len(trail))
        if dist(point, shapes.spot(maze, trail[moves - 1], 0)) < TILE
        for part in TRAIL_PARTS
    ]
    gap, latest = min(nearest, default=(TILE, 0))
    on_walker = dist(point, walker_at(trip, len(trail))) < gap
    return -latest if gap <= ON_TRAIL and not on_walker else None


class Drive:
    """The walker follows a finger from one intersection to the next, or back the way it came."""

    def __init__(self, driver: Driver, start: Point) -> None:
        self._driver, self._trip = driver, driver.trip
        self._inside = self._reached(start)
        self._passed: int | None = None  # the last tile crossed without reaching its intersection
        self._acted = self._forward = False

    def _reached(self, point: Point) -> int | None:
        if (cell := shapes.cell_at(self._trip.maze, point)) is None:
            return None
        x, y = shapes.middle(self._trip.maze, cell)
        return cell if max(abs(point.x - x), abs(point.y - y)) <= ARRIVAL else None

    def reach(self, point: Point) -> None:
        before, self._inside = self._inside, self._reached(point)
        if self._inside is not None and self._inside != before:
            # A quick finger cuts the corner of a turn.
            if self._heading_to(self._inside) is None and self._inside != self._trip.cell:
                self._go_to(self._passed)
            self._go_to(self._inside)
            self._passed = None
        elif self._heading_to(tile := shapes.cell_at(self._trip.maze, point)) is not None:
            self._passed = tile

    def _heading_to(self, cell: int | None) -> int | None:
        maze, here = self._trip.maze, self._trip.cell
        ways = (heading for heading in HEADINGS if maze.neighbour(here, heading) == cell)
        return None if cell is None else next(ways, None)

    def _go_to(self, cell: int | None) -> None:
        trip = self._trip
        if (heading := self._heading_to(cell)) is None or trip.arrived:
            return
        self._acted = True
        if trip.state is not None and cell == origin(trip.maze, trip.state):
            self._driver.rewind(len(trip.trail) - 1)
            self._forward = False
        else:
            self._forward = self._driver.move(heading)

    def end(self) -> bool:
        # Only now, or the walker would run off from under the finger.
        if self._forward:
            self._driver.drive_on()
        return self._acted


class PencilStroke:
    """Marks each lane that it runs along. If the first was marked already, it rubs them out."""

    def __init__(self, trip: Trip, start: Point) -> None:
        self._trip = trip
        self._marking: bool | None = None
        self._lane: int | None = None
        self.reach(start)

    def reach(self, point: Point) -> None:
        maze, last = self._trip.maze, self._lane
        if not shapes.side_at(maze, point, HALF - 12, ROAD):
            return
        if (lane := shapes.lane_at(maze, point)) is None or not self._trip.is_open(lane):
            return
        # A finger that wavers over the centre line means one lane of a road, not both.
        if last is None or lane != self._oncoming(last):
            if self._marking is None:
                self._marking = lane not in self._trip.pencilled
            self._lane = lane
            self._trip.pencil(lane, self._marking)

    def _oncoming(self, lane: int) -> int:
        return lane_from(self._trip.maze, *side_entered(lane))

    def end(self) -> bool:
        return True
