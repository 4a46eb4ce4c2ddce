"""The panel for a user's program: its editor, and the buttons that run it."""

import sys
from typing import Any

from pyodide.ffi import create_proxy

from turnabout.core.messages import _, language
from turnabout.core.text import load
from turnabout.judge import source_code
from turnabout.judge.reading import judge_of
from turnabout.judge.runs import SECONDS
from turnabout.studio import incoming
from turnabout.studio.program.trials import Trials
from turnabout.web import offline
from turnabout.web.commands import Command
from turnabout.web.dom import node, options
from turnabout.web.files import download, picker, read_text
from turnabout.web.program.result import Result
from turnabout.web.program.worker import MEGABYTES, Worker
from turnabout.web.view import Context, View


class ProgramPanel(View):
    def __init__(self, context: Context, editor_module: Any, packs: str) -> None:
        super().__init__(context)
        self._programs = self.studio.programs
        self._worker = Worker(self.loop, lambda: self.loop.spawn(offline.keep_on_demand_files()))
        self._trials = Trials(self.studio, self._worker, packs)
        self._editor = editor_module.createEditor(
            node("program-editor").element,
            options(
                changed=create_proxy(
                    lambda code, whole: self.loop.attempt(lambda: self._typed(code, whole))
                ),
                run=create_proxy(lambda: self.loop.attempt(self._trials.run_tests)),
            ),
        )
        self._result = Result(context, self._trials, self._editor.goTo)
        # What the editor holds, and the trial whose line it has marked.
        self._kind_id = self._code = self._language = ""
        self._marked: object = None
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
            incoming.take_program(self.studio, load(code))
        else:
            self._programs.edit(self.workspace.kind, code, before)

    async def _open(self, file: Any) -> None:
        incoming.take_program(self.studio, await read_text(file))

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
        node("program-title").text(_(judge_of(kind).words.program))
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
        if (meant := source_code.problem_of(self._code, self.studio.kinds)) and meant is not kind:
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
