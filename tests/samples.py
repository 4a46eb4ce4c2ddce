"""Puzzles for the tests."""

from dataclasses import replace

from turnabout.core.decoding import decode
from turnabout.core.jobs import finish
from turnabout.core.text import load
from turnabout.kinds import reading
from turnabout.maze import edits, measures, model
from turnabout.picture.model import from_places

LOOP = "Loop\n2 1 N 2 2\n1 1 NR *\n1 2 ERF *\n0\nEND\n"
LOOP_ANSWER = "Loop\n  (2,1) (1,1) (1,2) (2,2)\n"
# North, north, east, east wins. East at (2,1) is a trap three moves deep.
FORK = "Fork\n3 1 N 1 3\n2 1 NFR *\n1 1 NR *\n1 2 EF *\n2 2 EF *\n2 3 ER *\n0\nEND\n"
# The route passes (2,2) twice, so a search that forgets the heading fails.
ROUND = "Round\n3 2 N 2 1\n2 2 NF WF *\n1 2 NR *\n1 3 ER *\n2 3 SR *\n0\nEND\n"
TIE = "Tie\n3 2 N 1 1\n2 2 NLF *\n1 2 NL *\n2 1 WR *\n0\nEND\n"
LIST = "4\n2 1\n2 2\n2 3\n3 2\n"
DESCRIPTION = "2 1\nT,\nRT,\n,\n.\n"


def read(text):
    return finish(reading.read(decode(text) if isinstance(text, bytes) else load(text)))


def puzzle(text):
    return read(text).entries[0].build()


def measured(maze):
    """The product's measures, in the form of the naive ones."""
    found = finish(measures.measure(maze))
    names = ("choices", "decoys", "deep_forks", "deep_forks_backwards", "revisits", "traps")
    counts = {name: len(getattr(found, name)) for name in names}
    return counts | {"moves": len(found.route), "routes": found.routes}


def random_maze(rng, largest=7, plain=False):
    rows, cols = rng.randint(1, largest), rng.randint(1, largest)
    cells, signed, blocked = rows * cols, rng.random() ** 0.4, 0 if plain else rng.random() / 5
    maze = replace(
        model.blank(rows, cols),
        signs=bytes(
            rng.randint(1, 15 if plain else 16) * (rng.random() < signed) for _ in range(4 * cells)
        ),
        entrance=rng.randrange(cells),
        goal=rng.randrange(cells),
        heading=rng.randrange(4),
        rule=model.Rule(0 if plain else rng.randrange(5)),
        name="Random",
    )
    draft = edits.Draft(maze)
    for cell in range(cells):
        draft.set_black(cell, rng.random() < blocked)
        for heading in (1, 2):
            draft.set_wall(cell, heading, rng.random() < blocked)
    return draft.result()


def random_places(rng, side=10):
    """In one piece."""
    places = [(rng.randint(1, side), rng.randint(1, side))]
    for _ in range(rng.randrange(2 * side * side)):
        (x, y), (right, up) = rng.choice(places), rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        if 0 < x + right <= side and 0 < y + up <= side and (x + right, y + up) not in places:
            places.append((x + right, y + up))
    return set(places)


def scattered_picture(rng, side=10):
    return from_places(
        [(rng.randint(1, side), rng.randint(1, side)) for _ in range(rng.randint(1, 40))]
    )
