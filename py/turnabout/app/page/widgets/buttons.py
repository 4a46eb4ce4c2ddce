"""A row of buttons that a view makes."""

from html import escape
from typing import Any, NamedTuple

from pyscript import document

from turnabout.app.page.commands import Action
from turnabout.app.page.dom import Node, focus, node
from turnabout.app.page.loop import IGNORED
from turnabout.app.page.view import Context


class Markup(str):
    """HTML in which any text has been escaped. A plain string is text."""


def with_icon(icon: str, label: str) -> Markup:
    return Markup(f'<svg aria-hidden="true"><use href="#icon-{icon}"/></svg>{escape(label)}')


class Button(NamedTuple):
    content: str
    run: Action
    pressed: bool | None = None
    enabled: bool = True
    look: str | None = None
    title: str | None = None
    name: str | None = None  # for a screen reader, if the content does not say enough


class Buttons:
    def __init__(self, parent: str, context: Context, keeps_menu: bool = False) -> None:
        self._parent, self._commands, self._keeps_menu = node(parent), context.commands, keeps_menu
        self._shown: list[Button] = []
        self._looks: object = None
        self._busy = False
        # The early board may have made some, and one of them may be under a finger.
        self.nodes = [Node(made) for made in self._parent.element.children]
        context.loop.listen(parent, "click", self._clicked)

    def index_at(self, event: Any) -> int | None:
        button = event.target.closest("button[data-at]")
        return int(button.dataset.at) if button else None

    def _clicked(self, event: Any) -> object:
        if (at := self.index_at(event)) is None:
            return IGNORED
        return self._commands.press(self.nodes[at].element, self._shown[at].run, self._keeps_menu)

    def show(self, buttons: list[Button], busy: bool = False) -> None:
        """Work may end just as its Stop is pressed, so buttons shown while `busy` are not reused."""
        if self._busy and not busy:
            self._clear()
        self._busy = busy
        self._shown, looks = buttons, [(button.content, button[2:]) for button in buttons]
        if looks == self._looks:
            return
        self._looks = looks
        while len(self.nodes) > len(buttons):
            self.nodes.pop().element.remove()
        while len(self.nodes) < len(buttons):
            made = Node(self._parent.element.appendChild(document.createElement("button")))
            made.attribute("data-at", str(len(self.nodes)))
            self.nodes.append(made)
        for shown, button in zip(self.nodes, buttons, strict=True):
            (shown.html if isinstance(button.content, Markup) else shown.text)(button.content)
            shown.attribute("class", button.look)
            shown.attribute("title", button.title)
            shown.attribute("aria-label", button.name)
            shown.state("pressed", button.pressed)
            shown.state("disabled", None if button.enabled else True)

    def _clear(self) -> None:
        row = self._parent.element
        if row.contains(document.activeElement):
            self._parent.attribute("tabindex", "-1")
            focus(row)
        row.replaceChildren()
        self.nodes, self._looks = [], None
