"""Links: `#1.<kind>.<mode>.<body><checksum>`. docs/formats.md gives the details."""

import base64
import re
import zlib
from typing import NamedTuple

from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Puzzle
from turnabout.core.text import one_line
from turnabout.studio.kinds import KINDS, kind_of

VERSION = 1
EDIT, PLAY, WATCH = "edit", "play", "watch"
LOCAL_PORT = 8816
LOCAL_SITE = f"http://127.0.0.1:{LOCAL_PORT}/"

# Above the largest body, a 100×100 maze with the longest name.
_MOST_BYTES = 30_000
_FORM = re.compile(r"(1\.([a-z]+)\.([a-z]+)\.([\w-]+))([0-9a-f]{8})", re.ASCII)
_LOOKS_LIKE = re.compile(r"[a-z]://\S*#|#\d+\.[a-z]|^\s*\d+\.[a-z]+\.[a-z]+\.")
_DAMAGED = "This link is cut short or damaged, so it was not opened. Ask for the whole link again."


class Link(NamedTuple):
    puzzle: Puzzle
    mode: str = EDIT


def fragment(puzzle: Puzzle, mode: str = EDIT) -> str:
    packed = zlib.compress(kind_of(puzzle).pack(puzzle), 6, wbits=-15)
    text = f"{VERSION}.{puzzle.kind}.{mode}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    return f"#{text}{zlib.crc32(text.encode()):08x}"


def url(puzzle: Puzzle, base: str = LOCAL_SITE, mode: str = EDIT) -> str:
    return base.partition("#")[0] + fragment(puzzle, mode)


def looks_like_link(text: str) -> bool:
    """A maze's name may look like a link too, but has short lines of numbers under it."""
    return bool(_LOOKS_LIKE.search(text[:2000])) and not re.search(r"\n\s*\d+\s+\d", text[:2000])


def read(link: str) -> Link:
    """Open a whole URL or its fragment, even if a mail program wrapped it or a sentence holds it."""
    if len(link) > 2 * _MOST_BYTES:
        raise PuzzleError("This link is longer than any puzzle within the limits needs.")
    words = link.rpartition("#")[2].split()
    text, first = ("".join(part).rstrip(".,;:!?)>]\"'") for part in (words, words[:1]))
    if "#" not in link and not text[:1].isdigit():
        raise PuzzleError("This is not a puzzle's link: the part after # is missing.")
    if (version := re.match(r"([0-9]{1,4})\.[a-z]", text)) and int(version[1]) > VERSION:
        raise PuzzleError(
            "This link is damaged, or from a newer Turnabout. Reload the page to update."
        )
    form = _whole(text) or _whole(first)
    if not form:
        raise PuzzleError(_DAMAGED)
    kind, mode = KINDS.get(form[2]), form[3]
    if kind is None or mode not in (EDIT, WATCH, *kind.GAMES):
        raise PuzzleError("This link is from a newer Turnabout. Reload the page to update.")
    try:
        puzzle = kind.unpack(_inflate(base64.urlsafe_b64decode(form[4] + "==")))
    except PuzzleError:
        raise
    except (ValueError, zlib.error):
        raise PuzzleError(_DAMAGED) from None
    if puzzle.name != one_line(puzzle.name):
        raise PuzzleError(_DAMAGED)
    return Link(puzzle, mode)


def _whole(text: str) -> re.Match[str] | None:
    form = _FORM.fullmatch(text)
    return form if form and zlib.crc32(form[1].encode()) == int(form[5], 16) else None


def _inflate(packed: bytes) -> bytes:
    inflater = zlib.decompressobj(wbits=-15)
    body = inflater.decompress(packed, _MOST_BYTES)
    if len(body) == _MOST_BYTES:
        raise PuzzleError(
            "This link unpacks past the limits: mazes to 100×100, pictures to 256×256."
        )
    if not inflater.eof or inflater.unused_data:
        raise ValueError("not one whole stream")
    return body
