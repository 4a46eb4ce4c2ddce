"""Test inputs within UVa 816's limits, each with at most one shortest route; and how to shrink one."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations, pairwise

from turnabout.contest.maze import edge_cases
from turnabout.core.grid import HEADINGS
from turnabout.core.jobs import Job, finish
from turnabout.core.judge_text import entries_in
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import edits, repair, solve
from turnabout.maze.generate.levels import Aim
from turnabout.maze.generate.signs import write_signs
from turnabout.maze.generate.streets import Streets
from turnabout.maze.judge_text import reader, writer
from turnabout.maze.model import (
    NO_SIGN,
    SIGN_CODES,
    Maze,
    blank,
    cell_of,
    heading_of,
    state_at,
    turn_between,
    turned,
)
from turnabout.maze.moves import open_lanes, origin

# Where each sign comes in a maze's text, by its row, its column and its heading's letter.
_Order = dict[tuple[str, str, str], int]

# Route lengths in intersections: around the output's line breaks, and past likely array sizes.
_LENGTHS = (*range(9, 13), 19, 20, 21, 30, 31, 82, 100, 101)
# Mazes from each group in the mixed input, which comes to about a hundred.
_MIXED_FROM_EACH = 9
# Names like the last line, like other words of the input, repeated, and as long as is allowed.
_ODD_NAMES = (
    *("ENDGAME", "END1", "THEEND", "End", "end", "EN", "E", "N", "NFL", "x", "x"),
    *("0", "42", "007", "TwentyLettersLong123", "1234567890" * 2),
)


def test_inputs(seed: int) -> Job[dict[str, str]]:
    """Judge input by title. Each input costs a run of the program, so it holds many mazes."""
    rng, inputs, mixed = SeededRandom(seed), {}, []
    for title, group in (yield from _groups(rng)).items():
        mazes: list[Maze] = []
        for number, maze in enumerate(group, 1):
            mazes.append(replace(maze, name=f"{title.title().replace('-', '')}{number}"))
            yield None
        mixed += rng.shuffled(mazes)[:_MIXED_FROM_EACH]
        inputs[title] = yield from _written((maze, {}) for maze in mazes)
    small = sorted(mixed, key=lambda maze: -maze.signs.count(NO_SIGN))
    inputs["odd-names"] = yield from _written(
        (replace(maze, name=name), {}) for maze, name in zip(small, _ODD_NAMES, strict=False)
    )
    inputs["all-in-any-order"] = yield from _written(
        (maze, _shuffled_order(rng, maze)) for maze in rng.shuffled(mixed)
    )
    return inputs


def _groups(rng: SeededRandom) -> Job[dict[str, Iterable[Maze]]]:
    longest, random = [], []
    # To opposite corners, so that each road is in one route or the other.
    for corner in (edge_cases.CORNERS[0], edge_cases.CORNERS[-1]):
        longest.append((yield from edge_cases.longest_route(rng, corner)))
    for job in (
        *(_wanted(rng, lambda maze, route: len(route) == 1) for _ in range(2)),
        *(_wanted(rng, _any_route, round_trip=True) for _ in range(4)),
        *(_wanted(rng, _crosses_entrance) for _ in range(4)),
        *(_wanted(rng, _no_route, round_trip=number < 1) for number in range(4)),
        *(_wanted(rng, _any_route) for _ in range(20)),
    ):
        random.append((yield from job))
    return {
        **edge_cases.shapes(rng),
        "every-sign": edge_cases.every_sign(rng),
        "edges": edge_cases.edges(rng),
        "one-sign-less": edge_cases.with_and_without_a_sign(rng),
        # The goal is in a corner, so every stretch that ends there is a maze's only route.
        "route-lengths": (edge_cases.along(longest[0][1 - stops :]) for stops in _LENGTHS),
        "very-long": [
            *map(edge_cases.along, longest),
            edge_cases.wide_open(rng),
            (yield from _long(rng)),
        ],
        "random": random,
    }


def _any_route(maze: Maze, route: list[int]) -> bool:
    return bool(route)


def _no_route(maze: Maze, route: list[int]) -> bool:
    return not route


def _crosses_entrance(maze: Maze, route: list[int]) -> bool:
    return any(cell_of(state) == maze.entrance for state in route[:-1])


def _wanted(
    rng: SeededRandom, suits: Callable[[Maze, list[int]], bool], round_trip: bool = False
) -> Job[Maze]:
    while True:
        maze = _random(rng, rng.between(2, 9), rng.between(2, 9))
        if round_trip:
            maze = replace(maze, goal=maze.entrance)
        if suits(maze, solve.solve(maze)):
            return _unique(maze)
        yield None


def _long(rng: SeededRandom) -> Job[Maze]:
    """Its route fills two thirds of the lanes, which is more than a hard maze's does."""
    yield from (streets := Streets(blank(writer.JUDGE_SIDE, writer.JUDGE_SIDE))).survey()
    aim, maze = Aim(2 * len(streets.lanes) // 3, forks=writer.JUDGE_SIDE, share=0.7), None
    while maze is None:
        maze = yield from write_signs(streets, aim, rng)
    return maze


def _random(rng: SeededRandom, rows: int, cols: int) -> Maze:
    """Every arrow, and the first move, stays on the board, as the judge's do."""
    maze, density = blank(rows, cols), rng.between(45, 75)
    signs = bytearray(len(maze.signs))
    for state in open_lanes(maze):
        turns = [
            t
            for t in rng.shuffled("FLR")
            if maze.neighbour(cell_of(state), turned(state, t)) is not None
        ]
        signs[state] = SIGN_CODES["".join(turn for turn in turns if rng.below(100) < density)]
    entrance = rng.below(rows * cols)
    heading = rng.pick([side for side in HEADINGS if maze.neighbour(entrance, side) is not None])
    return replace(
        maze, signs=bytes(signs), entrance=entrance, heading=heading, goal=rng.below(rows * cols)
    )


def _unique(maze: Maze) -> Maze:
    return finish(repair.make_unique(maze)).puzzle


def _shuffled_order(rng: SeededRandom, maze: Maze) -> _Order:
    lines = finish(writer.export([maze])).text.splitlines()
    return {sign: at for at, sign in enumerate(rng.shuffled(_order_in(lines)))}


def _signs_in(lines: list[str]) -> list[tuple[str, str, str]]:
    """Each as its row, its column and its word."""
    rows = (line.split() for line in lines if line.endswith(" *"))
    return [(words[0], words[1], sign) for words in rows for sign in words[2:-1]]


def _order_in(lines: list[str]) -> _Order:
    return {(row, col, sign[0]): at for at, (row, col, sign) in enumerate(_signs_in(lines))}


def _written(mazes: Iterable[tuple[Maze, _Order]]) -> Job[str]:
    lines: list[str] = []
    for maze, order in mazes:
        name, ends, *signed, zero, _end = (yield from writer.export([maze])).text.splitlines()
        lines += [name, ends, *(_reordered(signed, order) if order else signed), zero]
        yield None
    return "\n".join([*lines, "END\n"])


def _reordered(lines: list[str], order: _Order) -> list[str]:
    """A sign that shrinking has added or moved has no place in the order, and comes first."""
    signs = sorted(_signs_in(lines), key=lambda one: order.get((one[0], one[1], one[2][0]), 0))
    by_place: dict[str, list[str]] = {}
    for row, col, sign in signs:
        by_place.setdefault(f"{row} {col}", []).append(sign)
    return [" ".join([place, *words, "*"]) for place, words in by_place.items()]


def simpler_inputs(text: str) -> Iterator[str]:
    """Smaller inputs, the biggest cut first: fewer mazes, a nearer goal, fewer signs and arrows."""
    entries, lines = finish(entries_in(text, reader.read)), text.splitlines()
    starts = [*(entry.line - 1 for entry in entries), len(lines)]
    # The order of the signs is kept, as it may be what the program fails on.
    mazes = [
        (entry.build(), _order_in(lines[start:end]))
        for entry, (start, end) in zip(entries, pairwise(starts), strict=True)
    ]
    for size in _halves(len(mazes)):
        for start in range(0, len(mazes), size):
            if rest := mazes[:start] + mazes[start + size :]:
                yield finish(_written(rest))
    yield finish(_written((maze, {}) for maze, _order in mazes))
    # A pack's name says what its maze is for, which a simpler one may no longer be. The second
    # try is for a program that fails on a long name.
    for keeps_length in (False, True):
        renamed = (
            (replace(maze, name=f"Maze{number}".ljust(len(maze.name) * keeps_length, "x")), order)
            for number, (maze, order) in enumerate(mazes, 1)
        )
        yield finish(_written(renamed))
    for at, (maze, order) in enumerate(mazes):
        for simpler in _simpler(maze):
            yield finish(_written([*mazes[:at], (simpler, order), *mazes[at + 1 :]]))


def _halves(count: int) -> list[int]:
    return [-(-count >> shift) for shift in range(count.bit_length() + 1)] if count else []


def _with_shortcuts(maze: Maze, route: list[int]) -> Iterator[Maze]:
    """Each leaves out a stretch of the route's first 100 moves, the longest first."""
    ends = combinations(range(min(len(route) - 1, 100)), 2)
    for first, last in sorted(ends, key=lambda pair: pair[0] - pair[1]):
        for turn in "FLR" if last > first + 1 else "":
            heading, cell = turned(route[first], turn), cell_of(route[last])
            onward = turn_between(heading, route[last + 1])
            if onward and maze.neighbour(cell_of(route[first]), heading) == cell:
                draft = edits.Draft(maze)
                draft.paint(route[first], turn)
                draft.paint(state_at(cell, heading), onward)
                yield draft.result()


def _without_a_row(maze: Maze) -> Iterator[Maze]:
    """An inner one, so that no arrow comes to point off the board."""
    cols, ends = maze.cols, (maze.entrance, maze.goal)
    for row in sorted(set(range(1, maze.rows - 1)) - {cell // cols for cell in ends}):
        entrance, goal = (cell - cols * (cell > row * cols) for cell in ends)
        signs = maze.signs[: 4 * row * cols] + maze.signs[4 * (row + 1) * cols :]
        smaller = replace(blank(maze.rows - 1, cols), signs=signs, name=maze.name)
        yield replace(smaller, entrance=entrance, heading=maze.heading, goal=goal)


def _simpler(maze: Maze) -> Iterator[Maze]:
    def without(states: list[int]) -> Maze:
        draft = edits.Draft(maze)
        for state in states:
            draft.signs[state] = NO_SIGN
        return draft.result()

    route = solve.solve(maze)
    signed = [state for state, code in enumerate(maze.signs) if code]
    if off_route := [state for state in signed if state not in route[:-1]]:
        yield without(off_route)
    for moves in range(1, len(route)):
        yield replace(maze, goal=cell_of(route[moves - 1]))
    for state in reversed(route[1:]):
        yield replace(maze, entrance=origin(maze, state), heading=heading_of(state))
    yield from _with_shortcuts(maze, route)
    yield from _without_a_row(maze)
    for smaller in _without_a_row(edits.rotate(maze)):
        yield edits.rotate(edits.rotate(edits.rotate(smaller)))
    for size in _halves(len(signed)):
        for start in range(0, len(signed), size):
            yield without(signed[start : start + size])
    for state in signed:
        for turn in maze.turns(state):
            yield edits.toggle_turn(maze, state, turn)
    # Slide toward the corner if nothing stands in, or points into, the first row or column.
    steps = [(maze.entrance, maze.heading)] + [
        (cell_of(s), turned(s, t)) for s in signed for t in maze.turns(s)
    ]
    used = {maze.goal, *(cell for cell, _ in steps), *(maze.neighbour(*step) for step in steps)}
    places = [maze.place(cell) for cell in used if cell is not None]
    top, left = (min(numbers) - 1 for numbers in zip(*places, strict=True))
    if top or left:
        yield edits.reframe(maze, range(top, maze.rows), range(left, maze.cols))
