"""The document, with each write remembered so that an unchanged one never crosses into JavaScript."""

import json
from functools import cache
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

from turnabout.core.errors import PuzzleError

APP_FOLDER: str = json.loads(document.getElementById("release").textContent)["app"]


class Node:
    def __init__(self, element: Any) -> None:
        self.element = element
        self._written: dict[str, object] = {}

    def _changes(self, name: str, value: object) -> bool:
        changed = name not in self._written or self._written[name] != value
        self._written[name] = value
        return changed

    def text(self, text: str) -> None:
        if self._changes("content", text):
            self.element.textContent = text

    def html(self, markup: str) -> None:
        """Any text of a user's in `markup` must have been escaped."""
        if self._changes("content", markup):
            self.element.innerHTML = markup

    def attribute(self, name: str, value: str | None) -> None:
        if self._changes(name, value):
            if value is None:
                self.element.removeAttribute(name)
            else:
                self.element.setAttribute(name, value)

    def state(self, name: str, on: bool | None) -> None:
        self.attribute(f"aria-{name}", None if on is None else str(on).lower())

    def show(self, shown: object) -> None:
        self.attribute("hidden", None if shown else "")

    def fill(self, value: str) -> None:
        """Set a field when what it should show changes, leaving alone what is being typed."""
        if self._changes("value", value) and self.element.value != value:
            self.element.value = value

    def forget(self) -> None:
        """Make the next `fill` write, whatever the last one was."""
        self._written.pop("value", None)

    def tick(self, checked: bool) -> None:
        if self._changes("checked", checked):
            self.element.checked = checked

    @property
    def value(self) -> str:
        return str(self.element.value)

    @property
    def checked(self) -> bool:
        return bool(self.element.checked)

    def number(self, what: str) -> int:
        try:
            return int(self.value)
        except ValueError:
            raise PuzzleError(f"{what} must be a whole number.") from None


@cache
def node(element_id: str) -> Node:
    return Node(document.getElementById(element_id))


def icon(name: str) -> str:
    symbol = name.lower().replace(" ", "-")
    return f'<svg aria-hidden="true"><use href="#icon-{symbol}"/></svg>'


def options(**fields: object) -> Any:
    return to_js(fields, dict_converter=window.Object.fromEntries)


def blob(content: str | bytes, media_type: str) -> Any:
    return window.Blob.new(to_js([content]), options(type=media_type))


def download(name: str, content: Any) -> None:
    """Save a Blob under a file name."""
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(content), name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)


async def copy(text: str) -> None:
    try:
        await window.navigator.clipboard.writeText(text)
    except Exception:
        raise PuzzleError(
            "The browser would not copy it. Select the text and copy it yourself."
        ) from None
