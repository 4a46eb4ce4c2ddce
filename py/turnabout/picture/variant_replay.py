"""Replays a depth-first or buggy search of a picture."""

from itertools import zip_longest
from typing import NamedTuple

from turnabout.core.drawing import BoardView, Layer, cross, fault_mark
from turnabout.core.errors import quoted
from turnabout.core.messages import _, sentences
from turnabout.core.replay import Mistake
from turnabout.core.tracing import Trace
from turnabout.picture.model import Picture, Place
from turnabout.picture.replay import PictureReplay


class ConversionRun(NamedTuple):
    trace: Trace[Place]
    lines: list[str]  # of the description, by step; empty at a step that writes none
    output: list[str]


class WrongReplay(PictureReplay):
    def __init__(
        self,
        picture: Picture,
        reading: bool,
        wrong: ConversionRun,
        right: ConversionRun,
        mistake: Mistake | None,
    ) -> None:
        super().__init__(picture, reading, wrong.trace, wrong.trace.states, wrong.lines, mistake)
        self.rim = max(
            max(0, 1 - x, 1 - y, x - picture.cols, y - picture.rows) for x, y in self.places
        )
        pairs = enumerate(zip_longest(wrong.output, right.output, fillvalue=""), 1)
        self._difference = next(((at, *pair) for at, pair in pairs if pair[0] != pair[1]), None)
        # The step at which it first goes wrong, and the item to mark.
        self._fault = self._first_stray(right) if reading else self._first_wrong_line()

    def _first_stray(self, right: ConversionRun) -> tuple[int, int] | None:
        left = set(right.trace.states[1:])
        for step in range(1, self.taken + 1):
            for item in self.trace.added(step):
                if self.places[item] not in left:
                    return step, item
                left.remove(self.places[item])
        return None

    def _first_wrong_line(self) -> tuple[int, int] | None:
        if self._difference is None:
            return None
        steps = [step for step, line in enumerate(self.lines) if line]
        step = steps[min(self._difference[0], len(steps)) - 1]
        return step, self.current(step) or 0

    def opening(self) -> str:
        start = _('Read "{text}": it starts from {place}.')
        if not self.reading:
            start = _('Write "{text}": it starts from {place}.')
        return sentences(start.format(text=self.lines[0], place=self.name(0)), self.remark(0))

    def remark(self, step: int) -> str:
        if step == self.last:
            return self._outcome()
        if not (self._fault and self._difference and self._fault[0] == step):
            return ""
        if self.reading:
            item = self._fault[1]
            stray = _("But {place} is not in the picture.")
            if self.places[item] in self.places[:item]:
                stray = _("But {place} has been named before.")
            return stray.format(place=self.name(item))
        return _("But the right line is {line}.").format(line=quoted(self._difference[2]))

    def _outcome(self) -> str:
        if self._difference is None:
            return _("On this picture its output happens to be right.")
        line, found, expected = self._difference
        wrong = _("Wrong: line {line} of its output is {found}, expected {expected}.")
        return wrong.format(line=line, found=quoted(found), expected=quoted(expected))

    def front(self, step: int, view: BoardView, midway: bool = False) -> list[Layer]:
        layers = super().front(step, view, midway)
        if self._fault and self._fault[0] <= step - midway:
            mark = cross(self.point(self._fault[1]), 22)
            layers += fault_mark(mark)
        return layers
