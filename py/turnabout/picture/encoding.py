"""A picture's description (Timus 1008), in both directions. Each is a breadth-first search.

The description starts with the lowest of the leftmost black cells. Then each cell, in the order
in which it was named, gets a line with a letter for each black neighbour not yet named:
R, T, L or B, for right, top, left and bottom.
"""

from collections.abc import Iterable, Iterator

from turnabout.core.jobs import SLICE, Job
from turnabout.core.search import START, SearchTree
from turnabout.picture.model import NEIGHBOURS, Place
from turnabout.picture.neighbours import Neighbours


class Encoded(SearchTree):
    def __init__(self, order: list[int], parent: dict[int, int], letters: list[str]) -> None:
        self.order, self.parent, self.letters = order, parent, letters


def encode(first: int, black_neighbours: Neighbours) -> Job[Encoded]:
    """The letters for each cell that is joined to the first. A cell is a number; see model.py."""
    queue, parent, lines = [first], {first: START}, []
    for cell in queue:
        letters = ""
        for letter, step in black_neighbours[cell]:
            if (neighbour := cell + step) not in parent:
                parent[neighbour] = cell
                queue.append(neighbour)
                letters += letter
        lines.append(letters)
        if not len(lines) % SLICE:
            yield None  # so that the page can draw a frame
    return Encoded(queue, parent, lines)


def decode(first: Place, lines: Iterable[str]) -> Iterator[Place]:
    """The cells that the letters name, after the first. Line n speaks of the nth cell named."""
    queue = [first]
    for letters, (x, y) in zip(lines, queue, strict=False):  # the queue grows meanwhile
        for letter in letters:
            right, up = NEIGHBOURS[letter]
            queue.append((x + right, y + up))
            yield queue[-1]
