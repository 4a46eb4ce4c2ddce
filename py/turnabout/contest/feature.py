"""The contest feature, as the app and the other features see it."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property, partial

from turnabout.app.app import App
from turnabout.app.classify import Classified, Content, classify
from turnabout.app.features import Contest, Feature
from turnabout.app.screen import Panel
from turnabout.app.storage.programs import Programs
from turnabout.contest.causes import Cause
from turnabout.contest.exercises.attempts import Attempts
from turnabout.contest.exercises.exercise import EXERCISES, SOURCES, Exercise
from turnabout.contest.findings import Finding
from turnabout.contest.judging import Judging
from turnabout.contest.pack_cache import PackCache
from turnabout.contest.puzzles import JUDGES, problem_of
from turnabout.contest.trials import Runner, Trials
from turnabout.core.drawing import Proposal
from turnabout.core.errors import PuzzleError
from turnabout.core.jobs import finish
from turnabout.core.kind import Kind
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.core.text import Source
from turnabout.kinds import reading
from turnabout.kinds.source_code import Language, language_of


class ContestFeature(Feature):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._workspace, self.spoilers = app.workspace, app.spoilers
        self.programs = Programs(app.store, self.starter)
        self._trials: Trials | None = None
        self._attempts: Attempts | None = None
        self._chosen: Language | None = None  # by the user, in this tab

    @cached_property
    def judging(self) -> Judging:
        """It starts by reading the tab's stored texts, which a restore of programs has no need of."""
        return Judging(self._workspace, self._app.jobs, self._app.tab_store)

    def reword(self) -> None:
        self.judging.reword()

    def starter(self, kind: Kind[Puzzle], language: Language, in_lesson: bool) -> str:
        if in_lesson:
            return SOURCES[kind.id][language].starter
        return JUDGES[kind.id].starters.get(language, "")

    def trials(self, runners: Mapping[Language, Runner], ready_packs: str = "{}") -> Trials:
        jobs, tab = self._app.jobs, self._app.tab_store
        self._trials = Trials(
            self._workspace,
            jobs,
            self.programs,
            self.spoilers,
            tab,
            runners,
            PackCache(ready_packs),
        )
        return self._trials

    def attempts(self, runners: Mapping[Language, Runner], ready_packs: str = "{}") -> Attempts:
        app, packs = self._app, PackCache(ready_packs)
        self._attempts = Attempts(app.workspace, app.jobs, app.store, self.programs, runners, packs)
        return self._attempts

    @property
    def exercise(self) -> Exercise | None:
        """Of the lesson's open page."""
        page = self._workspace.screen.lesson
        return EXERCISES.get(page) if page else None

    def exercise_failure(self) -> Proposal[Puzzle] | None:
        return self._attempts.failure if self._attempts and self.exercise else None

    def choose_language(self, language: Language) -> None:
        self._chosen = language
        self.programs.choose(self._workspace.kind, language)

    def open_program(self, source: Source, file_name: str = "") -> None:
        """Opens it under the problem that it seems to solve, or else under the board's."""
        workspace = self._workspace
        if self.exercise:
            self.open_in_lesson(source, file_name, is_aimed=False)
            return
        kind = problem_of(source.text) or workspace.kind
        language = language_of(source.text, file_name) or self.programs.language(workspace.kind)
        # C is often submitted as C++.
        if language is Language.C and self._chosen is Language.CPP and not file_name:
            language = Language.CPP
        if language is Language.OTHER:
            self._app.notices.say(
                _("That language does not run in the page, but it can be tested here.")
            )
        else:
            self.programs.of(kind, language).replace(source.text)
        self.programs.choose(kind, language)
        workspace.set_kind(kind)
        if workspace.screen.panel is not Panel.PROGRAM:
            workspace.set_panel(Panel.PROGRAM)

    def open_in_lesson(self, source: Source, file_name: str = "", is_aimed: bool = True) -> None:
        """One function replaces only itself. Only text that `is_aimed` at the editor may be a fragment."""
        assert self.exercise
        kind, code = self.exercise.kind, source.text
        program = self.programs.of_lesson(kind)
        if changed := SOURCES[kind.id][program.language].with_function(program.code, code):
            program.replace(changed)
            self._app.notices.say(_("That has replaced the function of the same name."))
            return
        if not (is_aimed or re.search(r"\b(main|input)\(|stdin", code)):
            raise PuzzleError(
                _(
                    "That is not a whole program or function. Paste it in the editor, where it belongs."
                )
            )
        language = language_of(code, file_name)
        if language and language is not Language.OTHER:
            self.programs.choose_for_lesson(Language.CPP if language is Language.C else language)
        self.programs.of_lesson(kind).replace(code)

    def exercise_code(self) -> str:
        return self.programs.of_lesson(self.exercise.kind).code if self.exercise else ""

    def take_test_output(self, text: Classified) -> bool:
        """False unless the page is waiting for a program's output, and this could be it."""
        trials, is_open = self._trials, self._workspace.screen.panel is Panel.PROGRAM
        if not (trials and is_open and trials.program.language is Language.OTHER):
            return False
        given = reading.read(Source(trials.by_hand.input))
        if is_output := not text.holds_input or text.start.could_answer(finish(given)):
            trials.check_output(text.source.text)
        return is_output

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

    def could_be_output(self, text: Classified) -> bool:
        given = self.judging.solved.found
        return given is not None and text.start.could_answer(given)

    def make_set(self) -> None:
        self._app.features.sets.overview.keep(self.judging.as_set(), authored=True)

    def watch_mistake(self, cause: Cause[Puzzle], finding: Finding[Puzzle]) -> None:
        assert finding.entry
        replay = partial(cause.replay, finding)
        self._app.features.learn.watch_bug(finding.entry.build(), lambda: cause.words, replay)


FEATURE: Callable[[App], Contest] = ContestFeature
