"""What a puzzle is called in a game whose answer its name would give away."""

import re
from functools import cache

from turnabout.core.links import EDIT, WATCH, game_or_first
from turnabout.core.messages import N_, _
from turnabout.core.puzzle import Puzzle
from turnabout.core.seeded_names import GENERATED
from turnabout.kinds import KINDS, LINKS, PICTURE

HIDDEN = N_("Hidden picture")


@cache
def _gallery_numbers() -> dict[bytes, int]:
    """By the body of each picture's link."""
    pictures = (LINKS.read(one.link).puzzle for one in PICTURE.examples)
    return {KINDS.of(one).codec.pack(one): at for at, one in enumerate(pictures, 1)}


def unsolved_name(puzzle: Puzzle, mode: str) -> str:
    """static/startup/early_board.js does the same."""
    kind = KINDS.of(puzzle)
    generated = re.fullmatch(GENERATED, puzzle.name)
    hides = mode not in (EDIT, WATCH) and kind.games[game_or_first(kind, mode)].hides_name
    if not (hides and puzzle.name) or (generated and generated[1] in kind.words.generated):
        return KINDS.name(puzzle)
    number = _gallery_numbers().get(kind.codec.pack(puzzle))
    return _("Picture {number}").format(number=number) if number else _(HIDDEN)


def unsolved_title(puzzle: Puzzle, mode: str) -> str:
    return unsolved_name(puzzle, mode) or KINDS.title(puzzle)
