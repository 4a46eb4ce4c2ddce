import sys

MOVES = {"R": (1, 0), "T": (0, 1), "L": (-1, 0), "B": (0, -1)}


def beside(cell, side):
    dx, dy = MOVES[side]
    return cell[0] + dx, cell[1] + dy


def show(cell):
    return f"{cell[0]} {cell[1]}"


text = sys.stdin.read()
words = text.split()

if "." in text:
    found = [(int(words[0]), int(words[1]))]
    for i, word in enumerate(words[2:]):
        found += [beside(found[i], side) for side in word.strip(",.")]
    print(len(found))
    print("\n".join(map(show, sorted(found))))
else:
    numbers = [int(word) for word in words[1:]]
    left = set(zip(numbers[::2], numbers[1::2], strict=True))
    start = min(left)
    left.remove(start)
    order = [start]
    lines = []
    for cell in order:
        sides = [side for side in MOVES if beside(cell, side) in left]
        fresh = [beside(cell, side) for side in sides]
        left.difference_update(fresh)
        order.extend(fresh)
        lines.append("".join(sides))
    print(show(start))
    print(",\n".join(lines) + ".")
