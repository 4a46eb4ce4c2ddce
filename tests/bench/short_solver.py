"""UVa 816 as a contestant would write it, trusting its input: the baseline for `turnabout solve`."""

import sys
from collections import deque

STEPS, TURNS = [(-1, 0), (0, 1), (1, 0), (0, -1)], {"F": 0, "L": 3, "R": 1}
lines, out = iter(sys.stdin.read().split("\n")), []
while (name := next(lines)) != "END":
    row, col, heading, *goal = next(lines).split()
    row, col, heading, goal = int(row), int(col), "NESW".index(heading), tuple(map(int, goal))
    signs = {}
    while (words := next(lines).split()) != ["0"]:
        here = int(words[0]), int(words[1])
        for word in words[2:-1]:
            signs[here, "NESW".index(word[0])] = word[1:]
    first = (row + STEPS[heading][0], col + STEPS[heading][1]), heading
    queue, parent, route = deque([first]), {first: None}, []
    while queue and (state := queue.popleft())[0] != goal:
        for turn in signs.get(state, ""):
            ahead = (state[1] + TURNS[turn]) % 4
            following = (state[0][0] + STEPS[ahead][0], state[0][1] + STEPS[ahead][1]), ahead
            if following not in parent:
                parent[following] = state
                queue.append(following)
    while state and (route or state[0] == goal):
        route.append(state[0])
        state = parent[state]
    places = [f"({r},{c})" for r, c in [(row, col), *route[::-1]]] if route else []
    rows = [" ".join(places[at : at + 10]) for at in range(0, len(places), 10)]
    out += [name, *(f"  {text}" for text in rows or ["No Solution Possible"])]
print("\n".join(out))
