"""A link as a QR code. The page fetches segno, and imports this, only when one is asked for."""

import segno

from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _

CAPACITY = 2953


def data_uri(link: str) -> str:
    try:
        code = segno.make_qr(link, error="L")
    except segno.DataOverflowError:
        message = _(
            "This link has {length:,} characters, and a QR code holds at most {capacity:,}. "
            "Copy the link instead."
        )
        raise PuzzleError(message.format(length=len(link), capacity=CAPACITY)) from None
    return code.svg_data_uri(scale=4, light="#fff")
