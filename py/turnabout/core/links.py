"""Links: `#1.<kind>.<mode>.<body><checksum>`. docs/formats.md gives the details."""

import base64
import re
import zlib
from itertools import pairwise
from typing import NamedTuple

from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Kind, Kinds
from turnabout.core.messages import N_, _
from turnabout.core.puzzle import INVISIBLE, P, Puzzle, with_safe_name

VERSION = 1
EDIT, PLAY, WATCH = "edit", "play", "watch"
LOCAL_PORT = 8816
LOCAL_SITE = f"http://127.0.0.1:{LOCAL_PORT}/"

# Above the largest body of any kind, with the longest name.
MOST_BYTES = 30_000
# How far into a text a link is looked for.
_SEARCHED = 200_000
_FORM = re.compile(r"1(?=(\.([a-z]{1,20})\.([a-z]{1,20})\.)([\w-]+))", re.ASCII)
_MEANT = re.compile(r"(?:#|(?<![\w./-]))\d{1,4}\.[a-z]+\.[a-z]+\.|#\d{1,4}\.[a-z]++\.?[a-z]*+\s*$")
# What mail and Markdown put inside a link: line breaks, quote marks and backslashes.
_NO_PART = re.compile(rf"[\s>\\{INVISIBLE}]+")
DAMAGED = N_(
    "This link is cut short or damaged, so it was not opened. Ask for the whole link again."
)


class Link(NamedTuple):
    puzzle: Puzzle
    mode: str = EDIT


def modes(kind: Kind[P]) -> list[str]:
    return [EDIT, *kind.games, *([WATCH] if kind.replay else [])]


class Links:
    """Writes and reads the links of these kinds. Whatever is written can be read."""

    def __init__(self, kinds: Kinds) -> None:
        self._kinds = kinds
        # The library and the address bar ask for the same puzzle in turn.
        self._last: tuple[Puzzle | None, str] = (None, "")

    def fragment(self, puzzle: Puzzle, mode: str = EDIT) -> str:
        if puzzle is not self._last[0]:
            body = self._kinds.of(puzzle).codec.pack(with_safe_name(puzzle))
            packed = base64.urlsafe_b64encode(zlib.compress(body, 6, wbits=-15))
            self._last = puzzle, packed.decode().rstrip("=")
        text = f"{VERSION}.{puzzle.kind}.{mode}.{self._last[1]}"
        return f"#{text}{zlib.crc32(text.encode()):08x}"

    def private(self, puzzle: Puzzle) -> str:
        return self._kinds.of(puzzle).codec.private(puzzle)

    def with_private(self, puzzle: Puzzle, text: str) -> Puzzle:
        return self._kinds.of(puzzle).codec.with_private(puzzle, text)

    def same(self, one: Puzzle, other: Puzzle) -> bool:
        """Whether one link stands for both."""
        return self.with_private(one, "") == self.with_private(other, "")

    def url(self, puzzle: Puzzle, base: str = LOCAL_SITE, mode: str = EDIT) -> str:
        return base.partition("#")[0] + self.fragment(puzzle, mode)

    def read(self, link: str) -> Link:
        """Open a URL or its fragment, whatever text is around it and however that escaped it."""
        kind_id, mode, body = _find(link)
        kind = self._kinds.get(kind_id)
        if kind is None or mode not in modes(kind):
            raise PuzzleError(_("This link is from a newer Turnabout. Reload the page to update."))
        try:
            puzzle = kind.codec.unpack(_inflate(base64.urlsafe_b64decode(body + "==")))
        except PuzzleError:
            raise
        except (ValueError, zlib.error):
            raise PuzzleError(_(DAMAGED)) from None
        # Links in use hold other control characters, but none was ever written with this one.
        if "\n" in puzzle.name:
            raise PuzzleError(_(DAMAGED))
        return Link(with_safe_name(puzzle), mode)

    def try_read(self, link: str) -> Link | None:
        try:
            return self.read(link)
        except PuzzleError:
            return None


def is_of_kind(fragment: str, kind_id: str) -> bool:
    """Much quicker than reading it."""
    return f".{kind_id}." in fragment[: len(kind_id) + 8]


def holds_link(text: str) -> bool:
    """Or what is meant as one: it may be damaged, or an address with something else after its #."""
    start = _unescaped(text[:_SEARCHED])
    is_address = "#" in start.partition("://")[2] and len(start.split(None, 1)) == 1
    return is_address or _MEANT.search(start) is not None


def apart(text: str) -> list[str]:
    """The text, cut before each word that starts a link."""
    text = _unescaped(text)
    starts = [word.start() for word in re.finditer(r"\S+", text) if _MEANT.search(word[0])]
    return [text[start:end] for start, end in pairwise([0, *starts[1:], len(text)])]


def _unescaped(text: str) -> str:
    """A link needs no escapes itself, but gains a round of them from each redirect."""
    return re.sub("%(?:25)*+([0-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), text)


def _find(link: str) -> tuple[str, str, str]:
    """The kind, mode and body of the last whole link."""
    text = _unescaped(link[:_SEARCHED])
    squeezed = _NO_PART.sub("", text)
    for form in reversed(list(_FORM.finditer(squeezed))):
        if body := _checked_body(f"1{form[1]}", form[4]):
            return form[2], form[3], body
    if len(link) > 2 * MOST_BYTES:
        raise PuzzleError(_("This link is longer than any puzzle within the limits needs."))
    fragment = squeezed.rpartition("#")[2]
    if "#" not in text and not fragment[:1].isdigit() and not _MEANT.search(text):
        raise PuzzleError(_("This is not a puzzle's link: the part after # is missing."))
    if (version := re.match(r"([0-9]{1,4})\.[a-z]", fragment)) and int(version[1]) > VERSION:
        raise PuzzleError(
            _("This link is damaged, or from a newer Turnabout. Reload the page to update.")
        )
    raise PuzzleError(_(DAMAGED))


def _checked_body(head: str, tail: str) -> str:
    """A link ends with the checksum of all before it, whatever follows. Empty if there is none."""
    checksum, done = zlib.crc32(head.encode()), 0
    for found in re.finditer("(?=([0-9a-f]{8}))", tail):
        checksum, done = zlib.crc32(tail[done : found.start()].encode(), checksum), found.start()
        if checksum == int(found[1], 16):
            return tail[:done]
    return ""


def _inflate(packed: bytes) -> bytes:
    inflater = zlib.decompressobj(wbits=-15)
    body = inflater.decompress(packed, MOST_BYTES)
    if len(body) == MOST_BYTES:
        raise PuzzleError(_("This link unpacks past the limits for any kind of puzzle."))
    if not inflater.eof or inflater.unused_data:
        raise ValueError("not one whole stream")
    return body
