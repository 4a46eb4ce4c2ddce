"""A rectangle of a maze, to move, turn or copy."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import filterfalse
from typing import NamedTuple

from turnabout.core import grid
from turnabout.core.grid import EAST, NORTH, SOUTH, WEST
from turnabout.maze import edits
from turnabout.maze.model import NO_SIGN, Maze, blank, cell_of, heading_of, state_at


class MazePart(NamedTuple):
    puzzle: Maze
    # The walls on its outline, which no board of its own could hold: a cell and a side, as a state.
    outline: frozenset[int] = frozenset()
    inlets: frozenset[int] = frozenset()  # its lanes that came from the rest of its board
    has_entrance: bool = False
    has_goal: bool = False

    def turned(self) -> "MazePart":
        turned = edits.rotate(self.puzzle)
        transposed = partial(edits.transposed_lane, self.puzzle)
        return self._as(turned, lambda lane: edits.mirrored_lane(turned, transposed(lane)))

    def mirrored(self) -> "MazePart":
        return self._as(edits.mirror(self.puzzle), partial(edits.mirrored_lane, self.puzzle))

    def _as(self, puzzle: Maze, image: Callable[[int], int]) -> "MazePart":
        outline, inlets = (frozenset(map(image, lanes)) for lanes in (self.outline, self.inlets))
        return self._replace(puzzle=puzzle, outline=outline, inlets=inlets)

    def copied(self) -> "MazePart":
        return MazePart(replace(self.puzzle, pins=frozenset()), self.outline, self.inlets)

    def cleared_from(self, puzzle: Maze, beneath: Maze) -> Maze:
        faced = replace(beneath, heading=puzzle.heading, rule=puzzle.rule)
        return edits.with_ends(faced, puzzle.entrance, puzzle.goal)

    def laid_on(self, puzzle: Maze, row: int, col: int) -> Maze:
        """The walls that it finds on its outline stay, as they bound what lies outside it too."""
        own, width = self.puzzle, self.puzzle.cols
        rows, cols = range(row, row + own.rows), range(col, col + width)

        def placed(cell: int) -> int:
            return (row + cell // width) * puzzle.cols + col + cell % width

        is_whole_maze = self.has_entrance and len(own.marks) == len(puzzle.marks)
        covered = {lane for lane in puzzle.pins if _is_in(puzzle, cell_of(lane), rows, cols)}
        pins = {state_at(placed(cell_of(lane)), heading_of(lane)) for lane in own.pins}
        draft = edits.Draft(
            replace(
                puzzle,
                signs=grid.pasted(
                    puzzle.signs, 4 * puzzle.cols, own.signs, 4 * width, row, 4 * col
                ),
                marks=grid.pasted(puzzle.marks, puzzle.cols, own.marks, width, row, col),
                heading=own.heading if self.has_entrance else puzzle.heading,
                rule=own.rule if is_whole_maze else puzzle.rule,  # a flip swaps left and right
                pins=puzzle.pins - covered | pins,
            )
        )
        for side in self.outline | _outline_walls(puzzle, rows, cols):
            draft.set_wall(placed(cell_of(side)), heading_of(side), True)
        for lane in self.inlets:
            inlet = state_at(placed(cell_of(lane)), heading_of(lane))
            if puzzle.comes_from_outside(inlet):
                draft.signs[inlet] = NO_SIGN
        entrance = placed(own.entrance) if self.has_entrance else puzzle.entrance
        goal = placed(own.goal) if self.has_goal else puzzle.goal
        return edits.with_ends(draft.result(), entrance, goal)


def lift(maze: Maze, rows: range, cols: range) -> tuple[MazePart, Maze]:
    """The ends inside it go with the part, but stay on the board until it is laid down."""
    inside = edits.reframe(maze, rows, cols)
    # Reframing has moved any end from outside onto the part, and cleared the black cell under it.
    inside = replace(inside, marks=edits.marks_within(maze, rows, cols))
    ends = (_is_in(maze, cell, rows, cols) for cell in (maze.entrance, maze.goal))
    inward = (state_at(cell, grid.opposite(side)) for cell, side in _sides(maze, rows, cols))
    inlets = edits.lanes_within(maze, filterfalse(maze.comes_from_outside, inward), rows, cols)
    part = MazePart(inside, _outline_walls(maze, rows, cols), frozenset(inlets), *ends)
    draft = edits.Draft(MazePart(blank(len(rows), len(cols))).laid_on(maze, rows[0], cols[0]))
    for side in part.outline:
        row, col = divmod(cell_of(side), len(cols))
        draft.set_wall(rows[row] * maze.cols + cols[col], heading_of(side), False)
    return part, draft.result()


def _is_in(maze: Maze, cell: int, rows: range, cols: range) -> bool:
    return cell // maze.cols in rows and cell % maze.cols in cols


def _sides(maze: Maze, rows: range, cols: range) -> list[tuple[int, int]]:
    """Each cell on the outline, with the heading that leads out."""
    sides = [
        (row, col, side) for col in cols for row, side in ((rows[0], NORTH), (rows[-1], SOUTH))
    ]
    sides += [(row, col, side) for row in rows for col, side in ((cols[0], WEST), (cols[-1], EAST))]
    return [(row * maze.cols + col, side) for row, col, side in sides]


def _outline_walls(maze: Maze, rows: range, cols: range) -> frozenset[int]:
    has_wall = edits.Draft(maze).has_wall
    walled = (state_at(*side) for side in _sides(maze, rows, cols) if has_wall(*side))
    return frozenset(edits.lanes_within(maze, walled, rows, cols))
