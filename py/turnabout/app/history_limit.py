"""Rate-limits address changes. Safari 16 is the strictest: 100 in any 30 seconds."""

from collections.abc import Callable
from time import monotonic

_BURST, PER_SECOND = 39, 2
# Changes reserved for navigation, which is more urgent than recording an edit.
_RESERVE = 19


class HistoryLimit:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock, self._counted, self._left = clock, clock(), float(_BURST)

    def allows(self, is_edit: bool) -> bool:
        now = self._clock()
        self._left = min(_BURST, self._left + (now - self._counted) * PER_SECOND)
        self._counted = now
        return self._left >= 1 + _RESERVE * is_edit

    def count(self) -> None:
        self._left -= 1
