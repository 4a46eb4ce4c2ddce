"""Finds a Timus 1008 list or description in a text, and reads it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import takewhile

from turnabout.core.errors import PuzzleError, at_line, quoted, unexpected
from turnabout.core.jobs import SLICE, Job
from turnabout.core.judge_text import Entry, Reading
from turnabout.core.lines import Lines
from turnabout.core.messages import N_, _, ngettext, sentences
from turnabout.core.text import whole_number
from turnabout.picture.encoding import decode
from turnabout.picture.forms import DESCRIPTION, LIST, as_description, as_list, whole
from turnabout.picture.judge_text import grammar
from turnabout.picture.judge_text.grammar import CELLS, COUNT, DAMAGED, STEPS
from turnabout.picture.judge_text.smudged import SmudgedText, only_picture
from turnabout.picture.model import (
    JUDGE_SIDE,
    LARGEST_SIDE,
    NEIGHBOURS,
    Picture,
    Place,
    from_places,
    label,
)
from turnabout.picture.smudged.decoding import HIDDEN

_START = re.compile(r"\(?(-?\d++)(?: ?, ?| )(-?\d++)\)?+(?![ ,(]*+\d)(.*)")
_TOKEN = re.compile(r"[^ ,;()]+")
_LETTERS = re.compile(r"(?=.)([RTLB?]*+)(.?)")
_LETTER_FOR = {offset: letter for letter, offset in NEIGHBOURS.items()}
_SIDE = LARGEST_SIDE
_MOST_CELLS = _SIDE * _SIDE
_LOOK_AHEAD = 1000  # lines


def read(lines: Lines) -> Job[Reading[Picture]]:
    read_so_far = PictureReader(lines)
    yield from read_so_far.read()
    picture, line = (yield from read_so_far.picture()), lines.number(read_so_far.first)
    if read_so_far.form == LIST:
        yield from whole(picture, line)
    answer = partial(as_description if read_so_far.form == LIST else as_list, picture)
    entry = Entry(_("Picture"), line, lambda: picture, answer, form=read_so_far.form)
    return Reading([entry], read_so_far.warnings, read_so_far.gaps)


def form_of(lines: Lines) -> Job[int]:
    with suppress(PuzzleError):
        yield from (read_so_far := PictureReader(lines)).read()
    return read_so_far.form


class PictureReader:
    """Reads the first picture in a text. `places` fills in as it goes, up to any error or `?`."""

    def __init__(self, lines: Lines) -> None:
        self._lines, self._plain = lines, lines.plain
        self.places: list[Place] = []
        self.warnings: list[str] = []
        self.gaps: list[range] = []
        self.first, self.form = 0, LIST
        self._text = SmudgedText((1, 1), [], [])  # of a description

    def picture(self, rows: int = JUDGE_SIDE, cols: int = JUDGE_SIDE) -> Job[Picture]:
        """What has been read, on a board of this size, or a larger one if it must be."""
        if HIDDEN in "".join(self._text.lines):
            return (yield from only_picture(self._text, rows, cols))
        return from_places(self.places, rows, cols)

    def read(self) -> Job[None]:
        lines = self._lines
        self.first = yield from self._first_line()
        if start := _START.fullmatch(self._plain[self.first]):
            self.form = DESCRIPTION
            self.places.append(_place(start[1], start[2], lines.number(self.first)))
            end = yield from self._follow(start[3])
        else:
            end = yield from self._read_list()
        self.gaps = [range(self.first), range(end, len(lines))]
        if (second := (yield from lines.search(grammar.PICTURE, end))) is not None:
            warning = _("A second picture starts here, perhaps the answer. Only the first is read.")
            self.warnings.append(at_line(lines.number(second), warning))

    def _first_line(self) -> Job[int]:
        lines, plain = self._lines, self._plain
        expected = _("a picture: a count of cells, or the x and y of the first cell")
        for pattern in grammar.PATTERNS:
            if (at := (yield from lines.search(pattern))) is not None:
                break
        else:
            raise unexpected(lines[0].typed if plain else "", expected, lines[0][0] if plain else 1)
        # A description that has lost its first line is known by its last two.
        while at and STEPS.fullmatch(plain[at]) and STEPS.fullmatch(plain[at - 1]):
            at -= 1
            if not at % SLICE:
                yield None
        at = yield from self._most_likely(at)
        if COUNT.fullmatch(plain[at]):
            return at + self._is_title(at)
        if at and self._is_headless(at):
            if labelled := grammar.LABELLED.fullmatch(plain[at - 1]):
                plain[at - 1] = labelled[1]
            return at - 1
        if STEPS.fullmatch(plain[at]):
            line = lines[at - 1 if at else at]
            raise unexpected(line.typed, expected, line.number)
        return at

    def _most_likely(self, first: int) -> Job[int]:
        """Among other text, prefers a picture of several cells to one of at most one."""
        at: int | None = first
        while first and at is not None and at < first + _LOOK_AHEAD:
            if self._lines.starts(grammar.SEVERAL_CELLS, at):
                return at
            at = yield from self._lines.search(grammar.PICTURE, at + 1)
        return first

    def _is_headless(self, at: int) -> bool:
        """Whether this can only be a second line, and the one above could be a damaged first."""
        above, line = self._plain[at - 1 : at + 1]
        if self._lines.starts(grammar.DESCRIPTION, at) or not (
            STEPS.fullmatch(line) or _START.match(line)
        ):
            return False
        if line.endswith(".") and _START.match(line):
            return above == "1"
        return bool(
            DAMAGED.fullmatch(above) or CELLS.fullmatch(above) or grammar.LABELLED.fullmatch(above)
        )

    def _is_title(self, at: int) -> bool:
        """A number above a count is a title, or the end of a column of line numbers.

        But not if it could count the line below as a damaged cell, or be that line again.
        """
        above, upper, lower = (
            int(line) if line.isdecimal() and len(line) < 9 else None
            for line in (self._plain[at - 1] if at else "", *self._plain[at : at + 2], "")[:3]
        )
        if upper is None or lower is None:
            return False
        return upper - lower not in (0, 1) or above == upper - 1

    def _read_list(self) -> Job[int]:
        """Returns the line after its last."""
        lines, at = self._lines, self.first
        first, seen, listed = lines[at], set[Place](), 0
        tokens = (match[0] for match in _TOKEN.finditer(first.plain))
        count = whole_number(next(tokens, ""), N_("the count of cells"), _MOST_CELLS, first.number)
        while True:
            number = lines.number(at)
            for x in tokens:
                y = next(tokens, "")
                if (len(seen) >= count and not (x.isdigit() and y)) or listed > 2 * _MOST_CELLS:
                    expected = _("nothing after the picture's last cell")
                    raise unexpected(lines.typed(at), expected, number)
                place = _place(x, y, number)
                listed += 1
                if place not in seen:
                    seen.add(place)
                    self.places.append(place)
                elif not self.warnings:
                    repeat = _("Cell {place} is listed twice.").format(place=label(place))
                    self.warnings.append(at_line(number, repeat))
                if not listed % (SLICE // 4):
                    yield None
            at += 1
            if not self._list_goes_on(at, listed < count):
                break
            if not listed and STEPS.fullmatch(self._plain[at]):
                expected = _("the x and y of a description's first cell")
                raise unexpected(first.typed, expected, first.number)
            tokens = (match[0] for match in _TOKEN.finditer(self._plain[at]))
        # A repeat may or may not have been counted.
        if count not in (listed, len(seen)):
            message = ngettext(
                "The count is {stated:,}, but the list has {count:,} cell.",
                "The count is {stated:,}, but the list has {count:,} cells.",
                listed,
            )
            raise PuzzleError(message.format(stated=count, count=listed), first.number)
        return at

    def _list_goes_on(self, at: int, is_short: bool) -> bool:
        """While cells are missing, a line that could be a damaged cell is read, and so refused."""
        if self._is_cells(at) or at == len(self._plain):
            return at < len(self._plain)
        line, is_last = self._plain[at], at + 1 == len(self._plain)
        if not is_short:
            return is_last and line.isdecimal()
        damaged = is_last or line[0].isdigit() or DAMAGED.fullmatch(line) or STEPS.fullmatch(line)
        return bool(damaged or self._is_cells(at + 1)) and not self._lines.starts(
            grammar.DESCRIPTION, at
        )

    def _is_cells(self, at: int) -> bool:
        return (
            at < len(self._plain)
            and CELLS.fullmatch(self._plain[at]) is not None
            and not self._lines.starts(grammar.DESCRIPTION, at)
        )

    def _follow(self, steps: str) -> Job[int]:
        """Returns the line after the full stop."""
        self._at, self._cells_done, seen = self.first, 0, set(self.places)
        self._text, self._named = SmudgedText(self.places[0], [], []), 1
        lines = self._letters(steps)
        for place in decode(self.places[0], takewhile(lambda line: HIDDEN not in line, lines)):
            _check_named(self.places[self._cells_done], place, seen, self._lines.number(self._at))
            self.places.append(place)
            seen.add(place)
            if not len(seen) % (SLICE // 2):
                yield None
        for _line in lines:  # from a hidden letter on, they are only collected
            if not self._cells_done % (SLICE // 2):
                yield None
        return self._at

    def _letters(self, steps: str) -> Iterator[str]:
        """Each cell's letters. Each comma moves on to the next cell named so far."""
        lines, ended = self._lines, False
        while True:
            number = lines.number(self._at)
            for letters, mark in map(re.Match.groups, _LETTERS.finditer(steps.replace(" ", ""))):
                if ended:
                    expected = _("nothing after the full stop that ends the picture")
                    raise unexpected(lines.typed(self._at), expected, number)
                self._text.lines.append(letters)
                self._text.numbers.append(number)
                yield letters
                self._count_named(letters, number)
                ended = self._end_cell(mark, number)
            self._at += 1
            if self._at == len(lines) or (ended and not STEPS.fullmatch(self._plain[self._at])):
                break
            steps = self._plain[self._at]
        if not ended:
            self._check_complete(self._cells_done, number, _("the end of the text"))

    def _end_cell(self, mark: str, number: int) -> bool:
        """`mark` follows a cell's letters. True if it ends the picture."""
        if mark == ".":
            self._check_complete(self._cells_done + 1, number, quoted("."))
        elif mark == ",":
            self._cells_done += 1
            if self._cells_done == self._named:
                raise _too_many_lines(self._cells_done, number)
        elif not mark:
            expected = _('a line that ends in "," or "."')
            raise unexpected(self._lines.typed(self._at), expected, number)
        elif mark.isdigit():
            expected = _('R, T, L, B, "," or "." (a list starts with its count alone)')
            raise unexpected(mark, expected, number)
        else:
            raise unexpected(mark, _('R, T, L, B, "," or "."'), number)
        return mark == "."

    def _count_named(self, letters: str, number: int) -> None:
        self._named += len(letters)
        if len(letters) > len(NEIGHBOURS):
            raise unexpected(letters, _("at most four letters for a cell"), number)
        if self._named > _MOST_CELLS:
            raise unexpected(letters, _("nothing after the picture's last cell"), number)

    def _check_complete(self, done: int, line: int, found: str) -> None:
        if (count := self._named - done) > 0:
            # Translators: {found} is a quoted full stop, or "the end of the text".
            message = ngettext(
                "Too few lines: found {found}, expected {count:,} more line, the next for {place}.",
                "Too few lines: found {found}, expected {count:,} more lines, the next for {place}.",
                count,
            )
            place = _("cell {number}").format(number=done + 1)
            if done < len(self.places):
                place = label(self.places[done])
            raise PuzzleError(message.format(found=found, count=count, place=place), line)


def _place(x: str, y: str, line: int) -> Place:
    return whole_number(x, "x", _SIDE, line), whole_number(y, "y", _SIDE, line)


def _check_named(origin: Place, place: Place, seen: set[Place], line: int) -> None:
    if not (1 <= place[0] <= _SIDE and 1 <= place[1] <= _SIDE):
        message = _(
            '"{letter}" from {place} leaves the board at {neighbour}: '
            "x and y run from 1 to the limit of {limit}."
        )
    elif place in seen:
        message = _(
            '"{letter}" from {place} names {neighbour} twice. Expected only neighbours not yet named.'
        )
    else:
        return
    letter = _LETTER_FOR[place[0] - origin[0], place[1] - origin[1]]
    raise PuzzleError(
        message.format(letter=letter, place=label(origin), neighbour=label(place), limit=_SIDE),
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
