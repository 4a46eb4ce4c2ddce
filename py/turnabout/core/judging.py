"""What reading judge text, and checking a program's answer to it, give back."""

from collections.abc import Callable
from typing import Any, NamedTuple

from turnabout.core.drawing import Overlay, no_overlay
from turnabout.core.errors import PuzzleError


class Entry(NamedTuple):
    """One puzzle of a text, or the error in its place.

    `build` is put off because a line of text can stand for a board of 50 kB.
    """

    name: str
    line: int
    build: Callable[[], Any]
    error: PuzzleError | None = None
    warnings: tuple[str, ...] = ()
    form: int = 0  # which of the kind's `forms` it was written in


def failed(name: str, line: int, error: PuzzleError) -> Entry:
    def build() -> Any:
        raise error

    # A traceback would keep every frame's text alive, once for each bad puzzle.
    return Entry(name, line, build, error.with_traceback(None))


class Export(NamedTuple):
    text: str
    notes: tuple[str, ...] = ()


class Finding(NamedTuple):
    """How a program did on one puzzle. A layout fault is not a wrong answer."""

    name: str
    wrong: str = ""
    layout: tuple[str, ...] = ()
    build: Callable[[], Any] | None = None  # the puzzle that `overlay` is drawn on
    overlay: Overlay = no_overlay
    legend: str = ""
    sketch: str = ""  # the same drawing for a terminal
    extra: bool = False  # output that belongs to no puzzle


def tally(findings: list[Finding]) -> str:
    answers = [finding for finding in findings if not finding.extra]
    wrong = sum(bool(finding.wrong) for finding in answers)
    untidy = sum(bool(finding.layout) for finding in answers)
    faults = [f"{wrong:,} of {len(answers):,} wrong"] if wrong else []
    if len(findings) > len(answers):
        faults.append("there is extra output")
    layout = [f"{untidy:,} with layout faults"] if untidy else []
    if faults:
        return f"Wrong answer: {', '.join(faults + layout)}."
    return f"Right answers, but {layout[0]}." if layout else "Accepted: every answer is right."
