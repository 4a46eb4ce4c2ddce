"""The bytes inside a link, around what each kind's codec makes. docs/formats.md gives the layouts.

Unpacking raises ValueError unless they are valid, and LookupError for a kind that is not known.
"""

from turnabout.core import limits
from turnabout.core.errors import PuzzleError
from turnabout.core.kind import Kinds
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle, credited, tidy_name, with_safe_name
from turnabout.core.sets import Member, PuzzleSet

PLAIN, WITH_CREDIT = 1, 2  # versions


def version_for(puzzle: Puzzle) -> int:
    """The oldest version that can hold it, so that older releases can open its link."""
    return WITH_CREDIT if puzzle.author or puzzle.note else PLAIN


def pack(kinds: Kinds, puzzle: Puzzle, version: int) -> bytes:
    credit = "" if version == PLAIN else f"{puzzle.author}\n{puzzle.note}\n"
    return credit.encode() + kinds.of(puzzle).codec.pack(with_safe_name(puzzle))


def unpack(kinds: Kinds, kind_id: str, body: bytes, version: int) -> Puzzle:
    codec = kinds[kind_id].codec
    author, note, body = (b"", b"", body) if version == PLAIN else body.split(b"\n", 2)
    puzzle = codec.unpack(body)
    # Links in use hold other control characters, but none was ever written with this one.
    if "\n" in puzzle.name:
        raise ValueError("a line feed in the name")
    return credited(with_safe_name(puzzle), author.decode(), note.decode())


def pack_member(kinds: Kinds, member: Member) -> bytes:
    """Raises PuzzleError if the set is past a limit."""
    title, puzzles, game = member.of
    limits.check_set_count(len(puzzles))
    parts = [bytes([member.at]), f"{title}\n{game}\n".encode()]
    for puzzle in puzzles:
        body = pack(kinds, puzzle, WITH_CREDIT)
        parts += f"{puzzle.kind}\n".encode(), len(body).to_bytes(2), body
    if (size := sum(map(len, parts))) >= limits.SET_BYTES:
        message = _(
            "A set holds under {limit} kB of puzzles, and these come to {size:,} kB. "
            "Use fewer boards, or smaller ones."
        )
        raise PuzzleError(message.format(limit=limits.SET_BYTES // 1000, size=size // 1000))
    return b"".join(parts)


def unpack_member(kinds: Kinds, body: bytes) -> Member:
    title, game, rest = body[1:].split(b"\n", 2)
    puzzles: list[Puzzle] = []
    while rest and len(puzzles) < limits.SET_PUZZLES:
        kind_id, rest = rest.split(b"\n", 1)
        end = 2 + int.from_bytes(rest[:2])
        if end > len(rest):
            raise ValueError("too short")
        puzzles.append(unpack(kinds, kind_id.decode(), rest[2:end], WITH_CREDIT))
        rest = rest[end:]
    if rest or body[0] >= len(puzzles):
        raise ValueError("too many puzzles, or too few")
    lines = [tidy_name(line.decode()) for line in (title, game)]
    return Member(PuzzleSet(lines[0], tuple(puzzles), lines[1]), body[0])
