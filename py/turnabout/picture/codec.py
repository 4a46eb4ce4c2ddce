"""A picture as the bytes inside a link. docs/formats.md gives the layout."""

from dataclasses import replace
from itertools import compress

from turnabout.core import grid, limits
from turnabout.picture.model import Picture


def pack(picture: Picture) -> bytes:
    return (
        bytes([picture.rows - 1, picture.cols - 1])
        + grid.pack_bits(picture.cells)
        + picture.name.encode()
    )


def unpack(body: bytes) -> Picture:
    """Raises ValueError unless these are the bytes of a picture."""
    rows, cols = (side + 1 for side in body[:2])
    name_at = 2 + (rows * cols + 7) // 8
    if len(body) < name_at:
        raise ValueError("too short")
    name = limits.check_name(body[name_at:].decode())
    return Picture(rows, cols, grid.unpack_bits(body[2:name_at], rows * cols), name)


def mask(picture: Picture) -> bytes:
    hidden = picture.hidden
    return grid.pack_bits(bytes(cell in hidden for cell in picture.black())) if hidden else b""


def with_mask(picture: Picture, packed: bytes) -> Picture:
    black = picture.black()
    if len(packed) != (len(black) + 7) // 8:
        raise ValueError("a mask of the wrong length")
    # No letter names the first cell.
    flags = grid.unpack_bits(packed, len(black))[1:]
    return replace(picture, hidden=frozenset(compress(black[1:], flags)))
