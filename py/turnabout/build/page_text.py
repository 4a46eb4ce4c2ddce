"""Finds the messages in the markup: each text between two tags, and each text attribute.

`translate="no"` exempts an element. static/startup/language.js puts the translations in.
"""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import BinaryIO

from turnabout.build.paths import source_of

_TEXT_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")


class _Finder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._exempt = ""  # the tag that ends an element with no text to translate
        self.messages: list[tuple[int, str]] = []  # with their lines

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self._exempt and (tag in ("script", "style") or ("translate", "no") in attrs):
            self._exempt = tag
        texts = ("content",) if ("name", "description") in attrs else _TEXT_ATTRIBUTES
        for name, value in attrs:
            if value and (name in texts or name.startswith("data-text-")):
                self.handle_data(value)

    def handle_endtag(self, tag: str) -> None:
        self._exempt = "" if tag == self._exempt else self._exempt

    def handle_data(self, data: str) -> None:
        if not self._exempt and any(map(str.isalpha, data)):
            self.messages.append((self.getpos()[0], data.strip()))


def markup() -> str:
    """index.html, with each feature's markup in the place of its `<!-- include FILE -->`."""

    def read(path: str) -> str:
        return source_of(path).read_text(encoding="utf-8")

    return re.sub(r"<!-- include (\S+) -->", lambda found: read(found[1]), read("index.html"))


def messages(page: str) -> list[tuple[int, str]]:
    finder = _Finder()
    finder.feed(page)
    finder.close()
    return finder.messages


def extract(
    file: BinaryIO, keywords: object, comment_tags: object, options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """An extraction method for Babel, named in pyproject.toml."""
    for line, message in messages(file.read().decode()):
        yield line, None, message, []
