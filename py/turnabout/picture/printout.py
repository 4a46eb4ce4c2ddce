"""What goes on paper with a picture."""

from turnabout.core.drawing import no_overlay
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.kind import Printout
from turnabout.core.messages import _
from turnabout.picture import board, encode
from turnabout.picture.edit import edits
from turnabout.picture.model import Picture
from turnabout.picture.rules import DECODE_RULES, ENCODE_RULES


def printout(picture: Picture, mode: str) -> Printout[Picture]:
    try:
        walk = finish(encode.whole(picture))
    except PuzzleError as error:
        return Printout(_(ENCODE_RULES), error.message, no_overlay, picture)
    lines = finish(encode.description_lines(picture, walk))
    order = board.in_order(picture, walk.order)
    if mode == "play":
        return Printout(_(DECODE_RULES), "", order, edits.clear(picture), "  ".join(lines))
    return Printout(_(ENCODE_RULES), "  ".join(lines), order, picture)
