"""Keeps a CodeMirror editor and a stored program in step; see ../scripts/editor.js."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy

from turnabout.app.page.dom import node, options
from turnabout.app.page.loop import Loop
from turnabout.app.storage.programs import Program
from turnabout.contest.trial import Trial
from turnabout.core.messages import _, language
from turnabout.core.text import Source, load


class CodeEditor:
    def __init__(
        self,
        loop: Loop,
        parent: str,
        module: Any,
        run: Callable[[], object],
        replaced: Callable[[Source], object],
    ) -> None:
        """`replaced` is given a text that has taken the place of the whole program."""
        self._replaced = replaced
        changed = create_proxy(lambda code, whole: loop.attempt(lambda: self._typed(code, whole)))
        self._editor = module.createEditor(
            node(parent).element,
            options(changed=changed, run=create_proxy(lambda: loop.attempt(run))),
        )
        self.go_to: Callable[[int], object] = self._editor.goTo
        self.scroll_to: Callable[[int], object] = self._editor.scrollToTop
        # What the editor holds, and the trial whose lines it has marked.
        self._program: Program | None = None
        self._code = self._language = ""
        self._marked: object = None

    def _typed(self, code: str, is_whole: bool) -> None:
        before, self._code = self._code, code
        if is_whole:
            self._replaced(load(code))
        elif self._program:
            self._program.edit(code, before)

    def show(self, program: Program, trial: Trial | None) -> None:
        code, is_other = program.code, program is not self._program
        if self._language != language():
            self._language = language()
            self._editor.reword(_("Your program"), options(**_phrases()))
        if is_other or code != self._code:
            self._editor.show(code, program.language.value * is_other)
            self._program, self._code = program, code
        lines = trial.lines if trial and trial.code == code else []
        if is_other or self._marked != (trial, lines):
            self._marked = trial, lines
            self._editor.mark(*lines)


def _phrases() -> dict[str, str]:
    """CodeMirror's own words, for its search and for a screen reader."""
    return {
        "Find": _("Find"),
        "Replace": _("Replace with"),
        "next": _("Next"),
        "previous": _("Previous"),
        "all": _("All"),
        "match case": _("Match case"),
        "regexp": _("Pattern"),
        "by word": _("Whole words"),
        "replace": _("Replace"),
        "replace all": _("Replace all"),
        "close": _("Close"),
        "Go to line": _("Go to the line"),
        "go": _("Go"),
        "current match": _("current match"),
        "on line": _("on line"),
        # Translators: keep the $, which stands for a number.
        "replaced match on line $": _("Replaced the match on line $"),
        "replaced $ matches": _("Replaced $ matches"),
        "Selection deleted": _("Selection deleted"),
        "Control character": _("Control character"),
    }
