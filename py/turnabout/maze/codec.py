"""A maze as the bytes inside a link. docs/formats.md gives the layout."""

from dataclasses import replace

from turnabout.core import limits
from turnabout.core.grid import as_cells, as_number, pack_bits, plane, unpack_bits
from turnabout.maze.model import BLACK, DEAD_END, LARGEST_SIDE, WALL_EAST, WALL_SOUTH, Maze, Rule

_HEX = b"0123456789abcdef"
_TO_HEX = (_HEX * 16)[:256]
_FROM_HEX = bytes.maketrans(_HEX, bytes(range(16)))
_HEADER = 7


def pack(maze: Maze) -> bytes:
    places = (*maze.place(maze.entrance), *maze.place(maze.goal))
    header = bytes([maze.rows, maze.cols, *places, 4 * maze.rule + maze.heading])
    turns = bytes.fromhex(maze.signs.translate(_TO_HEX).decode())
    dead_ends = plane(maze.signs, DEAD_END)
    marks = b"".join(plane(maze.marks, mark) for mark in (BLACK, WALL_EAST, WALL_SOUTH))
    return header + turns + pack_bits(dead_ends + marks) + maze.name.encode()


def unpack(body: bytes) -> Maze:
    """Raises ValueError unless these are the bytes of a valid maze."""
    rows, cols, entrance_row, entrance_col, goal_row, goal_col, last = body[:_HEADER]
    limits.check_size(rows, cols, LARGEST_SIDE)
    cells = rows * cols
    planes_at = _HEADER + 2 * cells
    name_at = planes_at + (7 * cells + 7) // 8
    if len(body) < name_at:
        raise ValueError("too short")
    if not all(0 < row <= rows for row in (entrance_row, goal_row)) or not all(
        0 < col <= cols for col in (entrance_col, goal_col)
    ):
        raise ValueError("off the board")
    turns = as_number(body[_HEADER:planes_at].hex().encode().translate(_FROM_HEX))
    planes = unpack_bits(body[planes_at:name_at], 7 * cells)
    dead_ends = as_number(planes[: 4 * cells])
    black, east, south = (as_number(planes[at * cells : (at + 1) * cells]) for at in (4, 5, 6))
    marks = as_cells(black | east << 1 | south << 2, cells)
    entrance = (entrance_row - 1) * cols + entrance_col - 1
    goal = (goal_row - 1) * cols + goal_col - 1
    if (
        turns & dead_ends * 15
        or (marks[entrance] | marks[goal]) & BLACK
        or any(mark & WALL_EAST for mark in marks[cols - 1 :: cols])
        or any(mark & WALL_SOUTH for mark in marks[-cols:])
    ):
        raise ValueError("not a maze that can be drawn")
    signs = as_cells(turns | dead_ends << 4, 4 * cells)
    name = limits.check_name(body[name_at:].decode())
    rule, heading = divmod(last, 4)
    return Maze(rows, cols, signs, marks, entrance, heading, goal, Rule(rule), name)


def private(maze: Maze) -> str:
    return " ".join(map(str, sorted(maze.pins)))


def with_private(maze: Maze, text: str) -> Maze:
    """Skips any word that is not the number of a lane with a sign."""
    numbers = [int(word) for word in text.split() if word.isdecimal() and len(word) < 6]
    pins = frozenset(lane for lane in numbers if lane < len(maze.signs) and maze.signs[lane])
    return maze if pins == maze.pins else replace(maze, pins=pins)
