"""Shows the result of running a user's program."""

from collections.abc import Callable
from functools import partial
from html import escape

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node, options
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons, Markup
from turnabout.contest.feature import ContestFeature
from turnabout.contest.findings import first_wrong
from turnabout.contest.runs import SYNTAX, WRONG, start_of
from turnabout.contest.stress import JudgedRun
from turnabout.contest.trials import Trial, Trials
from turnabout.contest.views.findings import in_words
from turnabout.contest.views.worker import uses_c_long
from turnabout.core.messages import _, sentences
from turnabout.core.puzzle import Puzzle
from turnabout.core.text import Source, load


class ResultCard:
    def __init__(
        self,
        context: Context,
        contest: ContestFeature,
        trials: Trials,
        go_to: Callable[[int], object],
    ) -> None:
        self._contest, self._trials, self._go_to = contest, trials, go_to
        self._cases = Buttons("program-cases", context)
        self._filled: object = None
        self._scrolled_for: Trial | None = None

    @property
    def _trial(self) -> Trial:
        assert self._trials.latest
        return self._trials.latest

    @property
    def _shown(self) -> JudgedRun[Puzzle]:
        assert self._trial.shown
        return self._trial.shown

    def commands(self) -> list[Command]:
        return [
            Command("program-watch", self._watch),
            Command("program-line", lambda: self._go_to(self._shown.outcome.line or 1)),
            Command("program-to-judge", self._open_as_judge_text),
        ]

    def _watch(self) -> None:
        cause = self._trial.stress_test.cause
        if cause and (finding := first_wrong(cause.findings)):
            self._contest.watch_mistake(cause, finding)

    def _open_as_judge_text(self) -> None:
        output = load(self._shown.outcome.output)
        self._contest.judging.open(
            Source(self._shown.case.text), output, self._trial.stress_test.cause
        )

    def render(self, is_starting: bool) -> None:
        trial, outdated = self._trials.latest, self._trials.outdated
        node("program-result").show(trial)
        if not trial:
            return
        if trial is not self._scrolled_for:
            self._scrolled_for = trial
            node("program-result").element.scrollTop = 0
            node("program-card").element.scrollIntoView(options(block="nearest"))
        stress_test, running = trial.stress_test, self._trials.is_running
        status = outdated or trial.verdict(running)
        node("program-status").text(
            _("Starting Python…") if running and is_starting and not stress_test.found else status
        )
        node("program-status").state("busy", running)
        node("program-card").card(trouble=not outdated and (stress_test.found or trial.obstacle))
        node("program-progress").show(running)
        shown = None if trial.obstacle else trial.shown
        # An input and its right output outlast the verdict, for whoever is fixing the program.
        has_case = shown and shown.outcome.fault != SYNTAX and (stress_test.found or not outdated)
        node("program-texts").show(has_case)
        for part in ("program-output-box", "program-to-judge"):
            node(part).show(not outdated)
        self._render_fault(trial, None if outdated else shown)
        node("program-asides").text("" if outdated else sentences(*self._asides(trial, running)))
        self._render_cases(
            trial, bool(has_case and stress_test.found and not (running or outdated))
        )
        if shown and shown is not self._filled:
            self._filled = shown
            self._fill(shown)

    def _render_fault(self, trial: Trial, shown: JudgedRun[Puzzle] | None) -> None:
        reason, worst = (shown.outcome.detail, trial.worst) if shown else ("", None)
        if shown and worst and not shown.outcome.output.strip():
            reason, worst = _("The program printed nothing."), None
        elif worst and not worst.wrong:
            reason, worst = sentences(_("The answer itself is right."), *worst.layout), None
        cause = trial.stress_test.cause if shown else None
        node("program-reason").text(reason)
        node("program-detail").html(in_words(worst) if worst else "")
        node("program-cause").text(cause.words if cause else "")
        node("program-watch").show(cause)
        node("program-line").show(shown and shown.outcome.line)
        node("program-errors-box").show(shown and shown.outcome.errors)

    def _asides(self, trial: Trial, running: bool) -> list[str]:
        stress_test, asides = trial.stress_test, list(trial.notes)
        if running and stress_test.found:
            naming = stress_test.is_shrunk and stress_test.found.outcome.fault == WRONG
            asides.append(_("Looking for the cause…") if naming else _("Making the input smaller…"))
        elif stress_test.found and not (trial.is_finished or trial.obstacle):
            asides.append(_("Stopped, with the smallest input so far."))
        if stress_test.found and not trial.obstacle and uses_c_long(trial.code):
            asides.append(
                _(
                    "The program uses C's long, which has 32 bits in a browser and 64 on most "
                    'judges. "turnabout stress" can tell whether that is why it fails.'
                )
            )
        return asides

    def _render_cases(self, trial: Trial, wanted: bool) -> None:
        found, buttons = trial.stress_test.found, []
        if wanted and found:
            first = _("Your puzzle")
            if not trial.puzzle:
                title = f'<span translate="no">{escape(found.case.title)}</span>'
                words = escape(_("Whole test: {title}")).format(title=title)
                first = Markup(f"<span>{words}</span>")
            small = _("Small case") if trial.stress_test.is_shrunk else _("Smallest so far")
            buttons = [
                Button(label, partial(self._trials.show_found, whole), trial.shows_found == whole)
                for label, whole in ((small, False), (first, True))
            ]
        node("program-cases").show(buttons)
        self._cases.show(buttons)

    def _fill(self, shown: JudgedRun[Puzzle]) -> None:
        texts = {
            "input": shown.case.text,
            "output": shown.outcome.output,
            "answer": shown.right_output(),
        }
        for name, text in texts.items():
            node(f"program-{name}").text(start_of(text))
        node("program-errors").text(shown.outcome.errors_shown)
