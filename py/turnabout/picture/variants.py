"""Variants of a picture's conversion: depth-first, or with a program's mistake."""

from typing import NamedTuple

from turnabout.core.jobs import Job
from turnabout.core.replay import Mistake, Replay
from turnabout.core.tracing import Marks, Method, SlowSearch
from turnabout.picture import forms
from turnabout.picture.model import NEIGHBOURS, Picture, Place
from turnabout.picture.variant_replay import ConversionRun, WrongReplay

_RIGHT = "".join(NEIGHBOURS)
# Marking late prints lines by the hundred thousand on a full board, and these few show it as well.
SPARE_LINES = 500


class Sorting(NamedTuple):
    y_first: bool = False
    y_sign: int = 1

    def key(self, place: Place) -> Place:
        x, y = place[0], place[1] * self.y_sign
        return (y, x) if self.y_first else (x, y)


class Behaviour(NamedTuple):
    """How a program encodes and decodes. The defaults are right."""

    tried: str = _RIGHT  # the order in which neighbours are queued
    written: str = _RIGHT  # the order in which they are named
    leads_to: str = _RIGHT  # the neighbours that it takes R, T, L and B for
    start: Sorting = Sorting()  # the first cell in this order
    starts_anywhere: bool = False  # at whichever cell it prints first, if that is known
    listed: Sorting = Sorting()
    prints_swapped: bool = False
    method: Method = Method()
    names_only_children: bool = False  # and not a neighbour that is then reached another way
    stops_at_count: bool = False  # after as many lines as there are cells
    lists_once: bool = False  # a cell that it has come to twice


def depth_first(picture: Picture) -> Job[Replay]:
    yield from forms.whole(picture)
    converter = Converter(picture, reading=False)
    return (yield from converter.replay_of(Behaviour(method=Method(stack=True))))


def _offsets(behaviour: Behaviour) -> dict[str, Place]:
    """By letter, in the order tried."""
    leads_to = dict(zip(NEIGHBOURS, behaviour.leads_to, strict=True))
    return {letter: NEIGHBOURS[leads_to[letter]] for letter in behaviour.tried}


def _printed(behaviour: Behaviour, place: Place) -> str:
    return "{} {}".format(*(place[::-1] if behaviour.prints_swapped else place))


class Converter:
    def __init__(self, picture: Picture, reading: bool) -> None:
        self._picture, self._reading = picture, reading
        self._black = {picture.place(cell) for cell in picture.black()}
        self._description: list[str] = []

    def _describe(self) -> Job[list[str]]:
        if not self._description:
            self._description = (yield from forms.as_description(self._picture)).splitlines()
        return self._description

    def _start(self, behaviour: Behaviour, printed: str) -> Place:
        first = " ".join(printed.split(None, 2)[:2])
        named = (place for place in self._black if _printed(behaviour, place) == first)
        return (behaviour.starts_anywhere and next(named, None)) or min(
            self._black, key=behaviour.start.key
        )

    def _write(self, behaviour: Behaviour, printed: str) -> Job[ConversionRun]:
        offsets, black = _offsets(behaviour), self._black
        letters = {offset: letter for letter, offset in offsets.items()}

        def exits(place: Place) -> list[Place]:
            near = ((place[0] + right, place[1] + up) for right, up in offsets.values())
            return [other for other in near if other in black]

        slow_search = SlowSearch([self._start(behaviour, printed)], exits, method=behaviour.method)
        # A step that drops its cell writes no line, and a cell has four neighbours to queue it.
        steps = len(black) if behaviour.stops_at_count else 4 * len(black) + SPARE_LINES
        trace = yield from slow_search.run(steps)
        lines = [_printed(behaviour, trace.states[0])]
        for step, item in enumerate(trace.taken, 1):
            x, y = trace.states[item]
            named = (
                letters[trace.states[near][0] - x, trace.states[near][1] - y]
                for near in trace.added(step)
                if not (behaviour.names_only_children and near in trace.dropped)
            )
            line = "".join(sorted(named, key=behaviour.written.find)) + ","
            lines.append("" if item in trace.dropped else line)
        last = max(step for step, line in enumerate(lines) if line)
        lines[last] = lines[last][:-1] + "."
        return ConversionRun(trace, lines, list(filter(None, lines)))

    def _read(self, behaviour: Behaviour) -> Job[ConversionRun]:
        lines = yield from self._describe()
        offsets, unread = _offsets(behaviour), iter(lines[1:])

        def exits(place: Place) -> list[Place]:
            line = next(unread)
            return [(place[0] + x, place[1] + y) for at, (x, y) in offsets.items() if at in line]

        method = behaviour.method._replace(marks=Marks.NEVER)
        trace = yield from SlowSearch([min(self._black)], exits, method=method).run(len(lines) - 1)
        places = sorted(
            set(trace.states) if behaviour.lists_once else trace.states, key=behaviour.listed.key
        )
        output = [str(len(places)), *(_printed(behaviour, place) for place in places)]
        return ConversionRun(trace, lines, output)

    def run(self, behaviour: Behaviour, printed: str = "") -> Job[ConversionRun]:
        return self._read(behaviour) if self._reading else self._write(behaviour, printed)

    def replay_of(
        self, behaviour: Behaviour, mistake: Mistake | None = None, printed: str = ""
    ) -> Job[Replay]:
        wrong, right = (yield from self.run(behaviour, printed)), (yield from self.run(Behaviour()))
        return WrongReplay(self._picture, self._reading, wrong, right, mistake)
