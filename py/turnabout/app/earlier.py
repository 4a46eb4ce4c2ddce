"""A short history of texts that were replaced whole, so that they can be brought back."""

from collections.abc import Iterable

KEPT = 5
# Long texts would fill the storage, and came from files anyway.
_LONGEST_STORED = 200_000

Earlier = tuple[str, ...]  # the latest first


def push(text: str, earlier: Earlier) -> Earlier:
    """Adds a text to the history. At most one drops out, even if a restore has overfilled it."""
    kept = max(KEPT, len(earlier))
    return tuple(dict.fromkeys([text, *earlier]))[:kept] if text.strip() else earlier


def missing(texts: Iterable[str], present: str, earlier: Earlier) -> Earlier:
    """The texts that are not blank, and not kept yet."""
    known = {present, *earlier}
    return tuple(text for text in dict.fromkeys(texts) if text.strip() and text not in known)


def bring_back(text: str, earlier: Earlier) -> tuple[str, Earlier]:
    """The present text goes to the far end, so bringing back again and again loses none."""
    ring = [other for other in earlier if other != text] + ([text] if text.strip() else [])
    return ring[0], tuple(ring[1:])


def storable(*texts: str) -> list[str]:
    return [text for text in texts if len(text) < _LONGEST_STORED]
