"""Random pictures in one piece."""

from dataclasses import replace
from functools import partial

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import SLICE, Job, Progress
from turnabout.core.messages import _
from turnabout.core.seeded_names import with_seed
from turnabout.core.seeded_random import SeededRandom
from turnabout.picture.model import Picture, blank
from turnabout.picture.neighbours import all_neighbours, beside

_LONGEST_NAME = 40


def generate(rows: int, cols: int, seed: int, fill: int) -> Job[Picture]:
    """Grows from the middle, mostly at the tips, so that it has limbs rather than being a blob."""
    if not 1 <= fill <= 100:
        message = _("The fill must be from 1 to 100 per cent, not {fill}.")
        raise PuzzleError(message.format(fill=fill))
    picture = blank(rows, cols)
    picture = replace(picture, name=f"Picture{rows}x{cols}")
    rng, cells = SeededRandom(seed), bytearray(picture.cells)
    neighbours = partial(beside, neighbours=all_neighbours(picture))
    wanted = max(1, (len(cells) * fill + 50) // 100)
    edge = [picture.cell_on_screen(rows // 2, cols // 2)]
    offered = set(edge)
    for done in range(1, wanted + 1):
        tries = [rng.below(len(edge)) for _ in range(4)]
        at = min(tries, key=lambda index: sum(cells[near] for near in neighbours(edge[index])))
        edge[at], edge[-1] = edge[-1], edge[at]
        cell = edge.pop()
        cells[cell] = 1
        edge += [near for near in neighbours(cell) if near not in offered]
        offered.update(neighbours(cell))
        if not done % (SLICE // 10):
            yield Progress(
                done / wanted, None if done % SLICE else replace(picture, cells=bytes(cells))
            )
    return with_seed(replace(picture, cells=bytes(cells)), seed, _LONGEST_NAME)
