"""The learn feature (Watch), as the app and the other features see it."""

from collections.abc import Callable

from turnabout.app.app import App
from turnabout.app.features import Feature, Learn
from turnabout.app.screen import Origin
from turnabout.core.jobs import Job
from turnabout.core.links import WATCH
from turnabout.core.puzzle import Puzzle
from turnabout.core.replay import Replay
from turnabout.learn.watcher import BugReplay, Watcher


class LearnFeature(Feature):
    @property
    def watcher(self) -> Watcher | None:
        return mode if isinstance(mode := self._app.mode, Watcher) else None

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
