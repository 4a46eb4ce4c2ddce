"""Random pictures in one piece."""

from dataclasses import replace
from functools import partial

from turnabout.core.errors import PuzzleError
from turnabout.core.generating import Generator, NumberField, Request
from turnabout.core.jobs import SLICE, Job, Progress
from turnabout.core.messages import N_, _
from turnabout.core.seeded_names import with_seed
from turnabout.core.seeded_random import SeededRandom
from turnabout.picture.model import Picture, blank
from turnabout.picture.neighbours import all_neighbours, beside

_FILL = NumberField("fill", N_("Fill, per cent"), 40, range(1, 101))
_LONGEST_NAME = 40


def generate(rows: int, cols: int, seed: int, fill: int) -> Job[Picture]:
    """Grows from the middle, mostly at the tips, so that it has limbs rather than being a blob."""
    if fill not in _FILL.limits:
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


def _generate(request: Request) -> Job[Picture]:
    return generate(request.rows, request.cols, request.seed, int(request.fields[_FILL.id]))


def _like(picture: Picture) -> Job[Request]:
    yield None
    fill = round(100 * picture.cells.count(1) / len(picture.cells))
    return Request(picture.rows, picture.cols, 0, {_FILL.id: max(1, fill)})


GENERATOR = Generator((_FILL,), _generate, like=_like)
