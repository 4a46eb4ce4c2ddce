"""The panel for judge text: input, output, checking and test packs."""

from html import escape

from turnabout.core.errors import counted
from turnabout.core.judging import Export
from turnabout.core.text import Source
from turnabout.studio import testpack
from turnabout.studio.desk import CHECKING, READING, SOLVING, Desk
from turnabout.studio.kinds import KINDS
from turnabout.web import dom, inbox
from turnabout.web.dom import node
from turnabout.web.page import Page
from turnabout.web.widgets import PagedList, TextBox

_NOTES_SHOWN = 5


class DeskPanel:
    def __init__(self, page: Page) -> None:
        self._page, self._studio, self._desk = page, page.studio, Desk(page.studio)
        self._input, self._output = TextBox("desk-input"), TextBox("desk-output")
        self._answer = TextBox("desk-answer")
        self._errors, self._entries, self._findings = (
            PagedList(f"desk-{name}", page) for name in ("errors", "entries", "findings")
        )
        self._input.show(self._desk.source.text)
        self._output.show(self._desk.output.text)
        self._error = 0
        self._scrolled_to: object = None
        self._export_notes: tuple[str, ...] = ()
        inbox.on_text(page, self._input, self._input_changed)
        inbox.on_text(page, self._output, lambda source, _: self._desk.check(source))
        inbox.on_text(page, self._answer, lambda *_: None)
        page.commands |= {
            "export": self._export,
            "copy-input": lambda _: self._copy(self._input.text, "Input"),
            "copy-output": lambda _: self._copy(self._desk.judge_output, "Output"),
            "save-output": lambda _: dom.download(
                "output.txt", dom.blob(self._desk.judge_output, "text/plain")
            ),
            "check": lambda _: self._desk.check(self._desk.output, even_if_empty=True),
            "test-pack": self._test_pack,
            "desk-errors": self._go_to_error,
            "desk-entries": lambda at: self._desk.choose(int(at)),
            "desk-findings": lambda at: self._desk.show_finding(int(at)),
        }

    def take_input(self, source: Source) -> None:
        self._input.show(source.text)
        self._input_changed(source, True)

    def take_output(self, source: Source) -> None:
        self._output.show(source.text)
        self._desk.check(source, even_if_empty=True)

    def _input_changed(self, source: Source, pasted: bool) -> None:
        if pasted:
            self._studio.history.end_run()
        self._error, self._export_notes = 0, ()
        self._desk.read(source)

    def _export(self, _: str) -> None:
        self._studio.jobs.start(
            READING, self._studio.kind.export([self._studio.puzzle]), self._exported
        )

    def _exported(self, export: Export) -> None:
        self._input.show(export.text)
        self._desk.read(Source(export.text), show=False)
        self._error, self._export_notes = 0, export.notes

    async def _copy(self, text: str, what: str) -> None:
        await dom.copy(text)
        self._page.say(f"{what} copied.")

    def _test_pack(self, kind: str) -> None:
        seed = node("pack-seed").number("The seed")
        self._page.say("Making the test pack…")

        def save(archive: bytes) -> None:
            dom.download(f"{kind}-tests-{seed}.zip", dom.blob(archive, "application/zip"))
            self._page.say("Test pack downloaded.")

        self._studio.jobs.start("test-pack", testpack.build(KINDS[kind], seed), save)

    def _go_to_error(self, at: str) -> None:
        self._error = int(at)
        if line := self._desk.errors[self._error].line:
            self._input.select_line(line - 1)

    def render(self) -> None:
        desk, jobs = self._desk, self._studio.jobs
        working = next((name for name in (READING, SOLVING) if jobs.running(name)), "")
        notes = [*self._export_notes, *(desk.document.warnings if desk.document else [])]
        if desk.on_board and desk.on_board != self._studio.puzzle:
            notes.insert(0, 'The board has changed since. "Export the board" gives its text.')
        more = [f"And {counted(len(notes) - _NOTES_SHOWN, 'more warning')}."] * (
            len(notes) > _NOTES_SHOWN
        )
        node("desk-card").show(working or desk.summary)
        node("desk-card").attribute("class", "card trouble" if desk.errors or notes else "card")
        node("desk-status").text(
            {READING: "Reading…", SOLVING: "Solving…"}.get(working, desk.summary)
        )
        node("desk-notes").text(" ".join(notes[:_NOTES_SHOWN] + more))
        node("desk-progress").show(working)
        node("desk-progress").attribute(
            "value", f"{jobs.progress[working].fraction:.2f}" if working in jobs.progress else None
        )
        self._render_errors()
        entries = desk.document.entries if desk.document else []
        self._entries.show(len(entries) if len(entries) > 1 else 0, self._entry, desk.chosen)
        node("desk-answering").show(desk.judge_output)
        self._answer.show(desk.judge_output)
        self._render_findings()

    def _render_errors(self) -> None:
        errors = self._desk.errors
        self._input.node.state("invalid", bool(errors))
        self._errors.show(len(errors), lambda at: escape(str(errors[at])), self._error)
        line = errors[self._error].line if errors else None
        node("excerpt").show(line)
        rows = (
            (number, "mark" if number == line else "span", text)
            for number, text in self._desk.around(line or 0)
        )
        node("excerpt").html(
            "".join(f"<{tag}>{number:>4}  {escape(text)}</{tag}>" for number, tag, text in rows)
        )

    def _entry(self, at: int) -> str:
        desk = self._desk
        assert desk.document
        entry, outcome = desk.document.entries[at], "…"
        if entry.error:
            outcome = f"error on line {entry.error.line}"
        elif desk.answers:
            places = desk.answers[at].partition("\n")[2].count("(")
            outcome = counted(places - 1, "move") if places else "no route"
        return f'{escape(entry.name)} <span class="note">· {outcome}</span>'

    def _render_findings(self) -> None:
        desk, findings = self._desk, self._desk.findings or []
        status = desk.verdict
        if self._studio.jobs.running(CHECKING):
            status = "Checking…"
        elif not desk.document:
            status = "Give the input above first."
        node("check-card").show(status)
        faulty = bool(findings and (findings[0].wrong or findings[0].layout))
        node("check-card").attribute("class", "card trouble" if faulty else "card")
        node("check-status").text(status)

        def finding(at: int) -> str:
            name, wrong, layout = findings[at][:3]
            faults = f"<small>Layout. {escape(' '.join(layout))}</small>" if layout else ""
            return f"<b>{escape(name)}:</b> {escape(wrong) or 'Right.'}{faults}"

        self._findings.show(len(findings), finding, desk.chosen_finding)
        if findings and findings is not self._scrolled_to:
            self._scrolled_to = findings
            node("desk-findings").element.scrollIntoView(dom.options(block="nearest"))


create = DeskPanel
