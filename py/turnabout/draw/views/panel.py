"""The panel for drawing: tools, the verdict and changes to the whole board."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.files import picker, read_image
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons, with_icon
from turnabout.app.page.widgets.smudge_levels import SmudgeLevels
from turnabout.app.typed_numbers import whole_number
from turnabout.core.grid import EAST, NORTH, SOUTH, WEST
from turnabout.core.links import EDIT
from turnabout.core.messages import _, language
from turnabout.core.puzzle import Puzzle, byline, one_line
from turnabout.draw.editing import Editing
from turnabout.draw.feature import DrawFeature
from turnabout.draw.panel_edits import PanelEdits
from turnabout.draw.views.improving import ImprovingControls
from turnabout.draw.views.notations import Notations
from turnabout.draw.views.selection import SelectionControls
from turnabout.kinds import KINDS
from turnabout.maze import rules
from turnabout.maze.model import Maze

_EDGES = ("top", NORTH), ("right", EAST), ("bottom", SOUTH), ("left", WEST)
_SIZES = ("rows", "cols")


class DrawPanel(View[DrawFeature]):
    shown_for, element = EDIT, "draw-panel"

    def __init__(self, context: Context, state: DrawFeature) -> None:
        super().__init__(context, state)
        listen = self.loop.listen
        self._tools, self._repairs = Buttons("tools", context), Buttons("repairs", context)
        self._improving = ImprovingControls(context, state)
        self._laid_out: object = None
        self._notations: Notations | None = None
        self._selection = SelectionControls(context, state)
        self._smudge_levels: SmudgeLevels | None = None
        listen("name", "input", lambda event: self._edits.rename(event.target.value))
        listen("author", "input", lambda event: self._edits.set_author(event.target.value))
        listen("puzzle-note", "input", lambda event: self._edits.set_note(event.target.value))
        for field in _SIZES:
            listen(field, "change", self._resize)
        for field in ("name", "author", "puzzle-note", *_SIZES):
            listen(field, "blur", lambda _event: self.workspace.end_run())
        listen(
            "house-rule",
            "change",
            lambda event: self._edits.set_house_rule(int(event.target.value)),
        )
        listen(
            "show-solution",
            "change",
            lambda event: state.editor.set_show_solution(event.target.checked),
        )

    @property
    def _edits(self) -> PanelEdits:
        return self.state.editor.edits

    def commands(self) -> list[Command]:
        def edit(button: str, change: Callable[..., None], *given: object) -> Command:
            return Command(button, lambda: change(self._edits, *given))

        return [
            *self._selection.commands(),
            *self._improving.commands(),
            *(edit(name, PanelEdits.transform, name) for name in ("rotate", "mirror", "clear")),
            *(edit(f"grow-{name}", PanelEdits.move_edge, side, 1) for name, side in _EDGES),
            *(edit(f"shrink-{name}", PanelEdits.move_edge, side, -1) for name, side in _EDGES),
            edit("use-as-shape", PanelEdits.use_as_shape),
            picker(self.loop, "import-image", "image-file", self._open_image),
        ]

    def _resize(self, _event: Any) -> None:
        # If the size is refused, the fields go back to the board's.
        for field in _SIZES:
            node(field).forget()
        self.notices.clear()
        self._edits.resize(*(whole_number(node(field).value, _("The size")) for field in _SIZES))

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
        self._render_credit()
        for field, size in zip(_SIZES, (puzzle.rows, puzzle.cols), strict=True):
            node(field).fill(str(size))
        self._selection.render()
        if isinstance(puzzle, Maze):
            node("house-rule").fill(str(puzzle.rule.value))
            shown = proposal.puzzle if (proposal := self.workspace.screen.proposal) else puzzle
            node("rule-now").text(rules.house_rule(cast("Maze", shown)))
            self._improving.render()
        else:
            self._notations = self._notations or Notations(self.context, editor.notations)
            self._notations.render()
            self._smudge_levels = self._smudge_levels or SmudgeLevels("smudge", self.context)
            self._smudge_levels.render(editor.smudging)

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

    def _render_verdict(self) -> None:
        editor, screen = self.state.editor, self.workspace.screen
        analysis, edits = editor.analysis, editor.edits
        works, summary, detail = analysis.verdict[:3]
        buttons, working = [], edits.improving or edits.repairing
        if screen.proposal and screen.can_apply:
            works, summary, detail = True, screen.proposal.summary, ""
            apply = Button(_("Apply"), self.workspace.apply, look="primary")
            buttons = [apply, Button(_("Cancel"), edits.cancel_work)]
            if editor.improving.is_proposing:
                buttons.insert(1, Button(_("Try again"), self.state.improve))
        elif edits.improving:
            works, summary, detail = True, _("Working…"), ""
            stop = Button(_("Stop and keep the best"), editor.improving.stop)
            buttons = [stop, Button(_("Cancel"), edits.cancel_work)]
            node("verdict-progress").attribute("value", f"{editor.improving.fraction:.2f}")
        elif edits.repairing:
            buttons = [Button(_("Working… Cancel"), edits.cancel_work)]
        elif repair := analysis.verdict.repair:
            buttons = [Button(repair.label, edits.propose_repair)]
        if self.workspace.has_dismissed_proposal and not working:
            buttons.append(Button(_("Show the preview again"), self.workspace.propose_again))
        node("verdict").text(summary)
        node("verdict").state("busy", not analysis.current)
        node("grade").text("" if screen.proposal or edits.improving else analysis.grade)
        node("verdict-detail").text(detail)
        node("verdict-card").card(trouble=not works)
        node("verdict-progress").show(edits.improving)
        self._repairs.show(buttons, busy=working)

    def _render_credit(self) -> None:
        puzzle = self.workspace.puzzle
        node("credit").show(
            not self.state.welcome and (puzzle.name or puzzle.author or puzzle.note)
        )
        node("credit-name").text(KINDS.name(puzzle))
        node("credit-author").text(byline(puzzle))
        node("credit-note").text(puzzle.note)
