"""The commands that make worksheets and images."""

from argparse import Namespace

from turnabout.cli import reading, terminal
from turnabout.cli.terminal import Meter
from turnabout.core.errors import PuzzleError
from turnabout.core.file_names import file_name
from turnabout.core.links import EDIT, LOCAL_SITE, PLAY
from turnabout.core.printing import Look
from turnabout.core.puzzle import tidy_name
from turnabout.core.svg import svg as as_svg
from turnabout.kinds import KINDS
from turnabout.publish import cards, kit, pages, worksheet


def _look(options: Namespace) -> Look:
    return Look(options.style == "line-art", options.coordinates)


def _mode(exercise: str) -> str:
    return PLAY if exercise == "decode" else exercise


def sheet(options: Namespace) -> int:
    given, status = reading.text_or_links(options.file, options.encoding)
    title, puzzles, game = given
    if not puzzles:
        return status
    if options.title is not None:
        title = tidy_name(options.title)
    if options.kit:
        if len(puzzles) > 1:
            raise PuzzleError(f"A kit is for one maze, and this has {len(puzzles):,} puzzles.")
        job, title = kit.lay_out(puzzles[0]), title or KINDS.title(puzzles[0])
    else:
        site = options.base if options.qr else ""
        asked = worksheet.Options(
            options.per_page or 0,
            _look(options),
            _mode(options.exercise or game),
            options.answers,
            site,
        )
        job = worksheet.lay_out(given._replace(title=title), asked)
    laid_out = Meter("Laying out").run(job)
    terminal.write(
        pages.document(worksheet.heading(title, options.answers) or "Worksheet", laid_out)
    )
    reading.report_first_few("warning", laid_out.notes)
    if options.qr and options.base == LOCAL_SITE:
        advice = "The QR codes work only on this computer. Give your site's address with --base."
        reading.report_first_few("warning", [advice])
    return status


def svg(options: Namespace) -> int:
    """Numbered, so that the files keep their order and two of one name are both kept."""
    (_title, puzzles, _game), status = reading.text_or_links(options.file, options.encoding)
    digits, ending = len(str(len(puzzles))), "-answer.svg" if options.answers else ".svg"
    for number, puzzle in enumerate(puzzles, 1):
        usual = "decode" if KINDS.of(puzzle).codec.mask(puzzle) else EDIT
        image = cards.card(
            puzzle, _mode(options.exercise or usual), _look(options), options.answers
        )
        path = options.out / f"{number:0{digits}}-{file_name(puzzle, ending)}"
        try:
            options.out.mkdir(parents=True, exist_ok=True)
            path.write_bytes(as_svg(image).encode())
        except OSError as error:
            raise PuzzleError(f"Cannot write {path}: {error.strerror}.") from None
        terminal.write(f"{path}\n")
    return status
