"""Judge text in the page: an input with its answers, and a program's output checked against it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from turnabout.app import pasted_links
from turnabout.app.scheduler import Scheduler
from turnabout.app.screen import Origin, Panel
from turnabout.app.storage.store import Store
from turnabout.app.workspace import Workspace
from turnabout.contest.causes import Cause, cause_of
from turnabout.contest.findings import Finding, first_wrong
from turnabout.contest.judge import Judge
from turnabout.contest.judge_texts import JudgeTexts, Text
from turnabout.contest.puzzles import JUDGES
from turnabout.contest.report import tally
from turnabout.core import limits
from turnabout.core.drawing import Proposal
from turnabout.core.errors import PuzzleError
from turnabout.core.judge_text import Entry, Export
from turnabout.core.links import EDIT
from turnabout.core.messages import _, ngettext
from turnabout.core.puzzle import Puzzle, with_safe_name
from turnabout.core.sets import PuzzleSet
from turnabout.core.text import Source, load
from turnabout.kinds import LINKS, reading
from turnabout.kinds.reading import JudgeText

READING, SOLVING, CHECKING, _NAMING = "read", "solve", "check", "name"


class Solved(NamedTuple):
    """What is known about one input. It is filled in as the jobs finish."""

    found: JudgeText | None = None
    summary: str = ""
    errors: tuple[PuzzleError, ...] = ()
    notes: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    output: str = ""  # the judge's
    asides: tuple[str, ...] = ()  # notes on skipped text, which is not an error


class Checked(NamedTuple):
    """How one output did on one input. The worst findings come first."""

    input: Source
    output: Source
    findings: list[Finding[Puzzle]]
    verdict: str
    cause: Cause[Puzzle] | None = None  # this and the next come a moment later
    advice: str = ""


class Judging:
    """The judge panel's state. Only newly given text changes the board, never leftover text."""

    def __init__(self, workspace: Workspace, jobs: Scheduler, tab: Store) -> None:
        self._workspace, self._jobs = workspace, jobs
        self._texts = JudgeTexts(tab)
        self.input, self.output, board = self._texts.read()
        self.solved = Solved()
        self.chosen_error = 0
        self._checked: Checked | None = None
        self._chosen: tuple[int, Puzzle] | None = None
        self._chosen_finding: tuple[int, Proposal[Puzzle]] | None = None
        self._known_cause: tuple[object, Cause[Puzzle] | None] = None, None
        self._has_output = bool(self.output.typed.strip())
        self.outputs_given = int(self._has_output)  # whole outputs, which unfold the panel
        self._may_show_finding: Callable[[], bool] = lambda: False
        link = LINKS.try_read(board)
        self._read(show=False, on_board=link.puzzle if link else None)

    # What is shown

    @property
    def checked(self) -> Checked | None:
        checked, texts = self._checked, (self.input.source, self.output.source)
        return checked if checked and (checked.input, checked.output) == texts else None

    @property
    def output_is_older(self) -> bool:
        """Whether it was given for another input. It then gets no verdict, unless one is asked for."""
        return self._has_output and self._texts.is_for_other_input(self.input, self.output)

    @property
    def chosen(self) -> int | None:
        """The entry that is on the board."""
        chosen = self._chosen
        return chosen[0] if chosen and chosen[1] == self._workspace.puzzle else None

    @property
    def chosen_finding(self) -> int | None:
        chosen = self._chosen_finding
        return chosen[0] if chosen and chosen[1] is self._workspace.screen.proposal else None

    @property
    def finding_to_watch(self) -> Finding[Puzzle] | None:
        """The wrong answer that is on the board, or else the first."""
        findings, at = self.checked.findings if self.checked else [], self.chosen_finding or 0
        return first_wrong(findings[at : at + 1] + findings)

    @property
    def board_differs(self) -> bool:
        return self._chosen is not None and self.chosen is None

    def reword(self) -> None:
        """The texts are read and checked again, and the board stays as it is."""
        chosen, finding = self._chosen, self.chosen_finding
        self._checked, self._known_cause = None, (None, None)
        self._read(show=False, on_board=chosen[1] if chosen else None)
        if finding is not None:
            self._may_show_finding = self._workspace.unchanged()

    # The input

    def open(
        self,
        given: Source | None = None,
        output: Source | None = None,
        cause: Cause[Puzzle] | None = None,
        is_link: bool | None = None,
    ) -> None:
        """Take whole texts, from files or a paste. What they replace can be brought back.

        `cause` is one that a run has found from more than these two. `is_link` means that the input
        has been classified as a link.
        """
        self._known_cause = (given, output), cause
        self._workspace.set_panel(Panel.JUDGE)
        if given:
            self._set_input(self.input.replaced(given), is_link)
            if not given.text.strip():
                self.solved = Solved(summary=_("That text is empty. The board is unchanged."))
        if output:
            self.outputs_given += 1
            self._set_output(self.output.replaced(output), even_if_empty=True)

    def type_input(self, typed: str) -> None:
        self._set_input(self.input._replace(typed=typed, source=load(typed)))

    def bring_back_input(self) -> None:
        self._set_input(self.input.brought_back())

    def export(self) -> None:
        """The board's puzzle becomes the input, and the board stays as it is."""
        puzzle = self._workspace.puzzle

        def take(export: Export) -> None:
            self._replace_input(self.input.replaced(Source(export.text)))
            self._read(show=False, on_board=puzzle, notes=export.notes)

        self._jobs.start("export", reading.export([puzzle]), take)

    def _set_input(self, text: Text, is_link: bool | None = None) -> None:
        self._replace_input(text)
        self._read(show=True, is_link=is_link)

    def _replace_input(self, text: Text) -> None:
        self._pair_texts()
        self.input = text

    def _pair_texts(self) -> None:
        """Call before replacing either. An output with no readable input waits for the next."""
        if self._has_output and (self.solved.found or self._jobs.running(READING)):
            self._texts.pair(self.input, self.output)

    def _read(
        self,
        show: bool,
        on_board: Puzzle | None = None,
        notes: tuple[str, ...] = (),
        is_link: bool | None = None,
    ) -> None:
        self._jobs.cancel(READING, SOLVING, CHECKING, _NAMING, "export")
        self._hide_finding()
        self.solved, self.chosen_error = Solved(notes=notes), 0
        self._chosen = (0, on_board) if on_board else None
        self._may_show_finding = lambda: False
        source, untouched = self.input.source, self._workspace.unchanged()
        if reading.is_link(source.text) if is_link is None else is_link:
            self._open_link(source.text, show)
        elif source.text.strip():
            self._jobs.start(
                READING,
                reading.read(source),
                lambda found: self._solve(found, show and untouched()),
                self._fail,
            )
        self._remember()

    def _open_link(self, text: str, show: bool) -> None:
        try:
            link, member, note = pasted_links.read(text)
        except PuzzleError as error:
            self._fail(error)
            return
        if show:
            self._workspace.open_link(link, member, Panel.JUDGE)
        self._chosen = 0, link.puzzle
        summary = _("A link to a set.") if member else _("A link to a puzzle.")
        self.solved = Solved(summary=note or summary)

    def _fail(self, error: PuzzleError) -> None:
        summary = _("This could not be opened. The board is unchanged.")
        self.solved = self.solved._replace(summary=summary, errors=(error,))

    def _solve(self, found: JudgeText, show: bool) -> None:
        errors, puzzles = found.errors(), found.format.summarise(found.entries)
        summary = _("{puzzles}.")
        if errors:
            summary = ngettext(
                "{puzzles}, {count:,} with an error.",
                "{puzzles}, {count:,} with an error.",
                len(errors),
            )
        notes = (*self.solved.notes, *found.warnings)
        summary = summary.format(puzzles=puzzles, count=len(errors))
        self.solved = Solved(found, summary, tuple(errors), notes, asides=tuple(found.notes))
        good = [at for at, entry in enumerate(found.entries) if not entry.error]
        if show and good:
            finding_is_due = self._may_show_finding()
            self.choose(good[0])
            if finding_is_due:
                self._may_show_finding = self._workspace.unchanged()
        elif self._chosen and len(found.entries) > 1:
            # After a reload, only the puzzle is known, and not which entry it was.
            puzzle = self._chosen[1]
            named = (at for at in good if found.entries[at].name == puzzle.name)
            self._chosen = next(named, 0), puzzle
        self._jobs.start(SOLVING, found.answers(), self._answered)

    def _answered(self, answers: list[str]) -> None:
        self.solved = self.solved._replace(answers=tuple(answers), output="".join(answers))
        self._check()

    def choose(self, at: int) -> None:
        if (found := self.solved.found) and not found.entries[at].error:
            puzzle = with_safe_name(found.entries[at].build())
            if puzzle == self._workspace.puzzle:
                self._workspace.replace(self._workspace.screen.subject, EDIT, Panel.JUDGE)
            else:
                self._workspace.preview(puzzle, Origin.JUDGE_TEXT, panel=Panel.JUDGE)
            self._chosen = at, puzzle
            self._remember()

    @property
    def good_count(self) -> int:
        return len(self.solved.found.entries) - len(self.solved.errors) if self.solved.found else 0

    def as_set(self) -> PuzzleSet:
        limits.check_set_count(self.good_count)
        return PuzzleSet("", self.solved.found.puzzles() if self.solved.found else ())

    def choose_error(self, at: int) -> None:
        self.chosen_error = at

    # The output

    def type_output(self, typed: str) -> None:
        self._set_output(self.output._replace(typed=typed, source=load(typed)))

    def bring_back_output(self) -> None:
        self._set_output(self.output.brought_back(), is_new=False)

    def check(self) -> None:
        self._set_output(self.output, even_if_empty=True)

    def _set_output(self, text: Text, even_if_empty: bool = False, is_new: bool = True) -> None:
        self._pair_texts()
        if is_new:
            self._texts.unpair(text)
        self.output, self._has_output = text, even_if_empty or bool(text.typed.strip())
        self._checked, self._may_show_finding = None, self._workspace.unchanged()
        self._hide_finding()
        self._remember()
        self._check()

    def _check(self) -> None:
        self._jobs.cancel(CHECKING, _NAMING)
        is_due = self.solved.answers and self._has_output and not self.output_is_older
        if (found := self.solved.found) and is_due:
            judge = JUDGES[found.kind.id]
            job = judge.check(found.entries, self.output.source)
            self._jobs.start(CHECKING, job, partial(self._take_findings, judge))

    def _take_findings(self, judge: Judge[Puzzle], findings: list[Finding[Puzzle]]) -> None:
        ranked = sorted(
            findings, key=lambda one: (not one.wrong, not one.layout, not one.unchecked)
        )
        checked = Checked(self.input.source, self.output.source, ranked, tally(ranked))
        self._checked, worst = checked, ranked[0]

        def take_cause(named: tuple[Cause[Puzzle] | None, str]) -> None:
            self._checked = checked._replace(cause=named[0], advice=named[1])

        texts, known = self._known_cause
        if known and texts == (checked.input, checked.output):
            take_cause((known._replace(findings=findings), ""))
        elif worst.wrong:
            self._jobs.start(_NAMING, cause_of(judge, findings), take_cause)
        if not self._may_show_finding():
            return
        if worst.wrong:
            self.show_finding(0)
        elif worst.entry and self.chosen is None:
            self._choose_entry(worst.entry)

    def show_finding(self, at: int) -> None:
        if self.checked and (entry := (finding := self.checked.findings[at]).entry):
            self._choose_entry(entry)
            if proposal := finding.proposal():
                self._workspace.propose(proposal)
                self._chosen_finding = at, proposal

    def _choose_entry(self, entry: Entry[Puzzle]) -> None:
        """An exported board is its own entry, though the text cannot say all that it holds."""
        if self.solved.found and (at := self.solved.found.entries.index(entry)) != self.chosen:
            self.choose(at)

    def _hide_finding(self) -> None:
        if self.chosen_finding is not None:
            self._workspace.dismiss()

    def _remember(self) -> None:
        board = LINKS.fragment(self._chosen[1]) if self._chosen else ""
        self._texts.write(self.input, self.output, board)
