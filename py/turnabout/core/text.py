"""Text as people bring it: any common encoding, line ending and kind of space."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from turnabout.core import limits
from turnabout.core.errors import PuzzleError, unexpected
from turnabout.core.messages import _
from turnabout.core.puzzle import INVISIBLE

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PLAIN: dict[int, str | None] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, INVISIBLE)),
    **str.maketrans({"。": ".", "｡": ".", "、": ",", "∗": "*", "−": "-"}),
}
_FENCE = re.compile(r"(```+|~~~+)\s*[\w+-]*")
# A short name in GBK can be valid UTF-8 too. It then often reads as phonetic signs.
_PHONETIC = re.compile("[\u01c0-\u01cc\u0250-\u0258\u025c-\u02ba\u02bd-\u02ff]")
_HIGH_BYTES = re.compile(rb"[\x80-\xff]+")


class Line(NamedTuple):
    number: int
    typed: str
    plain: str  # ASCII punctuation and digits, capitals, single spaces


class Source(NamedTuple):
    """A text with Unix line ends, and what was guessed to get it."""

    text: str
    warnings: tuple[str, ...] = ()

    def lines(self) -> Iterator[Line]:
        """The lines that hold something, Markdown fences aside. Lazy, for very long texts."""
        number, at = 1, 0
        for match in re.finditer(r"\S[^\n]*", self.text):
            number += self.text.count("\n", at, match.start())
            at = match.end()
            typed = match[0].rstrip()
            if not typed.isascii():
                typed = typed.strip(INVISIBLE).strip()
            flat = plain(typed)
            if flat and not (flat[0] in "`~" and is_fence(flat)):
                yield Line(number, typed, flat)


def plain(typed: str) -> str:
    return " ".join((typed if typed.isascii() else typed.translate(_PLAIN)).upper().split())


def is_fence(line: str) -> bool:
    return _FENCE.fullmatch(line) is not None


def load(data: str | bytes) -> Source:
    """The way in for every paste, file, drop and pipe."""
    limits.check_text_size(len(data))
    text, warnings = _decode(data) if isinstance(data, bytes) else (data, ())
    text = text.rstrip("\x1a\0").removeprefix("\ufeff")
    if "\0" in text:
        raise PuzzleError(_("This is not a text file. Save it as plain text and try again."))
    for ending in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    # Lone surrogates, as a browser's strings may hold, cannot be written out again.
    text = text.replace("\x1a", "").encode(errors="replace").decode()
    if text.lstrip().startswith(">") and not re.search(r"(?m)^[ \t]*+[^>\s]", text):
        text = re.sub(r"(?m)^[ \t]*+>", "", text)  # quoted whole, as in mail or Markdown
    return Source(text, warnings)


def _decode(data: bytes) -> tuple[str, tuple[str, ...]]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            body = data[len(mark) :]
            if encoding == "utf-8":
                return _decode_bytewise(body)
            return body.decode(encoding, "replace").removesuffix("\ufffd"), ()
    # UTF-16 with no mark: every line feed then has a zero byte beside it.
    head = data[:4000]
    for encoding in ("utf-16-le", "utf-16-be"):
        text = head.decode(encoding, "replace")
        if re.search("[\r\n]", text) and "\0" not in text:
            return data.decode(encoding, "replace"), ()
    return _decode_bytewise(data)


def _decode_bytewise(data: bytes) -> tuple[str, tuple[str, ...]]:
    with suppress(UnicodeDecodeError):
        text = data.decode()
        if text.isascii() or not (
            _PHONETIC.search(text) and max(text) < "\u0800" and _is_gbk(data)
        ):
            return text, ()
    encoding, title = ("gbk", "GBK") if _is_gbk(data) else ("cp1252", "Windows-1252")
    warning = _("The text does not look like UTF-8, so it was read as {encoding}. Check the names.")
    return data.decode(encoding, "replace"), (warning.format(encoding=title),)


def _is_gbk(data: bytes) -> bool:
    """Accented letters come alone or in pairs inside Latin words; Chinese comes in runs."""
    try:
        data.decode("gbk")
    except UnicodeDecodeError:
        return False
    for run in _HIGH_BYTES.finditer(data):
        around = data[max(0, run.start() - 1) : run.start()] + data[run.end() : run.end() + 1]
        length = len(run[0].strip(b"\xa0"))
        if length > 2 or (length == 2 and not re.search(rb"[a-z]", around)):
            return True
    return False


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
