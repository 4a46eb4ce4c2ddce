"""Random pictures in one piece."""

from dataclasses import replace

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import SLICE, Job, Progress
from turnabout.core.kind import Recipe
from turnabout.core.messages import _
from turnabout.core.seeded_random import SeededRandom
from turnabout.picture.model import Picture, blank, search


def generate(recipe: Recipe) -> Job[Picture]:
    """Grows from the middle, mostly at the tips, so that it has limbs rather than being a blob."""
    if not 1 <= recipe.fill <= 100:
        message = _("The fill must be from 1 to 100 per cent, not {fill}.")
        raise PuzzleError(message.format(fill=recipe.fill))
    picture = blank(recipe.rows, recipe.cols)
    picture = replace(picture, name=f"Picture{recipe.rows}x{recipe.cols}s{recipe.seed}"[:40])
    rng, cells = SeededRandom(recipe.seed), bytearray(picture.cells)
    neighbours = search(picture, [], through=b"\1" * len(cells)).exits
    wanted = max(1, (len(cells) * recipe.fill + 50) // 100)
    edge = [picture.cell_on_screen(recipe.rows // 2, recipe.cols // 2)]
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
    return replace(picture, cells=bytes(cells))
