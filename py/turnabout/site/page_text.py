"""The texts in index.html: finds them for Babel, and passes them through gettext for the build.

A message is the text between two tags, or a text attribute. `translate="no"` exempts an element.
"""

from collections.abc import Callable, Iterator
from html import escape
from html.parser import HTMLParser
from typing import BinaryIO

from turnabout.core.messages import _

_TEXT_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")
_NO_TEXT = ("script", "style")


class _Rewriter(HTMLParser):
    def __init__(self, translate: Callable[[str], str]) -> None:
        super().__init__()
        self._translate = translate
        self._exempt = ""  # the tag that ends an element with no text to translate
        self.parts: list[str] = []
        self.messages: list[tuple[int, str]] = []  # with their lines

    def _text(self, text: str) -> str:
        message = text.strip()
        if self._exempt or not any(map(str.isalpha, message)):
            return text
        self.messages.append((self.getpos()[0], message))
        return text.replace(message, self._translate(message))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self._exempt and (tag in _NO_TEXT or ("translate", "no") in attrs):
            self._exempt = tag
        texts = {"content"} if ("name", "description") in attrs else set(_TEXT_ATTRIBUTES)
        written = [
            (
                name,
                self._text(value)
                if value and (name in texts or name.startswith("data-text-"))
                else value,
            )
            for name, value in attrs
        ]
        if written == attrs:
            self.parts.append(self.get_starttag_text() or "")
        else:
            words = (
                name if value is None else f'{name}="{escape(value)}"' for name, value in written
            )
            self.parts.append(f"<{tag} {' '.join(words)}>")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.parts.append(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        self._exempt = "" if tag == self._exempt else self._exempt
        self.parts.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        raw = self._exempt in _NO_TEXT
        self.parts.append(data if raw else escape(self._text(data), quote=False))

    def handle_decl(self, decl: str) -> None:
        self.parts.append(f"<!{decl}>")


def _rewritten(page: str, translate: Callable[[str], str]) -> _Rewriter:
    rewriter = _Rewriter(translate)
    rewriter.feed(page)
    rewriter.close()
    return rewriter


def translated(page: str) -> str:
    """In the language that `messages.use` has chosen, and without its comments."""
    return "".join(_rewritten(page, _).parts)


def extract(
    file: BinaryIO, keywords: object, comment_tags: object, options: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """An extraction method for Babel, named in pyproject.toml."""
    for line, message in _rewritten(file.read().decode(), str).messages:
        yield line, None, message, []
