"""The learn feature, as the app and the other features see it."""

from collections.abc import Callable
from functools import cached_property
from html import escape

from turnabout.app.app import App
from turnabout.app.features import Feature, Learn
from turnabout.app.screen import Origin
from turnabout.core.jobs import Job
from turnabout.core.links import WATCH
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.replay import Replay
from turnabout.core.styles import stacked
from turnabout.core.svg import Figure, svg
from turnabout.learn.exhibits import prose
from turnabout.learn.lesson import Lesson
from turnabout.learn.watcher import BugReplay, Watcher


class LearnFeature(Feature):
    @property
    def watcher(self) -> Watcher | None:
        return mode if isinstance(mode := self._app.mode, Watcher) else None

    @cached_property
    def lesson(self) -> Lesson:
        app = self._app
        return Lesson(
            app.workspace, app.store, app.viewport, lambda: app.features.contest.exercise_failure()
        )

    def paragraphs(self) -> str:
        return "".join(f"<p>{prose(_(text))}</p>" for text in self.lesson.activity.text)

    def html_to_print(self) -> str:
        activity, view = self.lesson.activity, self._app.viewport.view
        title = _(activity.title)
        figure = svg(Figure(title, view, stacked(activity.layers(view))))
        if code := self._app.features.contest.exercise_code():
            figure = f"<pre>{escape(code)}</pre>"
        parts = self.paragraphs(), figure, activity.exhibit(), f"<p>{prose(activity.status())}</p>"
        return f'<div class="prose"><h2>{escape(title)}</h2>{"".join(parts)}</div>'

    def watch_board(self) -> None:
        self._app.spoilers.set_mode(WATCH)

    def show_qr_code(self) -> None:
        self._app.features.publish.share(as_poster=True)

    def controller(self) -> Watcher:
        app = self._app
        return Watcher(app.workspace.kind, app.workspace.puzzle, app.viewport, app.jobs)

    def watch_bug(
        self, puzzle: Puzzle, cause: Callable[[], str], replay: Callable[[], Job[Replay]]
    ) -> None:
        panel = self._app.workspace.screen.panel
        self._app.workspace.preview(puzzle, Origin.JUDGE_TEXT, WATCH)
        assert panel and self.watcher
        self.watcher.watch(BugReplay(cause, replay, panel))


FEATURE: Callable[[App], Learn] = LearnFeature
