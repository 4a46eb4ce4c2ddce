"""The editor and its buttons, inside the lesson's panel."""

from functools import partial
from typing import Any

from turnabout.app.page.clipboard import copy
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node, reveal
from turnabout.app.page.files import take_drops
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.storage.programs import LESSON_LANGUAGES, Program
from turnabout.contest.exercises.exercise import SOURCES
from turnabout.contest.feature import ContestFeature
from turnabout.contest.views.code_editor import CodeEditor
from turnabout.contest.views.exercise_result import ExerciseResult
from turnabout.contest.views.runners import runners_of
from turnabout.core.messages import _
from turnabout.kinds.source_code import Language


class ExercisePanel(View[ContestFeature]):
    def __init__(
        self, context: Context, state: ContestFeature, editor_module: Any, packs: str
    ) -> None:
        super().__init__(context, state)
        self._runners = runners_of(self.loop)
        self._attempts = attempts = state.attempts(self._runners.by_language, packs)
        self._editor = CodeEditor(
            self.loop, "exercise-editor", editor_module, attempts.run, state.open_in_lesson
        )
        self._result = ExerciseResult(context, attempts, self._runners, self._editor.go_to)
        self._languages = Buttons("exercise-languages", context)
        self._model_for: object = None  # the page whose model is unfolded
        self._scrolled_for: object = None
        take_drops(context, "exercise-editor", state.open_in_lesson)

    @property
    def _model(self) -> str:
        return self._attempts.exercise.model(self._attempts.program.language)

    def commands(self) -> list[Command]:
        attempts = self._attempts
        return [
            Command("exercise-run", attempts.run),
            Command("exercise-show-model", self._toggle_model),
            Command(
                "exercise-copy-model", lambda: copy(self._model, self.notices, _("Code copied."))
            ),
            Command("exercise-reset", lambda: attempts.program.replace(attempts.program.starter)),
            Command("exercise-earlier", lambda: attempts.program.bring_back()),
        ]

    def _toggle_model(self) -> None:
        page = self._attempts.page
        self._model_for = None if self._model_for is page else page
        if self._model_for:
            self.loop.after_render(partial(reveal, "exercise-model"))

    def prepare(self) -> None:
        self._attempts.follow_changes()
        if self._attempts.program.language is Language.PYTHON:
            self._runners.python.start_early()

    def render(self) -> None:
        page, program, attempt = self._attempts.page, self._attempts.program, self._attempts.latest
        choose = self.state.programs.choose_for_lesson
        self._languages.show(
            [
                Button(one.label, partial(choose, one), one is program.language)
                for one in LESSON_LANGUAGES
            ]
        )
        self._editor.show(program, attempt)
        if self._scrolled_for != (page, program):
            self._scrolled_for = page, program
            self._scroll_to_function(program)
        shows_model = self._model_for is page
        node("exercise-show-model").state("expanded", shows_model)
        for part in ("exercise-model", "exercise-copy-model"):
            node(part).show(shows_model)
        node("exercise-model").text(self._model if shows_model else "")
        node("exercise-reset").show(program.own_code and not shows_model)
        node("exercise-earlier").show(program.can_bring_back)
        node("exercise-note").text(
            self._runners.download_note(program.language)
            if program.is_saved
            else _("This browser is not saving your program. Copy it to keep it.")
        )
        self._result.render()

    def _scroll_to_function(self, program: Program) -> None:
        code, exercise = program.code, self._attempts.exercise
        if span := SOURCES[exercise.kind_id][program.language].span_of(exercise.function, code):
            self._editor.scroll_to(code.count("\n", 0, span[0]) + 1)
