"""Joins a picture's pieces with few added cells."""

from functools import partial

from turnabout.core.drawing import BoardView, Layer, Proposal, batched
from turnabout.core.jobs import SLICE, Job, in_slices
from turnabout.core.messages import ngettext
from turnabout.core.search import START, SearchTree
from turnabout.picture import board, edits, forms
from turnabout.picture.model import Picture
from turnabout.picture.neighbours import all_neighbours, beside


class _Growth(SearchTree):
    """A breadth-first search from every black cell at once, over the whole board."""

    def __init__(self, picture: Picture) -> None:
        self.order, self.exits = (
            picture.black(),
            partial(beside, neighbours=all_neighbours(picture)),
        )
        self.parent, self.depth = dict.fromkeys(self.order, START), dict.fromkeys(self.order, 0)

    def run(self) -> Job[None]:
        for cells in in_slices(self.order):
            for cell in cells:
                for near in self.exits(cell):
                    if near not in self.depth:
                        self.parent[near], self.depth[near] = cell, self.depth[cell] + 1
                        self.order.append(near)
            yield None


def join(picture: Picture) -> Job[Proposal[Picture]]:
    """Grow all pieces at once, then take the shortest bridges that link new pieces (Kruskal)."""
    pieces, growth = (yield from forms.pieces(picture)), _Growth(picture)
    yield from growth.run()
    owner = {cell: number for number, piece in enumerate(pieces) for cell in piece.order}
    bridges: dict[int, list[tuple[int, int]]] = {}
    for count, cell in enumerate(growth.order, 1):
        if cell not in owner:
            owner[cell] = owner[growth.parent[cell]]
        for other in growth.exits(cell):
            if owner.get(other, owner[cell]) != owner[cell]:
                bridges.setdefault(growth.depth[cell] + growth.depth[other], []).append(
                    (cell, other)
                )
        if not count % SLICE:
            yield None
    leader = list(range(len(pieces)))

    def group(cell: int) -> int:
        piece = owner[cell]
        while leader[piece] != piece:
            leader[piece] = piece = leader[leader[piece]]
        return piece

    added: set[int] = set()
    for length in sorted(bridges):
        for count, (one, other) in enumerate(bridges[length], 1):
            if group(one) != group(other):
                new = {*growth.path_to(one)[1:], *growth.path_to(other)[1:]} - added
                added |= new
                leader[group(one)] = group(other)
                # A bridge also joins whatever it happens to touch.
                for cell in new:
                    for near in growth.exits(cell):
                        if picture.cells[near] or near in added:
                            leader[group(near)] = group(cell)
            if not count % SLICE:
                yield None
    chosen = board.flags(picture, added)

    def overlay(view: BoardView) -> list[Layer]:
        seen = board.in_view(picture, added, view) if view.scale >= board.LABELS_FROM else []
        dots = batched("emblem", (board.square(picture, cell, 38) for cell in seen))
        return board.fill(picture, chosen, "stray", view) + dots

    summary = ngettext(
        "Add {count:,} cell to join {pieces:,} pieces into one.",
        "Add {count:,} cells to join {pieces:,} pieces into one.",
        len(added),
    ).format(count=len(added), pieces=len(pieces))
    return Proposal(edits.painted(picture, list(added), True), summary, overlay)
