"""The panel for a user's program: its problem and language, its editor, and the buttons that run it."""

import sys
from functools import partial
from typing import Any

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.files import download, picker, read_text, take_drops
from turnabout.app.page.view import Context, Mounted, View
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.storage.programs import Program
from turnabout.contest.feature import ContestFeature
from turnabout.contest.puzzles import JUDGES, problem_of
from turnabout.contest.runs import MEGABYTES, SECONDS
from turnabout.contest.views.by_hand import ByHandCard
from turnabout.contest.views.code_editor import CodeEditor
from turnabout.contest.views.result import ResultCard
from turnabout.contest.views.runners import runners_of
from turnabout.core.messages import _, sentences
from turnabout.kinds import KINDS
from turnabout.kinds.source_code import Language


class ProgramPanel(View[ContestFeature]):
    def __init__(
        self, context: Context, state: ContestFeature, editor_module: Any, packs: str
    ) -> None:
        super().__init__(context, state)
        self._runners = runners_of(self.loop)
        self._trials = state.trials(self._runners.by_language, packs)
        self._editor = CodeEditor(
            self.loop, "program-editor", editor_module, self._trials.run_tests, state.open_program
        )
        self._problems = Buttons("program-problems", context)
        self._languages = Buttons("program-languages", context)
        self._by_hand = Mounted(ByHandCard(context, self._trials))
        self._result = ResultCard(context, state, self._trials, self._editor.go_to)
        take_drops(context, "program-editor", state.open_program)

    def commands(self) -> list[Command]:
        trials = self._trials
        return [
            Command("run-tests", trials.run_tests),
            Command("run-on-board", trials.run_on_board),
            Command(
                "stop-program",
                self._stop,
                enabled=lambda: trials.is_running or self._runners.compiler.is_starting,
            ),
            picker(self.loop, "pick-program", "program-file", self._open),
            Command("save-program", self._download),
            Command("reset-program", lambda: self._program.replace(self._program.starter)),
            Command("earlier-program", lambda: self._program.bring_back()),
            *self._result.commands(),
        ]

    @property
    def _program(self) -> Program:
        return self._trials.program

    def _stop(self) -> None:
        self._trials.stop()
        self._runners.compiler.stop_starting()

    async def _open(self, file: Any) -> None:
        self.state.open_program(await read_text(file), file.name)

    def _download(self) -> None:
        download(
            f"{self._program.kind.id}.{self._program.language.value}",
            self._program.code,
            "text/plain",
        )

    def prepare(self) -> None:
        self._trials.follow_program()
        self._trials.follow_language()
        if self._trials.program.language is Language.PYTHON:
            self._runners.python.start_early()

    def render(self) -> None:
        program, set_kind, choose = (
            self._trials.program,
            self.workspace.set_kind,
            self.state.choose_language,
        )
        self._problems.show(
            [
                Button(JUDGES[one.id].problem, partial(set_kind, one), one is program.kind)
                for one in KINDS
            ]
        )
        self._languages.show(
            [Button(one.label, partial(choose, one), one is program.language) for one in Language]
        )
        runner = self._runners.by_language.get(program.language)
        for part in ("program-buttons", "program-editor", "program-files", "program-note"):
            node(part).show(runner)
        for part in ("by-hand", "more-tests"):
            node(part).show(not runner)
        if runner:
            self._render_editor()
        else:
            self._by_hand.render()
        self._result.render(runner)

    def _render_editor(self) -> None:
        self._editor.show(self._program, self._trials.latest)
        node("earlier-program").show(self._program.can_bring_back)
        node("program-note").text(self._note())

    def _note(self) -> str:
        program = self._program
        if not program.is_saved:
            return _("This browser is not saving your program. Download it to keep it.")
        if (meant := problem_of(self._program.code)) and meant is not program.kind:
            other = _(
                "This looks like a program for the other puzzle. Choose {kind}, and paste it there."
            )
            return other.format(kind=JUDGES[meant.id].problem)
        if self._trials.latest:  # The result needs the room.
            return ""
        is_python = program.language is Language.PYTHON
        tool = "Python {}.{}".format(*sys.version_info) if is_python else "Clang"
        limits = _(
            "{tool} on standard input, with {seconds:g} s and {megabytes} MB a run. "
            "It is saved in this browser, and sent nowhere."
        ).format(tool=tool, seconds=SECONDS, megabytes=MEGABYTES)
        return sentences(limits, self._runners.download_note(program.language))
