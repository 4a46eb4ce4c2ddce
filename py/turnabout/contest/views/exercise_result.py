"""Shows the result of an exercise, under the board."""

from collections.abc import Callable
from functools import partial
from html import escape

from turnabout.app.page.clipboard import copy
from turnabout.app.page.dom import node, options
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.contest.exercises.attempts import Attempt, Attempts
from turnabout.contest.exercises.exercise import EXERCISES, SUBMIT_AT
from turnabout.contest.judged_runs import JudgedRun
from turnabout.contest.runs import LAYOUT, Remark, start_of
from turnabout.contest.views.findings import in_words, lesson_link
from turnabout.contest.views.runners import Runners
from turnabout.core.lesson import Page
from turnabout.core.messages import _, sentences
from turnabout.core.puzzle import Puzzle
from turnabout.kinds import MAZE

_REMARKS_SHOWN = 3
_VISIBLE = str.maketrans({" ": "·\N{ZERO WIDTH SPACE}", "\n": "↵\n"})


class ExerciseResult:
    def __init__(
        self, context: Context, attempts: Attempts, runners: Runners, go_to: Callable[[int], object]
    ) -> None:
        self._context, self._attempts, self._runners = context, attempts, runners
        self._go_to, self._actions = go_to, Buttons("exercise-actions", context)
        self._filled: object = None
        self._scrolled_for: object = None

    def render(self) -> None:
        attempt, running = self._attempts.latest, self._attempts.is_running
        node("exercise-result").show(attempt)
        if not attempt:
            return
        activity, fraction = self._runners.by_language[attempt.program.language].activity
        shown, failure = None if attempt.obstacle else attempt.shown, self._attempts.failure
        remarks = self._remarks(attempt)
        node("exercise-status").text((running and activity) or self._verdict(attempt, running))
        node("exercise-status").state("busy", running)
        is_right = attempt.has_passed and not attempt.is_outdated
        node("exercise-card").card(trouble=shown or remarks or attempt.obstacle, done=is_right)
        node("exercise-progress").show(running)
        node("exercise-progress").attribute(
            "value", None if fraction is None else f"{fraction:.2f}"
        )
        node("exercise-legend").text(failure.summary if failure else "")
        node("exercise-detail").html(self._detail(attempt, shown))
        node("exercise-remarks").text("\n".join(map(_with_line, remarks)))
        node("exercise-advice").text(self._advice(attempt, running))
        node("exercise-cause").text(attempt.cause.words if attempt.cause else "")
        page = attempt.lesson
        node("exercise-link").html(lesson_link(None if page is self._attempts.page else page))
        self._actions.show(self._buttons(attempt, running, is_right), busy=running)
        self._render_texts(attempt, shown)
        if self._scrolled_for != (attempt, running):
            self._scrolled_for = attempt, running
            node("exercise-result").element.scrollTop = 0
            if not attempt.is_outdated:
                node("exercise-card").element.scrollIntoView(options(block="nearest"))

    def _remarks(self, attempt: Attempt) -> list[Remark]:
        remarks = attempt.remarks
        if attempt.has_passed:
            remarks += self._attempts.exercise.too_new(attempt.code, attempt.program.language)
        return remarks[:_REMARKS_SHOWN]

    def _verdict(self, attempt: Attempt, running: bool) -> str:
        verdict = attempt.verdict(running)
        found = attempt.results.found
        if found and attempt.tested is not self._attempts.page and not found.outcome.is_unbuilt:
            earlier = _("This stage needs {function}, which does not work yet.")
            verdict = sentences(
                earlier.format(function=EXERCISES[attempt.tested].function), verdict
            )
        if attempt.is_outdated:
            return _("Before your latest change: {verdict}").format(verdict=verdict)
        return verdict

    def _detail(self, attempt: Attempt, shown: JudgedRun[Puzzle] | None) -> str:
        if shown:
            reason, worst = attempt.explanation
            return in_words(worst) if worst else escape(reason)
        exercise = self._attempts.exercise
        if attempt.has_passed and exercise.is_whole and not self._remarks(attempt):
            words = _(
                "That is a whole solution. Copy it, and submit it at {judge} (you need an account)."
            )
            link = f'<a href="{escape(SUBMIT_AT[exercise.kind_id])}" target="_blank" rel="noopener noreferrer">'
            return escape(words).format(judge=f"{link}{exercise.judge.problem}</a>")
        return ""

    def _advice(self, attempt: Attempt, running: bool) -> str:
        if not attempt.shown or attempt.cause or attempt.obstacle:
            return ""
        if running:
            is_shrunk = attempt.results.is_shrunk
            return (
                _("Looking for when and why it fails…")
                if is_shrunk
                else _("Making the input smaller…")
            )
        return EXERCISES[attempt.tested].advice(attempt.shown.outcome)

    def _buttons(self, attempt: Attempt, running: bool, is_right: bool) -> list[Button]:
        page, go = self._attempts.page, self._context.workspace.open_lesson
        if running:
            return [Button(_("Stop"), self._stop)]
        if is_right:
            take = partial(copy, attempt.code, self._context.notices, _("Code copied."))
            onward = Button(_("Continue"), partial(go, page.next), look="primary")
            return [
                *[Button(_("Copy my program"), take)] * self._attempts.exercise.is_whole,
                onward,
            ]
        if attempt.lines and not attempt.is_outdated:
            return [Button(_("Go to the line"), partial(self._go_to, attempt.lines[0]))]
        if attempt.results.found and attempt.tested is not page:
            return [Button(_("Go to that stage"), partial(go, attempt.tested))]
        return []

    def _stop(self) -> None:
        self._attempts.stop()
        self._runners.compiler.stop_starting()

    def _render_texts(self, attempt: Attempt, shown: JudgedRun[Puzzle] | None) -> None:
        # The message about a step has all three already.
        has_case = shown and not shown.outcome.is_unbuilt and attempt.tested is not Page.WRITE_STEP
        node("exercise-texts").show(has_case)
        node("exercise-key").show(has_case and self._attempts.exercise.kind is MAZE)
        node("exercise-errors-box").show(shown and shown.outcome.errors)
        node("exercise-output-box").show(shown and shown.outcome.output)
        if shown and shown is not self._filled:
            self._filled = shown
            node("exercise-input").text(start_of(shown.case.text))
            for part, text in (("output", shown.outcome.output), ("answer", shown.right_output())):
                is_layout = shown.outcome.fault == LAYOUT
                node(f"exercise-{part}").text(
                    start_of(text).translate(_VISIBLE if is_layout else {})
                )
            node("exercise-errors").text(shown.outcome.errors_shown)


def _with_line(remark: Remark) -> str:
    """A line of the output may be named just above it."""
    words = _("Line {line} of your program: {message}")
    return words.format(line=remark.line, message=remark.text) if remark.line else remark.text
