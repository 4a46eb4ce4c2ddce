"""Generating as the frame and the other features see it."""

from collections.abc import Callable
from functools import partial

from turnabout.app.app import App
from turnabout.app.features import Feature, New
from turnabout.new.generating import Form, Generating


class NewFeature(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.generating = Generating(app.workspace, app.jobs)

    def reword(self) -> None:
        self.generating.form_changed()

    def generate_set(self, form: Form, author: str) -> None:
        self.generating.generate_many(form, partial(self._app.features.sets.fill, author=author))

    def verdict(self) -> str:
        return self._app.features.draw.summary()

    def grade(self) -> str:
        return self._app.features.draw.grade()


FEATURE: Callable[[App], New] = NewFeature
