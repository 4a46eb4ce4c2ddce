"""The panel for drawing: tools, the verdict, measures and changes to the whole board."""

from __future__ import annotations

from functools import partial
from html import escape
from typing import Any

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.files import read_image, take_picked
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons, Markup, with_icon
from turnabout.app.page.widgets.fields import worded
from turnabout.app.typed_numbers import whole_number
from turnabout.core.grid import EAST, NORTH, SOUTH, WEST
from turnabout.core.links import EDIT
from turnabout.core.messages import _, language
from turnabout.core.puzzle import Puzzle, one_line
from turnabout.draw.editing import Editing
from turnabout.draw.feature import DrawFeature
from turnabout.draw.panel_edits import PanelEdits
from turnabout.draw.views.notations import Notations
from turnabout.draw.views.partner import PartnerControls
from turnabout.draw.views.selection import SelectionControls

_EDGES = {"top": NORTH, "right": EAST, "bottom": SOUTH, "left": WEST}
_SIZES = ("rows", "cols")


class DrawPanel(View[DrawFeature]):
    shown_for, element = EDIT, "draw-panel"

    def __init__(self, context: Context, state: DrawFeature) -> None:
        super().__init__(context, state)
        listen = self.loop.listen
        self._tools, self._repairs, self._measures, self._transforms, self._conversions = (
            Buttons(parent, context)
            for parent in ("tools", "repairs", "measures", "transforms", "conversions")
        )
        self._laid_out: object = None
        self._notations: dict[str, Notations] = {}
        self._partners: dict[str, PartnerControls] = {}
        self._selection = SelectionControls(context, state)
        listen("name", "input", lambda event: self._edits.rename(event.target.value))
        listen("author", "input", lambda event: self._edits.set_author(event.target.value))
        listen("puzzle-note", "input", lambda event: self._edits.set_note(event.target.value))
        for field in _SIZES:
            listen(field, "change", self._resize)
        for field in ("name", "author", "puzzle-note", *_SIZES):
            listen(field, "blur", lambda _event: self.workspace.end_run())
        listen("choices", "change", self._choose)
        listen("show-solution", "change", self._show_solution)
        listen("measuring", "toggle", self._measuring)
        listen("image-file", "change", lambda event: take_picked(event.target, self._open_image))

    @property
    def _edits(self) -> PanelEdits:
        return self.state.editor.edits

    def commands(self) -> list[Command]:
        return self._selection.commands() + [
            Command(f"{verb}-{name}", partial(self._move_edge, side, outward))
            for verb, outward in (("grow", 1), ("shrink", -1))
            for name, side in _EDGES.items()
        ]

    def _move_edge(self, side: int, outward: int) -> None:
        self._edits.move_edge(side, outward)

    def _resize(self, _event: Any) -> None:
        # If the size is refused, the fields go back to the board's.
        for field in _SIZES:
            node(field).forget()
        self.notices.clear()
        self._edits.resize(*(whole_number(node(field).value, _("The size")) for field in _SIZES))

    def _choose(self, event: Any) -> None:
        choice = self.state.editor.editing.choices[int(event.target.dataset.at)]
        self._edits.choose(choice, event.target.selectedIndex)

    def _show_solution(self, event: Any) -> None:
        self.state.editor.set_show_solution(event.target.checked)

    def _measuring(self, event: Any) -> None:
        self.state.editor.analysis.set_measuring(event.target.open)

    async def _open_image(self, file: Any) -> None:
        self.state.import_image(*await read_image(file))

    def render(self) -> None:
        editor, kind, puzzle = self.state.editor, self.workspace.kind, self.workspace.puzzle
        if self._laid_out != (kind, editor.tool, language()):
            self._laid_out = kind, editor.tool, language()
            self._render_tools(editor.editing)
        self._render_verdict()
        node("show-solution").tick(editor.show_solution)
        for field, text in (
            ("name", puzzle.name),
            ("author", puzzle.author),
            ("puzzle-note", puzzle.note),
        ):
            node(field).fill(text, tidied=one_line)
        node("crediting").show(not self.state.welcome)
        for field, size in zip(_SIZES, (puzzle.rows, puzzle.cols), strict=True):
            node(field).fill(str(size))
        for at, choice in enumerate(editor.editing.choices):
            node(f"choice-{kind.id}-{at}").fill(_(choice.options[choice.read(puzzle)]))
        self._render_measures()
        self._selection.render()
        if editor.analysis.measuring:
            self._render_partner()
        if notations := self._notations.get(kind.id):
            notations.render()

    def _render_tools(self, editing: Editing[Puzzle]) -> None:
        """Renders everything that depends only on the kind and its tool."""
        editor, kind = self.state.editor, self.workspace.kind
        self._tools.show(
            [
                Button(
                    with_icon(tool.icon, _(tool.label)),
                    partial(editor.choose, tool),
                    tool is editor.tool,
                    title=_("{label} ({key})").format(label=_(tool.label), key=number),
                )
                for number, tool in enumerate(editing.tools, 1)
            ]
        )
        node("solution-label").text(_(editing.solution_label))
        for field, label in zip(_SIZES, kind.words.size_labels, strict=True):
            node(f"{field}-label").text(_(label))
            node(field).attribute("max", str(kind.largest_side))
        node("measuring").show(editing.measures)
        node("measuring").attribute("open", "" if editor.analysis.measuring else None)
        transforms = [
            Button(_(one.label), partial(editor.edits.transform, one)) for one in editing.transforms
        ]
        conversions = [
            Button(_(one.label), partial(editor.edits.convert, one)) for one in editing.conversions
        ]
        if editing.imports_images:
            pick = Button(_("Import an image"), lambda: node("image-file").element.click())
            conversions.insert(0, pick)
        self._transforms.show(transforms)
        self._conversions.show(conversions)
        node("choices").section(kind.id, lambda: _choices(kind.id, editing))
        node("notations").section(kind.id, str)
        if editing.notations and kind.id not in self._notations:
            self._notations[kind.id] = Notations(self.context, f"notations-{kind.id}", editor)

    def _render_verdict(self) -> None:
        editor, screen = self.state.editor, self.workspace.screen
        analysis, edits = editor.analysis, editor.edits
        works, summary, detail = analysis.verdict[:3]
        buttons = []
        if screen.proposal and screen.can_apply:
            works, summary, detail = True, screen.proposal.summary, ""
            apply = Button(_("Apply"), self.workspace.apply, look="primary")
            buttons = [apply, Button(_("Cancel"), edits.cancel_work)]
            if (improving := editor.improving) and improving.is_proposing:
                buttons.insert(1, Button(_("Try again"), improving.again))
        elif edits.improving and (improving := editor.improving):
            works, summary, detail = True, _("Working…"), ""
            stop = Button(_("Stop and keep the best"), improving.stop)
            buttons = [stop, Button(_("Cancel"), edits.cancel_work)]
            node("verdict-progress").attribute("value", f"{improving.fraction:.2f}")
        elif edits.repairing:
            buttons = [Button(_("Working… Cancel"), edits.cancel_work)]
        elif repair := analysis.verdict.repair:
            buttons = [Button(repair.label, edits.propose_repair)]
        if self.workspace.has_dismissed_proposal and not (edits.improving or edits.repairing):
            buttons.append(Button(_("Show the preview again"), self.workspace.propose_again))
        node("verdict").text(summary)
        node("verdict").state("busy", not analysis.current)
        node("verdict-detail").text(detail)
        node("verdict-card").card(trouble=not works)
        node("verdict-progress").show(edits.improving)
        self._repairs.show(buttons)

    def _render_partner(self) -> None:
        kind = self.workspace.kind
        node("partner").section(kind.id, str)
        if improving := self.state.editor.improving:
            if kind.id not in self._partners:
                parent = f"partner-{kind.id}"
                self._partners[kind.id] = PartnerControls(
                    self.context, parent, self.state.editor, improving
                )
            self._partners[kind.id].render()

    def _render_measures(self) -> None:
        editor = self.state.editor
        self._measures.show(
            [
                Button(
                    Markup(
                        f"<span>{escape(measure.name)}</span> <b>{escape(measure.value)}</b> "
                        f"<small>{escape(measure.meaning)}</small>"
                    ),
                    partial(editor.analysis.choose, at),
                    at == editor.analysis.chosen,
                )
                for at, measure in enumerate(editor.analysis.measures)
            ]
        )


def _choices(kind_id: str, editing: Editing[Puzzle]) -> str:
    fields = []
    for at, choice in enumerate(editing.choices):
        label, meaning = worded("span", choice.label), worded("small", choice.meaning)
        options = "".join(worded("option", option) for option in choice.options)
        fields.append(
            f"<label><span>{label} {meaning}</span>"
            f'<select id="choice-{kind_id}-{at}" data-at="{at}" autocomplete="off">{options}'
            "</select></label>"
        )
    return "".join(fields)
