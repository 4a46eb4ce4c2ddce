"""A picture's two text forms, the list and the description; and its connected pieces."""

from collections.abc import Sequence

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import SLICE, Job
from turnabout.core.messages import _, all_of, ngettext
from turnabout.picture.encoding import Encoded, encode
from turnabout.picture.model import Picture, Place
from turnabout.picture.neighbours import black_neighbours

LIST, DESCRIPTION = 0, 1


def pieces(picture: Picture) -> Job[list[Encoded]]:
    """Each group of cells that are joined by their sides."""
    neighbours, unseen, found, work = black_neighbours(picture), bytearray(picture.cells), [], 0
    cell = unseen.find(1)
    while cell >= 0:
        found.append(piece := (yield from encode(cell, neighbours)))
        if len(found) == 1 and len(piece.order) == unseen.count(1):
            break
        for seen in piece.order:
            unseen[seen] = 0
        if (work := work + 6 + len(piece.order)) > 2 * SLICE:
            work = 0
            yield None
        cell = unseen.find(1, cell)
    return found


def pieces_in_words(picture: Picture, found: list[Encoded], most: int) -> str:
    cells = [picture.label(piece.order[0]) for piece in found[:most]]
    if len(found) > most:
        # Translators: ends a list that is cut short: "(1,1), (4,2) and 7 more".
        cells.append(_("{count:,} more").format(count=len(found) - most))
    return ngettext(
        "{count:,} separate piece, at {places}",
        "{count:,} separate pieces, at {places}",
        len(found),
    ).format(count=len(found), places=all_of(cells))


def whole(picture: Picture, line: int | None = None) -> Job[Encoded]:
    """Encodes a picture that is in one piece, and raises PuzzleError for any other."""
    found = yield from pieces(picture)
    if not found:
        raise PuzzleError(_("The picture has no black cell. Paint at least one."), line)
    if len(found) > 1:
        # Translators: {pieces} is like "2 separate pieces, at (1,1) and (4,2)".
        message = _("The picture is in {pieces}. Black cells must be joined by their sides.")
        raise PuzzleError(message.format(pieces=pieces_in_words(picture, found, 50)), line)
    return found[0]


def as_list(picture: Picture) -> Job[str]:
    rows, lines = picture.rows, [f"{picture.cells.count(1)}\n"]
    heights = [f" {y}\n" for y in range(1, rows + 1)]
    for x in range(picture.cols):
        column = picture.cells[x * rows : (x + 1) * rows]
        lines.append(
            str(x + 1).join(["", *(y for y, black in zip(heights, column, strict=True) if black)])
        )
        if x % 16 == 15:
            yield None
    return "".join(lines)


def description_lines(picture: Picture, encoded: Encoded) -> list[str]:
    return punctuated(picture.place(encoded.order[0]), encoded.letters)


def punctuated(first: Place, lines: Sequence[str]) -> list[str]:
    return ["{} {}".format(*first), *[f"{letters}," for letters in lines[:-1]], "."]


def as_description(picture: Picture) -> Job[str]:
    return "\n".join(description_lines(picture, (yield from whole(picture)))) + "\n"
