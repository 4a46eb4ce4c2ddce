"""The bytes inside a link, around what each kind's codec makes. docs/formats.md gives the layouts.

Unpacking raises ValueError unless they are valid, and LookupError for a kind that is not known.
"""

from turnabout.core import limits
from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Kinds
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle, credited, tidy_name, with_safe_name
from turnabout.core.sets import Member, PuzzleSet

PLAIN, WITH_CREDIT, WITH_MASK = 1, 2, 3  # versions


def version_for(kinds: Kinds, puzzle: Puzzle) -> int:
    """The oldest version that can hold it, so that older releases can open its link."""
    if kinds.of(puzzle).codec.mask(puzzle):
        return WITH_MASK
    return WITH_CREDIT if puzzle.author or puzzle.note else PLAIN


def version_for_set(kinds: Kinds, puzzles: PuzzleSet) -> int:
    return max([WITH_CREDIT, *(version_for(kinds, one) for one in puzzles.puzzles)])


def _sized(part: bytes) -> bytes:
    return len(part).to_bytes(2) + part


def _split_sized(body: bytes) -> tuple[bytes, bytes]:
    if (end := 2 + int.from_bytes(body[:2])) > len(body):
        raise ValueError("too short")
    return body[2:end], body[end:]


def pack(kinds: Kinds, puzzle: Puzzle, version: int) -> bytes:
    codec = kinds.of(puzzle).codec
    credit = "" if version == PLAIN else f"{puzzle.author}\n{puzzle.note}\n"
    mask = _sized(codec.mask(puzzle)) if version == WITH_MASK else b""
    return credit.encode() + mask + codec.pack(with_safe_name(puzzle))


def unpack(kinds: Kinds, kind_id: str, body: bytes, version: int) -> Puzzle:
    codec = kinds[kind_id].codec
    author, note, body = (b"", b"", body) if version == PLAIN else body.split(b"\n", 2)
    mask, body = _split_sized(body) if version == WITH_MASK else (b"", body)
    puzzle = codec.with_mask(codec.unpack(body), mask) if mask else codec.unpack(body)
    # Links in use hold other control characters, but none was ever written with this one.
    if "\n" in puzzle.name:
        raise ValueError("a line feed in the name")
    return credited(with_safe_name(puzzle), author.decode(), note.decode())


def pack_member(kinds: Kinds, member: Member) -> bytes:
    """Raises PuzzleError if the set is past a limit."""
    title, puzzles, game = member.of
    limits.check_set_count(len(puzzles))
    parts = [bytes([member.at]), f"{title}\n{game}\n".encode()]
    version = version_for_set(kinds, member.of)
    for puzzle in puzzles:
        parts += f"{puzzle.kind}\n".encode(), _sized(pack(kinds, puzzle, version))
    if (size := sum(map(len, parts))) >= limits.SET_BYTES:
        message = _(
            "A set holds under {limit} kB of puzzles, and these come to {size:,} kB. "
            "Use fewer boards, or smaller ones."
        )
        raise PuzzleError(message.format(limit=limits.SET_BYTES // 1000, size=size // 1000))
    return b"".join(parts)


def unpack_member(kinds: Kinds, body: bytes, version: int) -> Member:
    title, game, rest = body[1:].split(b"\n", 2)
    puzzles: list[Puzzle] = []
    while rest and len(puzzles) < limits.SET_PUZZLES:
        kind_id, rest = rest.split(b"\n", 1)
        packed, rest = _split_sized(rest)
        puzzles.append(unpack(kinds, kind_id.decode(), packed, version))
    if rest or body[0] >= len(puzzles):
        raise ValueError("too many puzzles, or too few")
    lines = [tidy_name(line.decode()) for line in (title, game)]
    return Member(PuzzleSet(lines[0], tuple(puzzles), lines[1]), body[0])
