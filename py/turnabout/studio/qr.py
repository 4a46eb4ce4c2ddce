"""A link as a QR code. The page fetches segno, and imports this, only when one is asked for."""

import segno

from turnabout.core.errors import PuzzleError

CAPACITY = 2953


def data_uri(link: str) -> str:
    try:
        code = segno.make_qr(link, error="L")
    except segno.DataOverflowError:
        raise PuzzleError(
            f"This link has {len(link):,} characters, and a QR code holds at most {CAPACITY:,}. "
            "Copy the link instead."
        ) from None
    return code.svg_data_uri(scale=4, light="#fff")
