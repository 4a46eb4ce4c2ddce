"""A link as a QR code. The page fetches segno, and imports this, only when one is asked for."""

import segno

from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _

CAPACITY = 2953
_LEAST_DOT = 0.33  # millimetres


def _code(link: str) -> segno.QRCode:
    try:
        return segno.make_qr(link, error="L")
    except segno.DataOverflowError:
        message = _(
            "This link has {length:,} characters, and a QR code holds at most {capacity:,}. "
            "Copy the link instead."
        )
        raise PuzzleError(message.format(length=len(link), capacity=CAPACITY)) from None


def data_uri(link: str) -> str:
    return _code(link).svg_data_uri(scale=4, light="#fff")


def dots(link: str) -> tuple[bytes, ...]:
    """Its rows, with 1 for dark, and with its quiet margin."""
    return tuple(map(bytes, _code(link).matrix_iter()))


def for_paper(link: str, millimetres: float) -> str:
    """Inline SVG, with its quiet margin. Empty if its dots would be too fine at this size."""
    if len(link) > CAPACITY:
        return ""
    # Choosing among the eight masks would take most of the time, and a link is as good as noise.
    code = segno.make_qr(link, error="L", mask=2)
    if millimetres / code.symbol_size()[0] < _LEAST_DOT:
        return ""
    return code.svg_inline(omitsize=True, light="#fff", svgclass="code", lineclass=None)
