"""The generate feature, as the app and the other features see it."""

from functools import partial

from turnabout.app.app import App
from turnabout.app.features import Generate
from turnabout.core.generating import Improvement
from turnabout.core.links import EDIT
from turnabout.core.puzzle import Puzzle
from turnabout.generate.generating import Form, Generating


class GenerateFeature(Generate):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.generating = Generating(app.workspace, app.jobs)

    def reword(self) -> None:
        self.generating.form_changed()

    def another(self) -> None:
        self.generating.another()

    def status(self) -> tuple[float | None, str]:
        generating = self.generating
        return generating.progress.fraction if generating.running else None, generating.refusal

    def cancel(self) -> None:
        self.generating.cancel()

    def generate_set(self, form: Form, author: str) -> None:
        self.generating.generate_many(form, partial(self._app.features.sets.fill, author=author))

    def verdict(self) -> str:
        return self._app.features.draw.summary()

    def improvements(self) -> list[Improvement[Puzzle]]:
        """The improvements that take a level, as the form has one."""
        is_drawing = self._app.workspace.screen.mode == EDIT
        offered = self._app.features.draw.improvements() if is_drawing else ()
        return [one for one in offered if one.has_levels]

    def improve(self, improvement: Improvement[Puzzle], form: Form) -> None:
        """Its result is an edit, so it goes on in the drawing panel."""
        if levels := self.generating.generator.levels:
            self._app.features.draw.improve(improvement, form[levels.id])


FEATURE = GenerateFeature
