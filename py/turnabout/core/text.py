"""Normalises users' text, which may have any line ending and any kind of space."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from turnabout.core import limits
from turnabout.core.errors import PuzzleError, unexpected
from turnabout.core.messages import _
from turnabout.core.puzzle import INVISIBLE

# Characters that a job may go through between two yields.
CHUNK = 8192
_PLAIN: dict[int, str | None] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, INVISIBLE)),
    **str.maketrans({"。": ".", "｡": ".", "、": ",", "∗": "*", "−": "-"}),
    **{code: " " for code in range(0x3001) if chr(code).isspace() and chr(code) not in "\n\r"},
}
_SPACES = re.compile("  +")
FENCE = re.compile(r"(?:```+|~~~+) ?[\w+-]*")


class Source(NamedTuple):
    """A text with Unix line ends, and what was guessed to get it."""

    text: str
    warnings: tuple[str, ...] = ()


def load(text: str) -> Source:
    """The entry point for every paste, and for a file once it is decoded."""
    limits.check_text_size(len(text))
    text = text.rstrip("\x1a\0").removeprefix("\ufeff")
    if "\0" in text:
        raise PuzzleError(_("This is not a text file. Save it as plain text and try again."))
    for ending in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n") if ending[0] in text else text
    # Lone surrogates, as a browser's strings may hold, cannot be written out again.
    text = text.replace("\x1a", "").encode(errors="replace").decode()
    # Quoted whole, as in mail. An output may be too, and has no grammar to find the prefix by.
    if text.lstrip().startswith(">") and not re.search(r"(?m)^[ \t]*+[^>\s]", text):
        text = re.sub(r"(?m)^[ \t]*+>", "", text)
    return Source(text)


def flattened(typed: str) -> str:
    """ASCII punctuation and digits, capitals and single spaces. Line breaks stay."""
    flat = typed.translate(_PLAIN).upper()
    return _SPACES.sub(" ", flat) if "  " in flat else flat


def plain(line: str) -> str:
    return flattened(line).strip()


def chunks(text: str) -> Iterator[str]:
    """Whole lines, a slice's worth at a time, less the line feed that ends each chunk."""
    at = 0
    while (end := text.find("\n", at + CHUNK)) >= 0:
        yield text[at:end]
        at = end + 1
    yield text[at:]


def filled_lines(text: str, number: int = 1) -> Iterator[tuple[int, str]]:
    """The lines that hold more than spaces, with their numbers. Lazy, for very long texts."""
    for chunk in chunks(text):
        rows = chunk.split("\n")
        if not chunk.isspace():
            yield from (row for row in enumerate(rows, number) if row[1] and not row[1].isspace())
        number += len(rows)


def whole_number(token: str, what: str, limit: int, line: int) -> int:
    """A number from 1 to `limit`, or an error that names it as `what`, which is marked with `N_`."""
    if not (token.isascii() and token.isdigit() and token.strip("0")):
        # Translators: what was expected; {what} is "a row", "x" or the like.
        expected = _("{what}: a whole number from 1")
        raise unexpected(token, expected.format(what=_(what)), line)
    digits = token.lstrip("0")
    if len(digits) > 9 or int(digits) > limit:
        # Translators: what was expected; {what} is "a row", "x" or the like.
        expected = _("{what} within the limit of {limit:,}")
        raise unexpected(token, expected.format(what=_(what), limit=limit), line)
    return int(digits)
