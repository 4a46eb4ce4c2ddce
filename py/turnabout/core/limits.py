"""Size limits. Readers check them before they spend memory."""

from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _, ngettext

NAME_LENGTH = 200
AUTHOR_LENGTH, NOTE_LENGTH = 100, 200
# A set's puzzles, and their bytes in a link before it is compressed.
SET_PUZZLES, SET_BYTES = 100, 100_000
TEXT_BYTES = 16 * 1024 * 1024
# Bad puzzles in an input, or lines too many in an output, after which the rest is not read.
ERRORS = 1000
# Lines of other text in a row, after which no puzzle is looked for.
OTHER_LINES = 100_000


def check_text_size(size: int) -> None:
    if size > TEXT_BYTES:
        raise PuzzleError(_("This is larger than the limit of 16 MB. Split it into smaller files."))


def check_name(name: str, line: int | None = None) -> str:
    if len(name) > NAME_LENGTH:
        message = ngettext(
            "This name has {count:,} character; the limit is {limit}.",
            "This name has {count:,} characters; the limit is {limit}.",
            len(name),
        )
        raise PuzzleError(message.format(count=len(name), limit=NAME_LENGTH), line)
    return name


def check_credit(author: str, note: str) -> None:
    if len(author) > AUTHOR_LENGTH or len(note) > NOTE_LENGTH:
        message = _("An author can have up to {author} characters, and a note up to {note}.")
        raise PuzzleError(message.format(author=AUTHOR_LENGTH, note=NOTE_LENGTH))


def check_set_count(count: int) -> None:
    if not 1 <= count <= SET_PUZZLES:
        message = _("A set can have from 1 to {limit} puzzles, not {count:,}.")
        raise PuzzleError(message.format(limit=SET_PUZZLES, count=count))


def check_size(rows: int, cols: int, side: int) -> None:
    if not (1 <= rows <= side and 1 <= cols <= side):
        message = _("The board can be from 1×1 to {side}×{side}, not {rows}×{cols}.")
        raise PuzzleError(message.format(side=side, rows=rows, cols=cols))
