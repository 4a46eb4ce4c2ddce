"""Reads the fields of a maze's start line and sign lines, and says what is wrong with them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from turnabout.core.errors import unexpected
from turnabout.core.jobs import SLICE, Job
from turnabout.core.lines import Lines
from turnabout.core.messages import N_, _
from turnabout.core.text import whole_number
from turnabout.maze.judge_text.sparse_maze import corner_at
from turnabout.maze.model import HEADING_LETTERS, LARGEST_SIDE, NO_SIGN, SIGN_CODES, SIGNS

START_FORM = N_('the entrance and goal, such as "3 1 N 3 3"')
Signs = dict[int, int]  # a code for each state

# Nearly every word of a text is one of these, so looking it up is all that it needs.
_ROWS = {str(row): corner_at(row, 0) for row in range(1, LARGEST_SIDE + 1)}
_COLS = {str(col): corner_at(0, col) for col in range(1, LARGEST_SIDE + 1)}
_HEADINGS = {letter: heading for heading, letter in enumerate(HEADING_LETTERS)}
_SIGNS = {
    letter + turns: (heading, code)
    for letter, heading in _HEADINGS.items()
    for turns, code in SIGN_CODES.items()
    if turns
}
# A place may be written as the output writes it: (3,1).
_TOKEN = re.compile(r"\(?(\d++), ?(\d++)\)?|\*|-?\d++(?![^A-Z* ])|[NESW](?=[\d(])|[^ *]+")


def read_start(lines: Lines, at: int) -> tuple[int, int]:
    """The state at the entrance, and the goal's corner."""
    try:
        row, col, heading, goal_row, goal_col = lines.plain[at].split(" ", 5)
        return _ROWS[row] + _COLS[col] + _HEADINGS[heading], _ROWS[goal_row] + _COLS[goal_col]
    except (KeyError, ValueError):
        line = lines[at]
    tokens = list(_tokens(line.plain[:200]))
    if len(tokens) != 5:
        raise unexpected(line.typed, _(START_FORM), line.number)
    if tokens[2] not in _HEADINGS:
        raise unexpected(tokens[2], _("a heading: N, E, S or W"), line.number)
    entrance, goal = (_corner(tokens[first], tokens[first + 1], line.number) for first in (0, 3))
    return entrance + _HEADINGS[tokens[2]], goal


def read_tidy_signs(plain: list[str], lines: range, signs: Signs) -> tuple[int, int | None]:
    """Reads lines like "1 2 NL ER *" up to the first that is not, and returns its index.

    It also returns the corner that is open for more signs, if the last line read had no star.
    """
    open_corner = None
    for at in lines:
        try:
            row, col, *words = plain[at].split(" ", 8)
            corner = _ROWS[row] + _COLS[col]
            starred = words[-1] == "*" and words.pop()
            for word in words:
                heading, code = _SIGNS[word]
                if signs.setdefault(corner + heading, code) != code:
                    _add(signs, corner + heading, SIGNS[code])
        except (LookupError, ValueError):
            return at, open_corner
        if not words:
            signs.setdefault(corner, NO_SIGN)
        open_corner = None if starred else corner
    return lines.stop, open_corner


def read_signs(
    plain: str, number: int, signs: Signs, corner: int | None
) -> Job[tuple[int | None, bool]]:
    """Reads any line. Returns the corner open for more signs, and whether a 0 closed the maze."""
    tokens = _tokens(plain)
    for done, token in enumerate(tokens, 1):
        if token == "*":
            corner = None
        elif corner and token[0].isalpha():
            if token[0] not in _HEADINGS or not 1 < len(token) <= 40 or token[1:].strip("FLR"):
                expected = _(
                    'a sign: a heading (N, E, S or W), then turns (L, F or R), such as "NLF"'
                )
                raise unexpected(token, expected, number)
            _add(signs, corner + _HEADINGS[token[0]], token[1:])
        else:
            second = next(tokens, "")
            if token == "0" and second in ("", "END"):
                return None, True
            corner = _corner(token, second, number)
            signs.setdefault(corner, NO_SIGN)
        if not done % SLICE:
            yield None
    return corner, False


def _tokens(plain: str) -> Iterator[str]:
    for found in _TOKEN.finditer(plain):
        if found.lastindex:
            yield from found.groups()
        else:
            yield found[0]


def _corner(row: str, col: str, line: int) -> int:
    return (_ROWS.get(row) or corner_at(whole_number(row, N_("a row"), LARGEST_SIDE, line), 0)) + (
        _COLS.get(col) or corner_at(0, whole_number(col, N_("a column"), LARGEST_SIDE, line))
    )


def _add(signs: Signs, state: int, turns: str) -> None:
    signs[state] = _merged(signs.get(state, NO_SIGN), turns)


@lru_cache(maxsize=512)
def _merged(code: int, turns: str) -> int:
    """A sign given twice keeps the order in which its turns first came."""
    return SIGN_CODES["".join(dict.fromkeys(SIGNS[code] + turns))]
