"""The panel for a new puzzle: a blank board, or the generator."""

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node, options
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.screen import Panel
from turnabout.core.links import EDIT
from turnabout.core.messages import _, sentences
from turnabout.kinds import PICTURE
from turnabout.kinds.generators import Request
from turnabout.new import choices
from turnabout.new.feature import NewFeature
from turnabout.new.generating import Form


class NewPanel(View[NewFeature]):
    shown_for, element = Panel.NEW, "new-panel"

    def __init__(self, context: Context, state: NewFeature) -> None:
        super().__init__(context, state)
        self._generating = self.state.generating
        self._actions = Buttons("making-actions", context)
        for name, text in choices.recall(context.store).items():
            field = node(f"new-{name}").element
            default, field.value = field.value, text
            field.value = field.value or default  # it is empty if the field does not take that text
        self.loop.listen("new-panel", "input", self._changed)
        # On a phone it unfolds below the panel's edge.
        self.loop.listen(
            "new-many",
            "toggle",
            lambda event: event.target.scrollIntoView(options(block="nearest")),
        )

    def commands(self) -> list[Command]:
        generating = self._generating
        return [
            Command("generate", lambda: generating.generate(_form())),
            Command("generate-to-play", lambda: generating.generate_to_play(_form())),
            Command("generate-set", self._generate_set),
            Command("blank", lambda: generating.blank(_form())),
        ]

    def _changed(self, _event: object) -> None:
        self._generating.form_changed()
        choices.remember(self.context.store, _form())

    def _generate_set(self) -> None:
        many = {"count": node("new-count").value, "rising": "yes" * node("new-rising").checked}
        self.state.generate_set({**_form(), **many}, node("new-author").value)

    def render(self) -> None:
        for name, label in zip(
            ("rows", "cols"), self.workspace.kind.words.size_labels, strict=True
        ):
            node(f"new-{name}-label").text(_(label))
        generating, workspace = self._generating, self.workspace
        status, detail, buttons = generating.refusal, "", []
        if generating.progress is not None:
            status = _("Generating…")
            buttons = [Button(_("Stop and keep the best"), generating.stop)]
        elif (made := generating.made) and workspace.screen.mode == EDIT and not status:
            verdict = self.state.verdict()
            outcome = _("{verdict} Seed {seed}.")
            if made.stopped:
                outcome = _("{verdict} Stopped early, so no seed gives this one again.")
            status = outcome.format(verdict=verdict, seed=made.request.seed)
            detail = sentences(self.state.grade(), _in_words(made.request))
            buttons = [Button(_("Play it"), workspace.play), Button(_("Edit it"), workspace.keep)]
        node("making-card").show(status)
        node("making-card").card(trouble=generating.refusal)
        node("making-status").text(status)
        node("making-detail").text(detail)
        node("making-progress").show(generating.progress is not None)
        node("making-progress").attribute("value", f"{generating.progress or 0:.2f}")
        self._actions.show(buttons, busy=generating.progress is not None)


def _form() -> Form:
    names = "rows", "cols", "seed", "level", "style", "fill", "smudged"
    return {name: node(f"new-{name}").value for name in names}


def _in_words(request: Request) -> str:
    """The form may have changed since, and a seed means nothing without the rest."""

    def option(value: str) -> object:
        return node("new-panel").element.querySelector(f'option[value="{value}"]').textContent

    choices = {_("Level"): option(request.level)}
    if request.kind == PICTURE.id:
        choices = {_("Fill, per cent"): request.fill}
        if request.smudged:
            choices[_("Hide letters")] = option(request.smudged)
    else:
        choices[_("Style")] = option(request.style)
    parts = (_("{label}: {value}").format(label=one, value=choices[one]) for one in choices)
    return " · ".join([f"{request.rows}×{request.cols}", *parts])
