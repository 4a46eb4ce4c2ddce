"""The judge's desk: a text of puzzles, its answers, and a program's output checked against them."""

from functools import lru_cache
from typing import NamedTuple

from turnabout.core.editing import Proposal
from turnabout.core.errors import PuzzleError, counted
from turnabout.core.jobs import Job
from turnabout.core.judging import Finding, tally
from turnabout.core.kind import Puzzle
from turnabout.core.text import Source
from turnabout.studio import intake, links
from turnabout.studio.app import Studio
from turnabout.studio.intake import Document

READING, SOLVING, CHECKING = "read", "solve", "check"
_LONGEST_KEPT = 200_000


class Excerpt(NamedTuple):
    number: int
    text: str


class Desk:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self.source = Source("")
        self.output = Source("")
        self.on_board: Puzzle | None = None  # what the board showed of this text
        self._forget()
        if texts := studio.tab_records.read("desk", input=str, output=str):
            self.output = Source(texts["output"])
            self.read(Source(texts["input"]), show=False)
            self.on_board, self._restored = None, True

    def _remember(self) -> None:
        """For a reload. Long texts would fill the storage, and came from files anyway."""
        texts = [
            source.text if len(source.text) < _LONGEST_KEPT else ""
            for source in (self.source, self.output)
        ]
        if links.looks_like_link(texts[0]):
            texts[0] = ""
        self._studio.tab_records.write("desk", input=texts[0], output=texts[1])

    def _forget(self) -> None:
        self._studio.jobs.cancel(READING, SOLVING, CHECKING)
        self.document: Document | None = None
        self.answers: list[str] = []
        self.errors: list[PuzzleError] = []
        self.findings: list[Finding] | None = None
        self.on_board = None
        self._restored = False  # both texts are as a reload brought them back
        self.chosen: int | None = None
        self.chosen_finding: int | None = None
        self.summary = self.judge_output = self.verdict = ""

    def read(self, source: Source, show: bool = True) -> None:
        """Read a text or a link and, if `show`, put its first good puzzle on the board."""
        self._forget()
        self.source, self.on_board = source, None if show else self._studio.puzzle
        self._remember()
        if links.looks_like_link(source.text):
            try:
                self._studio.open_link(source.text)
                self.summary = f"A link to a {self._studio.kind.NAME}. It is on the board."
            except PuzzleError as error:
                self._fail(error)
        elif source.text.strip():
            self._studio.jobs.start(
                READING, intake.read(source), lambda found: self._solve(found, show), self._fail
            )

    def _fail(self, error: PuzzleError) -> None:
        self.errors = [error]
        self.summary = "This could not be read. The board is unchanged."

    def _solve(self, document: Document, show: bool) -> None:
        self.document, self.errors = document, document.errors()
        kind, entries = document.kind, document.entries
        form = f", given as a {kind.FORMS[entries[0].form].lower()}" if kind.FORMS else ""
        bad = f", {len(self.errors):,} with an error" if self.errors else ""
        self.summary = f"{counted(len(entries), kind.NAME)}{form}{bad}."
        good = next((index for index, entry in enumerate(entries) if not entry.error), None)
        if show and good is not None:
            self.choose(good)
        self._studio.jobs.start(SOLVING, intake.answers(document), self._answered)

    def _answered(self, answers: list[str]) -> None:
        self.answers, self.judge_output = answers, "".join(answers)
        self._judge()

    def choose(self, index: int) -> None:
        if self.document and not self.document.entries[index].error:
            self.chosen, self.chosen_finding = index, None
            self._studio.open(self.document.entries[index].build(), run="desk")
            self.on_board = self._studio.puzzle

    def check(self, output: Source, even_if_empty: bool = False) -> None:
        self.output, self._restored = output, False
        self._remember()
        self._judge(even_if_empty)

    def _judge(self, even_if_empty: bool = False) -> None:
        self.findings, self.chosen_finding, self.verdict = None, None, ""
        self._studio.jobs.cancel(CHECKING)
        if self.document and self.answers and (self.output.text.strip() or even_if_empty):
            self._studio.jobs.start(CHECKING, self._findings(self.document), self._checked)

    def _findings(self, document: Document) -> Job[list[Finding]]:
        findings = yield from document.kind.check(document.entries, self.output)
        return sorted(findings, key=lambda finding: (not finding.wrong, not finding.layout))

    def _checked(self, findings: list[Finding]) -> None:
        self.findings, self.verdict = findings, tally(findings)
        if self._restored:
            return  # the board stays the user's
        if findings[0].wrong:
            self.show_finding(0)
        else:
            self._studio.editor.dismiss()

    def show_finding(self, index: int) -> None:
        self.chosen_finding = index
        if self.findings and (finding := self.findings[index]).build:
            puzzle, self.chosen = finding.build(), None
            self._studio.open(puzzle, run="desk")
            self.on_board = puzzle
            self._studio.editor.show(Proposal(puzzle, finding.legend, finding.overlay))

    def around(self, line: int) -> list[Excerpt]:
        """A line of the input, with its neighbours."""
        return _around(self.source.text, line)


@lru_cache(maxsize=1)
def _around(text: str, line: int) -> list[Excerpt]:
    lines = text.split("\n", line + 1)[: line + 1]
    return [
        Excerpt(number, lines[number - 1][:200])
        for number in range(max(1, line - 1), len(lines) + 1)
    ]
