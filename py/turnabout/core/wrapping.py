"""Breaks text into lines with no font to measure it by. Widths are guessed on the wide side."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

_JOINER, _VIRAMA = "\u200d", 9  # a virama's combining class
# Chinese and Japanese break between any two characters, but keep punctuation with what it belongs to.
_UNSPACED, _OPENING, _CLOSING = (
    "\u3040-\u30ff\u3400-\u9fff",
    "（《「『【“‘",
    "，。、；：！？）》」』】”’…",
)
_WORD = re.compile(
    f"[{_OPENING}]*(?:[{_UNSPACED}]|[^ {_UNSPACED}{_OPENING}]+|[{_OPENING}])[{_CLOSING}\u3099\u309a]* *"
)


@cache
def _width(char: str) -> float:
    """In ems, for a bold sans-serif as wide as any in common use."""
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    if char in " ijlft.,:;'|I":
        return 0.45
    if char in "mwMW@%" or unicodedata.east_asian_width(char) in "WF":
        return 1.3 if ord(char) > 0xFFFF else 1.11
    if char.isascii():
        return 0.86 if char.isupper() else 0.72
    return 1.33 if char.isupper() else 1.07


def width_of(text: str) -> float:
    return sum(map(_width, text))


def wrapped(text: str, ems: float) -> list[str]:
    """It breaks between words, and within a word only if that is longer than a line."""
    lines, used = [""], 0.0
    for word in _WORD.findall(text):
        for chunk in [word] if width_of(word.rstrip()) <= ems else clusters(word):
            if lines[-1] and used + width_of(chunk.rstrip()) > ems:
                lines.append("")
                used = 0
            lines[-1] += chunk
            used += width_of(chunk)
    return [line.strip() for line in lines if line.strip()]


def clusters(text: str) -> Iterator[str]:
    """Each letter with its marks, and with whatever it is joined to."""
    start = 0
    for at in range(1, len(text)):
        before, char = text[at - 1], text[at]
        joined = _JOINER in (before, char) or unicodedata.combining(before) == _VIRAMA
        if not (joined or unicodedata.category(char).startswith("M")):
            yield text[start:at]
            start = at
    yield text[start:]
