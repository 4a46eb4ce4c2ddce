"""Stores a tab's judge input and output, with their earlier versions, for a reload."""

import zlib
from functools import lru_cache
from typing import NamedTuple

from turnabout.app.earlier import Earlier, bring_back, push, storable
from turnabout.app.storage.store import Store
from turnabout.core.text import Source

_KEY, _REQUIRED = "desk", {"input": str, "output": str}
_EARLIER_KEY = "desk-earlier"


class Text(NamedTuple):
    typed: str  # what the box holds
    source: Source
    earlier: Earlier = ()

    @property
    def can_bring_back(self) -> bool:
        return any(text != self.source.text for text in self.earlier)

    def replaced(self, source: Source) -> "Text":
        return Text(source.text, source, push(self.source.text, self.earlier))

    def brought_back(self) -> "Text":
        text, earlier = bring_back(self.source.text, self.earlier)
        return Text(text, Source(text), earlier)


class JudgeTexts:
    def __init__(self, tab: Store) -> None:
        self._tab = tab
        self._earlier: tuple[Earlier, Earlier] = ((), ())
        self._answered: dict[str, str] = {}  # input checksum by output checksum

    def pair(self, given: Text, output: Text) -> None:
        """Notes which input an output is for, unless that is known."""
        kept = {_checksum(text) for text in (output.source.text, *output.earlier)}
        self._answered = {one: other for one, other in self._answered.items() if one in kept}
        self._answered.setdefault(_checksum(output.source.text), _checksum(given.source.text))

    def unpair(self, output: Text) -> None:
        self._answered.pop(_checksum(output.source.text), None)

    def is_for_other_input(self, given: Text, output: Text) -> bool:
        answered = self._answered and self._answered.get(_checksum(output.source.text))
        return bool(answered) and answered != _checksum(given.source.text)

    def read(self) -> tuple[Text, Text, str]:
        """The input, the output, and the link of the puzzle that stood for the input."""
        texts, earlier = self._tab.read(_KEY, _REQUIRED), self._tab.read(_EARLIER_KEY, {})
        given, output = (
            Text(texts.text(name), Source(texts.text(name)), tuple(earlier.texts(name)))
            for name in ("input", "output")
        )
        self._earlier = given.earlier, output.earlier
        self._answered = dict(pair.partition(":")[::2] for pair in texts.texts("answered"))
        return given, output, texts.text("board")

    def write(self, given: Text, output: Text, board: str) -> None:
        texts = ["".join(storable(text.source.text)) for text in (given, output)]
        answered = [":".join(pair) for pair in self._answered.items()]
        self._tab.write(
            _KEY, _REQUIRED, input=texts[0], output=texts[1], board=board, answered=answered
        )
        # Under a key of their own, as the texts above change with every letter.
        if self._earlier != (given.earlier, output.earlier):
            self._earlier = given.earlier, output.earlier
            inputs, outputs = (storable(*earlier) for earlier in self._earlier)
            self._tab.write(_EARLIER_KEY, {}, input=inputs, output=outputs)


@lru_cache(maxsize=8)
def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
