"""Reads Timus 1008 text: a list or a description."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from turnabout.core.errors import PuzzleError, at_line, quoted, unexpected
from turnabout.core.jobs import SLICE, Job
from turnabout.core.judging import Entry
from turnabout.core.messages import N_, _, ngettext, sentences
from turnabout.core.text import Line, Source, whole_number
from turnabout.picture.encode import DESCRIPTION, LIST, whole
from turnabout.picture.model import LARGEST_SIDE, NEIGHBOURS, Picture, Place, from_places

DESCRIPTION_LINE = re.compile(r"[RTLB ]*[,.]")
_DATA = re.compile(r"[-(]* ?\d[^A-Z]*([RTLB]{1,4}\b[^A-Z]*)*$|\d+ \S+$")
_START = re.compile(r"\(?(-?\d++)(?: ?, ?| )(-?\d++)\)?+(?![ ,(]*+\d)(.*)")
_SEPARATORS = re.compile(r"[^ ,;()]+")
_SIDE = LARGEST_SIDE


class Reading(NamedTuple):
    """What a text has drawn so far. It is filled in as the text is read, up to any error."""

    places: list[Place]
    warnings: list[str]


def read(source: Source) -> Job[list[Entry[Picture]]]:
    reading = Reading([], [])
    form, line = yield from read_places(source, reading)
    picture = from_places(reading.places)
    if form == LIST:
        yield from whole(picture, line)
    return [Entry(_("Picture"), line, lambda: picture, None, tuple(reading.warnings), form)]


def read_places(source: Source, reading: Reading) -> Job[tuple[int, int]]:
    """Gives the form, and the line that it starts on."""
    lines = source.lines()
    first = _first_data(lines)
    if start := _START.fullmatch(first.plain):
        place = _place(start[1], start[2], first.number)
        yield from _follow(place, chain([Line(first.number, start[3], start[3])], lines), reading)
        return DESCRIPTION, first.number
    yield from _read_list(first, lines, reading)
    return LIST, first.number


def _first_data(lines: Iterator[Line]) -> Line:
    """Pass over headings such as "Sample Input"."""
    expected = _("a picture: a count of cells, or the x and y of the first cell")
    heading = None
    for line in lines:
        if DESCRIPTION_LINE.fullmatch(line.plain):
            raise unexpected((heading or line).typed, expected, (heading or line).number)
        if _START.match(line.plain[:200]) or _DATA.match(line.plain[:40]):
            return line
        heading = line
    raise unexpected(heading.typed if heading else "", expected, heading.number if heading else 1)


def _place(x: str, y: str, line: int) -> Place:
    return whole_number(x, "x", _SIDE, line), whole_number(y, "y", _SIDE, line)


def _read_list(first: Line, rest: Iterator[Line], reading: Reading) -> Job[None]:
    seen: set[Place] = set()
    count, listed, repeat = 0, 0, None
    for line in chain([first], rest):
        tokens = (match[0] for match in _SEPARATORS.finditer(line.plain))
        if line is first:
            count = whole_number(
                next(tokens, ""), N_("the count of cells"), _SIDE * _SIDE, line.number
            )
        elif DESCRIPTION_LINE.fullmatch(line.plain) and not listed:
            raise unexpected(
                first.typed, _("the x and y of a description's first cell"), first.number
            )
        for x in tokens:
            y = next(tokens, "")
            if len(seen) >= count and not (x.isdigit() and y):
                raise unexpected(
                    line.typed, _("nothing after the picture's last cell"), line.number
                )
            place = _place(x, y, line.number)
            listed += 1
            if place in seen:
                repeat = repeat or at_line(
                    line.number, _("Cell {place} is listed twice.").format(place=_label(place))
                )
            else:
                seen.add(place)
                reading.places.append(place)
            if not listed % SLICE:
                yield None
    # A repeat may or may not have been counted.
    if count not in (listed, len(seen)):
        message = ngettext(
            "The count is {stated:,}, but the list has {count:,} cell.",
            "The count is {stated:,}, but the list has {count:,} cells.",
            listed,
        )
        raise PuzzleError(message.format(stated=count, count=listed), first.number)
    reading.warnings.extend([repeat] if repeat else [])


def _follow(start: Place, lines: Iterator[Line], reading: Reading) -> Job[None]:
    """Each comma moves on to the next cell named so far, in the order they were named."""
    queue, seen, at, ended, number = reading.places, {start}, 0, False, 1
    queue.append(start)
    for line in lines:
        number = line.number
        for char in line.plain.replace(" ", ""):
            if ended:
                raise unexpected(
                    line.typed, _("nothing after the full stop that ends the picture"), number
                )
            if char in NEIGHBOURS:
                queue.append(_neighbour(queue[at], char, seen, number))
                seen.add(queue[-1])
            elif char == ",":
                at += 1
                if at == len(queue):
                    raise _too_many_lines(at, number)
                if not at % SLICE:
                    yield None
            elif char == ".":
                ended = True
                _check_complete(queue, at + 1, number, quoted("."))
            elif char.isdigit():
                expected = _('R, T, L, B, "," or "." (a list starts with its count alone)')
                raise unexpected(char, expected, number)
            else:
                raise unexpected(char, _('R, T, L, B, "," or "."'), number)
        if line.plain.strip() and line.plain[-1] not in ",.":
            raise unexpected(line.typed, _('a line that ends in "," or "."'), number)
    if not ended:
        _check_complete(queue, at, number, _("the end of the text"))


def _neighbour(place: Place, letter: str, seen: set[Place], line: int) -> Place:
    x, y = place[0] + NEIGHBOURS[letter][0], place[1] + NEIGHBOURS[letter][1]
    if not (1 <= x <= _SIDE and 1 <= y <= _SIDE):
        message = _(
            '"{letter}" from {place} leaves the board at {neighbour}: '
            "x and y run from 1 to the limit of {limit}."
        )
    elif (x, y) in seen:
        message = _(
            '"{letter}" from {place} names {neighbour} twice. Expected only neighbours not yet named.'
        )
    else:
        return x, y
    raise PuzzleError(
        message.format(letter=letter, place=_label(place), neighbour=_label((x, y)), limit=_SIDE),
        line,
    )


def _too_many_lines(cells: int, line: int) -> PuzzleError:
    why = ngettext(
        "Too many lines: all {count:,} cell named so far have theirs.",
        "Too many lines: all {count:,} cells named so far have theirs.",
        cells,
    )
    advice = _('Found ",", expected "." to end the description.')
    return PuzzleError(sentences(why.format(count=cells), advice), line)


def _check_complete(queue: list[Place], done: int, line: int, found: str) -> None:
    if done < len(queue):
        count = len(queue) - done
        # Translators: {found} is a quoted full stop, or "the end of the text".
        message = ngettext(
            "Too few lines: found {found}, expected {count:,} more line, the next for {place}.",
            "Too few lines: found {found}, expected {count:,} more lines, the next for {place}.",
            count,
        )
        raise PuzzleError(message.format(found=found, count=count, place=_label(queue[done])), line)


def _label(place: Place) -> str:
    return "({},{})".format(*place)
