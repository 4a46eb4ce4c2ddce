"""A text area that shows only the start of a very long text: laying it all out takes seconds."""

from collections.abc import Callable
from typing import Any

from pyscript import document

from turnabout.app.page.dom import focus, node
from turnabout.app.page.loop import IGNORED, Loop
from turnabout.core.errors import PuzzleError
from turnabout.core.messages import _, language, ngettext

_MOST_LINES, _SHORT_LINES, _MOST_CHARACTERS = 1500, 150, 100_000
_UNITS = "utf-16-le", "replace"  # JavaScript counts UTF-16 units


def _is_long(text: str) -> bool:
    return len(text) > _MOST_CHARACTERS or text.count("\n") > _MOST_LINES


class TextBox:
    """`typed` is given the text as it changes; `pasted`, if there is one, a text that replaces it."""

    def __init__(
        self,
        element_id: str,
        loop: Loop,
        typed: Callable[[str], object] = lambda text: None,
        pasted: Callable[[str], object] | None = None,
    ) -> None:
        self.node, self._typed, self._pasted = node(element_id), typed, pasted
        self._text, self._cut = "", False
        self._filled = ""  # what the page, and not the user, last put in the box
        self._language = ""  # of the note under a text that is cut
        self._paste_replaces = False
        self._selected: object = None
        for event, handler in (
            ("paste", self._paste),
            ("copy", self._copy),
            ("beforeinput", self._before_input),
            ("input", self._input),
            ("pointerdown", lambda _event: self.node.attribute("inputmode", None)),
        ):
            loop.listen(element_id, event, handler)

    def show(self, text: str) -> None:
        if text != self._text or (self._cut and self._language != language()):
            self._text, self._cut = text, _is_long(text)
            self._fill()

    def _fill(self) -> None:
        text, self._language = self._text, language()
        if self._cut:
            start = "\n".join(text[:10_000].split("\n")[:_SHORT_LINES])
            count = text.count("\n") + (not text.endswith("\n"))
            note = ngettext(
                "{count:,} line in all. Copying takes the whole text.",
                "{count:,} lines in all. Copying takes the whole text.",
                count,
            )
            text = f"{start}\n…\n{note.format(count=count)}"
        self.node.element.value = self._filled = text

    def _paste(self, event: Any) -> object:
        box, text = event.target, event.clipboardData.getData("text/plain")
        self._paste_replaces = box.selectionEnd - box.selectionStart == box.textLength
        if box.readOnly or not (text and (self._cut or _is_long(text))):
            return IGNORED
        event.preventDefault()
        return (self._pasted or self._typed)(text.replace("\r\n", "\n"))

    def _copy(self, event: Any) -> object:
        if self._cut:
            event.clipboardData.setData("text/plain", self._text)
            event.preventDefault()
        return IGNORED

    def _before_input(self, event: Any) -> object:
        """Chromium would undo past a fill, and splice bits of an older text into this one."""
        if event.inputType == "historyUndo" and self.node.value == self._filled:
            event.preventDefault()
        return IGNORED

    def _input(self, event: Any) -> object:
        """A text that is shown cut can be replaced, but not edited."""
        typed = self.node.value
        if self._cut and len(typed) > 1:
            self._fill()
            raise PuzzleError(
                _("This text is too long to edit here. Paste another, or select all and type.")
            )
        self._text, self._cut = typed, False
        if self._pasted and self._paste_replaces and event.inputType == "insertFromPaste":
            return self._pasted(typed)
        return self._typed(typed)

    @property
    def selection(self) -> tuple[int, int]:
        """In characters."""
        box, units = self.node.element, self._text.encode(*_UNITS)
        start, stop = (
            len(units[: 2 * at].decode(*_UNITS)) for at in (box.selectionStart, box.selectionEnd)
        )
        return start, stop

    def select(self, start: int, stop: int) -> None:
        """Selects these characters, and scrolls to them."""
        if (self._text, start, stop) == self._selected or self._cut:
            return
        self._selected, box = (self._text, start, stop), self.node.element
        if (start, stop) != self.selection or document.activeElement != box:
            self._show_range(self._text, start, stop)

    def select_line(self, line: int) -> None:
        """Focuses the box, with a line selected, from 0."""
        if line < len(lines := self.node.value.split("\n")):
            start = sum(len(text) + 1 for text in lines[:line])
            self.node.element.focus()
            self._show_range(self.node.value, start, start + len(lines[line]))

    def _show_range(self, text: str, start: int, stop: int) -> None:
        box = self.node.element
        box.setSelectionRange(*(len(text[:at].encode(*_UNITS)) // 2 for at in (start, stop)))
        share = (text.count("\n", 0, start) + 0.5) / (text.count("\n") + 1)
        share = share if "\n" in text else start / (len(text) + 1)
        box.scrollTop = box.scrollHeight * share - box.clientHeight / 2

    def focus_quietly(self) -> None:
        """A phone's keyboard stays away until the box is tapped."""
        if document.activeElement != self.node.element:
            self.node.attribute("inputmode", "none")
            focus(self.node.element)
