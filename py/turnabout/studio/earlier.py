"""Texts that were replaced in one stroke, kept so that they can be brought back."""

_KEPT = 5
# Long texts would fill the storage, and came from files anyway.
_LONGEST_STORED = 200_000

Earlier = tuple[str, ...]  # the latest first


def put_away(text: str, earlier: Earlier) -> Earlier:
    return tuple(dict.fromkeys([text, *earlier]))[:_KEPT] if text.strip() else earlier


def bring_back(text: str, earlier: Earlier) -> tuple[str, Earlier]:
    """The present text goes to the far end, so bringing back again and again loses none."""
    ring = [other for other in earlier if other != text] + ([text] if text.strip() else [])
    return ring[0], tuple(ring[1:])


def storable(*texts: str) -> list[str]:
    return [text for text in texts if len(text) < _LONGEST_STORED]
