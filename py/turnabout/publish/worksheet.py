"""Worksheets and their answer keys, for both the page and the command line."""

from typing import NamedTuple

from turnabout.core.jobs import Job, Progress
from turnabout.core.links import PLAY, game_or_first
from turnabout.core.messages import _, sentences
from turnabout.core.printing import Look
from turnabout.core.sets import PuzzleSet, by_number, translated_title
from turnabout.kinds import KINDS, LINKS
from turnabout.kinds.figures import printout_of
from turnabout.kinds.names import unsolved_name
from turnabout.publish.exercises import Cell, Exercise
from turnabout.publish.pages import BODY, HEIGHT, TITLE, WIDTH, Pages, sheet, tag, text_height

# By puzzles to a page: columns, rows, and the side of a QR code.
GRIDS = {1: (1, 1, 36), 2: (1, 2, 36), 4: (2, 2, 28), 6: (2, 3, 28)}
# Millimetres, as in pages.py.
_GUTTER, _GAP, _NAME_LINE, _FOLIO = 6, 3, (81, 9), 6


class Options(NamedTuple):
    per_page: int = 0  # 0 for as many as stay readable, up to four
    look: Look = Look(line_art=True, coordinates=False)
    mode: str = PLAY  # which exercise, for a kind that has several
    answers: bool = False
    site: str = ""  # where each puzzle's QR code leads, if it is to have one


class _Page(NamedTuple):
    cell: Cell
    exercises: list[Exercise]


def lay_out(puzzles: PuzzleSet, options: Options) -> Job[Pages]:
    exercises, count = [], len(puzzles.puzzles)
    coded = bool(options.site) and not options.answers
    for number, puzzle in enumerate(puzzles.puzzles, 1):
        printout = printout_of(puzzle, options.mode, options.look)
        name = KINDS.name(puzzle) if options.answers else unsolved_name(puzzle, options.mode)
        exercises.append(Exercise(number, name, puzzle, printout, options.answers, coded))
        yield None
    title = translated_title(puzzles.title)
    room = _room(title, _rules(exercises))
    per_page = options.per_page or _most_readable(exercises, room)
    asked, sheets, uncoded = _cell(per_page, room), [], []
    pages = _paginated(exercises, asked, _cell(1, room))
    for at, page in enumerate(pages, 1):
        cells = []
        for one in page.exercises:
            code = _code(one, page.cell, options) if coded else ""
            uncoded += [one] * (coded and not code)
            cells.append(one.html(page.cell, code))
            yield Progress(one.number / count)
        folio = f"{at} / {len(pages)}" if len(pages) > 1 else ""
        rules = [] if options.answers else _rules(page.exercises)
        sheets.append(_sheet(title, page, rules, "".join(cells), folio, options.answers))
    return Pages(sheets, _notes(pages, asked, uncoded), per_page)


def _room(title: str, rules: list[str]) -> float:
    """The height that is left for puzzles, on the page with the most above them."""
    name_width, name_height = _NAME_LINE
    top = max(text_height(title, TITLE, WIDTH - name_width), name_height)
    return HEIGHT - top - sum(text_height(text, BODY) + _GAP for text in rules) - _FOLIO


def _cell(per_page: int, room: float) -> Cell:
    cols, rows, code = GRIDS[per_page]
    return Cell(cols, rows, (WIDTH + _GUTTER) / cols - _GUTTER, room / rows - _GAP, code)


def _most_readable(exercises: list[Exercise], room: float) -> int:
    """Ignores the other options, so that a worksheet and its key come out alike."""
    plain = [one._replace(answered=False, coded=False) for one in exercises]
    for count in (4, 2):
        cell = _cell(count, room)
        if len(plain) > count // 2 and all(x.fits(cell) and x.is_readable(cell) for x in plain):
            return count
    return 1


def _paginated(exercises: list[Exercise], asked: Cell, alone: Cell) -> list[_Page]:
    """Text is never cut: a puzzle with too much for its cell has a page of its own."""
    pages: list[_Page] = []
    for exercise in exercises:
        cell = asked if exercise.fits(asked) else alone
        if not (
            pages and pages[-1].cell == cell and len(pages[-1].exercises) < cell.rows * cell.cols
        ):
            pages.append(_Page(cell, []))
        pages[-1].exercises.append(exercise)
    return pages


def _code(exercise: Exercise, cell: Cell, options: Options) -> str:
    from turnabout.publish import qr  # the page fetches segno only when a code is asked for

    mode = game_or_first(KINDS.of(exercise.puzzle), options.mode)
    return qr.for_paper(LINKS.url(exercise.puzzle, options.site, mode), cell.code)


def heading(title: str, answers: bool) -> str:
    if not answers:
        return title
    return _("Answer key: {title}").format(title=title) if title else _("Answer key")


def _rules(exercises: list[Exercise]) -> list[str]:
    """A paragraph for each kind, which names it if there is another."""
    said: dict[str, list[str]] = {}
    for one in exercises:
        said.setdefault(KINDS.of(one.puzzle).words.title, []).extend(one.printout.rules)
    form = _("{kind}: {rules}") if len(said) > 1 else "{rules}"
    return [
        form.format(kind=_(kind), rules=sentences(*dict.fromkeys(rules)))
        for kind, rules in said.items()
    ]


def _sheet(title: str, page: _Page, rules: list[str], cells: str, folio: str, answers: bool) -> str:
    cell, top = page.cell, f"<div>{tag('h2', heading(title, answers))}</div>"
    # Translators: before the line where a pupil writes their own name.
    name_line = "" if answers else tag("p", _("Name:"), "name-line")
    paragraphs = "".join(tag("p", text) for text in rules)
    grid = (
        f"--cols:{cell.cols};--rows:{cell.rows};--code:{cell.code}mm;--code-row:{1 + cell.is_wide}"
    )
    return sheet(
        f'<div class="top">{top}{name_line}</div>{paragraphs}'
        f'<div class="cells" style="{grid}">{cells}</div>{tag("p", folio, "folio")}',
        "" if page.exercises[0].fits(cell) else "flowing",
    )


def _notes(pages: list[_Page], asked: Cell, uncoded: list[Exercise]) -> tuple[str, ...]:
    placed = [(one, page.cell) for page in pages for one in page.exercises]
    troubles = (
        (_("Cannot be solved: {numbers}."), (x for x, _cell in placed if not x.printout.solvable)),
        (
            _("Too small to read easily: {numbers}."),
            (x for x, cell in placed if not x.is_readable(cell)),
        ),
        (
            _("Too much text to share a page: {numbers}."),
            (x for x, cell in placed if cell != asked and x.fits(cell)),
        ),
        (
            _("Running over to more pages: {numbers}."),
            (x for x, cell in placed if not x.fits(cell)),
        ),
        (_("With no QR code, as it would be too fine to scan: {numbers}."), uncoded),
    )
    named = ((text, by_number([one.number for one in found])) for text, found in troubles)
    return tuple(text.format(numbers=numbers) for text, numbers in named if numbers)
