"""The contest feature, as the app and the other features see it."""

from collections.abc import Callable
from functools import cached_property, partial

from turnabout.app.app import App
from turnabout.app.classify import Classified, Content, classify
from turnabout.app.features import Contest, Feature
from turnabout.app.screen import Panel
from turnabout.app.storage.programs import Programs
from turnabout.contest.causes import Cause
from turnabout.contest.findings import Finding
from turnabout.contest.judging import Judging
from turnabout.contest.puzzles import JUDGES, problem_of
from turnabout.contest.trials import Runner, Trials
from turnabout.core.kind import Kind
from turnabout.core.puzzle import Puzzle
from turnabout.core.text import Source


class ContestFeature(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._workspace, self.spoilers = app.workspace, app.spoilers
        self.programs = Programs(app.store, self.starter)

    @cached_property
    def judging(self) -> Judging:
        """It starts by reading the tab's stored texts, which a restore of programs has no need of."""
        return Judging(self._workspace, self._app.jobs, self._app.tab_store)

    def reword(self) -> None:
        self.judging.reword()

    def starter(self, kind: Kind[Puzzle]) -> str:
        return JUDGES[kind.id].starter

    def trials(self, runner: Runner, ready_packs: str = "{}") -> Trials:
        jobs = self._app.jobs
        return Trials(self._workspace, jobs, self.programs, self.spoilers, runner, ready_packs)

    def open_texts(self, given: Classified | None, output: Classified | None) -> None:
        is_link = given is not None and given.content is Content.LINK
        self.judging.open(given and given.source, output and output.source, is_link=is_link)

    def open_input(self, source: Source) -> Content:
        """Opens a whole text from the input box. Returns how it was classified."""
        text = classify(source)
        if text.content is Content.PROGRAM and not text.holds_input:
            self.open_program(source)
            return Content.PROGRAM
        self.open_texts(text, None)
        return Content.INPUT

    def open_program(self, source: Source) -> None:
        """Opens it under the problem that it seems to solve, or else under the board's."""
        workspace = self._workspace
        kind = problem_of(source.text) or workspace.kind
        self.programs.replace(kind, source.text)
        workspace.set_kind(kind)
        if workspace.screen.panel is not Panel.PROGRAM:
            workspace.set_panel(Panel.PROGRAM)

    def could_be_output(self, text: Classified) -> bool:
        given = self.judging.solved.found
        return given is not None and text.start.could_answer(given)

    def make_set(self) -> None:
        self._app.features.sets.overview.keep(self.judging.as_set())

    def watch_mistake(self, cause: Cause[Puzzle], finding: Finding[Puzzle]) -> None:
        assert finding.entry
        replay = partial(cause.replay, finding)
        self._app.features.learn.watch_bug(finding.entry.build(), lambda: cause.words, replay)


FEATURE: Callable[[App], Contest] = ContestFeature
