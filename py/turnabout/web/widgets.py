"""Rows of buttons, long lists and long texts, updated in place so that focus is never lost."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, NamedTuple

from pyscript import document

from turnabout.core.errors import PuzzleError
from turnabout.web.dom import Node, node
from turnabout.web.page import Page


class Button(NamedTuple):
    markup: str
    command: str
    pressed: bool | None = None
    enabled: bool = True
    look: str | None = None
    title: str | None = None


class Buttons:
    def __init__(self, parent: Node) -> None:
        self._parent = parent
        self._shown: list[Button] = []
        self.nodes: list[Node] = []

    def show(self, buttons: list[Button]) -> None:
        if buttons == self._shown:
            return
        self._shown = buttons
        while len(self.nodes) > len(buttons):
            self.nodes.pop().element.remove()
        while len(self.nodes) < len(buttons):
            self.nodes.append(
                Node(self._parent.element.appendChild(document.createElement("button")))
            )
        for shown, button in zip(self.nodes, buttons, strict=True):
            shown.html(button.markup)
            shown.attribute("data-do", button.command)
            shown.attribute("class", button.look)
            shown.attribute("title", button.title)
            shown.state("pressed", button.pressed)
            shown.state("disabled", None if button.enabled else True)


class PagedList:
    """A page of a list of any length. Its items run the command `<id>:<index>`."""

    def __init__(self, element_id: str, page: Page, size: int = 60) -> None:
        self._id, self._size, self._page = element_id, size, 0
        self._current: int | None = None
        self._sought: int | None = None
        node(element_id).html(
            f'<div id="{element_id}-items" class="items"></div><div id="{element_id}-pages" class="pages">'
            f'<button id="{element_id}-earlier" data-do="{element_id}-turn:-1">Earlier</button>'
            f'<input id="{element_id}-number" type="number" min="1" aria-label="Go to number">'
            f'<button id="{element_id}-later" data-do="{element_id}-turn:1">Later</button></div>'
        )
        self._items = Buttons(node(f"{element_id}-items"))
        page.commands[f"{element_id}-turn"] = self._turn
        page.listen(f"{element_id}-number", "change", self._seek)

    def _turn(self, pages: str) -> None:
        self._sought = (self._page + int(pages)) * self._size

    def _seek(self, event: Any) -> None:
        self._sought = Node(event.target).number("That") - 1
        event.target.value = ""

    def show(self, count: int, item: Callable[[int], str], current: int | None) -> None:
        """Turns to `current`, and scrolls to it, whenever it changes."""
        node(self._id).show(count)
        sought = self._sought if current == self._current else current
        self._current, self._sought = current, None
        last = max(0, count - 1) // self._size
        self._page = max(0, min(last, self._page if sought is None else sought // self._size))
        shown = range(self._page * self._size, min(count, (self._page + 1) * self._size))
        self._items.show([Button(item(at), f"{self._id}:{at}", at == current) for at in shown])
        node(f"{self._id}-pages").show(last)
        node(f"{self._id}-earlier").state("disabled", not self._page)
        node(f"{self._id}-later").state("disabled", self._page == last)
        node(f"{self._id}-number").attribute(
            "placeholder", f"{shown.start + 1:,}–{shown.stop:,} of {count:,}"
        )
        if sought is not None and sought in shown:
            self._scroll_to(self._items.nodes[sought - shown.start])

    def _scroll_to(self, item: Node) -> None:
        box, top = node(f"{self._id}-items").element, item.element.offsetTop
        box.scrollTop = min(
            top, max(box.scrollTop, top + item.element.offsetHeight - box.clientHeight)
        )


def numbered(lines: Sequence[str]) -> Callable[[int], str]:
    return lambda at: f"<small>{at + 1}</small>{escape(lines[at])}"


class TextBox:
    """A text area that shows only the start of a very long text: laying it all out takes seconds."""

    _MOST_LINES, _SHORT_LINES, _MOST_CHARACTERS = 1500, 150, 100_000
    _CUT = "lines in all. Copying takes the whole text."

    def __init__(self, element_id: str) -> None:
        self.node = node(element_id)
        self.text = ""
        self.cut = False

    @classmethod
    def is_long(cls, text: str) -> bool:
        return len(text) > cls._MOST_CHARACTERS or text.count("\n") > cls._MOST_LINES

    def show(self, text: str) -> None:
        if text != self.text:
            self.text, self.cut = text, self.is_long(text)
            self._fill()

    def _fill(self) -> None:
        text = self.text
        if self.cut:
            start = "\n".join(text[:10_000].split("\n")[: self._SHORT_LINES])
            text = f"{start}\n…\n{text.count(chr(10)):,} {self._CUT}"
        self.node.element.value = text

    def read(self) -> str:
        """What the user has typed. A text that is shown cut can be replaced, but not edited."""
        typed = self.node.value
        if self.cut and len(typed) > 1:
            self._fill()
            raise PuzzleError(
                "This text is too long to edit here. Paste another, or select all and type."
            )
        self.text, self.cut = typed, False
        return typed

    def select_line(self, line: int) -> None:
        """Select a line, from 0, and scroll to it."""
        box, lines = self.node.element, self.node.value.split("\n")
        if line < len(lines):
            # JavaScript counts UTF-16 units.
            start = sum(len(text.encode("utf-16-le", "replace")) // 2 + 1 for text in lines[:line])
            box.focus()
            box.setSelectionRange(start, start + len(lines[line]))
            box.scrollTop = box.scrollHeight * line / len(lines) - box.clientHeight / 2
