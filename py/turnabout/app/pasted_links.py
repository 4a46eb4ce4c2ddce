"""Opens the links in a pasted text. Several open as one set, so that none is dropped."""

from typing import NamedTuple

from turnabout.core import limits
from turnabout.core.errors import PuzzleError
from turnabout.core.links import Link, apart
from turnabout.core.messages import _, ngettext, sentences
from turnabout.core.puzzle import Puzzle
from turnabout.core.sets import Member, PuzzleSet
from turnabout.kinds import LINKS


class Pasted(NamedTuple):
    link: Link
    member: Member | None
    note: str = ""  # on what became of the links, if there were several


def read(text: str) -> Pasted:
    found: dict[tuple[Puzzle, ...], tuple[Link, Member | None]] = {}
    errors: list[PuzzleError] = []
    for count, part in enumerate(apart(text), 1):
        if count > limits.SET_PUZZLES:
            message = _("Up to {limit} links can be opened at once.")
            raise PuzzleError(message.format(limit=limits.SET_PUZZLES))
        try:
            link, member = LINKS.read_with_set(part)
            found.setdefault(member.of.puzzles if member else (link.puzzle,), (link, member))
        except PuzzleError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    (link, member), joined = next(iter(found.values())), ""
    if len(found) > 1:
        puzzles = tuple(puzzle for some in found for puzzle in some)
        member = Member(PuzzleSet("", puzzles, LINKS.game_of(link)), 0)
        LINKS.check_set(member.of)
        link = link._replace(puzzle=member.puzzle)
        joined = _("These {count} links were opened as one set.").format(count=len(found))
    unread = ngettext(
        "{count} other link could not be opened.",
        "{count} other links could not be opened.",
        len(errors),
    )
    lost = sentences(unread.format(count=len(errors)), str(errors[0])) if errors else ""
    return Pasted(link, member, sentences(joined, lost))
