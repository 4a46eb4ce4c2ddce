"""The panel for an input and its answer, with a program's output compared to it."""

from functools import lru_cache, partial
from html import escape
from typing import Any

from turnabout.app.classify import Content
from turnabout.app.page.clipboard import copy
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import focus, node, options
from turnabout.app.page.files import download, picker, read_text, take_drops
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Markup
from turnabout.app.page.widgets.paged_list import PagedList
from turnabout.app.page.widgets.text_box import TextBox
from turnabout.app.screen import Panel
from turnabout.contest.feature import ContestFeature
from turnabout.contest.judging import CHECKING, READING, SOLVING
from turnabout.contest.views.findings import in_words, lesson_link
from turnabout.core.messages import _, ngettext, sentences
from turnabout.core.text import Source, chunks, load

_NOTES_SHOWN = 5


class JudgePanel(View[ContestFeature]):
    shown_for, element = Panel.JUDGE, "judge-panel"

    def __init__(self, context: Context, state: ContestFeature) -> None:
        super().__init__(context, state)
        self._judging = judging = self.state.judging
        self._input = TextBox(
            "judge-input", self.loop, judging.type_input, lambda text: self._take(load(text))
        )
        self._output = TextBox(
            "judge-output",
            self.loop,
            judging.type_output,
            lambda text: judging.open(output=load(text)),
        )
        self._answer = TextBox("judge-answer", self.loop)
        self._errors = PagedList("judge-errors", context, self._go_to_error)
        self._entries = PagedList("judge-entries", context, judging.choose)
        self._findings = PagedList("judge-findings", context, judging.show_finding)
        self._scrolled_to: object = None
        self._outputs_given = 0
        take_drops(context, "judge-input", state.open_input)
        take_drops(context, "judge-output", lambda source: judging.open(output=source))

    def commands(self) -> list[Command]:
        judging, notices = self._judging, self.notices
        return [
            picker(self.loop, "pick-input", "input-file", self._open_input),
            picker(self.loop, "pick-output", "output-file", self._open_output),
            Command("export", partial(self.state.spoilers.ask_first, judging.export)),
            Command("make-set", self.state.make_set),
            Command("check", judging.check),
            Command("check-watch", self._watch_mistake),
            Command("earlier-input", judging.bring_back_input),
            Command("earlier-output", judging.bring_back_output),
            Command("copy-input", lambda: copy(judging.input.typed, notices, _("Input copied."))),
            Command(
                "copy-output", lambda: copy(judging.solved.output, notices, _("Output copied."))
            ),
            Command(
                "save-output", lambda: download("output.txt", judging.solved.output, "text/plain")
            ),
        ]

    async def _open_input(self, file: Any) -> None:
        self._take(await read_text(file))

    def _take(self, source: Source) -> None:
        if self.state.open_input(source) is Content.PROGRAM:
            self.loop.after_render(partial(focus, "program-title"))

    def _watch_mistake(self) -> None:
        checked, finding = self._judging.checked, self._judging.finding_to_watch
        if checked and checked.cause and finding:
            self.state.watch_mistake(checked.cause, finding)

    async def _open_output(self, file: Any) -> None:
        self._judging.open(output=await read_text(file))

    def _go_to_error(self, at: int) -> None:
        self._judging.choose_error(at)
        if line := self._judging.solved.errors[at].line:
            self._input.select_line(line - 1)

    def render(self) -> None:
        judging, solved = self._judging, self._judging.solved
        self._input.show(judging.input.typed)
        self._output.show(judging.output.typed)
        node("earlier-input").show(judging.input.can_bring_back)
        node("earlier-output").show(judging.output.can_bring_back)
        self._render_card()
        self._render_errors()
        count = len(solved.found.entries) if solved.found else 0
        self._entries.show(count if count > 1 else 0, self._entry, judging.chosen)
        node("make-set").show(judging.good_count > 1)
        node("judge-answering").show(solved.output)
        self._answer.show(solved.output)
        self._render_findings()

    def _render_card(self) -> None:
        solved, jobs = self._judging.solved, self.context.jobs
        steps = {READING: _("Reading…"), SOLVING: _("Solving…")}
        working = next(filter(jobs.running, steps), "")
        notes = list(solved.notes[:_NOTES_SHOWN])
        if (more := len(solved.notes) - _NOTES_SHOWN) > 0:
            rest = ngettext("And {count:,} more warning.", "And {count:,} more warnings.", more)
            notes.append(rest.format(count=more))
        if self._judging.board_differs:
            notes.insert(0, _('The board has changed since. "Export the board" gives its text.'))
        node("judge-card").show(working or solved.summary)
        node("judge-card").card(trouble=solved.errors or notes)
        node("judge-status").text(steps.get(working, solved.summary))
        node("judge-notes").text(sentences(*notes))
        node("judge-asides").text(sentences(*solved.asides))
        node("judge-progress").show(working)
        progress = jobs.progress.get(working)
        node("judge-progress").attribute("value", f"{progress.fraction:.2f}" if progress else None)

    def _render_errors(self) -> None:
        errors, chosen = self._judging.solved.errors, self._judging.chosen_error
        self._input.node.state("invalid", bool(errors))
        self._errors.show(len(errors), lambda at: str(errors[at]), chosen)
        line = errors[chosen].line if errors else None
        node("excerpt").show(line)
        node("excerpt").html(_excerpt(self._judging.input.source.text, line) if line else "")

    def _entry(self, at: int) -> Markup:
        solved = self._judging.solved
        assert solved.found
        entry, in_brief, outcome = solved.found.entries[at], solved.found.format.outcome, "…"
        if entry.error:
            outcome = _("error on line {line}").format(line=entry.error.line)
        elif solved.answers:
            outcome = in_brief(solved.answers[at]) if in_brief else _("answered")
        return Markup(f'{escape(entry.name)} <span class="note">· {escape(outcome)}</span>')

    def _render_findings(self) -> None:
        judging, checked = self._judging, self._judging.checked
        findings, status = (checked.findings, checked.verdict) if checked else ([], "")
        if self.context.jobs.running(CHECKING):
            status = _("Checking…")
        elif judging.solved.errors and not judging.solved.found:
            status = _("Correct the input above first.")
        elif not judging.solved.found:
            status = _("Give the input above first.")
        elif judging.output_is_older:
            status = _(
                "The input has changed since this output was given. Give the new output, or press "
                "Check to judge this one."
            )
        node("check-card").show(status)
        node("check-card").card(trouble=findings and findings[0].is_trouble)
        node("check-status").text(status)
        node("check-cause").text(checked.cause.words if checked and checked.cause else "")
        node("check-link").html(
            lesson_link(checked.cause.lesson if checked and checked.cause else None)
        )
        for part in ("check-cause", "check-watch"):
            node(part).show(checked and checked.cause)
        node("check-advice").text(checked.advice if checked else "")
        self._findings.show(
            len(findings), lambda at: in_words(findings[at]), judging.chosen_finding
        )
        # An output that was dropped or pasted from outside its box is not left folded away.
        if self._outputs_given != judging.outputs_given:
            self._outputs_given = judging.outputs_given
            node("judge-checking").element.open = True
        if findings and findings is not self._scrolled_to:
            self._scrolled_to = findings
            node("judge-findings").element.scrollIntoView(options(block="nearest"))


@lru_cache(maxsize=1)
def _excerpt(text: str, line: int) -> str:
    """A line of the input, with its neighbours."""
    rows, first = [], 1
    for chunk in chunks(text):
        last = first + chunk.count("\n")
        for number in range(max(first, line - 1), min(last, line + 1) + 1):
            tag, typed = "mark" if number == line else "span", chunk.split("\n")[number - first]
            rows.append(f"<{tag}>{number:>4}  {escape(typed[:200])}</{tag}>")
        first = last + 1
    return "".join(rows)
