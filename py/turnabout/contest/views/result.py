"""Shows the result of testing a user's program."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from html import escape
from typing import Protocol

from turnabout.app.page.clipboard import copy
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node, options
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons, Markup
from turnabout.contest.feature import ContestFeature
from turnabout.contest.findings import first_wrong
from turnabout.contest.judged_runs import JudgedRun
from turnabout.contest.runs import COMPILE, start_of
from turnabout.contest.trial import SMALLEST, WHOLE, Trial
from turnabout.contest.trials import Trials
from turnabout.contest.views.findings import in_words, lesson_link
from turnabout.core.messages import _, language, sentences
from turnabout.core.puzzle import Puzzle
from turnabout.core.text import Source, load
from turnabout.kinds.source_code import Language

_REMARKS_SHOWN = 5


class Runner(Protocol):
    @property
    def activity(self) -> tuple[str, float | None]:
        """What it is doing before it can run anything, and how far it has got."""

    def uses_long(self, code: str) -> bool: ...


class ResultCard:
    def __init__(
        self,
        context: Context,
        contest: ContestFeature,
        trials: Trials,
        go_to: Callable[[int], object],
    ) -> None:
        self._contest, self._trials, self._go_to = contest, trials, go_to
        self._notices = context.notices
        self._cases = Buttons("program-cases", context)
        self._triggers = Buttons("program-triggers", context)
        self._filled: object = None
        self._worded: object = None
        self._linked: object = None
        self._scrolled_for: object = None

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
            Command("program-line", lambda: self._go_to(self._trial.lines[0])),
            Command(
                "program-copy",
                lambda: copy(self._shown.case.text, self._notices, _("Input copied.")),
            ),
            Command("program-to-judge", self._open_as_judge_text),
        ]

    def _watch(self) -> None:
        cause = self._trial.cause
        if cause and (finding := first_wrong(cause.findings)):
            self._contest.watch_mistake(cause, finding)

    def _open_as_judge_text(self) -> None:
        output = load(self._shown.outcome.output)
        self._contest.judging.open(Source(self._shown.case.text), output, self._trial.cause)

    def render(self, runner: Runner | None) -> None:
        trial, outdated = self._trials.latest, self._trials.outdated
        node("program-result").show(trial)
        if not trial:
            return
        results, running = trial.results, self._trials.is_running
        activity, fraction = runner.activity if runner and not results.found else ("", None)
        is_busy = running or fraction is not None
        node("program-status").text((is_busy and activity) or outdated or trial.verdict(running))
        node("program-status").state("busy", is_busy)
        node("program-card").card(
            trouble=not outdated and (results.found or trial.obstacle or trial.remarks)
        )
        node("program-progress").show(is_busy)
        node("program-progress").attribute("value", None if fraction is None else f"{fraction:.2f}")
        shown = None if trial.obstacle else trial.shown
        # An input and its right output outlast the verdict, for whoever is fixing the program.
        has_case = shown and not shown.outcome.is_unbuilt and (results.found or not outdated)
        for part in ("program-texts", "program-more"):
            node(part).show(has_case)
        for part in ("program-output-box", "program-to-judge"):
            node(part).show(not outdated)
        holds = not (outdated or trial.obstacle)
        self._render_fault(trial, shown if holds else None)
        self._render_remarks(trial, holds)
        self._render_triggers(trial, holds)
        node("program-asides").text(
            sentences(*self._asides(trial, running, runner)) if holds else ""
        )
        self._render_cases(trial, bool(has_case and results.found and not (running or outdated)))
        if shown:
            self._render_texts(trial, shown, holds)
        if self._scrolled_for != (trial, trial.is_finished):
            self._scrolled_for = trial, trial.is_finished
            node("program-result").element.scrollTop = 0
            if not node("program-editor").element.matches(":focus-within") or not trial.is_finished:
                node("program-card").element.scrollIntoView(options(block="nearest"))

    def _render_fault(self, trial: Trial, shown: JudgedRun[Puzzle] | None) -> None:
        reason, worst = trial.explanation if shown else ("", None)
        cause = trial.results.cause if shown else None
        node("program-reason").text(reason)
        node("program-detail").html(in_words(worst) if worst else "")
        node("program-cause").text(cause.words if cause else "")
        # Counting the evidence is too slow to do for every frame.
        if self._linked != (linked := (shown, cause, trial.trigger, language())):
            self._linked = linked
            node("program-link").html(lesson_link(trial.lesson if shown else None))
        node("program-watch").show(shown and trial.cause)
        node("program-errors-box").show(shown and shown.outcome.errors)

    def _render_remarks(self, trial: Trial, holds: bool) -> None:
        remarks = [one.words for one in trial.remarks[:_REMARKS_SHOWN] if holds]
        if not trial.results.found:
            remarks = [_("Warning. {text}").format(text=one) for one in remarks]
        node("program-remarks").text("\n".join(remarks))
        node("program-line").show(holds and trial.lines)
        node("program-actions").show(holds and (trial.lines or trial.cause))

    def _render_triggers(self, trial: Trial, holds: bool) -> None:
        summary, buttons = trial.results.summary if holds else None, []
        # Counting the evidence is too slow to do for every frame.
        if self._worded == (worded := (summary, trial.trigger, language())):
            return
        self._worded = worded
        for at, trigger in enumerate(summary.triggers if summary else []):
            assert summary
            advice = "" if trial.results.cause else summary.advice(trigger)
            words = Markup(f"<b>{escape(summary.words(trigger))}</b> <span>{escape(advice)}</span>")
            buttons.append(
                Button(words, partial(self._trials.choose, at), trigger is trial.trigger)
            )
        node("program-triggers").show(buttons)
        self._triggers.show(buttons)
        node("program-rest").text(summary.rest if summary else "")

    def _asides(self, trial: Trial, running: bool, runner: Runner | None) -> list[str]:
        results, asides = trial.results, list(trial.notes)
        if not results.found:
            if trial.remarks and not running:
                asides.append(_("The output is right here, but a judge may not forgive this."))
            elif (
                trial.is_finished
                and not trial.puzzle
                and trial.program.language in (Language.C, Language.CPP)
            ):
                asides.append(
                    _(
                        "If the judge still refuses it, look for what a run may not show: a variable "
                        "that is never set, or a string with no room for its last byte."
                    )
                )
            return asides
        if (
            trial.inputs_by_hand == 1
            and trial.shown is not results.found
            and trial.shown
            and not trial.shown.outcome.remarks
        ):
            asides.append(
                _(
                    "This maze is from the test input. If it is right when run alone, "
                    "something is left over from earlier ones."
                )
            )
        if results.found.outcome.fault == COMPILE:
            return [
                _(
                    "The page compiles with Clang. If your judge's GCC accepts this, "
                    'choose "Java or other" to run it yourself.'
                )
            ]
        if running:
            is_shrinking = runner and not results.is_shrunk
            asides.append(
                _("Making the input smaller…")
                if is_shrinking
                else _("Looking for when and why it fails…")
            )
        elif not trial.is_finished:
            asides.append(_("Stopped, with the smallest input so far."))
        if runner and runner.uses_long(trial.code):
            asides.append(
                _(
                    "The program uses C's long, which has 32 bits in a browser and 64 on most "
                    'judges. "turnabout stress" can tell whether that is why it fails.'
                )
            )
        return asides

    def _render_cases(self, trial: Trial, wanted: bool) -> None:
        found, buttons = trial.results.found, []
        if wanted and found and not trial.inputs_by_hand:
            first = _("Your puzzle")
            if not trial.puzzle:
                title = f'<span translate="no">{escape(found.case.title)}</span>'
                words = escape(_("Whole test: {title}")).format(title=title)
                first = Markup(f"<span>{words}</span>")
            small = _("Small case") if trial.results.is_shrunk else _("Smallest so far")
            buttons = [
                Button(
                    label,
                    partial(self._trials.choose, choice),
                    (trial.choice == WHOLE) == (choice == WHOLE),
                )
                for label, choice in ((small, SMALLEST), (first, WHOLE))
            ]
        node("program-cases").show(buttons)
        self._cases.show(buttons)

    def _render_texts(self, trial: Trial, shown: JudgedRun[Puzzle], holds: bool) -> None:
        twin = trial.twin if holds else None
        node("program-twin-box").show(twin)
        node("program-input-caption").text(_("Fails on") if twin else _("Input"))
        node("program-twin-caption").text(
            _("Right but for its layout on") if twin and twin.outcome.fault else _("Passes on")
        )
        node("program-errors-caption").text(
            _("The compiler's messages") if shown.outcome.fault == COMPILE else _("Standard error")
        )
        if self._filled != (filled := (shown, twin)):
            self._filled, given = filled, shown.case.text
            other = twin.case.text if twin else given
            node("program-input").html(_with_differences(given, other))
            node("program-twin").html(_with_differences(other, given))
            node("program-output").text(start_of(shown.outcome.output))
            node("program-answer").text(start_of(shown.right_output()))
            node("program-errors").text(shown.outcome.errors_shown)


def _with_differences(text: str, other: str) -> str:
    """Marks the lines that the other text lacks."""
    theirs, lines = Counter(start_of(other).split("\n")), []
    for line in start_of(text).split("\n"):
        lines.append(escape(line) if theirs[line] > 0 else f"<mark>{escape(line)}</mark>")
        theirs[line] -= 1
    return "\n".join(lines)
