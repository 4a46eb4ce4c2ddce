"""Texts that were replaced in one stroke, kept so that they can be brought back."""

from collections.abc import Iterable

_KEPT = 5
# Long texts would fill the storage, and came from files anyway.
_LONGEST_STORED = 200_000

Earlier = tuple[str, ...]  # the latest first


def put_away(text: str, earlier: Earlier) -> Earlier:
    """A restore can leave more than are usually kept, and one new text pushes out only one."""
    kept = max(_KEPT, len(earlier))
    return tuple(dict.fromkeys([text, *earlier]))[:kept] if text.strip() else earlier


def missing(texts: Iterable[str], present: str, earlier: Earlier) -> Earlier:
    """Those that are worth keeping, and are not kept yet."""
    known = {present, *earlier}
    return tuple(text for text in dict.fromkeys(texts) if text.strip() and text not in known)


def bring_back(text: str, earlier: Earlier) -> tuple[str, Earlier]:
    """The present text goes to the far end, so bringing back again and again loses none."""
    ring = [other for other in earlier if other != text] + ([text] if text.strip() else [])
    return ring[0], tuple(ring[1:])


def storable(*texts: str) -> list[str]:
    return [text for text in texts if len(text) < _LONGEST_STORED]
