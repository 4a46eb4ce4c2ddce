"""DOM access that caches each write, so that an unchanged one never reaches JavaScript."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

_RELEASE = json.loads(document.getElementById("release").textContent)
APP_FOLDER: str = _RELEASE["app"]
RUNTIME_FOLDER: str = _RELEASE["runtime"]
LIBRARY_FOLDER: str = _RELEASE["library"]
COMPILER_FOLDER: str = _RELEASE["compiler"]
COMPILER_FILES: dict[str, int] = _RELEASE["compilerSizes"]
LANGUAGES: dict[str, dict[str, str]] = _RELEASE["languages"]  # see build/languages.py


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
        """Any user text in `markup` must already be escaped."""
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

    def card(self, trouble: object, done: object = False) -> None:
        self.attribute("class", "card trouble" if trouble else "card done" if done else "card")

    def fill(self, value: str, tidied: Callable[[str], str] = str) -> None:
        """Set a field when what it should show changes, leaving alone what is being typed."""
        if self._changes("value", value) and tidied(self.element.value) != value:
            self.element.value = value

    def forget(self, name: str = "value") -> None:
        """Make the next `fill`, or the next write of this attribute, go through."""
        self._written.pop(name, None)

    def tick(self, checked: bool) -> None:
        if self._changes("checked", checked):
            self.element.checked = checked

    @property
    def value(self) -> str:
        return str(self.element.value)

    @property
    def checked(self) -> bool:
        return bool(self.element.checked)


@cache
def node(element_id: str) -> Node:
    return Node(document.getElementById(element_id))


def options(**fields: object) -> Any:
    return to_js(fields, dict_converter=window.Object.fromEntries)


def is_shown(element: Any) -> bool:
    return bool(element.getClientRects().length)


def focus(target: Any) -> None:
    """`target` is an element, or its id."""
    element = node(target).element if isinstance(target, str) else target
    element.focus(options(preventScroll=True))


def reveal(element_id: str) -> None:
    """Focuses it, and scrolls just enough to bring it into view."""
    focus(element_id)
    node(element_id).element.scrollIntoView(options(block="nearest"))
