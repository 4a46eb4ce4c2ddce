"""The panel for a new puzzle: a blank board, or the generator."""

from functools import partial

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node, options
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.page.widgets.fields import labelled
from turnabout.app.screen import Panel
from turnabout.core.generating import ChoiceField, Field, Improvement
from turnabout.core.links import EDIT
from turnabout.core.messages import _
from turnabout.core.puzzle import Puzzle
from turnabout.generate.feature import GenerateFeature
from turnabout.generate.generating import Form, Generated


class NewPanel(View[GenerateFeature]):
    shown_for, element = Panel.NEW, "new-panel"

    def __init__(self, context: Context, state: GenerateFeature) -> None:
        super().__init__(context, state)
        self._generating = self.state.generating
        self._actions = Buttons("making-actions", context)
        self._improvements = Buttons("new-improvements", context)
        self.loop.listen("new-panel", "input", lambda _event: self._generating.form_changed())
        # On a phone it unfolds below the panel's edge.
        self.loop.listen(
            "new-many",
            "toggle",
            lambda event: event.target.scrollIntoView(options(block="nearest")),
        )

    def commands(self) -> list[Command]:
        generating = self._generating
        return [
            Command("generate", lambda: generating.generate(self._form())),
            Command("generate-to-play", lambda: generating.generate_to_play(self._form())),
            Command("generate-set", self._generate_set),
            Command("complete", lambda: generating.complete(self._form())),
            Command("blank", lambda: generating.blank(self._form())),
        ]

    def _generate_set(self) -> None:
        many = {"count": node("new-count").value, "rising": "yes" * node("new-rising").checked}
        self.state.generate_set({**self._form(), **many}, node("new-author").value)

    @property
    def _fields(self) -> dict[str, Field]:
        """By the id of the element."""
        generator, kind = self._generating.generator, self.workspace.kind
        return {f"new-{kind.id}-{one.id}": one for one in generator.fields}

    def _form(self) -> Form:
        shared = {name: node(f"new-{name}").value for name in ("rows", "cols", "seed")}
        return shared | {field.id: node(box).value for box, field in self._fields.items()}

    def render(self) -> None:
        kind, generator = self.workspace.kind, self._generating.generator
        for name, label in zip(("rows", "cols"), kind.words.size_labels, strict=True):
            node(f"new-{name}-label").text(_(label))
        node("new-fields").section(kind.id, lambda: _form_row(self._fields))
        node("new-rising-label").show(generator.levels)
        completion = generator.completion
        node("complete").show(completion)
        if completion:
            node("complete").text(_(completion.label))
            node("complete").attribute("title", _(completion.meaning))
        self._improvements.show(
            [
                Button(_(one.label), partial(self._improve, one), title=_(one.meaning))
                for one in self.state.improvements()
            ]
        )
        self._render_card()

    def _improve(self, improvement: Improvement[Puzzle]) -> None:
        self.state.improve(improvement, self._form())

    def _render_card(self) -> None:
        generating, workspace = self._generating, self.workspace
        status, detail, buttons = generating.refusal, "", []
        if generating.running:
            status = _("Generating…")
            buttons = [Button(_("Stop and keep the best"), generating.stop)]
        elif (made := generating.made) and workspace.screen.mode == EDIT and not status:
            verdict = self.state.verdict()
            outcome = _("{verdict} Seed {seed}.")
            if made.stopped:
                outcome = _("{verdict} Stopped early, so no seed gives this one again.")
            status = outcome.format(verdict=verdict, seed=made.request.seed)
            detail = self._made_from(made)
            buttons = [Button(_("Play it"), workspace.play), Button(_("Edit it"), workspace.keep)]
        node("making-card").show(status)
        node("making-card").card(trouble=generating.refusal)
        node("making-status").text(status)
        node("making-detail").text(detail)
        node("making-progress").show(generating.running)
        node("making-progress").attribute("value", f"{generating.progress.fraction:.2f}")
        self._actions.show(buttons)

    def _made_from(self, made: Generated) -> str:
        """The form may have changed since, and a seed means nothing without the rest."""
        rows, cols, _seed, values = made.request
        parts = [_("Your layout") if made.from_layout else f"{rows}×{cols}"]
        for field in self._fields.values():
            if (value := values.get(field.id)) is not None:
                shown = _(field.options[str(value)]) if isinstance(field, ChoiceField) else value
                parts.append(_("{label}: {value}").format(label=_(field.label), value=shown))
        return " · ".join(parts)


def _form_row(fields: dict[str, Field]) -> str:
    labels = "".join(labelled(box, field) for box, field in fields.items())
    return f'<div class="row">{labels}</div>'
