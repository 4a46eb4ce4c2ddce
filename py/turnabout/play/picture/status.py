"""What Decode says of the current line, and of a cell."""

from collections.abc import Callable, Sequence
from functools import partial

from turnabout.core.messages import N_, _, lazy, one_of
from turnabout.picture.model import Place, label
from turnabout.picture.rules import DECODE_IN_BRIEF
from turnabout.picture.smudged.decoding import HIDDEN, Decoding
from turnabout.play.picture.painting import Painting


def status(painting: Painting, lesson: Sequence[str] = ()) -> Callable[[], str]:
    """Until it is done. `lesson` has what to say at each line."""
    decoding = painting.decoding
    number = decoding.line + painting.is_started
    if decoding.is_complete:
        text = N_("No line names {place}: it should be white.")
        return lazy(text, place=label(painting.unnamed()[0]))
    if painting.is_dead_end and painting.choices:
        text = N_("Line {number} cannot be filled in. Step back to your choice at line {fork}.")
        return lazy(text, number=number, fork=painting.choices[-1][0] + 1)
    if painting.is_started and not painting.open_ways(including=painting.painted_letters()):
        text = N_(
            "Line {number} cannot name all that is painted beside its cell. Tap a cell to erase it."
        )
        return lazy(text, number=number)
    if failed := [way for way in decoding.ways() if way not in painting.open_ways()]:
        return partial(_failed_ways, number, failed)
    if number < len(lesson) and lesson[number]:
        return lazy(lesson[number])
    if not number:
        return lazy(DECODE_IN_BRIEF)
    text = N_(
        "Line {number} says {shown}. Paint what it names beside cell {number} (R is right, "
        "T top, L left, B bottom)."
    )
    if HIDDEN in (shown := decoding.clues.lines[decoding.line]):
        text = N_(
            "Line {number} says {shown}: paint a neighbour of cell {number} for each. "
            "Blank cells beside a finished, black one are white."
        )
    return lazy(text, number=number, shown=shown)


def _failed_ways(number: int, failed: list[str]) -> str:
    text = _("Line {number} cannot be {ways}, which failed. Fill it in another way.")
    return text.format(number=number, ways=one_of(failed))


def objection(painting: Painting, place: Place) -> Callable[[], str] | None:
    """Why the lines so far do not let this cell be black."""
    decoding = painting.decoding
    if place < decoding.clues.first or place in decoding.settled_by:
        return why_white(decoding, place, label(place))
    if decoding.is_complete or not painting.is_started or place not in decoding.free().values():
        return None
    # The cell may be right, and an earlier choice wrong.
    if painting.is_dead_end:
        return status(painting)
    if painting.open_ways(including=(letters := painting.painted_letters(also=place))):
        return None
    text = N_("Line {number} says {shown}, which cannot name {letters}.")
    if any(set(letters) <= set(way) for way in decoding.ways()):
        text = N_("Line {number} has been tried with {letters}, and that failed.")
    shown = decoding.clues.lines[decoding.line]
    return lazy(text, number=decoding.line + 1, shown=shown, letters=letters)


def why_white(decoding: Decoding, place: Place, name: str) -> Callable[[], str]:
    """Of a place that is neither named nor free."""
    (x, y), clues = place, decoding.clues
    if place in decoding.settled_by:
        text = N_("{cell} is white, or line {number} would have named it.")
        return lazy(text, cell=name, number=decoding.settled_by[place] + 1)
    if 1 <= x <= clues.cols and 1 <= y <= clues.rows:
        return lazy(N_("{cell} is white, as cell 1 is the lowest of the leftmost."), cell=name)
    return lazy(N_("{cell} is off the board."), cell=name)


def state_of(painting: Painting, place: Place) -> Callable[[], str]:
    text = N_("{place} is marked white.") if place in painting.marks else N_("{place} is blank.")
    if painting.is_black(place):
        text = N_("{place} is painted.")
    return lazy(text, place=label(place))
