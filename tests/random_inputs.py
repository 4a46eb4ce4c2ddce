"""Legal judge inputs at random, with their answers: a yardstick that shares no code with the packs."""

from functools import cache
from random import Random
from string import ascii_letters, digits

from tests import naive, samples

MAZES_PER_INPUT = 20


def _maze(rng):
    """Its text and answer, or None if the judge would not give it."""
    board = naive.Naive(samples.random_maze(rng, largest=9, plain=True))
    board.drawn = {
        state: kept
        for state, turns in board.drawn.items()
        if (kept := "".join(turn for turn in turns if board.turn(state, turn)))
    }
    if not board.first() or board.count_routes() > 1:
        return None
    # Most random mazes have no route, and those show the least.
    if not board.route() and rng.random() < 0.7:
        return None
    signs = {}
    for (row, col, heading), turns in rng.sample(list(board.drawn.items()), len(board.drawn)):
        signs.setdefault((row, col), []).append(heading + turns)
    name = "".join(rng.choices(ascii_letters + digits, k=rng.randint(1, 20)))
    lines = [
        name,
        "{} {} {} {} {}".format(*board.entrance, board.heading, *board.goal),
        *(f"{row} {col} {' '.join(words)} *" for (row, col), words in signs.items()),
        "0\n",
    ]
    return None if name == "END" else ("\n".join(lines), board.answer(name))


def _mazes(rng):
    mazes = []
    while len(mazes) < MAZES_PER_INPUT:
        mazes += filter(None, [_maze(rng)])
    texts, answers = zip(*mazes, strict=True)
    return "".join(texts) + "END\n", "".join(answers)


def _picture(rng):
    side = rng.choice([2, 3, 5, 7, 10, 10])
    right, up = rng.randint(0, 10 - side), rng.randint(0, 10 - side)
    places = {(x + right, y + up) for x, y in samples.random_places(rng, side)}
    # Growing at random seldom fills the board, so some are cut from a full one.
    if rng.random() < 0.2:
        places = {(x, y) for x in range(1, 11) for y in range(1, 11)}
        for place in rng.sample(sorted(places), rng.randrange(60)):
            if naive.picture_description(places - {place}):
                places.remove(place)
    return tuple(rng.sample([naive.picture_list(places), naive.picture_description(places)], 2))


@cache
def pairs(kind, count):
    """Inputs and right outputs. A smaller count gives the first of a larger."""
    rng = Random(1)
    return [{"maze": _mazes, "picture": _picture}[kind](rng) for _ in range(count)]
