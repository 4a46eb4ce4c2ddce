"""A picture as an exercise: to decode, or else to encode."""

from functools import partial

from turnabout.core.drawing import HALF, TILE, BoardView, Layer, Overlay, no_overlay, restyled
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.links import EDIT
from turnabout.core.messages import N_, _
from turnabout.core.printing import Look, Printout
from turnabout.picture import board, edits, forms
from turnabout.picture.model import Picture
from turnabout.picture.rules import DECODE_RULES, ENCODE_RULES, SMUDGED_RULES
from turnabout.picture.smudged.decoding import clues_of

_LINE_ART = {
    "frame": "line-kerb",
    "seam": "line-grid",
    "cell": "line-solid",
    "order": "line-order",
    "ruler": "line-ruler",
}
_ENDINGS = N_("A comma ends each cell's line, and a full stop the last.")


def printout(picture: Picture, mode: str, look: Look) -> Printout:
    look = look._replace(coordinates=True)  # both exercises are in x and y
    drawn = partial(_draw, picture, look, no_overlay)
    to_encode = Printout(drawn, drawn, look, (_(ENCODE_RULES),), least_tile=4)
    try:
        walk = finish(forms.whole(picture))
    except PuzzleError as error:
        return to_encode._replace(answer=error.message, solvable=False)
    lines = forms.description_lines(picture, walk)
    solved = partial(_draw, picture, look, board.in_order(picture, walk.order))
    if mode in (EDIT, "encode"):
        return to_encode._replace(solved=solved, answer=" / ".join(lines), blanks=len(lines))
    unsolved = partial(_draw, edits.clear(picture), look, no_overlay)
    if picture.hidden:
        # A solver looks ahead to the line of a cell's number.
        first, *given = clues_of(picture, walk).written()
        numbered = _("Here each line has its cell's number before it.")
        return to_encode._replace(
            unsolved=unsolved,
            solved=solved,
            rules=(_(DECODE_RULES), _(SMUDGED_RULES), numbered, _(_ENDINGS)),
            given=_numbered(first, given),
            working=_numbered(first, lines[1:]),
            least_tile=6,
        )
    return to_encode._replace(
        unsolved=unsolved,
        solved=solved,
        rules=(_(DECODE_RULES), _("Here a / stands for a line break."), _(_ENDINGS)),
        given=" / ".join(lines),
    )


def _numbered(first: str, lines: list[str]) -> str:
    """All of one width, so that they wrap into columns."""
    digits = len(str(len(lines)))
    entries = [first, *(f"{at:>{digits}}:{line}" for at, line in enumerate(lines, 1))]
    width = max(map(len, entries))
    return " ".join(entry.ljust(width).replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)


def _draw(picture: Picture, look: Look, overlay: Overlay, view: BoardView) -> list[Layer]:
    layers = board.draw(picture, view) + overlay(view)
    return [*restyled(layers, _LINE_ART), _seams(picture)] if look.line_art else layers


def _seams(picture: Picture) -> Layer:
    """White lines between black cells, so that those can be counted."""
    rows, cells, paths = picture.rows, picture.cells, []
    for cell in picture.black():
        x, y = board.middle(picture, cell)
        if cell + rows < len(cells) and cells[cell + rows]:
            paths.append(f"M{x + HALF:g} {y - HALF:g}v{TILE}")
        if (cell + 1) % rows and cells[cell + 1]:
            paths.append(f"M{x - HALF:g} {y - HALF:g}h{TILE}")
    return Layer("line-seam", "".join(paths))
