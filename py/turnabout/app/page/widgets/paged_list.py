"""A page of a list of any length."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from typing import Any

from turnabout.app.page.commands import Command
from turnabout.app.page.dom import Node, node
from turnabout.app.page.view import Context
from turnabout.app.page.widgets.buttons import Button, Buttons, Markup
from turnabout.app.typed_numbers import whole_number
from turnabout.core.messages import _, pgettext


class PagedList:
    """`choose` is given the index of the item that is clicked."""

    def __init__(
        self, parent: str, context: Context, choose: Callable[[int], object], size: int = 60
    ) -> None:
        self._id, self._choose, self.size, self._page = parent, choose, size, 0
        self._current: object = None
        self._sought: int | None = None
        node(parent).html(
            f'<div id="{parent}-items" class="items"></div><div id="{parent}-pages" class="pages">'
            f'<button id="{parent}-earlier"></button>'
            f'<input id="{parent}-number" type="number" min="1" autocomplete="off">'
            f'<button id="{parent}-later"></button></div>'
        )
        self._items = Buttons(f"{parent}-items", context)
        context.commands.declare(
            Command(f"{parent}-{name}", partial(self._turn, pages))
            for name, pages in (("earlier", -1), ("later", 1))
        )
        context.loop.listen(f"{parent}-number", "change", self._seek)

    def index_at(self, event: Any) -> int | None:
        at = self._items.index_at(event)
        return None if at is None else self._page * self.size + at

    def _turn(self, pages: int) -> None:
        self._sought = (self._page + pages) * self.size

    def _seek(self, event: Any) -> None:
        self._sought = whole_number(event.target.value, _("That")) - 1
        event.target.value = ""

    def show(self, count: int, item: Callable[[int], str], current: int | None) -> None:
        """Turns to `current`, and scrolls to it, whenever it changes."""
        node(self._id).show(count)
        sought = self._sought if (current, self.size) == self._current else current
        self._current, self._sought = (current, self.size), None
        last = max(0, count - 1) // self.size
        self._page = max(0, min(last, self._page if sought is None else sought // self.size))
        shown = range(self._page * self.size, min(count, (self._page + 1) * self.size))
        self._items.show(
            [Button(item(at), partial(self._choose, at), at == current) for at in shown]
        )
        node(f"{self._id}-pages").show(last)
        node(f"{self._id}-earlier").text(pgettext("a page of a list", "Earlier"))
        node(f"{self._id}-later").text(pgettext("a page of a list", "Later"))
        node(f"{self._id}-number").attribute("aria-label", _("Go to number"))
        node(f"{self._id}-earlier").state("disabled", not self._page)
        node(f"{self._id}-later").state("disabled", self._page == last)
        span = _("{first:,}–{last:,} of {count:,}")
        node(f"{self._id}-number").attribute(
            "placeholder", span.format(first=shown.start + 1, last=shown.stop, count=count)
        )
        if sought is not None and sought in shown:
            self._scroll_to(self._items.nodes[sought - shown.start])

    def _scroll_to(self, item: Node) -> None:
        box, top = node(f"{self._id}-items").element, item.element.offsetTop
        box.scrollTop = min(
            top, max(box.scrollTop, top + item.element.offsetHeight - box.clientHeight)
        )


def numbered(lines: Sequence[str]) -> Callable[[int], str]:
    return lambda at: Markup(f"<small>{at + 1}</small>{escape(lines[at])}")
