"""Parses the numbers that are typed into fields."""

from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _


def whole_number(typed: str, field: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise PuzzleError(_("{field} must be a whole number.").format(field=field)) from None
