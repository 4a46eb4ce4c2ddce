"""Links: `#<version>.<kind>.<mode>.<body><checksum>`. docs/formats.md gives the details."""

import base64
import re
import zlib
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from turnabout.core import limits, link_bodies
from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Kind, Kinds
from turnabout.core.lesson import page_at
from turnabout.core.messages import N_, _
from turnabout.core.puzzle import INVISIBLE, P, Puzzle
from turnabout.core.sets import Member, PuzzleSet

VERSION = link_bodies.WITH_MASK
EDIT, PLAY, WATCH = "edit", "play", "watch"
DAILY = "#daily"  # the address of today's maze
LOCAL_PORT = 8816
LOCAL_SITE = f"http://127.0.0.1:{LOCAL_PORT}/"

_SET = "set"  # in the place of a kind
# Above the largest body of any kind in version 1, with the longest name.
MOST_BYTES = 30_000
# How far into a text a link is looked for.
_SEARCHED = 200_000
_FORM = re.compile(r"[123](?=(\.([a-z]{1,20})\.([a-z]{1,20})\.)([\w-]+))", re.ASCII)
_OPENING, _CUT_OPENING = (
    r"(?:#|(?<![\w./-]))\d{1,4}\.[a-z]+\.[a-z]+\.",
    r"#\d{1,4}\.[a-z]++\.?[a-z]*+",
)
_MEANT = re.compile(rf"{_OPENING}|{_CUT_OPENING}\s*$")
_WORD_WITH_LINK = re.compile(rf"(?<!\S)\S*?(?:{_OPENING}|{_CUT_OPENING}(?!\S))")
# What mail and Markdown put inside a link: line breaks, quote marks and backslashes.
_NO_PART = re.compile(rf"[\s>\\{INVISIBLE}]+")
DAMAGED = N_(
    "This link is cut short or damaged, so it was not opened. Ask for the whole link again."
)


class Link(NamedTuple):
    puzzle: Puzzle
    mode: str = EDIT


def modes(kind: Kind[P]) -> list[str]:
    return [EDIT, *kind.games, WATCH]


def game_or_first(kind: Kind[P], mode: str) -> str:
    return mode if mode in kind.games else next(iter(kind.games))


class Links:
    """Writes and reads the links of these kinds. Whatever is written can be read."""

    def __init__(self, kinds: Kinds) -> None:
        self._kinds = kinds
        # The library and the address bar ask for the same puzzle in turn.
        self._last: tuple[Puzzle | None, str] = (None, "")

    def fragment(self, puzzle: Puzzle, mode: str = EDIT) -> str:
        version = link_bodies.version_for(self._kinds, puzzle)
        if puzzle is not self._last[0]:
            self._last = puzzle, _deflate(link_bodies.pack(self._kinds, puzzle, version))
        return _sealed(f"{version}.{puzzle.kind}.{mode}.{self._last[1]}")

    def private(self, puzzle: Puzzle) -> str:
        return self._kinds.of(puzzle).codec.private(puzzle)

    def with_private(self, puzzle: Puzzle, text: str) -> Puzzle:
        return self._kinds.of(puzzle).codec.with_private(puzzle, text)

    def same(self, one: Puzzle, other: Puzzle) -> bool:
        """Whether the two puzzles have the same link."""
        return self.with_private(one, "") == self.with_private(other, "")

    def url(self, puzzle: Puzzle, base: str = LOCAL_SITE, mode: str = EDIT) -> str:
        return base.partition("#")[0] + self.fragment(puzzle, mode)

    def set_url(self, puzzles: PuzzleSet, base: str = LOCAL_SITE) -> str:
        """The URL that plays a set from the start. Raises PuzzleError if it is past a limit."""
        limits.check_set_count(len(puzzles.puzzles))
        game = game_or_first(self._kinds.of(puzzles.puzzles[0]), puzzles.game)
        return base.partition("#")[0] + self.member_fragment(Member(puzzles, 0), game)

    def check_set(self, puzzles: PuzzleSet) -> None:
        """Raises PuzzleError if it is past a limit."""
        link_bodies.pack_member(self._kinds, Member(puzzles, 0))

    def member_fragment(self, member: Member, mode: str) -> str:
        body = _deflate(link_bodies.pack_member(self._kinds, member))
        return _sealed(
            f"{link_bodies.version_for_set(self._kinds, member.of)}.{_SET}.{mode}.{body}"
        )

    def read(self, link: str) -> Link:
        """Open a URL or its fragment, whatever text is around it and however that escaped it."""
        return self.read_with_set(link)[0]

    def read_with_set(self, link: str) -> tuple[Link, Member | None]:
        """A set's link opens on one of its puzzles."""
        version, kind_id, mode, packed = _find(link)
        newer = PuzzleError(_("This link is from a newer Turnabout. Reload the page to update."))
        plain, kind = version == link_bodies.PLAIN, self._kinds.get(kind_id)
        is_set = kind_id == _SET and not plain
        if not (is_set or (kind and mode in modes(kind))):
            raise newer
        try:
            body = _inflate(packed, MOST_BYTES if plain else limits.SET_BYTES)
            if not is_set:
                return Link(link_bodies.unpack(self._kinds, kind_id, body, version), mode), None
            member = link_bodies.unpack_member(self._kinds, body, version)
        except PuzzleError:
            raise
        except LookupError:
            raise newer from None
        except (ValueError, zlib.error):
            raise PuzzleError(_(DAMAGED)) from None
        if mode not in modes(self._kinds.of(member.puzzle)):
            raise newer
        return Link(member.puzzle, mode), member

    def read_all(self, link: str) -> PuzzleSet:
        """A set's puzzles, or the one of any other link."""
        one, member = self.read_with_set(link)
        return member.of if member else PuzzleSet("", (one.puzzle,), self.game_of(one))

    def puzzles_in(self, text: str) -> list[Puzzle]:
        """The puzzles of every link in the text."""
        return [puzzle for part in apart(text) for puzzle in self.read_all(part).puzzles]

    def game_of(self, link: Link) -> str:
        return game_or_first(self._kinds.of(link.puzzle), link.mode)

    def try_read(self, link: str) -> Link | None:
        try:
            return self.read(link)
        except PuzzleError:
            return None


def is_of_kind(fragment: str, kind_id: str) -> bool:
    """Much quicker than reading it."""
    return f".{kind_id}." in fragment[: len(kind_id) + 8]


def names_daily(address: str) -> bool:
    return re.match(rf"[^#]*{DAILY}\b", address, re.IGNORECASE | re.ASCII) is not None


def holds_link(text: str) -> bool:
    """True even of a damaged link, or an address with something else after its #."""
    start = _unescaped(text[:_SEARCHED])
    is_address = "#" in start.partition("://")[2] and len(start.split(None, 1)) == 1
    return is_address or _MEANT.search(start) is not None


def apart(text: str) -> Iterator[str]:
    """Splits a text into one for each link, whole or damaged; at least one."""
    text = _unescaped(text)
    starts = (word.start() for word in _WORD_WITH_LINK.finditer(text))
    for start, end in pairwise(chain([0], islice(starts, 1, None), [len(text)])):
        yield from _links_run_together(text[start:end]) or [text[start:end]]


def _links_run_together(text: str) -> list[str]:
    """Markdown and mail repeat an address, or its start, as its label. That is no second link."""
    squeezed, whole, damaged = _NO_PART.sub("", text[:_SEARCHED]), [], []
    for form in _FORM.finditer(squeezed):
        if body := _checked_body(head := form[0] + form[1], form[4]):
            whole.append(_sealed(head + body))
        elif squeezed.endswith("#", 0, form.start()):
            damaged.append(f"#{head}{form[4]}")
    damaged = [cut for cut in damaged if whole and not any(one.startswith(cut) for one in whole)]
    return list(dict.fromkeys(whole + damaged))


def _unescaped(text: str) -> str:
    """A link needs no escapes itself, but gains a round of them from each redirect."""
    return re.sub("%(?:25)*+([0-7][0-9A-Fa-f])", lambda code: chr(int(code[1], 16)), text)


def _find(link: str) -> tuple[int, str, str, str]:
    """The version, kind, mode and body of the last whole link."""
    text = _unescaped(link[:_SEARCHED])
    squeezed = _NO_PART.sub("", text)
    for form in reversed(list(_FORM.finditer(squeezed))):
        if body := _checked_body(form[0] + form[1], form[4]):
            return int(form[0]), form[2], form[3], body
    if len(link) > 2 * (limits.SET_BYTES if f".{_SET}." in squeezed else MOST_BYTES):
        raise PuzzleError(_("This link is longer than any puzzle within the limits needs."))
    if names_daily(text):
        raise PuzzleError(
            _(
                "This address has a new maze each day. For that maze's link, open it and choose Share."
            )
        )
    if page_at(text):
        raise PuzzleError(_("This is the address of the lesson, and not of a puzzle."))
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


def _sealed(text: str) -> str:
    return f"#{text}{zlib.crc32(text.encode()):08x}"


def _deflate(body: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(body, 6, wbits=-15)).decode().rstrip("=")


def _inflate(packed: str, limit: int) -> bytes:
    inflater = zlib.decompressobj(wbits=-15)
    body = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), limit)
    if len(body) == limit:
        raise PuzzleError(_("This link unpacks past the limits for any kind of puzzle."))
    if not inflater.eof or inflater.unused_data:
        raise ValueError("not one whole stream")
    return body
