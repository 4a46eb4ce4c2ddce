"""The buttons and shortcuts that act on a selected part of the board."""

from collections.abc import Callable

from turnabout.core.messages import _
from turnabout.web import clipboard
from turnabout.web.commands import Command
from turnabout.web.dom import focus, node, reveal
from turnabout.web.view import Context


class SelectionControls:
    """Asks for the editor's selection only once it is in use, as that imports it."""

    def __init__(self, context: Context) -> None:
        self._studio, self._loop = context.studio, context.loop

    def commands(self) -> list[Command]:
        studio = self._studio

        def on_area(button: str, run: Callable[[], object], *keys: str) -> Command:
            return Command(button, run, keys, self._has_area, self._has_area)

        return [
            Command("select", self._switch, ("7",), keys_apply=self._drawing),
            Command("select-all", self._select_all, ("Control+a",), keys_apply=self._drawing),
            Command("select-done", self._switch),
            on_area("part-turn", lambda: studio.editor.selection.turn(), "t", "T"),
            on_area("part-mirror", lambda: studio.editor.selection.mirror(), "m", "M"),
            on_area("part-clear", lambda: studio.editor.selection.clear(), "Delete", "Backspace"),
            on_area("part-copy", self._copy, "Control+c"),
            on_area("part-cut", self._cut, "Control+x"),
            Command("part-paste", self._paste, enabled=self._has_copy),
        ]

    def _drawing(self) -> bool:
        studio = self._studio
        in_sight = studio.controller is studio.editor and not studio.workspace.screen.panel
        return in_sight and bool(studio.workspace.kind.editing.lift)

    def _has_area(self) -> bool:
        editor = self._studio.editor
        return editor.selecting and self._drawing() and bool(editor.selection.area)

    def _has_copy(self) -> bool:
        editor = self._studio.editor
        return editor.selecting and bool(editor.selection.copied)

    def _switch(self) -> None:
        editor = self._studio.editor
        editor.switch(editor.selection.tool)
        self._loop.after_render(lambda: reveal("selection"))
        self._loop.after_render(lambda: focus("board"))

    def _select_all(self) -> None:
        if not self._studio.editor.selecting:
            self._switch()
        self._studio.workspace.dismiss()
        self._studio.editor.selection.select_all()

    def _copy(self) -> None:
        text = self._studio.editor.selection.copy()
        clipboard.copy(text, self._studio.notices, _("Ready to paste, here or on another board."))

    def _cut(self) -> None:
        self._copy()
        self._studio.editor.selection.clear()

    def _paste(self) -> None:
        self._studio.paste_part(self._studio.editor.selection.copied)

    def render(self) -> None:
        selecting = self._studio.editor.selecting
        node("select").show(self._studio.workspace.kind.editing.lift)
        node("select").state("pressed", selecting)
        node("selection").show(selecting)
        # These have the same names as the part's, and would change the whole board.
        node("transforms").show(not selecting)
