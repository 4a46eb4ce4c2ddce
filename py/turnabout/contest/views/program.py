"""The panel for a user's program: its editor, and the buttons that run it."""

import sys
from typing import Any

from pyodide.ffi import create_proxy

from turnabout.app.page import offline
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node, options
from turnabout.app.page.files import download, picker, read_text, take_drops
from turnabout.app.page.view import Context, View
from turnabout.contest.feature import ContestFeature
from turnabout.contest.puzzles import JUDGES, problem_of
from turnabout.contest.runs import SECONDS
from turnabout.contest.views.result import ResultCard
from turnabout.contest.views.worker import MEGABYTES, Worker
from turnabout.core.messages import _, language
from turnabout.core.text import load


class ProgramPanel(View[ContestFeature]):
    def __init__(
        self, context: Context, state: ContestFeature, editor_module: Any, packs: str
    ) -> None:
        super().__init__(context, state)
        self._programs = self.state.programs
        self._worker = Worker(self.loop, lambda: self.loop.spawn(offline.keep_on_demand_files()))
        self._trials = state.trials(self._worker, packs)
        self._editor = editor_module.createEditor(
            node("program-editor").element,
            options(
                changed=create_proxy(
                    lambda code, whole: self.loop.attempt(lambda: self._typed(code, whole))
                ),
                run=create_proxy(lambda: self.loop.attempt(self._trials.run_tests)),
            ),
        )
        self._result = ResultCard(context, state, self._trials, self._editor.goTo)
        # What the editor holds, and the trial whose line it has marked.
        self._kind_id = self._code = self._language = ""
        self._marked: object = None
        take_drops(context, "program-editor", state.open_program)
        self._worker.start()

    def commands(self) -> list[Command]:
        trials, programs = self._trials, self._programs
        return [
            Command("run-tests", trials.run_tests),
            Command("run-on-board", trials.run_on_board),
            Command("stop-program", trials.stop, enabled=lambda: trials.is_running),
            picker(self.loop, "pick-program", "program-file", self._open),
            Command("save-program", self._download),
            Command("reset-program", self._start_again),
            Command("earlier-program", lambda: programs.bring_back(self.workspace.kind)),
            *self._result.commands(),
        ]

    def _typed(self, code: str, is_whole: bool) -> None:
        before, self._code = self._code, code
        if is_whole:
            self.state.open_program(load(code))
        else:
            self._programs.edit(self.workspace.kind, code, before)

    async def _open(self, file: Any) -> None:
        self.state.open_program(await read_text(file))

    def _download(self) -> None:
        download(f"{self._kind_id}.py", self._code, "text/x-python")

    def _start_again(self) -> None:
        self._programs.replace(kind := self.workspace.kind, self._programs.starter(kind))

    def prepare(self) -> None:
        self._trials.follow_program()
        self._trials.follow_language()

    def render(self) -> None:
        kind, programs = self.workspace.kind, self._programs
        code = programs.code(kind)
        if self._language != language():
            self._language = language()
            self._editor.reword(_("Your program"), options(**_phrases()))
        if (kind.id, code) != (self._kind_id, self._code):
            self._editor.show(code, kind.id != self._kind_id)
            self._kind_id, self._code = kind.id, code
        node("program-title").text(_(JUDGES[kind.id].program_title))
        node("earlier-program").show(programs.can_bring_back(kind))
        node("program-note").text(self._note())
        self._result.render(self._worker.is_starting)
        trial = self._trials.latest
        line = trial.shown.outcome.line if trial and trial.shown and trial.code == code else None
        if self._marked != (trial, line):
            self._marked = trial, line
            self._editor.mark(line or 0)

    def _note(self) -> str:
        kind = self.workspace.kind
        if not self._programs.is_saved(kind):
            return _("This browser is not saving your program. Download it to keep it.")
        if (meant := problem_of(self._code)) and meant is not kind:
            other = _(
                "This looks like a program for the other puzzle. Choose {kind}, and paste it there."
            )
            return other.format(kind=_(meant.words.title))
        return _(
            "Python {version} on standard input, with {seconds:g} s and {megabytes} MB a run. "
            "It is saved in this browser, and sent nowhere."
        ).format(version="{}.{}".format(*sys.version_info), seconds=SECONDS, megabytes=MEGABYTES)


def _phrases() -> dict[str, str]:
    """CodeMirror's own words, for its search and for a screen reader."""
    return {
        "Find": _("Find"),
        "Replace": _("Replace with"),
        "next": _("Next"),
        "previous": _("Previous"),
        "all": _("All"),
        "match case": _("Match case"),
        "regexp": _("Pattern"),
        "by word": _("Whole words"),
        "replace": _("Replace"),
        "replace all": _("Replace all"),
        "close": _("Close"),
        "Go to line": _("Go to the line"),
        "go": _("Go"),
        "current match": _("current match"),
        "on line": _("on line"),
        # Translators: keep the $, which stands for a number.
        "replaced match on line $": _("Replaced the match on line $"),
        "replaced $ matches": _("Replaced $ matches"),
        "Selection deleted": _("Selection deleted"),
        "Control character": _("Control character"),
    }
