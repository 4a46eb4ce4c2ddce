"""Converts a picture as a mistaken program would, to compare its answer or to watch it."""

from collections.abc import Iterable, Iterator

from turnabout.core.jobs import Job
from turnabout.core.judging import Entry
from turnabout.core.mistakes import Mistakes, Question, Suspect
from turnabout.core.replay import Mistake, Replay
from turnabout.core.tracing import Marks, Method, Searcher
from turnabout.picture import encode
from turnabout.picture.judge.evidence import is_shown
from turnabout.picture.judge.mistakes import SUSPECTS, Way, way_of
from turnabout.picture.judge.wrong_replay import Conversion, WrongReplay
from turnabout.picture.model import NEIGHBOURS, Picture, Place

# Marking late prints lines by the hundred thousand on a full board, and these few show it as well.
_SPARE_LINES = 500


def _questions(entries: Iterable[Entry[Picture]]) -> Iterator[Question]:
    return (_PictureQuestion(entry.build(), entry.form == encode.DESCRIPTION) for entry in entries)


MISTAKES = Mistakes(SUSPECTS, _questions, is_shown)


def depth_first(picture: Picture) -> Job[Replay]:
    yield from encode.whole(picture)
    question = _PictureQuestion(picture, reading=False)
    return (yield from question.replay_of(Way(method=Method(stack=True))))


def _offsets(way: Way) -> dict[str, Place]:
    """By letter, in the order tried."""
    leads_to = dict(zip(NEIGHBOURS, way.leads_to, strict=True))
    return {letter: NEIGHBOURS[leads_to[letter]] for letter in way.tried}


def _printed(way: Way, place: Place) -> str:
    return "{} {}".format(*(place[::-1] if way.prints_swapped else place))


def _bare(lines: Iterable[str]) -> list[str]:
    """Where the full stop goes depends on how a program counts, and so is left out."""
    return [" ".join(line.rstrip(" \t,.").split()) for line in lines]


class _PictureQuestion(Question):
    def __init__(self, picture: Picture, reading: bool) -> None:
        self._picture, self._reading = picture, reading
        self._black = {picture.place(cell) for cell in picture.black()}
        self._description: list[str] = []

    def _describe(self) -> Job[list[str]]:
        if not self._description:
            self._description = (yield from encode.as_description(self._picture)).splitlines()
        return self._description

    def _start(self, way: Way, printed: str) -> Place:
        first = " ".join(printed.split(None, 2)[:2])
        named = (place for place in self._black if _printed(way, place) == first)
        return (way.starts_anywhere and next(named, None)) or min(self._black, key=way.start.key)

    def _write(self, way: Way, printed: str) -> Job[Conversion]:
        offsets, black = _offsets(way), self._black
        letters = {offset: letter for letter, offset in offsets.items()}

        def exits(place: Place) -> list[Place]:
            near = ((place[0] + right, place[1] + up) for right, up in offsets.values())
            return [other for other in near if other in black]

        searcher = Searcher([self._start(way, printed)], exits, method=way.method)
        # A step that drops its cell writes no line, and a cell has four neighbours to queue it.
        steps = len(black) if way.stops_at_count else 4 * len(black) + _SPARE_LINES
        trace = yield from searcher.run(steps)
        lines = [_printed(way, trace.states[0])]
        for step, item in enumerate(trace.taken, 1):
            x, y = trace.states[item]
            named = (
                letters[trace.states[near][0] - x, trace.states[near][1] - y]
                for near in trace.added(step)
                if not (way.names_only_children and near in trace.dropped)
            )
            line = "".join(sorted(named, key=way.written.find)) + ","
            lines.append("" if item in trace.dropped else line)
        last = max(step for step, line in enumerate(lines) if line)
        lines[last] = lines[last][:-1] + "."
        return Conversion(trace, lines, list(filter(None, lines)))

    def _read(self, way: Way) -> Job[Conversion]:
        lines = yield from self._describe()
        offsets, unread = _offsets(way), iter(lines[1:])

        def exits(place: Place) -> list[Place]:
            line = next(unread)
            return [(place[0] + x, place[1] + y) for at, (x, y) in offsets.items() if at in line]

        method = way.method._replace(marks=Marks.NEVER)
        trace = yield from Searcher([min(self._black)], exits, method=method).run(len(lines) - 1)
        places = sorted(set(trace.states) if way.lists_once else trace.states, key=way.listed.key)
        output = [str(len(places)), *(_printed(way, place) for place in places)]
        return Conversion(trace, lines, output)

    def _run(self, way: Way, printed: str = "") -> Job[Conversion]:
        return self._read(way) if self._reading else self._write(way, printed)

    def answer(self, suspect: Suspect | None) -> Job[list[str]]:
        return _bare((yield from self._run(way_of(suspect))).output)

    def fits(self, suspect: Suspect | None, printed: str) -> Job[bool]:
        ours = (yield from self._run(way_of(suspect), printed)).output
        compared = len(self._black) + _SPARE_LINES
        return _bare(ours[:compared]) == _bare(printed.splitlines()[:compared])

    def replay(self, suspect: Suspect, printed: str) -> Job[Replay]:
        return self.replay_of(way_of(suspect), suspect.mistake, printed)

    def replay_of(self, way: Way, mistake: Mistake | None = None, printed: str = "") -> Job[Replay]:
        wrong, right = (yield from self._run(way, printed)), (yield from self._run(Way()))
        return WrongReplay(self._picture, self._reading, wrong, right, mistake)
