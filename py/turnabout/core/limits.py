"""How large anything may be. Readers refuse past a limit before they spend memory."""

from turnabout.core.errors import PuzzleError

MAZE_SIDE = 100
PICTURE_SIDE = 256
NAME_LENGTH = 200
TEXT_BYTES = 16 * 1024 * 1024


def check_text_size(size: int) -> None:
    if size > TEXT_BYTES:
        raise PuzzleError("This is larger than the limit of 16 MB. Split it into smaller files.")


def check_name(name: str, line: int | None = None) -> str:
    if len(name) > NAME_LENGTH:
        raise PuzzleError(
            f"This name has {len(name):,} characters; the limit is {NAME_LENGTH}.", line
        )
    return name


def check_size(rows: int, cols: int, side: int, noun: str) -> None:
    if not (1 <= rows <= side and 1 <= cols <= side):
        raise PuzzleError(f"A {noun} can be from 1×1 to {side}×{side}, not {rows}×{cols}.")
