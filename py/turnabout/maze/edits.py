"""Changes to a maze. Each gives a new maze."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from turnabout.core import grid, limits
from turnabout.core.grid import EAST, HEADINGS, NORTH, SOUTH, WEST
from turnabout.maze.model import (
    BLACK,
    DEAD_END,
    LARGEST_SIDE,
    NO_SIGN,
    SIGN_CODES,
    SIGNS,
    WALL_EAST,
    WALL_SOUTH,
    Maze,
    Rule,
    cell_of,
    heading_of,
    state_at,
    turned,
)

# What each heading becomes.
_MIRRORED = (NORTH, WEST, SOUTH, EAST)
_TRANSPOSED = (WEST, SOUTH, EAST, NORTH)
_SWAPPED_TURNS = bytes(
    SIGN_CODES[turns.translate(str.maketrans("LR", "RL"))] if turns else code
    for code, turns in enumerate(SIGNS)
).ljust(256, b"\0")
_SWAPPED_RULES = {Rule.NO_LEFT_TURN: Rule.NO_RIGHT_TURN, Rule.NO_RIGHT_TURN: Rule.NO_LEFT_TURN}
_SWAPPED_WALLS = bytes(
    mark & BLACK | mark >> 1 & WALL_EAST | mark << 1 & WALL_SOUTH for mark in range(256)
)


class Draft:
    """A maze being changed in many small steps, without copying it at each."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.signs = bytearray(maze.signs)
        self.marks = bytearray(maze.marks)

    def result(self) -> Maze:
        # What did not change is shared, which halves what the history holds.
        maze = self.maze
        signs = maze.signs if self.signs == maze.signs else bytes(self.signs)
        marks = maze.marks if self.marks == maze.marks else bytes(self.marks)
        erased = [lane for lane in maze.pins if not signs[lane]]
        pins = maze.pins.difference(erased) if erased else maze.pins
        return replace(maze, signs=signs, marks=marks, pins=pins)

    def _turns(self, state: int) -> str:
        """A sign starts from those of the house rule's turns that lead somewhere."""
        if code := self.signs[state]:
            return SIGNS[code]
        cell, heading = cell_of(state), heading_of(state)
        return "".join(t for t in self.maze.rule.turns if self._is_open(cell, turned(heading, t)))

    def _is_open(self, cell: int, heading: int) -> bool:
        ahead = self.maze.neighbour(cell, heading)
        return not (ahead is None or self.marks[ahead] & BLACK or self.has_wall(cell, heading))

    def paint(self, state: int, turn: str) -> None:
        """Put an arrow on the lane's own sign, which then overrides the house rule."""
        self._add(state, SIGNS[self.signs[state]], turn)

    def allow(self, state: int, turn: str) -> None:
        """Allow one more turn, keeping those that the house rule gave."""
        self._add(state, self._turns(state), turn)

    def _add(self, state: int, turns: str, turn: str) -> None:
        if turn not in turns:
            self.signs[state] = SIGN_CODES["".join(sorted(turns + turn))]

    def forbid(self, state: int, turn: str) -> None:
        if turn in (SIGNS[code] if (code := self.signs[state]) else self.maze.rule.turns):
            nothing = DEAD_END if self.maze.rule else NO_SIGN
            self.signs[state] = SIGN_CODES[self._turns(state).replace(turn, "")] or nothing

    def set_black(self, cell: int, black: bool) -> None:
        if cell not in (self.maze.entrance, self.maze.goal):
            self.marks[cell] = self.marks[cell] & ~BLACK | black

    def has_wall(self, cell: int, heading: int) -> bool:
        holder, bit = self._wall(cell, heading)
        return bool(self.marks[holder] & bit)

    def set_wall(self, cell: int, heading: int, wall: bool) -> None:
        holder, bit = self._wall(cell, heading)
        self.marks[holder] = self.marks[holder] & ~bit | bit * wall

    def _wall(self, cell: int, heading: int) -> tuple[int, int]:
        other = self.maze.neighbour(cell, heading)
        if other is None:
            return cell, 0
        holder = other if heading in (NORTH, WEST) else cell
        return holder, WALL_EAST if heading in (EAST, WEST) else WALL_SOUTH


def with_sign(maze: Maze, state: int, code: int) -> Maze:
    draft = Draft(maze)
    draft.signs[state] = code
    return draft.result()


def toggle_turn(maze: Maze, state: int, turn: str) -> Maze:
    draft = Draft(maze)
    (draft.forbid if turn in maze.turns(state) else draft.allow)(state, turn)
    return draft.result()


def with_ends(maze: Maze, entrance: int, goal: int) -> Maze:
    """Move the entrance and the goal, clearing any black cell that they land on."""
    draft = Draft(replace(maze, entrance=entrance, goal=goal))
    for cell in (entrance, goal):
        draft.marks[cell] &= ~BLACK
    return draft.result()


def reframe(maze: Maze, rows: range, cols: range) -> Maze:
    """Keep these rows and columns; those past an edge are new. The ends stay on the board."""
    # Not len(), which overflows on a huge range in 32-bit Pyodide.
    height, width = rows.stop - rows.start, cols.stop - cols.start
    limits.check_size(height, width, LARGEST_SIDE)
    signs = grid.window(maze.signs, 4 * maze.cols, rows, range(4 * cols.start, 4 * cols.stop))
    marks = marks_within(maze, rows, cols)

    def moved(cell: int) -> int:
        row = min(max(cell // maze.cols - rows.start, 0), height - 1)
        return row * width + min(max(cell % maze.cols - cols.start, 0), width - 1)

    pins = frozenset(lanes_within(maze, maze.pins, rows, cols))
    framed = replace(maze, rows=height, cols=width, signs=signs, marks=marks, pins=pins)
    return with_ends(framed, moved(maze.entrance), moved(maze.goal))


def marks_within(maze: Maze, rows: range, cols: range) -> bytes:
    """Without the walls that would stand on the edge of a board of just these rows and columns."""
    marks, width = bytearray(grid.window(maze.marks, maze.cols, rows, cols)), len(cols)
    marks[width - 1 :: width] = bytes(mark & ~WALL_EAST for mark in marks[width - 1 :: width])
    marks[-width:] = bytes(mark & ~WALL_SOUTH for mark in marks[-width:])
    return bytes(marks)


def lanes_within(maze: Maze, lanes: Iterable[int], rows: range, cols: range) -> Iterator[int]:
    """The lanes in these rows and columns, renumbered for a board of that size."""
    for lane in lanes:
        row, col = divmod(cell_of(lane), maze.cols)
        if row in rows and col in cols:
            yield state_at((row - rows.start) * len(cols) + col - cols.start, heading_of(lane))


def without_signs(maze: Maze) -> Maze:
    return replace(maze, signs=bytes(len(maze.signs)), pins=frozenset())


def without_walls(maze: Maze) -> Maze:
    return replace(maze, marks=bytes(mark & BLACK for mark in maze.marks))


def clear(maze: Maze) -> Maze:
    """The entrance, the goal, the house rule and the name stay."""
    return replace(without_signs(maze), marks=bytes(len(maze.marks)))


def resize(maze: Maze, rows: int, cols: int) -> Maze:
    return reframe(maze, range(rows), range(cols))


def mirror(maze: Maze) -> Maze:
    """Swap east and west, and so left and right."""
    cols = maze.cols
    signs = bytearray(len(maze.signs))
    for heading in HEADINGS:
        signs[_MIRRORED[heading] :: 4] = grid.flipped(maze.signs[heading::4], cols)
    marks = grid.flipped(maze.marks, cols)
    # A wall that was east of its cell is now west of it, so its neighbour holds it.
    marks = bytes(
        a & ~WALL_EAST | b & WALL_EAST for a, b in zip(marks, marks[1:] + b"\0", strict=True)
    )
    return _reflected(replace(maze, marks=marks), signs, partial(mirrored_lane, maze))


def mirrored_lane(maze: Maze, lane: int) -> int:
    row, col = divmod(cell_of(lane), maze.cols)
    return state_at((row + 1) * maze.cols - 1 - col, _MIRRORED[heading_of(lane)])


def rotate(maze: Maze) -> Maze:
    """A quarter turn clockwise: a reflection in the diagonal, then a mirror."""
    rows, cols = maze.rows, maze.cols
    signs = bytearray(len(maze.signs))
    for heading in HEADINGS:
        signs[_TRANSPOSED[heading] :: 4] = grid.transposed(maze.signs[heading::4], cols)
    marks = grid.transposed(maze.marks, cols).translate(_SWAPPED_WALLS)
    moved = replace(maze, rows=cols, cols=rows, marks=marks)
    return mirror(_reflected(moved, signs, partial(transposed_lane, maze)))


def transposed_lane(maze: Maze, lane: int) -> int:
    row, col = divmod(cell_of(lane), maze.cols)
    return state_at(col * maze.rows + row, _TRANSPOSED[heading_of(lane)])


def _reflected(maze: Maze, signs: bytearray, image: Callable[[int], int]) -> Maze:
    door = image(state_at(maze.entrance, maze.heading))
    return replace(
        maze,
        signs=bytes(signs.translate(_SWAPPED_TURNS)),
        entrance=cell_of(door),
        heading=heading_of(door),
        goal=cell_of(image(state_at(maze.goal, NORTH))),
        rule=_SWAPPED_RULES.get(maze.rule, maze.rule),
        pins=frozenset(map(image, maze.pins)),
    )
