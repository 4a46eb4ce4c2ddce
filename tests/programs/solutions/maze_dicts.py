import sys

STEP = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}
LEFT = {"N": "W", "W": "S", "S": "E", "E": "N"}
RIGHT = {after: before for before, after in LEFT.items()}


def ahead(cell, facing):
    return cell[0] + STEP[facing][0], cell[1] + STEP[facing][1]


def solve(start, heading, goal):
    first = ahead(start, heading)
    if first == goal:
        return [start, first]
    todo = [([start, first], heading)]
    seen = {(first, heading)}
    while todo:
        route, facing = todo.pop(0)
        allowed = rules.get((route[-1], facing), set())
        for letter, way in ("L", LEFT[facing]), ("F", facing), ("R", RIGHT[facing]):
            if letter not in allowed:
                continue
            cell = ahead(route[-1], way)
            if cell == goal:
                return [*route, cell]
            if (cell, way) not in seen:
                seen.add((cell, way))
                todo.append(([*route, cell], way))
    return []


words = iter(sys.stdin.read().split())
rules = {}
for name in iter(words.__next__, "END"):
    rules.clear()
    start = int(next(words)), int(next(words))
    heading = next(words)
    goal = int(next(words)), int(next(words))
    for row in iter(words.__next__, "0"):
        place = int(row), int(next(words))
        for word in iter(words.__next__, "*"):
            rules.setdefault((place, word[0]), set()).update(word[1:])
    answer = [f"({a},{b})" for a, b in solve(start, heading, goal)]
    print(name)
    if not answer:
        print("  No Solution Possible")
    while answer:
        print(" ", *answer[:10])
        answer = answer[10:]
