"""Mazes for the edge cases of the rules and the board. A seed moves them, but never omits one.

A *way* is written as its turns from the entrance, as in "fRRR". A capital has its arrow on a sign,
and a small letter has none. The goal is where a maze's first way ends.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, permutations, product

from turnabout.core.grid import HEADINGS, OFFSETS, opposite
from turnabout.core.jobs import Job
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import solve
from turnabout.maze.judge_text.writer import JUDGE_SIDE
from turnabout.maze.model import (
    SIGN_CODES,
    SIGNS,
    Maze,
    blank,
    cell_of,
    heading_of,
    state_at,
    states_at,
    turn_between,
    turned,
)
from turnabout.maze.moves import lane_from, origin

BOARD = blank(JUDGE_SIDE, JUDGE_SIDE)
_LAST = JUDGE_SIDE - 1
CORNERS = (0, _LAST, JUDGE_SIDE * _LAST, JUDGE_SIDE * _LAST + _LAST)
_MIRRORED = str.maketrans("LRlr", "RLrl")
# All the lanes but the two of one road at the goal, as a route ends on its first visit there.
_MOST_MOVES = 4 * JUDGE_SIDE * _LAST - 2

# By title, the ways of each maze. It is made in every heading, and mirrored.
_SHAPES = {
    "no-signs": ["f", "ff", "fl", "frrr"],
    # Back from the side, with the first heading and against it; by two laps; and not quite back.
    "entrance-is-goal": ["fRRR", "fRRFRR", "fFRRRL", "fRRR fLLFLL", "fRRr"],
    "crosses-entrance": ["fRRRF", "fRRRLF", "fRRFRRL", "fRRFRRRF", "fFRRRLF", "fFRRRLL"],
    "signs-at-the-ends": ["fLL L", "fF L", "L f", "f fRRRR", "fR fRL"],
    # Back to the first state or a later one, before the goal is found or with none to find.
    "loops": ["fFFFFF fRRRR", "fFFFFFF fFRRRR", "fFf fRRRR", "fFRRRF"],
    # Each turn is the short way against each other turn. Then the ways reach the goal head on,
    # they join before it, and the short one lacks a sign.
    "forks": ["fFF fRLFL", "fRF fFRFR", "fLR fRLLF", "fFF fRLFFLL", "fFFFF fRLFLR", "fRLFL fF"],
}

_Lane = tuple[int, int, int]  # row, column and heading, from the entrance


def shapes(rng: SeededRandom) -> dict[str, Iterator[Maze]]:
    return {title: _in_every_heading(rng, group) for title, group in _SHAPES.items()}


def _in_every_heading(rng: SeededRandom, group: list[str]) -> Iterator[Maze]:
    for shape in group:
        for ways, heading in product(dict.fromkeys((shape, shape.translate(_MIRRORED))), HEADINGS):
            maze = _anywhere(rng, ways.split(), heading)
            # A program may try the turns in the order written.
            if heading % 2:
                signs = bytes(SIGN_CODES[SIGNS[code][::-1]] for code in maze.signs)
                maze = replace(maze, signs=signs)
            yield maze


def _lanes(way: str, heading: int) -> list[_Lane]:
    lanes = [(0, 0, heading)]
    for turn in way.upper():
        row, col, heading = lanes[-1]
        across, down = OFFSETS[ahead := turned(heading, turn)]
        lanes.append((row + down, col + across, ahead))
    return lanes


def _placed(ways: Sequence[str], heading: int, row: int, col: int) -> Maze:
    """With its entrance at this row and column, from 0."""
    signs, ends = bytearray(BOARD.signs), []
    for way in ways:
        states = [
            state_at((row + down) * JUDGE_SIDE + col + across, ahead)
            for down, across, ahead in _lanes(way, heading)
        ]
        for state, turn in zip(states, way, strict=False):
            if turn.isupper() and turn not in SIGNS[signs[state]]:
                signs[state] = SIGN_CODES[SIGNS[signs[state]] + turn]
        ends.append(cell_of(states[-1]))
    entrance = row * JUDGE_SIDE + col
    return replace(BOARD, signs=bytes(signs), entrance=entrance, heading=heading, goal=ends[0])


def _room(ways: Sequence[str], heading: int) -> tuple[range, range]:
    """The rows and the columns for an entrance from which the ways stay on the board."""
    rows, cols, _headings = zip(*(one for way in ways for one in _lanes(way, heading)), strict=True)
    return range(-min(rows), JUDGE_SIDE - max(rows)), range(-min(cols), JUDGE_SIDE - max(cols))


def _anywhere(rng: SeededRandom, ways: Sequence[str], heading: int) -> Maze:
    rows, cols = _room(ways, heading)
    return _placed(ways, heading, rng.pick(rows), rng.pick(cols))


def every_sign(rng: SeededRandom) -> Iterator[Maze]:
    """Each turn is tried at each sign, and at none. The other three headings allow all turns."""
    for (number, sign), turn in product(enumerate(SIGN_CODES), "FLR"):
        for heading in HEADINGS if len(sign) < 2 else [number % 4]:
            rows, cols = _room(["ff", "fl", "fr"], heading)
            maze = _placed(["f" + turn.lower()], heading, rng.pick(rows), rng.pick(cols))
            first, signs = lane_from(maze, maze.entrance, heading), bytearray(maze.signs)
            for state in states_at(cell_of(first)):
                signs[state] = SIGN_CODES[sign if state == first else "".join(rng.shuffled("FLR"))]
            yield replace(maze, signs=bytes(signs))


def _at_each_edge(rng: SeededRandom, moves: int, at: int) -> Iterator[Maze]:
    """After `at` moves, the route is at each corner, each side and the middle, in each heading."""
    ways = ["f" + "".join(turns) for turns in product("FLR", repeat=moves - 1)]
    options = [
        (way, heading, _lanes(way, heading)[at], *_room([way], heading))
        for way, heading in product(ways, HEADINGS)
    ]
    places = (0, rng.between(2, _LAST - 2), _LAST)  # the middle is two moves from either side
    for row, col, wanted in product(places, places, HEADINGS):
        fitting = [
            (way, heading, row - down, col - across)
            for way, heading, (down, across, ahead), rows, cols in options
            if ahead == wanted and row - down in rows and col - across in cols
        ]
        if fitting:
            way, *start = rng.pick(fitting)
            yield _placed([way], *start)


def edges(rng: SeededRandom) -> Iterator[Maze]:
    # With one sign line, an end at the edge lies beyond every row or column that has one.
    yield from _at_each_edge(rng, moves=2, at=0)
    yield from _at_each_edge(rng, moves=2, at=2)
    # Straight along each side, so that the maze has one row or one column.
    for heading in HEADINGS:
        rows, cols = _room(way := ["f" + "F" * (_LAST - 1)], heading)
        for row, col in dict.fromkeys([(rows[0], cols[0]), (rows[-1], cols[-1])]):
            yield _placed(way, heading, row, col)
    # Into each corner by both of its roads, with either as the shorter.
    for ways, heading in product((["fFF", "fRLFL"], ["fFF", "fLRFR"]), HEADINGS):
        rows, cols = _room(ways, heading)
        for row, col in product((rows[0], rows[-1]), (cols[0], cols[-1])):
            if (maze := _placed(ways, heading, row, col)).goal in CORNERS:
                yield maze


def with_and_without_a_sign(rng: SeededRandom) -> Iterator[Maze]:
    """Whatever is left over from the first of a pair gives the second a route."""
    for maze in _at_each_edge(rng, moves=3, at=2):
        yield maze
        signs = bytearray(maze.signs)
        signs[solve.solve(maze)[1]] = SIGN_CODES[""]
        yield replace(maze, signs=bytes(signs))


def wide_open(rng: SeededRandom) -> Maze:
    """Every arrow, except those into the goal: the most text, and the most states to queue."""
    # From the middle, a right search that queues a state more than once stays quick.
    maze = replace(BOARD, entrance=len(BOARD.marks) // 2, heading=rng.below(4))
    signs = bytearray(maze.signs)
    for state in range(len(signs)):
        ahead = {turn: maze.neighbour(cell_of(state), turned(state, turn)) for turn in "FLR"}
        turns = (turn for turn in rng.shuffled("FLR") if ahead[turn] not in (None, maze.goal))
        signs[state] = SIGN_CODES["".join(turns)]
    return replace(maze, signs=bytes(signs))


def longest_route(rng: SeededRandom, corner: int) -> Job[list[int]]:
    """From a corner and back by the same road, along every other lane but the corner's own.

    Each intersection pairs its ways in with its ways out, which splits the lanes into circuits.
    Pairing them anew where two circuits meet joins them up.
    """
    sides = [
        [side for side in HEADINGS if BOARD.neighbour(cell, side) is not None]
        for cell in range(len(BOARD.marks))
    ]
    heading, unused = rng.shuffled(sides[corner])
    sides[cell_of(lane_from(BOARD, corner, unused))].remove(opposite(unused))
    onward: dict[int, int] = {}

    def pairing(cell: int) -> dict[int, int]:
        ways = (list(zip(sides[cell], outs, strict=True)) for outs in permutations(sides[cell]))
        pairs = rng.pick([way for way in ways if all(side != out for side, out in way)])
        return {state_at(cell, opposite(side)): lane_from(BOARD, cell, out) for side, out in pairs}

    def followed(onward: dict[int, int]) -> list[int]:
        route = [lane_from(BOARD, corner, heading)]
        while route[-1] in onward:
            route.append(onward[route[-1]])
        return route

    for cell in range(len(sides)):
        if cell != corner:
            onward |= pairing(cell)
    route = followed(onward)
    while len(route) < _MOST_MOVES:
        changed = onward | pairing(cell_of(rng.pick(sorted(onward.keys() - route))))
        if len(longer := followed(changed)) >= len(route):
            onward, route = changed, longer
        yield None
    return route


def along(states: list[int]) -> Maze:
    """With only the arrows of a route, which must not pass its last intersection earlier."""
    signs = bytearray(BOARD.signs)
    for state, ahead in pairwise(states):
        signs[state] = SIGN_CODES[turn_between(state, ahead)]
    return replace(
        BOARD,
        signs=bytes(signs),
        entrance=origin(BOARD, states[0]),
        heading=heading_of(states[0]),
        goal=cell_of(states[-1]),
    )
