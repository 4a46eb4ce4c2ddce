"""Test inputs within UVa 816's limits, each with at most one shortest route; and how to shrink one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations

from turnabout.core.grid import HEADINGS
from turnabout.core.jobs import Job, finish
from turnabout.core.judging import entries_in
from turnabout.core.seeded_random import SeededRandom
from turnabout.maze import solve
from turnabout.maze.edit import edits, repair
from turnabout.maze.generate.levels import Aim
from turnabout.maze.generate.signs import write_signs
from turnabout.maze.generate.streets import Streets
from turnabout.maze.judge import reader, writer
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


def test_inputs(seed: int) -> Job[dict[str, str]]:
    """Judge input by title."""
    rng = SeededRandom(seed)
    groups = {
        "goal-on-first-move": [_wanted(rng, lambda maze, route: len(route) == 1) for _ in range(4)],
        "entrance-is-goal": [_wanted(rng, _any_route, round_trip=True) for _ in range(4)],
        "crosses-entrance": [_wanted(rng, _crosses_entrance) for _ in range(4)],
        **{f"route-of-{stops}": [_of_length(rng, stops - 1)] for stops in (10, 11, 20, 21)},
        "no-route": [_wanted(rng, _no_route, round_trip=number < 2) for number in range(6)],
        "very-long": [_long(rng, side) for side in (5, 9)],
        **{f"random-{batch}": [_wanted(rng, _any_route) for _ in range(10)] for batch in "abc"},
    }
    inputs, mixed = {}, []
    for title, jobs in groups.items():
        mazes: list[Maze] = []
        for letter, job in zip("ABCDEFGHIJ", jobs, strict=False):
            name = title.title().replace("-", "") + letter
            mazes.append(replace((yield from job), name=name))
        mixed += mazes[:3]
        inputs[title] = _text(mazes)
    names = ["ENDGAME", "42", "0", "TwentyLettersLong123", "x"]
    inputs["odd-names"] = _text(
        [replace(maze, name=name) for maze, name in zip(mixed, names, strict=False)]
    )
    inputs["all-in-one-file"] = _text(rng.shuffled(mixed))
    return inputs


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


def _long(rng: SeededRandom, side: int) -> Job[Maze]:
    """Its route fills two thirds of the lanes, which is more than a hard maze's does."""
    yield from (streets := Streets(blank(side, side))).survey()
    aim, maze = Aim(2 * len(streets.lanes) // 3, forks=side, share=0.7), None
    while maze is None:
        maze = yield from write_signs(streets, aim, rng)
    return maze


def _of_length(rng: SeededRandom, moves: int) -> Job[Maze]:
    while True:
        maze = yield from _long(rng, 7)
        for goal in rng.shuffled(range(len(maze.marks))):
            if len(solve.solve(replace(maze, goal=goal))) == moves:
                return _unique(replace(maze, goal=goal))


def _random(rng: SeededRandom, rows: int, cols: int) -> Maze:
    """Every arrow, and the first move, stays on the board, as the judge's do."""
    maze, density = blank(rows, cols), rng.between(45, 75)
    signs = bytearray(len(maze.signs))
    for state in solve.lanes(maze):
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


def _text(mazes: list[Maze]) -> str:
    return finish(writer.export(mazes)).text


def simpler_inputs(text: str) -> Iterator[str]:
    """Smaller inputs, the boldest first: fewer mazes, a nearer goal, fewer signs and arrows."""
    mazes = [entry.build() for entry in finish(entries_in(text, reader.read))]
    for size in _halves(len(mazes)):
        for start in range(0, len(mazes), size):
            if rest := mazes[:start] + mazes[start + size :]:
                yield _text(rest)
    # A pack's name says what its maze is for, which a simpler one may no longer be. The second
    # try is for a program that fails on a long name.
    for keeps_length in (False, True):
        yield _text(
            [
                replace(maze, name=f"Maze{number}".ljust(len(maze.name) * keeps_length, "x"))
                for number, maze in enumerate(mazes, 1)
            ]
        )
    for at, maze in enumerate(mazes):
        for simpler in _simpler(maze):
            yield _text([*mazes[:at], simpler, *mazes[at + 1 :]])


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
        yield replace(maze, entrance=solve.origin(maze, state), heading=heading_of(state))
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
