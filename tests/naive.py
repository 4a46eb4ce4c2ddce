"""The rules written again, as plainly as possible, with none of the solver's code."""

import re
from collections import deque
from itertools import product

STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
LEFT_OF = {"N": "W", "W": "S", "S": "E", "E": "N"}
RIGHT_OF = {left: heading for heading, left in LEFT_OF.items()}
SIGNS = [
    "",
    "F",
    "L",
    "R",
    "FL",
    "FR",
    "LF",
    "LR",
    "RF",
    "RL",
    "FLR",
    "FRL",
    "LFR",
    "LRF",
    "RFL",
    "RLF",
    "",
]
HOUSE_RULES = ["", "FLR", "FR", "FL", "LR"]


class Naive:
    """A state is (row, column, heading), from 1."""

    def __init__(self, maze):
        def place(cell):
            return cell // maze.cols + 1, cell % maze.cols + 1

        self.entrance, self.goal, self.heading = (
            place(maze.entrance),
            place(maze.goal),
            "NESW"[maze.heading],
        )
        self.free = {place(cell) for cell, mark in enumerate(maze.marks) if not mark & 1}
        self.walls = set()
        for cell, mark in enumerate(maze.marks):
            row, col = place(cell)
            if mark & 2:
                self.walls.add(frozenset([(row, col), (row, col + 1)]))
            if mark & 4:
                self.walls.add(frozenset([(row, col), (row + 1, col)]))
        self.drawn = {
            (*place(state // 4), "NESW"[state % 4]): SIGNS[code]
            for state, code in enumerate(maze.signs)
            if code
        }
        self.house_rule = HOUSE_RULES[maze.rule]

    def go(self, row, col, heading):
        there = row + STEP[heading][0], col + STEP[heading][1]
        if there in self.free and frozenset([(row, col), there]) not in self.walls:
            return [(*there, heading)]
        return []

    def turn(self, state, turn):
        row, col, heading = state
        return self.go(
            row, col, {"F": heading, "L": LEFT_OF[heading], "R": RIGHT_OF[heading]}[turn]
        )

    def exits(self, state):
        turns = "" if state[:2] == self.goal else self.drawn.get(state, self.house_rule)
        return [ahead for turn in turns for ahead in self.turn(state, turn)]

    def first(self):
        return self.go(*self.entrance, self.heading)

    def search(self):
        """The route, and the queue before each step and after the last."""
        queue, seen = deque([state] for state in self.first()), set(self.first())
        queues = [self.first()]
        while queue:
            path = queue.popleft()
            for ahead in self.exits(path[-1]):
                if ahead not in seen:
                    seen.add(ahead)
                    queue.append([*path, ahead])
            queues.append([waiting[-1] for waiting in queue])
            if path[-1][:2] == self.goal:
                return path, queues
        return [], queues

    def route(self):
        return self.search()[0]

    def reachable(self, starts):
        seen, todo = set(starts), list(starts)
        while todo:
            new = set(self.exits(todo.pop())) - seen
            seen |= new
            todo += new
        return seen

    def count_routes(self):
        walks = dict.fromkeys(self.first(), 1)
        for _ in range(len(self.route()) - 1):
            longer = {}
            for state, count in walks.items():
                for ahead in self.exits(state):
                    longer[ahead] = longer.get(ahead, 0) + count
            walks = longer
        return sum(count for state, count in walks.items() if state[:2] == self.goal)

    def traps(self):
        reached = self.reachable(self.first())
        safe = {state for state in reached if state[:2] == self.goal}
        exits = {state: set(self.exits(state)) for state in reached}
        while more := {state for state in reached - safe if not safe.isdisjoint(exits[state])}:
            safe |= more
        return reached - safe

    def lost_arrows(self):
        signs = [(state, turns) for state, turns in self.drawn.items() if state[:2] in self.free]
        return sum(not self.turn(state, turn) for state, turns in signs for turn in turns)

    def entries(self):
        """By state, the open lanes that have an exit into it."""
        lanes = [
            lane for place in sorted(self.free) for way in STEP for lane in self.go(*place, way)
        ]
        found = {lane: [] for lane in lanes}
        for lane in lanes:
            for ahead in self.exits(lane):
                found[ahead].append(lane)
        return found

    def deep_forks(self):
        """Forwards and backwards, by listing every way of eight states."""
        route, entries = self.route(), self.entries()
        on_route = set(route)

        def is_deep(state, onward):
            ways = [[state]]
            for _ in range(8):
                ways = [
                    [*way, other]
                    for way in ways
                    for other in onward(way[-1])
                    if other not in way and other not in on_route and other[:2] != self.goal
                ]
            return bool(ways)

        return (
            sum(is_deep(state, self.exits) for state in route),
            sum(is_deep(state, entries.get) for state in route[1:]),
        )

    def measures(self):
        route = self.route()
        on_route, (forwards, backwards) = set(route), self.deep_forks()

        def off(state):
            return [s for s in self.exits(state) if s not in on_route and s[:2] != self.goal]

        return {
            "moves": len(route),
            "routes": self.count_routes(),
            "choices": sum(len(self.exits(state)) > 1 for state in route),
            "decoys": sum(any(off(b) for a in off(state) for b in off(a)) for state in route),
            "deep_forks": forwards,
            "deep_forks_backwards": backwards,
            "revisits": len(route) + 1 - len({self.entrance, *(state[:2] for state in route)}),
            "traps": len(self.traps()),
        }

    def answer(self, name):
        places = [self.entrance, *(state[:2] for state in self.route())]
        if len(places) == 1:
            return f"{name}\n  No Solution Possible\n"
        text = name
        for at, (row, col) in enumerate(places):
            text += f"{' ' if at % 10 else chr(10) + '  '}({row},{col})"
        return text + "\n"


def black_places(picture):
    return {
        (cell // picture.rows + 1, cell % picture.rows + 1)
        for cell, on in enumerate(picture.cells)
        if on
    }


def picture_list(places):
    return f"{len(places)}\n" + "".join(f"{x} {y}\n" for x, y in sorted(places))


def picture_description(places):
    """None if the places are not in one piece."""
    queue, lines = [min(places)], []
    for x, y in queue:
        sides = {"R": (x + 1, y), "T": (x, y + 1), "L": (x - 1, y), "B": (x, y - 1)}
        new = {
            letter: place
            for letter, place in sides.items()
            if place in places and place not in queue
        }
        queue += new.values()
        lines.append("".join(new))
    return (
        "{} {}\n".format(*queue[0]) + ",\n".join(lines) + ".\n"
        if len(queue) == len(places)
        else None
    )


SIDES = {"R": (1, 0), "T": (0, 1), "L": (-1, 0), "B": (0, -1)}


class Smudged:
    """A description with ? for some letters. A state is the queue, the white cells and a line."""

    def __init__(self, text, width=10, height=10):
        first, *lines = text.split("\n")[:-1]
        self.first, self.lines = tuple(map(int, first.split())), [line[:-1] for line in lines]
        self.board = {(x, y) for x in range(1, width + 1) for y in range(1, height + 1)}
        self.start = [self.first], {place for place in self.board if place < self.first}, 0

    def after(self, state):
        queue, white, line = state
        if line == len(self.lines):
            return []
        x, y = queue[line]
        around = {letter: (x + right, y + up) for letter, (right, up) in SIDES.items()}
        found = []
        for colours in product((False, True), repeat=4):
            way = "".join(letter for letter, black in zip("RTLB", colours, strict=True) if black)
            new = [around[letter] for letter in way]
            if re.fullmatch(self.lines[line].replace("?", "."), way) and all(
                place in self.board and place not in white and place not in queue for place in new
            ):
                found.append((queue + new, white | set(around.values()) - {*queue, *new}, line + 1))
        return found

    def pictures(self):
        states = [self.start]
        for _line in self.lines:
            states = [following for state in states for following in self.after(state)]
        return [queue for queue, _white, _line in states]

    def lasts(self, state):
        return 1 + max(map(self.lasts, self.after(state)), default=0)

    def forks(self):
        """For each, the most lines that a wrong choice fills in, with its own."""
        (answer,), state, found = self.pictures(), self.start, []
        while ways := self.after(state):
            (state,) = (one for one in ways if one[0] == answer[: len(one[0])])
            if wrong := [self.lasts(one) for one in ways if one is not state]:
                found.append(max(wrong))
        return found


def smudged(picture):
    """The description of a picture that has hidden letters, on its board."""
    places = black_places(picture)
    text = picture_description(places)
    (queue,) = Smudged(text, picture.cols, picture.rows).pictures()
    cells = ((x - 1) * picture.rows + y - 1 for x, y in queue[1:])
    text = re.sub("[RTLB]", lambda found: "?" if next(cells) in picture.hidden else found[0], text)
    return Smudged(text, picture.cols, picture.rows)
