"""The buttons and shortcuts that act on a selected part of the board."""

from collections.abc import Callable

from turnabout.app.page import clipboard
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import focus, node, reveal
from turnabout.app.page.view import Context
from turnabout.core.messages import _
from turnabout.draw.feature import DrawFeature


class SelectionControls:
    def __init__(self, context: Context, draw: DrawFeature) -> None:
        self._draw, self._loop = draw, context.loop
        self._workspace, self._notices = context.workspace, context.notices

    def commands(self) -> list[Command]:
        draw = self._draw

        def on_area(button: str, run: Callable[[], object], *keys: str) -> Command:
            return Command(button, run, keys, self._has_area, self._has_area)

        return [
            Command("select", self._switch, ("7",), keys_apply=self._drawing),
            Command("select-all", self._select_all, ("Control+a",), keys_apply=self._drawing),
            Command("select-done", self._switch),
            on_area("part-turn", lambda: draw.editor.selection.turn(), "t", "T"),
            on_area("part-mirror", lambda: draw.editor.selection.mirror(), "m", "M"),
            on_area("part-clear", lambda: draw.editor.selection.clear(), "Delete", "Backspace"),
            on_area("part-copy", self._copy, "Control+c"),
            on_area("part-cut", self._cut, "Control+x"),
            Command("part-paste", self._paste, enabled=self._has_copy),
        ]

    def _drawing(self) -> bool:
        screen = self._workspace.screen
        return self._workspace.drawing and not (screen.proposal or screen.panel)

    def _has_area(self) -> bool:
        editor = self._draw.editor
        return editor.selecting and self._drawing() and bool(editor.selection.area)

    def _has_copy(self) -> bool:
        editor = self._draw.editor
        return editor.selecting and bool(editor.selection.copied)

    def _switch(self) -> None:
        editor = self._draw.editor
        editor.switch(editor.selection.tool)
        self._loop.after_render(lambda: reveal("selection"))
        self._loop.after_render(lambda: focus("board"))

    def _select_all(self) -> None:
        if not self._draw.editor.selecting:
            self._switch()
        self._workspace.dismiss()
        self._draw.editor.selection.select_all()

    def _copy(self) -> None:
        text = self._draw.editor.selection.copy()
        clipboard.copy(text, self._notices, _("Ready to paste, here or on another board."))

    def _cut(self) -> None:
        self._copy()
        self._draw.editor.selection.clear()

    def _paste(self) -> None:
        self._draw.paste_part(self._draw.editor.selection.copied)

    def render(self) -> None:
        selecting = self._draw.editor.selecting
        node("select").state("pressed", selecting)
        node("selection").show(selecting)
        # These have the same names as the part's, and would change the whole board.
        node("transforms").show(not selecting)
