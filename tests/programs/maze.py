"""A contestant's UVa 816 solution. Its argument names a bug to have, or a way to break ties."""

import sys
from collections import deque

QUIRK = sys.argv[1]
STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
words = iter(sys.stdin.read().split())
signs = {}


def ahead(row, col, heading):
    return row + STEP[heading][0], col + STEP[heading][1], heading


def search(entrance, heading, goal):
    if QUIRK == "no-move" and entrance == goal:
        return [entrance]
    key = (lambda state: state[:2]) if QUIRK == "forgets-heading" else (lambda state: state)
    queue = deque([[entrance, ahead(*entrance, heading)]])
    seen = {key(queue[0][-1])}
    while queue:
        path = queue.pop() if QUIRK == "depth-first" else queue.popleft()
        state = path[-1]
        if state[:2] == goal and not (QUIRK == "misses-first-move" and len(path) == 2):
            return path
        turns = signs.get(state, "")
        for turn in sorted(turns, key=QUIRK.find) if QUIRK.isupper() else turns:
            following = ahead(*state[:2], "NESW"[("NESW".index(state[2]) + "FR.L".index(turn)) % 4])
            if key(following) not in seen:
                seen.add(key(following))
                queue.append([*path, following])
    while QUIRK == "hangs":
        pass
    while QUIRK == "floods":
        print("x" * 10_000)
    return []


while (name := next(words)) != "END":
    start = [next(words) for _ in range(5)]
    if QUIRK != "keeps-old-signs":
        signs = {}
    while row := int(next(words)):
        col = int(next(words))
        while (sign := next(words)) != "*":
            signs[row, col, sign[0]] = sign[1:]
    route = search((int(start[0]), int(start[1])), start[2], (int(start[3]), int(start[4])))
    if QUIRK == "small-array" and len(route) > 12:
        raise IndexError("route too long")
    print(name)
    places = [f"({state[0]},{state[1]})" for state in route]
    for at in range(0, len(places) + (QUIRK == "blank-after-ten" and bool(places)), 10):
        print("  " + " ".join(places[at : at + 10]))
    if not places:
        print("  No Solution Possible")
