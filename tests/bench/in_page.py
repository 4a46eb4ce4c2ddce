"""Timings taken inside Pyodide."""

from collections import deque
from functools import cache
from time import perf_counter

from tests.bench import boards
from turnabout.core.jobs import finish
from turnabout.core.judge_text import entries_in
from turnabout.maze import measures, solve
from turnabout.maze.generate import mazes
from turnabout.maze.generate.mazes import Recipe
from turnabout.maze.judge_text import reader, writer

STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
TURN = {
    (heading, turn): "NESW"[(at + angle) % 4]
    for at, heading in enumerate("NESW")
    for turn, angle in (("F", 0), ("L", 3), ("R", 1))
}


def textbook(signs, start, goal):
    queue, parent = deque([start]), {start: None}
    while queue:
        state = row, col, heading = queue.popleft()
        if (row, col) == goal:
            route = []
            while state:
                route.append(state)
                state = parent[state]
            return route[::-1]
        for turn in signs.get(state, ""):
            ahead = TURN[heading, turn]
            down, across = STEP[ahead]
            following = (row + down, col + across, ahead)
            if following not in parent:
                parent[following] = state
                queue.append(following)
    return []


def plain(maze):
    """With walls folded into signs, which is all that the textbook search knows."""
    return finish(entries_in(finish(writer.export([maze])).text, reader.read))[0].build()


def textbook_for(maze):
    maze = plain(maze)
    signs = {
        (*maze.place(state >> 2), "NESW"[state & 3]): maze.turns(state)
        for state, code in enumerate(maze.signs)
        if code
    }
    start = (*maze.place(maze.neighbour(maze.entrance, maze.heading)), "NESW"[maze.heading])
    return lambda: textbook(signs, start, maze.place(maze.goal))


def median(values):
    ordered = sorted(values)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


def seconds(action):
    """For one call, over at least 50 ms: the browser's clock is coarse."""
    began, calls = perf_counter(), 0
    while perf_counter() - began < 0.05:
        for _ in range(1 + calls):
            action()
            calls += 1
    return (perf_counter() - began) / calls


@cache
def _open_textbook(side):
    return textbook_for(boards.open_maze(side))


def textbook_seconds(side, tries=7):
    return median(seconds(_open_textbook(side)) for _ in range(tries))


def solving():
    rows = []
    for side in (9, 30, 100):
        for name in ("sparse", "open", "long"):
            maze = getattr(boards, f"{name}_maze")(side)
            baseline = textbook_for(maze)
            if len(baseline()) != len(solve.solve(maze)):
                raise AssertionError("the two searches disagree")
            pairs = [(seconds(lambda m=maze: solve.solve(m)), seconds(baseline)) for _ in range(21)]
            # The two halves of a pair meet the same machine speed, which drifts between pairs.
            pairs.sort(key=lambda pair: pair[1] / pair[0])
            rows.append([f"{side}×{side} {name}", *pairs[len(pairs) // 2]])
    return rows


def generating():
    rows = []
    for side, style in (
        (4, "signs"),
        (5, "signs"),
        (9, "signs"),
        (5, "no-left-turn"),
        (9, "no-left-turn"),
    ):
        runs = []
        for seed in range(20):
            began = perf_counter()
            maze = finish(mazes.generate(Recipe(side, side, seed, "expert", style)))
            took, found = perf_counter() - began, finish(measures.measure(maze))
            counts = map(len, (found.route, found.deep_forks, found.deep_forks_backwards))
            runs.append((*counts, took, took / textbook_seconds(9, tries=3)))
        rows.append([side, style, *map(median, zip(*runs, strict=True))])
    return rows
