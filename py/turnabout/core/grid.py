"""Headings, and grids kept as one byte a cell, line after line."""

from functools import cache

from turnabout.core.messages import N_, _

NORTH, EAST, SOUTH, WEST = HEADINGS = range(4)
HEADING_NAMES = (N_("north"), N_("east"), N_("south"), N_("west"))
# (across, down) on the screen.
OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def heading_name(heading: int) -> str:
    return _(HEADING_NAMES[heading])


def opposite(heading: int) -> int:
    return heading ^ 2


def nearest_heading(across: float, down: float) -> int:
    """The heading nearest to a direction on the screen."""
    if abs(across) > abs(down):
        return EAST if across > 0 else WEST
    return SOUTH if down > 0 else NORTH


def split_lines(cells: bytes, length: int) -> list[bytes]:
    return [cells[start : start + length] for start in range(0, len(cells), length)]


def transposed(cells: bytes, length: int) -> bytes:
    return b"".join(cells[start::length] for start in range(length))


def flipped(cells: bytes, length: int) -> bytes:
    """Each line reversed."""
    return b"".join(line[::-1] for line in split_lines(cells, length))


def window(cells: bytes, length: int, lines: range, columns: range) -> bytes:
    """Part of a grid. Where it reaches past an edge it is filled with zeros."""
    old = split_lines(cells, length)
    lead = bytes(max(0, -columns.start))
    wanted = slice(max(0, columns.start), max(0, columns.stop))
    cut = (lead + old[line][wanted] if 0 <= line < len(old) else b"" for line in lines)
    return b"".join(line.ljust(len(columns), b"\0")[: len(columns)] for line in cut)


def pasted(cells: bytes, length: int, patch: bytes, width: int, line: int, column: int) -> bytes:
    """A grid with a smaller one written over it, from this line and column on."""
    changed = bytearray(cells)
    for at, part in enumerate(split_lines(patch, width), line):
        changed[at * length + column : at * length + column + width] = part
    return bytes(changed)


def as_number(cells: bytes | bytearray) -> int:
    """A grid as one integer, so a shift or a mask acts on every cell at C speed."""
    return int.from_bytes(cells, "little")


def as_cells(number: int, count: int) -> bytes:
    return number.to_bytes(count, "little")


def plane(cells: bytes, mask: int) -> bytes:
    """1 for each cell that has a bit of the mask, and 0 for the others."""
    return cells.translate(_plane_table(mask))


@cache
def _plane_table(mask: int) -> bytes:
    return bytes(bool(byte & mask) for byte in range(256))


_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


def pack_bits(flags: bytes) -> bytes:
    """Eight 0-or-1 cells to a byte, the first in the highest bit."""
    digits = flags.translate(_TO_DIGITS) + b"0" * (-len(flags) % 8)
    return int(digits, 2).to_bytes(len(digits) // 8, "big")


def unpack_bits(packed: bytes, count: int) -> bytes:
    digits = format(int.from_bytes(packed, "big"), f"0{8 * len(packed)}b")
    return digits[:count].encode().translate(_FROM_DIGITS)
