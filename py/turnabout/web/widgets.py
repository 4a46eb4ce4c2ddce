"""Rows of buttons, long lists and long texts, updated in place so that focus is never lost."""

from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple

from pyscript import document

from turnabout.web.dom import Node, node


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

    def __init__(
        self, element_id: str, commands: dict[str, Callable[[str], object]], size: int = 60
    ) -> None:
        self._id, self._size, self._page = element_id, size, 0
        self._current: int | None = None
        node(element_id).html(
            f'<div id="{element_id}-items" class="items"></div>'
            f'<div id="{element_id}-pages" class="pages"></div>'
        )
        self._items, self._pages = (
            Buttons(node(f"{element_id}-{part}")) for part in ("items", "pages")
        )
        commands[f"{element_id}-page"] = self._turn

    def _turn(self, page: str) -> None:
        self._page = int(page)

    def show(self, count: int, item: Callable[[int], str], current: int | None) -> None:
        """Turns to `current`, and scrolls to it, whenever it changes."""
        node(self._id).show(count)
        moved, self._current = current != self._current, current
        last = max(0, count - 1) // self._size
        self._page = min(
            last, current // self._size if moved and current is not None else self._page
        )
        shown = range(self._page * self._size, min(count, (self._page + 1) * self._size))
        self._items.show([Button(item(at), f"{self._id}:{at}", at == current) for at in shown])
        node(f"{self._id}-pages").show(last)
        self._pages.show(
            [
                Button("Earlier", f"{self._id}-page:{self._page - 1}", enabled=self._page > 0),
                Button(
                    f"{shown.start + 1:,}–{shown.stop:,} of {count:,}",
                    f"{self._id}-page:{last // 2}",
                    look="quiet",
                    title="Go to the middle",
                ),
                Button("Later", f"{self._id}-page:{self._page + 1}", enabled=self._page < last),
            ]
            if last
            else []
        )
        if moved and current is not None and current in shown:
            self._scroll_to(self._items.nodes[shown.index(current)])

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

    def __init__(self, element_id: str, read_only: bool = False) -> None:
        self.node, self._read_only = node(element_id), read_only
        self.text = ""
        self.cut = False

    @classmethod
    def is_long(cls, text: str) -> bool:
        return len(text) > cls._MOST_CHARACTERS or text.count("\n") > cls._MOST_LINES

    def show(self, text: str) -> None:
        if text == self.text:
            return
        self.text, self.cut = text, self.is_long(text)
        if self.cut:
            start = "\n".join(text[:10_000].split("\n")[: self._SHORT_LINES])
            text = f"{start}\n… and more, {text.count(chr(10)):,} lines in all.\nCopy takes the whole text."
        self.node.attribute("readonly", "" if self.cut or self._read_only else None)
        self.node.forget()
        self.node.fill(text)

    def read(self) -> str:
        """What the user has typed."""
        self.text = self.node.value
        return self.text

    def select_line(self, line: int) -> None:
        """Select a line, from 0, and scroll to it."""
        box, lines = self.node.element, self.node.value.split("\n")
        if line < len(lines):
            # JavaScript counts UTF-16 units.
            start = sum(len(text.encode("utf-16-le", "replace")) // 2 + 1 for text in lines[:line])
            box.focus()
            box.setSelectionRange(start, start + len(lines[line]))
            box.scrollTop = box.scrollHeight * line / len(lines) - box.clientHeight / 2
