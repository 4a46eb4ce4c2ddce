"""A picture's two encodings, and the pieces it is in."""

from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import SLICE, Job
from turnabout.core.messages import _, all_of, ngettext
from turnabout.core.search import Search
from turnabout.picture.model import Picture, search

LIST, DESCRIPTION = 0, 1


def pieces(picture: Picture) -> Job[tuple[list[list[int]], Search]]:
    """Each piece's cells in breadth-first order, and the search that found them."""
    walk, found, since = search(picture, []), [], 0
    cell = picture.cells.find(1)
    while cell >= 0:
        if walk.parent[cell] is None:
            walk.restart([cell])
            yield from walk.run()
            found.append(walk.order)
            since += 5 + len(walk.order)
        since += 1
        if since > 2 * SLICE:
            since = 0
            yield None
        cell = picture.cells.find(1, cell + 1)
    return found, walk


def pieces_in_words(picture: Picture, found: list[list[int]], most: int) -> str:
    cells = [picture.label(piece[0]) for piece in found[:most]]
    if len(found) > most:
        # Translators: ends a list that is cut short: "(1,1), (4,2) and 7 more".
        cells.append(_("{count:,} more").format(count=len(found) - most))
    return ngettext(
        "{count:,} separate piece, at {places}",
        "{count:,} separate pieces, at {places}",
        len(found),
    ).format(count=len(found), places=all_of(cells))


def whole(picture: Picture, line: int | None = None) -> Job[Search]:
    """The search over a picture that is in one piece; otherwise an error."""
    found, walk = yield from pieces(picture)
    if not found:
        raise PuzzleError(_("The picture has no black cell. Paint at least one."), line)
    if len(found) > 1:
        # Translators: {pieces} is like "2 separate pieces, at (1,1) and (4,2)".
        message = _("The picture is in {pieces}. Black cells must be joined by their sides.")
        raise PuzzleError(message.format(pieces=pieces_in_words(picture, found, 50)), line)
    return walk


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


def description_lines(picture: Picture, walk: Search) -> Job[list[str]]:
    """The start, then a line for each cell of a finished search."""
    letters, parent, order = picture.strides(), walk.parent, walk.order
    lines, named = ["{} {}".format(*picture.place(order[0]))], 1
    for cell in order:
        line = ""
        # A cell's new neighbours stand together in the queue.
        while named < len(order) and parent[order[named]] == cell:
            line += letters[order[named] - cell]
            named += 1
        lines.append(line + ",")
        if not len(lines) % SLICE:
            yield None
    lines[-1] = "."
    return lines


def as_description(picture: Picture) -> Job[str]:
    lines = yield from description_lines(picture, (yield from whole(picture)))
    return "\n".join(lines) + "\n"
