"""The panel for a new puzzle: the generator, the daily puzzle and the gallery."""

from datetime import date
from functools import partial
from html import escape

from pyscript import window

from turnabout.core.generating import ChoiceField, Field
from turnabout.core.jobs import Job
from turnabout.core.kind import Kind
from turnabout.core.links import EDIT
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.studio.export.figures import thumbnail
from turnabout.studio.generating import Form, Made
from turnabout.web.commands import Command
from turnabout.web.dom import node
from turnabout.web.view import Context, View
from turnabout.web.widgets.buttons import Button, Buttons, Markup


class NewPanel(View):
    element = "new-panel"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._generating = self.studio.generating
        self._actions, self._gallery, dailies = (
            Buttons(parent, context) for parent in ("making-actions", "gallery", "dailies")
        )
        self._examples: list[Button] = []
        self._examples_dark: bool | None = None
        self.loop.listen("new-panel", "input", lambda _event: self._generating.form_changed())
        offers = [
            Button(_(daily.label), partial(self._daily, kind))
            for kind in self.studio.kinds
            if kind.generator and (daily := kind.generator().daily)
        ]
        dailies.show(offers)
        node("ours").show(offers or self._generating.gallery)

    def commands(self) -> list[Command]:
        generating = self._generating
        return [
            Command("generate", lambda: generating.generate(self._form())),
            Command("generate-to-play", lambda: generating.generate_to_play(self._form())),
            Command("complete", lambda: generating.complete(self._form())),
            Command("blank", lambda: generating.blank(self._form())),
        ]

    @property
    def _fields(self) -> dict[str, Field]:
        """By the id of the element."""
        generator, kind = self._generating.generator, self.workspace.kind
        return {f"new-{kind.id}-{one.id}": one for one in (generator.fields if generator else ())}

    def _form(self) -> Form:
        shared = {name: node(f"new-{name}").value for name in ("rows", "cols", "seed")}
        return shared | {field.id: node(box).value for box, field in self._fields.items()}

    def _daily(self, kind: Kind[Puzzle]) -> None:
        now = window.Date.new()
        self._generating.daily(kind, date(now.getFullYear(), now.getMonth() + 1, now.getDate()))

    def prepare(self) -> None:
        def take(buttons: list[Button]) -> None:
            self._examples = buttons

        if self._examples_dark != (dark := self.studio.settings.dark):
            self._examples_dark = dark
            self.studio.jobs.start("gallery", self._draw_examples(dark), take)

    def _draw_examples(self, dark: bool) -> Job[list[Button]]:
        buttons = []
        for puzzle, note in self._generating.gallery.items():
            image = thumbnail(self.studio.kinds, puzzle, dark, as_played=True)
            name, remark = escape(puzzle.name), escape(_(note))
            markup = (
                f'<img class="thumb" alt="" src="{image}"><b>{name}</b> <small>{remark}</small>'
            )
            buttons.append(Button(Markup(markup), partial(self._generating.play_example, puzzle)))
            yield None
        return buttons

    def render(self) -> None:
        kind, generator = self.workspace.kind, self._generating.generator
        for name, label in zip(("rows", "cols"), kind.editing.size_labels, strict=True):
            node(f"new-{name}-label").text(_(label))
        node("new-fields").section(kind.id, lambda: _form_row(self._fields))
        node("new-seed-label").show(generator)
        node("generate").show(generator)
        node("generate-to-play").show(generator and kind.games)
        completion = generator.completion if generator else None
        node("complete").show(completion)
        if completion:
            node("complete").text(_(completion.label))
            node("complete").attribute("title", _(completion.meaning))
        self._render_card()
        self._gallery.show(self._examples)

    def _render_card(self) -> None:
        generating, workspace, analysis = (
            self._generating,
            self.workspace,
            self.studio.editor.analysis,
        )
        status, detail, buttons = generating.refusal, "", []
        if generating.running:
            status = _("Generating…")
            buttons = [Button(_("Stop and keep the best"), generating.stop)]
        elif (made := generating.made) and workspace.screen.mode == EDIT and not status:
            verdict = analysis.verdict.summary if analysis.current else _("Solving…")
            outcome = _("{verdict} Seed {seed}.")
            if made.stopped:
                outcome = _("{verdict} Stopped early, so no seed gives this one again.")
            status = outcome.format(verdict=verdict, seed=made.request.seed)
            detail = self._made_from(made)
            buttons = [Button(_("Play it"), workspace.play)] if workspace.kind.games else []
            buttons.append(Button(_("Edit it"), workspace.keep))
        node("making-card").show(status)
        node("making-card").card(trouble=generating.refusal)
        node("making-status").text(status)
        node("making-detail").text(detail)
        node("making-progress").show(generating.running)
        node("making-progress").attribute("value", f"{generating.progress.fraction:.2f}")
        self._actions.show(buttons)

    def _made_from(self, made: Made) -> str:
        """The form may have changed since, and a seed means nothing without the rest."""
        rows, cols, _seed, values = made.request
        parts = [_("Your layout") if made.from_layout else f"{rows}×{cols}"]
        for field in self._fields.values():
            if (value := values.get(field.id)) is not None:
                shown = _(field.options[str(value)]) if isinstance(field, ChoiceField) else value
                parts.append(_("{label}: {value}").format(label=_(field.label), value=shown))
        return " · ".join(parts)


def _form_row(fields: dict[str, Field]) -> str:
    labels = []
    for box, field in fields.items():
        if isinstance(field, ChoiceField):
            options = "".join(
                f'<option value="{value}"{" selected" * (value == field.default)}>{escape(_(label))}'
                for value, label in field.options.items()
            )
            control = f'<select id="{box}" autocomplete="off">{options}</select>'
        else:
            control = (
                f'<input id="{box}" type="number" inputmode="numeric" autocomplete="off" '
                f'min="{field.limits[0]}" max="{field.limits[-1]}" value="{field.default}">'
            )
        label = escape(_(field.label))
        labels.append(f"<label>{label} {control}</label>")
    return f'<div class="row">{"".join(labels)}</div>' if labels else ""
