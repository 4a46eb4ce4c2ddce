"""Checks a program's output for Timus 1008, which has one right answer."""

from itertools import zip_longest

from turnabout.core.drawing import Layer, View, batched, cross
from turnabout.core.errors import PuzzleError, quoted
from turnabout.core.jobs import SLICE, Job
from turnabout.core.judging import Entry, Finding
from turnabout.core.messages import N_, _, sentences
from turnabout.core.text import Source
from turnabout.picture import board, encode
from turnabout.picture.edit import edits
from turnabout.picture.judge import reader
from turnabout.picture.model import Picture, Place, from_places

_SKETCH_SIDE = 40


def answer(entry: Entry[Picture]) -> Job[str]:
    """The form that the input was not in."""
    return (encode.as_description if entry.form == encode.LIST else encode.as_list)(entry.build())


def check(entries: list[Entry[Picture]], output: Source) -> Job[list[Finding[Picture]]]:
    entry = entries[0]
    expected = (yield from answer(entry)).splitlines()
    layout: dict[str, int] = {}
    written = []
    for number, text in enumerate(output.text.rstrip("\n").split("\n"), 1):
        if text.strip():
            written.append((number, text))
        if text != _tidied(text) or not text:
            layout.setdefault(_layout_fault(text), number)
        if not number % SLICE:
            yield None
    faults = tuple(_(fault).format(line=number) for fault, number in layout.items() if written)
    for right, found in zip_longest(expected, written):
        number, text = found or (written[-1][0] + 1 if written else 1, "")
        if _tidied(text) != right:
            message = _("Line {line} is {found}, expected {expected}.")
            if found is None:
                message = _("The output ends before line {line}, which should be {expected}.")
            wrong = message.format(
                line=number, found=quoted(text.strip()), expected=quoted(right or "")
            )
            return [
                (
                    yield from _with_their_picture(
                        Finding(entry.name, wrong, faults, entry), entry, output
                    )
                )
            ]
    return [Finding(entry.name, "", faults, entry)]


def _layout_fault(text: str) -> str:
    """The message for an untidy line, not yet translated."""
    if not text.strip():
        return N_("Line {line}: a blank line.")
    if text != text.rstrip():
        return N_("Line {line}: trailing space.")
    return N_("Line {line}: extra spaces.")


def _tidied(text: str) -> str:
    return (" " if text.strip()[:1].isdigit() else "").join(text.split())


def _with_their_picture(
    finding: Finding[Picture], entry: Entry[Picture], output: Source
) -> Job[Finding[Picture]]:
    """Their output is read as far as it makes sense."""
    reading = reader.Reading([], [])
    broken = False
    try:
        yield from reader.read_places(output, reading)
    except PuzzleError:
        broken = True
    right = entry.build()
    wanted, drawn = {right.place(cell) for cell in right.black()}, set(reading.places)
    both = from_places([*wanted, *drawn])
    missing, extra = (
        [(x - 1) * both.rows + y - 1 for x, y in places]
        for places in (wanted - drawn, drawn - wanted)
    )
    theirs = edits.painted(both, missing, False)

    def overlay(view: View) -> list[Layer]:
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
