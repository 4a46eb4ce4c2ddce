"""The maze's drawing tools: what a click or a drag does, and what hovering shows of it."""

from dataclasses import replace

from turnabout.core.drawing import TILE, Layer, Point, box, disc
from turnabout.core.grid import EAST, WEST, opposite
from turnabout.core.messages import N_, _, pgettext
from turnabout.draw.editing import Cursor, Menu, Toggle, Tool
from turnabout.maze import edits
from turnabout.maze.drawing import shapes
from turnabout.maze.drawing.shapes import ROAD
from turnabout.maze.model import (
    BLACK,
    DEAD_END,
    NO_SIGN,
    TURN_ANGLES,
    Maze,
    heading_of,
    state_at,
    turn_between,
    turned,
)

# A point this far from an intersection's middle, and on the road, is on one of its four arms.
_ARM = 32
# A drag has crossed a road once it has gone this far over it.
_CROSSING = 15
# Nearer than this to an intersection's middle, it is driving along the other street.
_PAST_THE_LANES = 20
_TURN_ICONS = {"L": "left", "F": "forward", "R": "right"}


def _turn_labels() -> dict[str, str]:
    return {
        "L": pgettext("a turn", "Left"),
        "F": pgettext("a turn", "Forward"),
        "R": pgettext("a turn", "Right"),
    }


class Drive:
    """Paints, or erases, each turn that the pointer drives through."""

    def __init__(self, maze: Maze, start: Point, erase: bool) -> None:
        self.maze, self.draft, self.erase = maze, edits.Draft(maze), erase
        self.start, self.dragged = start, False
        self.arm = shapes.side_at(maze, start, ROAD)

    def reach(self, point: Point) -> None:
        self.dragged = self.dragged or point != self.start
        arm = shapes.side_at(self.maze, point, _ARM, _ARM)
        if arm and self.arm and arm[0] == self.arm[0] and arm != self.arm:
            heading = opposite(self.arm[1])
            if self.maze.neighbour(*self.arm) is not None and self.maze.neighbour(*arm) is not None:
                self.turn(state_at(arm[0], heading), turn_between(heading, arm[1]))
        self.arm = arm or self.arm

    def turn(self, lane: int, turn: str) -> None:
        (self.draft.forbid if self.erase else self.draft.paint)(lane, turn)

    def result(self) -> Maze:
        if (
            self.erase
            and not self.dragged
            and (lane := shapes.lane_at(self.maze, self.start)) is not None
        ):
            return edits.with_sign(self.maze, lane, NO_SIGN)
        return self.draft.result()


class _Walls:
    """A tap takes the nearest road. A drag takes those that it crosses, so its walls lie along it."""

    def __init__(self, maze: Maze, start: Point, erase: bool) -> None:
        self.maze, self.draft = maze, edits.Draft(maze)
        self.adding: bool | None = False if erase else None
        self.tapped = shapes.side_at(maze, start, within=ROAD)
        self.pen = self.entered_at = start
        self.road: frozenset[int | None] = frozenset()  # the two ends of the one under the pen

    def reach(self, point: Point) -> None:
        self.tapped = None
        side = shapes.side_at(self.maze, point, _PAST_THE_LANES, ROAD)
        road = frozenset([side[0], self.maze.neighbour(*side)] if side else [])
        if road != self.road:
            self.road, self.entered_at = road, self.pen
        self.pen = point
        across, along = abs(point.x - self.entered_at.x), abs(point.y - self.entered_at.y)
        if side and side[1] in (EAST, WEST):
            across, along = along, across
        if across > max(along, _CROSSING):
            self._touch(side)

    def _touch(self, side: tuple[int, int] | None) -> None:
        if side and self.maze.neighbour(*side) is not None:
            if self.adding is None:
                self.adding = not self.draft.has_wall(*side)
            self.draft.set_wall(*side, self.adding)

    def result(self) -> Maze:
        if not self.tapped:
            return self.draft.result()
        # On a draft of its own, as the tap may yet turn into a drag.
        draft = edits.Draft(self.maze)
        draft.set_wall(*self.tapped, self.adding is None and not draft.has_wall(*self.tapped))
        return draft.result()


class _WallsByKeys(_Walls):
    """The cursor cannot cross a road, so it closes those that it drives along."""

    def reach(self, point: Point) -> None:
        self.tapped = None
        self._touch(shapes.side_at(self.maze, point, _ARM, 20))


class _BlackCells:
    def __init__(self, maze: Maze, start: Point, erase: bool) -> None:
        self.maze, self.draft = maze, edits.Draft(maze)
        self.adding: bool | None = False if erase else None
        self.reach(start)

    def reach(self, point: Point) -> None:
        if (cell := shapes.cell_at(self.maze, point)) is not None:
            if self.adding is None:
                self.adding = not self.maze.marks[cell] & BLACK
            self.draft.set_black(cell, self.adding)

    def result(self) -> Maze:
        return self.draft.result()


class _Eraser(Drive):
    """A click takes the one thing under it; a drag takes all that it drives through."""

    def reach(self, point: Point) -> None:
        super().reach(point)
        if self.dragged:
            self._clear(point)

    def _clear(self, point: Point) -> bool:
        wall, cell = _wall_under(self.maze, point), shapes.cell_at(self.maze, point)
        if wall:
            self.draft.set_wall(*wall, False)
        elif cell is not None and self.maze.marks[cell] & BLACK:
            self.draft.set_black(cell, False)
        else:
            return False
        return True

    def result(self) -> Maze:
        return self.draft.result() if self._clear(self.start) else super().result()


class _Goal:
    def __init__(self, maze: Maze, start: Point, erase: bool) -> None:
        self.maze, self.cell, self.moved = maze, shapes.cell_at(maze, start), False

    def reach(self, point: Point) -> None:
        cell = shapes.cell_at(self.maze, point)
        if cell is not None and cell != self.cell:
            self.cell, self.moved = cell, True

    def result(self) -> Maze:
        maze = self.maze
        return maze if self.cell is None else edits.with_ends(maze, maze.entrance, self.cell)


class _Entrance(_Goal):
    def result(self) -> Maze:
        maze = self.maze
        if self.cell == maze.entrance and not self.moved:
            return replace(maze, heading=turned(maze.heading, "R"))
        return maze if self.cell is None else edits.with_ends(maze, self.cell, maze.goal)


def _wall_under(maze: Maze, point: Point) -> tuple[int, int] | None:
    side = shapes.side_at(maze, point, 40, ROAD)
    if side is None:
        return None
    return side if edits.Draft(maze).has_wall(*side) else None


def _menu(maze: Maze, point: Point) -> Menu[Maze] | None:
    state = shapes.lane_at(maze, point)
    if state is None:
        return None
    toggles = [
        Toggle(
            _TURN_ICONS[turn],
            label,
            turn,
            TURN_ANGLES[turn],
            turn in maze.turns(state),
            edits.toggle_turn(maze, state, turn),
        )
        for turn, label in _turn_labels().items()
    ]
    if maze.rule:
        closed = maze.signs[state] == DEAD_END
        toggles.append(
            Toggle(
                "dead-end",
                _("Dead end"),
                "X",
                2,  # behind the lane
                closed,
                edits.with_sign(maze, state, NO_SIGN if closed else DEAD_END),
            )
        )
    # Translators: {lane} is like "(3,1) heading north".
    title = _("Sign at {lane}").format(lane=maze.state_label(state))
    return Menu(title, shapes.spot(maze, state, shapes.SIGN_AT), heading_of(state), toggles)


def _hover(path: str) -> list[Layer]:
    return [Layer("hover", path), Layer("hover-edge", path)]


def hover_lane(maze: Maze, point: Point) -> list[Layer]:
    state = shapes.lane_at(maze, point)
    return [] if state is None else _hover(shapes.lane_boxes(maze, [state])[0])


def _hover_wall(maze: Maze, point: Point) -> list[Layer]:
    side = shapes.side_at(maze, point, within=ROAD)
    if side is None or maze.neighbour(*side) is None:
        return []
    corners: list[shapes.Local] = [(43, -ROAD), (57, -ROAD), (57, ROAD), (43, ROAD)]
    return _hover(shapes.stamp(maze, side[0], shapes.trace(side[1], *shapes.polygon(corners))))


def _hover_tile(maze: Maze, point: Point) -> list[Layer]:
    cell = shapes.cell_at(maze, point)
    if cell is None or cell in (maze.entrance, maze.goal):
        return []
    return _hover(box(cell % maze.cols * TILE, cell // maze.cols * TILE, TILE, TILE))


def _hover_disc(maze: Maze, point: Point) -> list[Layer]:
    cell = shapes.cell_at(maze, point)
    return [] if cell is None else _hover(disc(shapes.middle(maze, cell), 24))


def _hover_eraser(maze: Maze, point: Point) -> list[Layer]:
    cell = shapes.cell_at(maze, point)
    if _wall_under(maze, point):
        return _hover_wall(maze, point)
    black = cell is not None and maze.marks[cell] & BLACK
    return (_hover_tile if black else hover_lane)(maze, point)


def cursor_state(maze: Maze, cursor: Cursor) -> int:
    return state_at(cursor.row * maze.cols + cursor.col, cursor.heading)


def behind(maze: Maze, cursor: Cursor) -> Point:
    """The road that the cursor came by."""
    return shapes.spot(maze, cursor_state(maze, cursor), shapes.SIGN_AT)


def _eraser(maze: Maze, start: Point, erase: bool) -> _Eraser:
    return _Eraser(maze, start, True)


TOOLS: tuple[Tool[Maze], ...] = (
    Tool(
        "sign",
        N_("Sign"),
        N_("Tap a lane for its arrows, or drag along roads to paint turns."),
        Drive,
        hover_lane,
        behind,
        menu=_menu,
    ),
    Tool(
        "wall",
        N_("Wall"),
        N_("Tap or drag across roads to close them, or to open them again."),
        _Walls,
        _hover_wall,
        behind,
        begin_by_keys=_WallsByKeys,
    ),
    Tool(
        "black-cell",
        N_("Black cell"),
        N_("Tap or drag to build over intersections, or to clear them."),
        _BlackCells,
        _hover_tile,
    ),
    Tool(
        "entrance",
        N_("Entrance"),
        N_("Tap or drag to place the entrance. Tap it again to turn it."),
        _Entrance,
        _hover_disc,
        erases=False,
    ),
    Tool(
        "goal", N_("Goal"), N_("Tap or drag to place the goal."), _Goal, _hover_disc, erases=False
    ),
    Tool(
        "eraser",
        N_("Eraser"),
        N_("Tap a sign, wall or black cell, or drag along roads to erase turns."),
        _eraser,
        _hover_eraser,
        behind,
    ),
)
