"""A contestant's Timus 1008 solution. Its argument names a bug to have."""

import sys

QUIRK = sys.argv[1]
SIDES = {"R": (1, 0), "T": (0, 1), "L": (-1, 0), "B": (0, -1)}
first, *lines = sys.stdin.read().splitlines()

if " " in first:
    cells = [tuple(map(int, first.split()))]
    for (x, y), line in zip(cells, lines, strict=False):
        cells += [(x + SIDES[letter][0], y + SIDES[letter][1]) for letter in line[:-1]]
    print(len(cells))
    for cell in cells if QUIRK == "unsorted" else sorted(cells):
        print(*cell)
else:
    black = {tuple(map(int, line.split())) for line in lines}
    queue, names = (
        [min(black, key=lambda cell: cell[::-1] if QUIRK == "lowest-first" else cell)],
        [],
    )
    for x, y in queue:
        near = {letter: (x + right, y + up) for letter, (right, up) in SIDES.items()}
        names.append("".join(letter for letter in near if near[letter] in black - set(queue)))
        queue += [near[letter] for letter in names[-1]]
    print(*queue[0])
    print(",\n".join(names) + ".")
