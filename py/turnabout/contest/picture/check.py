"""Checks a program's output for Timus 1008, which has one right answer."""

import re
from itertools import islice, zip_longest

from turnabout.contest.findings import Finding
from turnabout.core import limits
from turnabout.core.drawing import BoardView, Layer, batched, cross
from turnabout.core.errors import PuzzleError, quoted
from turnabout.core.jobs import SLICE, Job
from turnabout.core.judge_text import Entry
from turnabout.core.lines import Lines
from turnabout.core.messages import N_, _, sentences
from turnabout.core.text import Source, filled_lines
from turnabout.picture import board, edits
from turnabout.picture.judge_text import reader
from turnabout.picture.model import Picture, Place, from_places

_SKETCH_SIDE = 40
# Of a line in any other form, there is no telling which spaces are extra.
_LINE = re.compile(r"\d+( \d+)?|[RTLB]*[,.]")
_BLANK_LINE = N_("Line {line}: a blank line.")
# The largest picture fits on a line of this length.
_LONGEST_LINE = 600_000


def check(entries: list[Entry[Picture]], output: Source) -> Job[list[Finding[Picture]]]:
    entry = entries[0]
    expected = (yield from entry.answer()).splitlines()
    layout: dict[str, int] = {}
    written: list[tuple[int, str]] = []
    above = 0
    for number, line in islice(filled_lines(output.text), len(expected) + limits.ERRORS):
        written.append((number, text := line[:_LONGEST_LINE]))
        if number > above + 1:
            layout.setdefault(_BLANK_LINE, above + 1)
        if text != _tidied(text) and (text != text.rstrip() or _LINE.fullmatch(_tidied(text))):
            layout.setdefault(_layout_fault(text), number)
        above = number
        if not len(written) % SLICE:
            yield None
    # Empty lines at the very end are accepted, but not spaces.
    if written and output.text.rstrip("\n").rpartition("\n")[2].isspace():
        layout.setdefault(_BLANK_LINE, above + 1)
    faults = tuple(_(fault).format(line=number) for fault, number in layout.items())
    theirs = "\n".join([text for _number, text in written])
    for done, (right, found) in enumerate(zip_longest(expected, written), 1):
        number, text = found or (above + 1, "")
        if _tidied(text) != right:
            message = _("Line {line} is {found}, expected {expected}.")
            if found is None:
                message = _("The output ends before line {line}, which should be {expected}.")
            wrong = message.format(
                line=number, found=quoted(text.strip()), expected=quoted(right or "")
            )
            finding = Finding(entry.name, wrong, faults, entry, printed=theirs)
            return [(yield from _with_their_picture(finding, entry, theirs))]
        if not done % SLICE:
            yield None
    return [Finding(entry.name, "", faults, entry, printed=theirs)]


def _layout_fault(text: str) -> str:
    """The message for an untidy line, not yet translated."""
    if text != text.rstrip():
        return N_("Line {line}: trailing space.")
    return N_("Line {line}: extra spaces.")


def _tidied(text: str) -> str:
    return (" " if text.strip()[:1].isdigit() else "").join(text.split())


def _with_their_picture(
    finding: Finding[Picture], entry: Entry[Picture], output: str
) -> Job[Finding[Picture]]:
    """Their output is read as far as it makes sense."""
    reading = reader.PictureReader((yield from Lines.of(output)))
    broken = False
    try:
        yield from reading.read()
    except PuzzleError:
        broken = True
    right = entry.build()
    wanted, drawn = {right.place(cell) for cell in right.black()}, set(reading.places)
    both = from_places([*wanted, *drawn])
    missing, extra = ([*map(both.cell_at, places)] for places in (wanted - drawn, drawn - wanted))
    theirs = edits.painted(both, missing, False)

    def overlay(view: BoardView) -> list[Layer]:
        crosses = [cross(board.middle(both, cell), 22) for cell in board.in_view(both, extra, view)]
        outlines = (board.square(both, cell, 10) for cell in board.in_view(both, missing, view))
        return (
            batched("fault-rim", crosses) + batched("fault", crosses) + batched("outline", outlines)
        )

    outcome = _("It describes the right picture, in the wrong way.")
    if not drawn:
        outcome = _("It cannot be read as a picture.")
    elif missing or extra:
        outcome = _("It describes another picture: {missing:,} missing and {extra:,} extra.")
        if broken:
            outcome = _(
                "As far as it can be read, it describes another picture: "
                "{missing:,} missing and {extra:,} extra."
            )
        outcome = outcome.format(missing=len(missing), extra=len(extra))
    return finding._replace(
        wrong=sentences(finding.wrong, outcome),
        drawn=theirs,
        overlay=overlay,
        legend=_("The picture your output describes. Dotted: a missing cell. Cross: an extra one."),
        sketch=_sketch(wanted, drawn),
    )


def _sketch(wanted: set[Place], drawn: set[Place]) -> str:
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*wanted | drawn, strict=True))
    if max(len(xs), len(ys)) > _SKETCH_SIDE:
        return ""
    rows = [
        f"{y:>3} " + " ".join(".ox#"[((x, y) in wanted) + 2 * ((x, y) in drawn)] for x in xs)
        for y in reversed(ys)
    ]
    return "\n".join([f"Your picture from x = {xs[0]} (# right, x extra, o missing):", *rows])
