"""Bytes to text. The page fetches chardet, and imports this, only when a file is opened."""

import chardet

from turnabout.core import limits
from turnabout.core.messages import _
from turnabout.core.text import Source, load

_LEGACY = {"gb18030": "GBK", "cp1252": "Windows-1252"}
_UNICODE = ("8", "8-sig", "16", "16-le", "16-be", "32", "32-le", "32-be")
_ENCODINGS = ("ascii", *(f"utf-{form}" for form in _UNICODE), *_LEGACY)


def decode(data: bytes, encoding: str | None = None) -> Source:
    """The entry point for every file and pipe. With no `encoding`, it is guessed."""
    limits.check_text_size(len(data))
    warnings = []
    if encoding is None:
        guess = chardet.detect(
            data, include_encodings=_ENCODINGS, compat_names=False, max_bytes=limits.TEXT_BYTES
        )
        encoding = guess["encoding"] or "utf-8"
        if encoding in _LEGACY:
            warning = _(
                "The text does not look like UTF-8, so it was read as {encoding}. Check the names."
            )
            warnings.append(warning.format(encoding=_LEGACY[encoding]))
    text = data.decode(encoding, "replace")
    if "\ufffd" in text:
        warning = _("Some characters could not be read as {encoding}. Check the names.")
        warnings.append(warning.format(encoding=_LEGACY.get(encoding, encoding.upper())))
    return Source(load(text.removesuffix("\ufffd")).text, tuple(warnings))
